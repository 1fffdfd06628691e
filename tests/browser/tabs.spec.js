// Open tabs follow each other without a reload.
import { expect, test } from "../support/arcade.js";
import { anotherTab, storedRounds } from "../support/storage.js";

async function playRound(arcade, hits) {
  await arcade.page.keyboard.press("p");
  for (let hit = 0; hit < hits; hit++) await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
  await arcade.skip(21_500);
  await arcade.page.keyboard.press("s");
}

test("rounds from two tabs all stay, and show in the other tab and on the front page", async ({ arcade }) => {
  await arcade.open("targets?mode=precision");
  const [other, front] = [await anotherTab(arcade, "targets?mode=precision"), await anotherTab(arcade, "")];
  await playRound(arcade, 1);
  await expect(other.text("best 1")).toBeVisible();
  await playRound(other, 2);
  await playRound(arcade, 0);
  await expect(arcade.text("best 2")).toBeVisible();
  await expect(front.text("Precision 2")).toBeVisible();
  await expect.poll(async () => (await storedRounds(arcade)).map(({ score }) => score)).toEqual([1, 2, 0]);
});

test("a level set that is painted in two tabs in turn is one set with both bricks", async ({ arcade }) => {
  const brickCount = async (tab) => (await tab.state()).bricks.length;
  await arcade.open("breakout?mode=edit");
  await arcade.page.mouse.click(...(await arcade.at(0.3, 0.3)));
  const other = await anotherTab(arcade, "breakout?mode=edit");
  await other.page.mouse.click(...(await other.at(0.6, 0.3)));
  await expect.poll(() => brickCount(arcade)).toBe(2);
  await arcade.page.mouse.click(...(await arcade.at(0.5, 0.5)));
  await expect.poll(() => brickCount(other)).toBe(3);
  await other.reload();
  await other.button("Levels").click();
  await expect(other.page.locator("[data-show=sets] li")).toHaveCount(1);
  expect(await brickCount(other)).toBe(3);
});

for (const { route, tab, selector, texts } of [
  { route: "breakout?mode=edit", tab: "Share", selector: "input[name=title]", texts: ["One", "One more"] },
  { route: "catan", tab: "My board", selector: "#typed", texts: ["w6", "w6 o9"] },
]) {
  test(`a field of ${route} keeps a typed space, and takes another tab's text though it has the focus`, async ({
    arcade,
  }) => {
    const type = async ({ page }, text) => {
      await page.getByRole("button", { name: tab, exact: true }).first().click();
      await page.locator(selector).fill(text);
    };
    await arcade.open(route);
    await type(arcade, `${texts[0]} `);
    const other = await anotherTab(arcade, route);
    await expect(arcade.page.locator(selector)).toHaveValue(`${texts[0]} `);
    await type(other, texts[1]);
    await expect(arcade.page.locator(selector)).toHaveValue(texts[1]);
  });
}

test("a board that one tab enters is listed in the other, and goes from there when it is deleted", async ({
  arcade,
}) => {
  await arcade.open("catan");
  const other = await anotherTab(arcade, "catan");
  await other.button("My board").click();
  await arcade.upload("pair.in", "a b c d e f\nc b g h i j");
  await expect(other.text("pair.in")).toBeVisible();
  await arcade.button("My board").click();
  arcade.page.once("dialog", (dialog) => dialog.accept());
  await arcade.button("Delete").click();
  await expect(other.text("pair.in")).toBeHidden();
});

test("the mute holds in every tab", async ({ arcade }) => {
  await arcade.open("");
  const other = await anotherTab(arcade, "");
  await arcade.button("Mute").click();
  await expect(other.button("Mute")).toHaveAttribute("aria-pressed", "true");
});
