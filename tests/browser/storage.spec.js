import { readFileSync } from "node:fs";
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
  ["a newer version", '{"format":"quad-NAME","version":2,"data":{}}'],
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

test("stored worlds and settings of the first version open, and a newer world is left alone", async ({
  arcade,
  page,
}) => {
  const save = readFileSync("tests/fixtures/gaia-v1.json", "utf8");
  const store = ({ key, savedAt, text }) =>
    new Promise((resolve) => {
      const request = indexedDB.open("quad-gaia", 1);
      request.onupgradeneeded = () => ["entries", "contents"].map((name) => request.result.createObjectStore(name));
      request.onsuccess = () => {
        const transaction = request.result.transaction(["entries", "contents"], "readwrite");
        transaction.objectStore("entries").put({ version: 1, key, name: key, savedAt }, key);
        transaction.objectStore("contents").put({ text, costumes: [] }, key);
        transaction.oncomplete = () => resolve();
      };
    });
  await arcade.open("");
  await page.evaluate(store, { key: "first", savedAt: 1, text: save });
  await page.evaluate(() =>
    localStorage.setItem("quad.settings", '{"format":"quad-settings","version":1,"data":{"muted":true}}'),
  );
  await arcade.reload();
  await arcade.open("gaia");
  expect((await arcade.state()).stats).toEqual(JSON.parse(save).data.stats);
  await expect(arcade.button("Mute")).toHaveAttribute("aria-pressed", "true");

  await arcade.open("");
  await page.evaluate(store, { key: "newer", savedAt: 9e12, text: save.replace('"version":1', '"version":2') });
  await arcade.reload();
  await arcade.open("gaia");
  await expect(arcade.text(/version 2/)).toBeVisible();
  await arcade.button("Worlds").click();
  await expect(page.locator("[data-show=kept] li b")).toHaveText(["newer", "first"]);
});

test("two tabs keep each other's records", async ({ arcade, context, site }) => {
  const other = new Arcade(await context.newPage(), site);
  for (const tab of [arcade, other]) await tab.open("targets");
  for (const tab of [arcade, other]) await playRound(tab);
  expect(await other.page.evaluate(() => JSON.parse(localStorage["quad.targets"]).data.rounds.length)).toBe(2);
});
