// The first release's links and stored data go on opening. That release made the fixtures, which never change.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";
import { store } from "../support/releases.js";
import { storedRounds } from "../support/storage.js";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/release-1/${name}.json`));
const STORAGE = fixture("storage");
const STATES = fixture("storage-states");

async function openWithStorage(arcade, route, storage = STORAGE) {
  await arcade.open("");
  await arcade.page.evaluate(store, storage);
  await arcade.reload();
  await arcade.open(route);
}

for (const { link, key, ms, state } of fixture("links")) {
  test(`the link ${link.slice(0, 60)} means what it did`, async ({ arcade, page }) => {
    await arcade.open(link);
    if (key) {
      await page.keyboard.press(key);
      await arcade.skip(ms);
    }
    expect(await arcade.state()).toMatchObject(state);
    await expect(arcade.alert).toBeEmpty();
    if (link.includes("beat=")) await expect(arcade.text(/A friend scored (21|9,000) /)).toBeVisible();
    if (link.includes("settled=") && link.includes("large")) {
      await arcade.button("Draft").click();
      await expect(arcade.text("Seat 4 places its first")).toBeVisible();
    }
  });
}

test("records and the mute open, and a new round is added to them", async ({ arcade, page }) => {
  await openWithStorage(arcade, "breakout");
  await expect(arcade.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(arcade.field("Level 1 of").locator("option")).toHaveCount(2);
  await arcade.button("Easy").click();
  await expect(arcade.text("best 9,000")).toBeVisible();

  await arcade.open("targets");
  const before = JSON.parse(STORAGE.localStorage["quad.targets"]).data.rounds;
  await page.keyboard.press("p");
  await arcade.skip(20_500);
  await expect.poll(() => storedRounds(arcade)).toMatchObject([...before, { mode: "classic", score: 0 }]);
  await arcade.reload();
  await expect(arcade.text("best 2")).toBeVisible();
  await arcade.button("Precision").click();
  await expect(arcade.text("best 5")).toBeVisible();
});

test("an entered board opens with its harbours, seats, picks and robber", async ({ arcade }) => {
  await openWithStorage(arcade, "catan");
  expect(await arcade.state()).toMatchObject(STATES.catan);
  await arcade.button("Details").click();
  expect(await arcade.share("Share this board")).toMatch(/harbours=x0.w3.o6&players=3&settled=35.40.10.29&robber=2/);
});

test("kept worlds open, paused as they were, and in their author's sprites", async ({ arcade }) => {
  await openWithStorage(arcade, "gaia");
  expect(await arcade.state()).toMatchObject(STATES["world.sav"]);
  // The miner's whole picture is its transparent colour, so the author's ground shows through it.
  await expect.poll(() => arcade.nextFrame().then(() => arcade.pixel(0.5, 0.5))).toEqual([0, 0, 200, 255]);
  await arcade.button("Worlds").click();
  await expect(arcade.page.locator("[data-show=kept] li b")).toHaveText(["world.sav", "pond.sav"]);
  await arcade.button(/^Open$/).click();
  await expect.poll(() => arcade.state()).toMatchObject(STATES["pond.sav"]);
  await expect(arcade.button(/^Run$/)).toBeVisible();
});

test("a world from a later release is named and left alone", async ({ arcade, page }) => {
  const [{ entry, contents }] = STORAGE.worlds;
  const newer = {
    entry: { ...entry, key: "newer", name: "newer", savedAt: 9e12 },
    contents: { ...contents, text: contents.text.replace('"version":1', '"version":99') },
  };
  await openWithStorage(arcade, "gaia", { ...STORAGE, worlds: [...STORAGE.worlds, newer] });
  await expect(arcade.text(/version 99/)).toBeVisible();
  await arcade.button("Worlds").click();
  await expect(page.locator("[data-show=kept] li b")).toHaveText(["newer", "world.sav", "pond.sav"]);
});
