// Storage that is blocked, full or unreadable from the start, and storage that two tabs share.
import { Arcade, expect, test } from "../support/arcade.js";

async function playRound(arcade) {
  await arcade.page.keyboard.press("p");
  await arcade.skip(20_500);
  expect((await arcade.state()).phase).toBe("over");
}

const BROKEN = {
  throws: () => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error("denied");
        },
      });
  },
  "is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [fault, sabotage] of Object.entries(BROKEN)) {
  test(`where storage ${fault}, the games run and say that saving failed`, async ({ arcade, page }) => {
    await page.addInitScript(sabotage);
    await arcade.open("targets");
    await playRound(arcade);
    await expect(arcade.text("Saving failed")).toBeVisible();
    for (const game of ["breakout", "catan", "gaia"]) await arcade.open(game);
  });
}

for (const [what, stored] of [
  ["rubbish", "{not json"],
  ["a newer version", '{"format":"quad-NAME","version":99,"data":{}}'],
]) {
  test(`${what} in storage is left alone`, async ({ arcade, page }) => {
    const entries = Object.fromEntries(
      ["targets", "breakout", "catan", "settings"].map((name) => [`quad.${name}`, stored.replace("NAME", name)]),
    );
    await arcade.open("targets");
    await page.evaluate((all) => Object.assign(localStorage, all) && null, entries);
    await arcade.reload();
    await playRound(arcade);
    await arcade.button("Mute").click();
    await arcade.open("catan");
    await arcade.button("New deal").click();
    await expect(arcade.text("Saving failed")).toBeVisible();
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(entries);
  });
}

test("two tabs keep each other's records", async ({ arcade, context, site }) => {
  const other = new Arcade(await context.newPage(), site);
  for (const tab of [arcade, other]) await tab.open("targets");
  for (const tab of [arcade, other]) await playRound(tab);
  expect(await other.page.evaluate(() => JSON.parse(localStorage["quad.targets"]).data.rounds.length)).toBe(2);
});
