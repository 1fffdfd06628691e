// The front page, and the backup of all that a browser keeps.
import { readFileSync } from "node:fs";
import { Arcade, expect, PHONE, test } from "../support/arcade.js";
import { storeFixtures } from "../support/daily.js";
import { bitmap, kept, keptButton, kinds, POND, stored } from "../support/gaia.js";
import { fillStorage, localNames, restore, silenceDatabase, storedItems, storedRounds } from "../support/storage.js";

const card = (page, game) => page.locator(`.game-cards [data-game=${game}]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the Daily, every game and the way to open a file are in sight, and Catan's card leads to a game", async ({
    arcade,
    page,
  }) => {
    await arcade.open("");
    for (const control of [arcade.link("Play now"), card(page, "gaia"), arcade.button("Choose a file")]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await card(page, "catan").tap();
    await arcade.ready("catan");
    expect((await arcade.state()).mode).toBe("play");
  });
});

test("the front page shows a record as soon as it is made, and leads back to what was left", async ({
  arcade,
  page,
}) => {
  await arcade.open("");
  await expect(page.locator(".best:visible, .resume:visible")).toHaveCount(0);
  await storeFixtures(arcade, "breakout-runs-v2", "catan-v2-practice");
  await arcade.open("targets");
  await page.keyboard.press("p");
  await page.mouse.click(...(await (await arcade.visibleTarget()).place()));
  await arcade.skip(21_000);
  await arcade.open("");
  await expect(card(page, "targets")).toContainText("Classic 1");
  await expect(arcade.link("Your practice draft")).toBeVisible();
  await arcade.link("Campaign: 100 points").click();
  await arcade.ready("breakout");
  expect((await arcade.state()).score).toBe(100);
});

test("“Go on with” opens the round of Targets that was left", async ({ arcade, page }) => {
  await arcade.open("targets");
  await page.keyboard.press("p");
  await page.mouse.click(...(await (await arcade.visibleTarget()).place()));
  await arcade.open("");
  await arcade.reload();
  await arcade.link(/Classic: 1, with/).click();
  await arcade.ready("targets");
  expect(await arcade.state()).toMatchObject({ score: 1, paused: true });
  await expect(page).toHaveURL(/#\/targets$/);
});

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("the front page turns to the new day at midnight", async ({ arcade, page }) => {
    await page.clock.setSystemTime("2026-03-07T23:59:58Z");
    await arcade.open("");
    await storeFixtures(arcade, "daily-v1");
    await arcade.reload();
    await expect(page.locator(".daily-banner")).toContainText(/7 March.*11 of 12 stars today/s);
    await arcade.skip(4000);
    await expect(page.locator(".daily-banner")).toContainText(/8 March.*3 of 12 stars so far/s);
  });
});

test("the notice of a restore goes when the next file is refused", async ({ arcade }) => {
  const backup = readFileSync("tests/fixtures/backup-v1.json");
  await arcade.open("");
  await restore(arcade, backup);
  await expect(arcade.text("The backup is restored")).toBeVisible();
  await arcade.upload("backup.json", backup.subarray(0, 2000));
  await expect(arcade.alert).toContainText("cut short");
  await expect(arcade.text("The backup is restored")).toBeHidden();
});

test("the front page opens though its module fails to load, or stored data is damaged", async ({
  arcade,
  page,
  site,
  errors,
}) => {
  await arcade.open("");
  await storeFixtures(arcade, "targets-v1");
  await page.evaluate(() => localStorage.setItem("quad.breakout", "rubbish"));
  site.missing = /saved_data_bg/;
  await arcade.reload();
  await arcade.button("Back up").click();
  await expect(arcade.alert).toContainText("couldn't be loaded");
  expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
  site.missing = /$^/;
  await arcade.reload();
  await expect(card(page, "targets")).toContainText("Classic 17");
});

test("a backup carries records and worlds with their sprites to another device, which keeps its own", async ({
  arcade,
  browser,
  site,
}) => {
  await arcade.open("");
  await storeFixtures(arcade, "targets-v1", "catan-v1", "daily-v1");
  const files = {
    "pond.sav": `${POND}obstacle a 0 0\nobstacle twice 0 0\n`,
    imagelist: "sea sea.bmp\n",
    "sea.bmp": bitmap([200, 0, 0]),
  };
  const asUpload = ([name, contents]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  await arcade.page.setInputFiles("#file", Object.entries(files).map(asUpload));
  await arcade.ready("gaia");
  await stored(arcade, ({ images }) => images === 1);
  await arcade.open("");
  const { name, bytes } = await arcade.download("Back up");
  expect(name).toMatch(/^quad-arcade-\d{4}-\d\d-\d\d\.json$/);

  const other = new Arcade(await browser.newPage({ serviceWorkers: "block" }), site);
  await other.page.clock.pauseAt("2029-01-01");
  await other.open("breakout");
  await other.upload("mine.levels", readFileSync("assets/campaign.levels"));
  await other.upload("meadow.sav", "background grass 3 3\n");
  await other.run(100);
  await stored(other, ({ name }) => name === "meadow.sav");
  await restore(other, bytes);
  await expect(other.text("The backup is restored")).toBeVisible();
  await expect(card(other.page, "targets")).toContainText("Classic 17");
  await expect(card(other.page, "gaia")).toContainText("94%");
  await restore(other, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(bytes), null, 2)}`, "utf16le"));
  await expect(other.text("was here already")).toBeVisible();
  await other.reload();
  await expect(other.text("was here already")).toBeHidden();
  expect(JSON.stringify(await storedItems(other, "breakout"))).toContain("mine.levels");
  await other.open("gaia");
  await expect(await kept(other)).toHaveText(["pond.sav", "meadow.sav"]);
  await expect.poll(() => other.nextFrame().then(() => other.pixel(0.51, 0.5))).toEqual([200, 0, 0, 255]);
  await other.page.close();
});

test("a world opens from a backup that an editor has re-indented", async ({ arcade }) => {
  const backup = JSON.parse(readFileSync("tests/fixtures/backup-v2.json", "utf8"));
  await arcade.open("");
  await restore(arcade, Buffer.from(JSON.stringify(backup, null, 2)));
  await arcade.link("pond.sav").click();
  await arcade.ready("gaia");
  expect(await arcade.state()).toMatchObject({ cols: 2, rows: 1, entities: [{ kind: "obstacle" }] });
});

test("a backup that is cut short changes nothing, and one that finds no room is stored once there is some", async ({
  arcade,
  page,
}) => {
  await arcade.open("");
  const backup = readFileSync("tests/fixtures/backup-v1.json");
  await arcade.upload("backup.json", backup.subarray(0, 2000));
  await expect(arcade.alert).toHaveText(/backup.json can't be used: .*cut short/);
  expect([await localNames(arcade), await storedRounds(arcade)]).toEqual([[], []]);
  await page.evaluate(fillStorage);
  await restore(arcade, backup);
  await expect(arcade.text("not all of it is stored yet")).toBeVisible();
  await expect(card(page, "targets")).toContainText("Classic 17");
  await page.evaluate(() => window.makeRoom());
  await arcade.button("Try again").click();
  await expect(page.locator("#notice")).toBeEmpty();
  expect([await storedRounds(arcade), await storedItems(arcade, "gaia")]).toMatchObject([[{}, {}], [{}]]);
});

test("a backup is restored only once the database answers, as a deletion in it would undo that", async ({
  arcade,
  page,
}) => {
  await arcade.open("");
  await page.addInitScript(silenceDatabase);
  await page.reload();
  await expect.poll(() => arcade.skip(3000).then(() => page.evaluate(() => window.quad?.state().game))).toBe(null);
  // The clock must run for the page to give up on the database.
  await page.clock.resume();
  await arcade.upload("backup.json", readFileSync("tests/fixtures/backup-v2.json"));
  await expect(arcade.alert).toContainText("not restored yet: the browser's storage isn't answering");
  await expect(arcade.link("pond.sav")).toBeHidden();
  await page.evaluate(() => delete indexedDB.open);
  await page.locator("#error-actions").getByRole("button", { name: "Try again" }).click();
  await expect(arcade.link("pond.sav")).toBeVisible();
  await expect(arcade.alert).toBeEmpty();
});

test("a backup brings a deleted world back, and the earlier version of an edited one on request", async ({
  arcade,
  page,
}) => {
  const backup = readFileSync("tests/fixtures/backup-v2.json");
  await arcade.open("");
  await restore(arcade, backup);
  await arcade.open("gaia");
  await arcade.button("Default world").click();
  await kept(arcade);
  page.once("dialog", (dialog) => dialog.accept());
  await keptButton(arcade, "pond.sav", "Delete").click();
  await restore(arcade, backup);
  await arcade.open("gaia");
  await kept(arcade);
  await keptButton(arcade, "pond.sav", "Open").click();
  await expect.poll(async () => (await arcade.state()).cols).toBe(2);
  await arcade.button(/^Build$/).click();
  await arcade.button("atlantis").click();
  await page.mouse.click(...(await arcade.at(0.47, 0.5)));
  expect(await kinds(arcade)).toEqual(["atlantis", "obstacle"]);
  await kept(arcade);
  page.once("dialog", (dialog) => dialog.accept("lake"));
  await keptButton(arcade, "pond.sav", "Rename").click();
  await stored(arcade, ({ name }) => name === "lake");

  await restore(arcade, backup);
  await arcade.button("Add the backup's versions too").click();
  await expect(arcade.text("restored: 1 world. All that was here is kept")).toBeVisible();
  await restore(arcade, backup);
  await expect(arcade.text("was here already")).toBeVisible();
  await arcade.open("gaia");
  await expect(await kept(arcade)).toHaveText(["lake", "pond.sav"]);
});

test("an installed copy that has nothing stored offers to restore a backup", async ({ arcade, page }) => {
  await arcade.open("");
  await expect(arcade.button("Restore a backup")).toBeHidden();
  await page.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : matchMedia(query));
  });
  await arcade.reload();
  await expect(arcade.button("Restore a backup")).toBeInViewport();
  await restore(arcade, readFileSync("tests/fixtures/backup-v2.json"));
  await expect(arcade.button("Restore a backup")).toBeHidden();
});

test("the preview and the icons that the page names are there, at their sizes", async ({ arcade, page }) => {
  await arcade.open("");
  const measure = async () => {
    const manifest = await (await fetch(document.querySelector("link[rel=manifest]").href)).json();
    const sources = [
      document.querySelector("[property='og:image']").content,
      document.querySelector("link[rel=apple-touch-icon]").href,
      ...manifest.icons.filter(({ type }) => type === "image/png").map(({ src }) => src),
    ];
    const size = async (source) => {
      const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
      return `${width}x${height}`;
    };
    return Promise.all(sources.map(size));
  };
  expect(await page.evaluate(measure)).toEqual(["1200x630", "180x180", "192x192", "512x512"]);
});
