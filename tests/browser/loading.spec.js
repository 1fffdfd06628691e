// What each route downloads, and what happens when a part is slow or doesn't come.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/arcade.js";
import { holdBack } from "../support/server.js";

/** For each route, the most that a first visit may download before it can play, gzipped. */
const LIMITS_KB = {
  "": 100,
  targets: 250,
  breakout: 350,
  "breakout?mode=run": 350,
  "breakout?mode=endless": 350,
  "breakout?mode=edit": 350,
  catan: 490,
  "catan?mode=practice": 490,
  "catan?mode=play": 470,
  gaia: 650,
  "gaia?mode=puzzle": 350,
  daily: 220,
};

/** What a module's page takes from another game's folder. */
const BORROWED = { "": "poster.svg", daily: "poster.svg", puzzle: "gaia/sprites.svg", catan_play: "catan/sprites.svg" };

const modules = (site) => site.served.flatMap((path) => /(\w+)_bg\.wasm$/.exec(path)?.[1] ?? []);
const expectOnly404s = (errors) => expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);

const world = (name, cols) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(`background grass ${cols - 1} 2\n`),
});

for (const [route, limit] of Object.entries(LIMITS_KB)) {
  const game = { "gaia?mode=puzzle": "puzzle", "catan?mode=play": "catan_play" }[route] ?? route.split("?")[0];
  test(`a first visit to #/${route} downloads at most ${limit} KB, and no other game`, async ({
    arcade,
    page,
    site,
  }) => {
    await arcade.open(route);
    await page.waitForLoadState("networkidle");
    // In practice, the seat that picks first has the workers start at once. Its picks don't wait for them.
    const isForWorkers = (path) => route.endsWith("practice") && /worker(_bg\.wasm|\.js)$/.test(path);
    site.served = site.served.filter((path) => !isForWorkers(path));
    const kilobytes = site.served.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;
    console.log(`#/${route}: ${kilobytes.toFixed(1)} KB in ${site.served.length} files`);
    expect(kilobytes).toBeLessThanOrEqual(limit);
    expect(modules(site)).toEqual(game ? [game] : []);
    const borrowed = BORROWED[game];
    const isForeign = (path) => /games\/\w+\//.test(path) && !path.includes(`/${game}/`) && !path.endsWith(borrowed);
    expect(site.served.filter(isForeign)).toEqual([]);
  });
}

test("a file on the front page fetches file detection and its own game, and no other", async ({ arcade, site }) => {
  await arcade.open("");
  await arcade.upload("anything", readFileSync("assets/worlds/forest.sav"));
  await arcade.ready("gaia");
  expect(modules(site)).toEqual(["file_detection", "gaia"]);
});

for (const part of ["catan_bg.wasm", "pkg/catan.js", "panel.js", "panel.html", "panel.css", "sprites.svg"]) {
  test(`without ${part}, Catan says so, the others play, and trying again works`, async ({
    arcade,
    page,
    site,
    errors,
  }) => {
    await arcade.open("targets");
    await page.keyboard.press("p");
    site.missing = new RegExp(`${part}$`);
    await arcade.visit("catan");
    await expect(arcade.alert).toHaveText(/^Catan couldn't be loaded/);
    await arcade.open("targets");
    await expect(arcade.alert).toBeEmpty();
    expect((await arcade.state()).phase).toBe("playing");

    await arcade.visit("catan");
    await expect(arcade.alert).toHaveText(/^Catan couldn't be loaded/);
    await arcade.button("Try again").click();
    await arcade.settled();
    await expect(arcade.button("Try again")).toBeFocused();
    site.missing = /$^/;
    await arcade.button("Try again").click();
    await expect(page.locator(".answers > li")).toHaveCount(5);
    await arcade.ready("catan");
    expectOnly404s(errors);
    await arcade.open("targets");
    expect((await arcade.state()).phase).toBe("playing");
  });
}

test("without a script that a panel imports, Gaia says so, and reloading the page works", async ({
  arcade,
  page,
  site,
  errors,
}) => {
  await arcade.open("targets");
  // The shell's own chunks have been loaded by now, so only those that Gaia's panel imports fail.
  site.missing = /\/chunk-\w+\.js$/;
  await arcade.visit("gaia");
  await expect(arcade.alert).toHaveText(/^Gaia couldn't be loaded/);
  site.missing = /$^/;
  await Promise.all([page.waitForEvent("load"), arcade.button("Reload the page").click()]);
  await arcade.ready("gaia");
  expectOnly404s(errors);
});

for (const module of ["file_detection", "breakout"]) {
  test(`a file waits for the ${module} module, if that doesn't come at first`, async ({ arcade, site, errors }) => {
    await arcade.open("");
    site.missing = new RegExp(`${module}_bg.wasm$`);
    await arcade.upload("mine.levels", readFileSync("assets/campaign.levels"));
    await expect(arcade.alert).toHaveText(/couldn't be loaded/);
    site.missing = /$^/;
    await arcade.button("Try again").click();
    await arcade.ready("breakout");
    await expect(arcade.text("mine.levels")).toBeVisible();
    expectOnly404s(errors);
  });
}

test("a slow game shows that it is coming, and doesn't take the place of one chosen since", async ({
  arcade,
  page,
  site,
}) => {
  const release = holdBack(site, "gaia_bg.wasm");
  await arcade.visit("gaia");
  await expect(page.getByRole("progressbar", { name: "Loading the game" })).toBeVisible();
  await arcade.visit("targets");
  await expect.poll(() => page.evaluate(() => window.quad?.state().game)).toBe("targets");
  release();
  await arcade.ready("targets");
  await expect(arcade.button("Play")).toBeVisible();
  await arcade.open("gaia");
  expect(modules(site)).toEqual(["targets", "gaia"]);
});

test("a file whose game is slow says so, and leaves alone someone who has begun to play", async ({
  arcade,
  page,
  site,
}) => {
  await arcade.open("");
  const release = holdBack(site, "gaia_bg.wasm");
  await page.setInputFiles("#file", world("slow.sav", 47));
  await expect(arcade.text("Opening slow.sav…")).toBeVisible();
  await arcade.visit("targets");
  await expect(arcade.button("Play")).toBeVisible();
  await page.keyboard.press("p");
  release();
  await expect(arcade.alert).toHaveText("Your file is open in Gaia.");
  expect(await arcade.state()).toMatchObject({ phase: "playing", paused: false });
  await arcade.button("Go there").click();
  await arcade.ready("gaia");
  expect((await arcade.state()).cols).toBe(47);
});

test("a file that is given while Gaia loads is not replaced by the kept world", async ({ arcade, page, site }) => {
  await arcade.open("gaia");
  await arcade.upload("kept.sav", world("kept.sav", 45).buffer);
  await arcade.run(100);
  await arcade.button("Worlds").click();
  await expect(page.locator("[data-show=kept] li b")).toHaveText(["kept.sav"]);
  const release = holdBack(site, "gaia_bg.wasm");
  await page.reload();
  const detectionLoaded = page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith("file_detection_bg.wasm"),
  );
  await page.setInputFiles("#file", world("given.sav", 47));
  await detectionLoaded;
  release();
  await arcade.ready("gaia");
  expect((await arcade.state()).cols).toBe(47);
});

test("a file that is given while a link loads is not replaced by the link", async ({ arcade, page, site }) => {
  const release = holdBack(site, "catan_bg.wasm");
  await arcade.visit("catan?seed=7&layout=large");
  const detectionLoaded = page.waitForEvent("requestfinished", (request) =>
    request.url().endsWith("file_detection_bg.wasm"),
  );
  await page.setInputFiles("#file", "assets/catan_layout.in");
  await detectionLoaded;
  release();
  await arcade.ready("catan");
  expect((await arcade.state()).tiles).toHaveLength(19);
});
