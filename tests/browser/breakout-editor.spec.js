// Breakout's editor, its links and the stored level sets.
import { readFileSync, writeFileSync } from "node:fs";
import { Arcade, expect, PHONE, quad, test } from "../support/arcade.js";

const cell = (arcade, column, row) => arcade.at((column + 0.5) / 14, (row + 0.5) / 18);
const brickCount = async (arcade) => (await arcade.state()).bricks.length;

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is painted, tried and shared, and plays from its link in a fresh profile", async ({
    arcade,
    page,
    browser,
    site,
  }) => {
    await arcade.open("breakout?mode=edit");
    await expect(arcade.button("Play")).toBeDisabled();
    await arcade.button("Mirror").tap();
    await arcade.button("Strong: two hits").tap();
    await arcade.touch([await cell(arcade, 2, 9)], [await cell(arcade, 6, 9)]);
    await arcade.button("Bonuses").tap();
    await arcade.button("One more ball").tap();
    await arcade.touch([await cell(arcade, 6, 10)]);
    const { bricks } = await arcade.state();
    expect(bricks.map(({ hits_left }) => hits_left).join("")).toBe("222222222211");

    await arcade.button("Play").tap();
    await arcade.touch([await arcade.at(0.5, 0.9)]);
    await arcade.skip(1200);
    expect((await arcade.state()).bricks).not.toEqual(bricks);
    await arcade.button("Edit").tap();
    expect(await arcade.state()).toMatchObject({ mode: "edit", phase: "editing", bricks });

    await arcade.button("Share").tap();
    await arcade.field("Title").pressSequentially("<b>Ma pièce & co");
    const link = await arcade.share("Share this level");
    const profile = await browser.newContext(PHONE);
    const friend = new Arcade(await profile.newPage(), site);
    await friend.page.clock.pauseAt("2030-01-01");
    await friend.open(link.split("#/")[1]);
    expect((await friend.state()).bricks).toEqual(bricks);
    await expect(friend.text("Level 1 · <b>Ma pièce & co")).toBeVisible();
    await friend.touch([await friend.at(0.5, 0.9)]);
    expect((await friend.state()).phase).toBe("playing");
    await profile.close();
    await page.reload();
    await arcade.ready("breakout");
    expect((await arcade.state()).bricks).toEqual(bricks);
  });
});

test("the mouse and the keys paint and fill, with undo, redo and a warning of what is walled in", async ({
  arcade,
  page,
}) => {
  await arcade.open("breakout?mode=edit");
  await arcade.button("Wall").click();
  await page.mouse.move(...(await cell(arcade, 0, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(arcade, 15, 1)));
  await page.mouse.up();
  await arcade.button("Green").click();
  await page.mouse.move(...(await cell(arcade, 5, 1)));
  for (const key of ["f", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(arcade.text("No ball can reach 14 crossed bricks")).toBeVisible();
  const counts = [];
  for (const key of ["Control+z", "Control+z", "Control+y"]) {
    await page.keyboard.press(key);
    counts.push(await brickCount(arcade));
  }
  expect(counts).toEqual([14, 0, 14]);
});

test("a set is made from the campaign, ordered and downloaded, and the command reads it", async ({ arcade }, info) => {
  await arcade.open("breakout?mode=edit");
  for (const name of ["Levels", "Copy the campaign", "Move later", "Share"]) await arcade.button(name).click();
  const { name, bytes } = await arcade.download("Download the set");
  writeFileSync(info.outputPath(name), bytes);
  const [first, second, ...rest] = quad("breakout", "assets/campaign.levels").levels;
  expect(quad("breakout", info.outputPath(name))).toEqual({ levels: [second, first, ...rest], warnings: [] });
});

test("neither a friend's link, valid or damaged, nor an opened file loses the player's own level set", async ({
  arcade,
  page,
}) => {
  await arcade.open("breakout?mode=edit");
  await page.mouse.click(...(await cell(arcade, 3, 3)));
  await arcade.button("Share").click();
  const route = (await arcade.share("Share this level")).split("#/")[1];
  await page.mouse.click(...(await cell(arcade, 4, 3)));
  for (const [damaged, message] of [
    [route.slice(0, -12), /cut short/],
    [route.replace("play=a", "play=b"), /damaged/],
    [route.replace("play=", `play=${"b".repeat(50_000)}`), /too long/],
  ]) {
    await arcade.open(damaged);
    await expect(arcade.alert).toHaveText(message);
  }
  await arcade.open(route);
  expect(await brickCount(arcade)).toBe(1);
  await arcade.open("breakout?mode=edit");
  expect(await brickCount(arcade)).toBe(2);

  await arcade.upload("theirs.levels", readFileSync("assets/campaign.levels"));
  expect(await arcade.state()).toMatchObject({ phase: "editing", bricks: { length: 60 } });
  await arcade.reload();
  await expect(page.locator(".sets b")).toHaveText([
    "My theirs.levels",
    "theirs.levels",
    "A shared level",
    "My levels",
  ]);
  await page.locator(".sets li").last().getByRole("button", { name: "Play" }).click();
  expect(await arcade.state()).toMatchObject({ mode: "campaign", phase: "serve", bricks: { length: 2 } });
});

test("a double-click deletes one level, and undoes two steps", async ({ arcade, page }) => {
  await arcade.open("breakout?mode=edit");
  for (const name of ["Levels", "Copy the campaign", "Delete"]) await arcade.button(name).click();
  await arcade.button("Delete").dblclick();
  await page.keyboard.press("Space");
  await expect(arcade.text("Level 1 of 14")).toBeVisible();
  await page.keyboard.press("Control+z");
  await arcade.button("Undo").dblclick();
  await expect(arcade.text("Level 1 of 16")).toBeVisible();
});

test("the brush in hand is always one of the palette on show", async ({ arcade, page }) => {
  const inHand = page.locator(".palette [aria-pressed=true]:visible");
  await arcade.open("breakout?mode=edit");
  for (const name of ["Strong: two hits", "Bonuses", "One more ball", /^Bricks$/]) await arcade.button(name).click();
  await expect(inHand).toHaveAccessibleName(/Strong: two hits/);
  await page.mouse.click(...(await cell(arcade, 3, 3)));
  expect((await arcade.state()).bricks).toMatchObject([{ hits_left: 2 }]);
  for (const key of ["e", "["]) await page.keyboard.press(key);
  await expect(inHand).toBeVisible();
  await expect(arcade.button("Bonuses")).toHaveAttribute("aria-pressed", "true");
});

test("Back from the editor to a set that was changed there plays it as it is now", async ({ arcade, page }) => {
  await arcade.open("breakout?mode=edit");
  await page.mouse.click(...(await cell(arcade, 3, 3)));
  await page.locator(".sets").getByRole("button", { name: "Play" }).click();
  await arcade.open("breakout?mode=edit");
  await page.mouse.click(...(await cell(arcade, 4, 3)));
  await page.goBack();
  const asItIsNow = { mode: "campaign", bricks: { length: 2 } };
  await expect.poll(() => arcade.state()).toMatchObject(asItIsNow);
  await expect(arcade.alert).toBeEmpty();
  await arcade.reload();
  expect(await arcade.state()).toMatchObject(asItIsNow);
});
