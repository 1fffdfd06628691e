// The Rules tab's text: faults, completion, applying, and drafts.
import { expect, phone, test } from "../support/arcade.js";
import { kinds, load, stored } from "../support/gaia.js";
import { findLayoutFaults } from "../support/layout.js";

const PEN = "Rows: 1\nCols: 3\nbackground grass 2 0\nwolf w 0 0\nore o 1 0\ngaia rules 1\nkind wolf\nacts every 1 s\n";

const field = (arcade) => arcade.page.getByRole("textbox", { name: "The rules" });
const findings = (arcade) => arcade.page.locator("#text-findings button");
const completions = (arcade) => arcade.page.getByRole("group", { name: "Completions" });
const completion = (arcade, name) => completions(arcade).getByRole("button", { name, exact: true });
const status = (arcade) => arcade.page.locator("[data-show=textStatus]");

/** The text is checked once the typing has paused. */
const pause = (arcade) => arcade.run(300);

async function openText(arcade) {
  await arcade.button(/^Rules$/).click();
  await arcade.button(/^Text$/).click();
  await expect(field(arcade)).toHaveValue(/^gaia rules/);
}

/** Leaves the caret at the end of the wolf's only line. */
async function openPen(arcade) {
  await arcade.open("gaia");
  await load(arcade, "pen", PEN, 3);
  await openText(arcade);
  await field(arcade).evaluate((area) => {
    const caret = area.value.search(/(?<=kind wolf\n.*)\n/);
    area.focus();
    area.setSelectionRange(caret, caret);
  });
}

test("a fault is marked at its line, and the world changes only once the text is sound", async ({ arcade, page }) => {
  await openPen(arcade);
  await page.keyboard.type("\nwhen next to an ore: gobble");
  await pause(arcade);
  const line = (await field(arcade).inputValue()).split("\n").findIndex((each) => each.includes("gobble")) + 1;
  await expect(findings(arcade)).toHaveText([new RegExp(`^Line ${line}: `)]);
  await expect(page.locator(".text-lines .fault")).toHaveText("when next to an ore: gobble");
  await expect(arcade.button("Apply")).toBeDisabled();
  await page.keyboard.press("Control+Enter");
  await arcade.screen.focus();
  await arcade.run(1100);
  expect(await kinds(arcade)).toEqual(["ore", "wolf"]);

  await findings(arcade).click();
  for (const _ of "gobble") await page.keyboard.press("Backspace");
  await page.keyboard.type("eat it");
  await page.keyboard.press("Control+Enter");
  await expect(status(arcade)).toHaveText("In force");
  await expect(field(arcade)).toBeFocused();
  await arcade.run(1100);
  expect(await kinds(arcade)).toEqual(["wolf"]);

  await arcade.screen.focus();
  await page.keyboard.press("Control+z");
  await expect(field(arcade)).not.toHaveValue(/kind wolf\n.*\n.*eat it/);
});

test("Tab finishes a word, with the draft's own names too, and otherwise leaves the field", async ({
  arcade,
  page,
}) => {
  await openPen(arcade);
  await page.keyboard.type("\ncounter hunger starts at 0\n\nkind zebra\n");
  for (const begun of ["whe", "hun", "is b", "3: se", "ze"]) {
    await page.keyboard.type(begun);
    await page.keyboard.press("Tab");
  }
  await expect(field(arcade)).toHaveValue(/\nkind zebra\n {2}when hunger is below 3: seek a zebra\n/);
  await page.keyboard.press("Control+z");
  await expect(field(arcade)).not.toHaveValue(/seek a zebra/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(field(arcade)).not.toBeFocused();
});

test("the game's keys rest during typing, and leaving applies a sound text", async ({ arcade, page }) => {
  await openPen(arcade);
  await page.keyboard.type("\nalways: paint the ground grass");
  await expect(arcade.button("Pause")).toBeVisible();
  await expect(status(arcade)).toHaveText("Not yet applied");
  await arcade.button(/^Cards$/).click();
  await arcade.run(100);
  await stored(arcade, ({ text }) => text.includes("paint the ground"));
});

test("a kind is deleted only after a warning", async ({ arcade, page }) => {
  await openPen(arcade);
  const text = await field(arcade).inputValue();
  await field(arcade).fill(text.replace("kind wolf", "kind zebra"));
  await page.keyboard.press("Control+Enter");
  await expect(arcade.text(/Applying deletes .*: wolf\./)).toBeVisible();
  await arcade.screen.focus();
  expect(await kinds(arcade)).toEqual(["ore", "wolf"]);
  await arcade.button("Apply").click();
  expect(await kinds(arcade)).toEqual(["ore"]);
});

test("a draft outlasts a reload and a change to the rules, and can be reverted and restored", async ({
  arcade,
  page,
}) => {
  await openPen(arcade);
  await page.keyboard.type("\nalways: stroll");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.type(", gobble");
  await pause(arcade);
  await stored(arcade, ({ text }) => text.includes("stroll"));
  await arcade.screen.focus();
  await page.keyboard.press("Control+z");
  await expect(field(arcade)).toHaveValue(/stroll, gobble/);
  await arcade.run(100);
  await stored(arcade, ({ name, text }) => name === "pen" && !text.includes("stroll"));

  await arcade.reload();
  await openText(arcade);
  await expect(field(arcade)).toHaveValue(/stroll, gobble/);
  await expect(status(arcade)).toHaveText("1 fault");
  await arcade.button("Revert").click();
  await expect(field(arcade)).not.toHaveValue(/always: stroll/);
  await arcade.button("Restore").click();
  await field(arcade).fill((await field(arcade).inputValue()).replace(", gobble", ""));
  await arcade.screen.focus();
  await expect(arcade.text("The rules have changed since you began")).toBeVisible();
  await expect(status(arcade)).toHaveText("Not yet applied");
});

test.describe("on a phone", () => {
  test.use(phone(375, 667));

  test("a rule is made by tapping completions", async ({ arcade, page }) => {
    await openPen(arcade);
    await page.keyboard.press("Enter");
    for (const name of ["when …", "next to a …", "ore", ":", "eat it"]) {
      await completion(arcade, name).tap();
      await expect(field(arcade)).toBeFocused();
    }
    await pause(arcade);
    expect(await page.evaluate(findLayoutFaults)).toEqual([]);
    await field(arcade).tap();
    await expect(arcade.button("Apply")).toBeInViewport({ ratio: 1 });
    await arcade.button("Apply").tap();
    await arcade.run(1100);
    expect(await kinds(arcade)).toEqual(["wolf"]);
  });
});
