// What the second release stored and shared. Its own page made the fixtures, which never change. These tests know only
// what a user can see, and nothing of how it is stored now. Later releases may add fields and words.
import { readFileSync } from "node:fs";
import { Arcade, expect, test } from "../support/arcade.js";
import { store } from "../support/releases.js";

const file = (name) => readFileSync(`tests/fixtures/release-2/${name}`);
const STORAGE = JSON.parse(file("storage.json"));
const EXPECTED = JSON.parse(file("expected.json"));
const LINKS = JSON.parse(file("links.json"));
/** The evening of the Daily that is half played. */
const NOW = "2026-12-30T18:00:00Z";
const PLACE = { timezoneId: "UTC", locale: "en-US" };
/** Oldest first. */
const WORLDS = STORAGE.worlds.map(({ entry }) => entry.name);

/** What the page now says in place of the release's words. A draft's loss is given as a rating. */
const REWORDED = {
  "7.3 lost a pick": "Draft 70 of 100",
  "14.5 lost a pick": "42 of 100",
  "13.7 lost a pick": "45 of 100",
};
/** What is seen where a seed now gives another round, or the page leaves words out. */
const CHANGED = {
  "the Daily's draft": { words: ["Your rivals are placing", "Your first try counts"] },
  "a challenge in a run": { words: ["Feats 0 of"], notice: "your score is not compared" },
  "a puzzle with its pieces": { state: { mode: "puzzle", problem: "fire" }, notice: "is left out" },
};

test.use(PLACE);
test.beforeEach(({ arcade }) => arcade.page.clock.setSystemTime(NOW));

/** Compares the page with what the release showed: the game's state, words in sight, and the fields of its address. */
async function see(arcade, name, shown = EXPECTED[name]) {
  const { state = {}, words = [], address = {}, notice } = { ...shown, ...CHANGED[name] };
  if (notice) await expect(arcade.text(notice)).toBeVisible();
  await expect.poll(() => arcade.page.evaluate(() => window.quad?.state()), name).toMatchObject(state);
  for (const phrase of words)
    await expect(arcade.page.getByRole("main"), name).toContainText(REWORDED[phrase] ?? phrase, { useInnerText: true });
  await expect.poll(() => fieldsOf(arcade.page.url()), name).toMatchObject(address);
  await expect(arcade.alert, name).toBeEmpty();
}

/** That release's state lacked a board's harbours, picks, roads and robber, but its link has them. */
async function seeDraft(arcade, name, { draft } = EXPECTED[name]) {
  await arcade.button("Details").click();
  await expect.poll(async () => fieldsOf(await arcade.share("Share this board")), name).toMatchObject(draft);
}

async function seeDownload(arcade, name, button, { passages } = EXPECTED[name]) {
  const text = String((await arcade.download(button)).bytes);
  for (const passage of passages) expect(text, name).toContain(passage);
}

function fieldsOf(link) {
  return Object.fromEntries(new URLSearchParams(link.split("?")[1]));
}

function item({ page }, words) {
  return page.getByRole("listitem").filter({ hasText: words, visible: true });
}

function press(arcade, words, name) {
  return item(arcade, words).getByRole("button", { name, exact: true }).click();
}

/** Unlike `open`, it lets no frame pass, so a world is just as it was stored. */
async function arrive(arcade, route) {
  await arcade.visit(route);
  await expect.poll(() => arcade.page.evaluate(() => window.quad?.state().game)).toBe(route.split("?")[0]);
  await arcade.settled();
}

async function follow(arcade, name, game) {
  await arcade.link(name).click();
  await arcade.ready(game);
}

async function findFront(arcade) {
  await see(arcade, "front");
  await follow(arcade, "Your practice draft", "catan");
  await see(arcade, "practice");
}

async function findDaily(arcade) {
  for (const route of ["daily?date=2026-12-28", "daily?date=2026-12-29", "daily"]) {
    await arcade.open(route);
    await see(arcade, route);
  }
  await follow(arcade, /^Catan.*Go on/, "catan");
  await see(arcade, "the Daily's draft");
}

async function findTargets(arcade) {
  const modes = ["classic", "moving", "precision", "track", "flick&size=40&count=5&speed=100&seconds=15", "flick"];
  for (const mode of modes) {
    await arcade.open(`targets?mode=${mode}`);
    await see(arcade, `${mode} by mouse`);
  }
  for (const round of ["Track: 1.70 s", "Moving: 2", "Flick: 5"]) {
    await press(arcade, round, "Go back");
    await see(arcade, round);
  }
  // A finger on the field brings up the records by touch.
  await arcade.open("targets?mode=classic");
  await arcade.touch([await arcade.at(0.05, 0.05)]);
  for (const mode of ["precision", "flick"]) {
    await arcade.open(`targets?mode=${mode}`);
    await see(arcade, `${mode} by touch`);
  }
}

async function findBreakout(arcade) {
  await arcade.open("breakout?mode=campaign");
  await see(arcade, "the campaign's challenge");
  for (const run of ["8,500 points", "Größe.levels: 900 points"]) {
    await press(arcade, run, "Go back");
    await see(arcade, run);
  }
  await arcade.open("breakout?mode=run");
  await arcade.text("Feats").click();
  await see(arcade, "a run's challenge");
  for (const run of ["The Daily: 600 points", "7,400 points"]) {
    await press(arcade, run, "Go back");
    await see(arcade, run);
  }
  await arcade.open("breakout?mode=edit");
  for (const set of ["Château ★", "Größe.levels"]) {
    await press(arcade, set, "Edit");
    await see(arcade, set);
    await arcade.button(/^Share$/).click();
    await seeDownload(arcade, set, "Download the set");
  }
}

async function findCatan(arcade) {
  await arcade.open("catan");
  for (const board of ["donne_été.txt", "île_layout.in", "Drafted deal", "Entered board"]) {
    await arcade.button("My board").click();
    await see(arcade, "kept boards");
    // The first is on the table already.
    if (board !== "donne_été.txt") await press(arcade, board, "Open");
    await arcade.button("Analysis").click();
    for (const notes of await arcade.page.getByText("Skipped or odd").filter({ visible: true }).all())
      await notes.click();
    await see(arcade, board);
    await seeDraft(arcade, board);
  }
}

async function findTypedText(arcade) {
  await arcade.open("catan");
  await arcade.button("My board").click();
  await expect(arcade.field("Or type the tiles")).toHaveValue("o10 z6 f9");
}

async function openWorld(arcade, name) {
  await arcade.button(/^Worlds$/).click();
  await press(arcade, name, "Open");
  await expect(arcade.page.getByRole("heading", { name })).toBeVisible();
}

/** Each of the author's images is in one colour. The obstacle's is the one that the imagelist makes transparent. */
async function findSprites(arcade) {
  const drawn = (canvas) => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const colours = { lawn: [0, 0, 200], blacksmith: [200, 0, 0], totem: [0, 160, 0], obstacle: [255, 0, 255] };
    const asPixel = (colour) => new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];
    return Object.keys(colours).filter((name) => pixels.includes(asPixel(colours[name])));
  };
  await expect
    .poll(() => arcade.nextFrame().then(() => arcade.screen.evaluate(drawn)))
    .toEqual(["lawn", "blacksmith", "totem"]);
}

async function findGaia(arcade) {
  await arrive(arcade, "gaia");
  await see(arcade, WORLDS.at(-1));
  await arcade.button(/^Worlds$/).click();
  await see(arcade, "kept worlds");
  for (const world of WORLDS) {
    await openWorld(arcade, world);
    await see(arcade, world);
    await expect(arcade.button(EXPECTED[world].paused ? /^Run$/ : /^Pause$/)).toBeVisible();
    if (!EXPECTED[world].passages) continue;
    await arcade.button(/^Rules$/).click();
    await seeDownload(arcade, world, "Save rules");
  }
  await findSprites(arcade);
}

/** It begins on the front page, whose list changes as things are opened. */
async function findEverything(arcade) {
  test.slow();
  for (const find of [findFront, findDaily, findCatan, findGaia, findBreakout, findTargets])
    await test.step(find.name, () => find(arcade));
}

async function comeBack(arcade) {
  await arcade.open("");
  await arcade.page.evaluate(store, STORAGE);
  await arcade.reload();
}

async function restore(arcade, buffer) {
  await arcade.open("");
  await arcade.upload("backup.json", buffer);
  await arcade.ready(null);
  await expect(arcade.text("The backup is restored")).toBeVisible();
}

test("everything that was stored opens", async ({ arcade }) => {
  await comeBack(arcade);
  await expect(arcade.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await findTypedText(arcade);
  await arcade.open("");
  await findEverything(arcade);
});

test("everything is still there once each game has stored again", async ({ arcade, page }) => {
  await comeBack(arcade);
  await arcade.button("Mute").click();

  // A past day's round is stored by both Targets and the Daily.
  await arcade.open("targets?mode=flick&seed=1020261207");
  await arcade.button("Play Warm-up").click();
  await arcade.skip(400);
  const { targets, view } = await arcade.state();
  await page.mouse.click(...(await arcade.at(targets[0].x / view.width, targets[0].y / view.height)));
  await arcade.skip(31_000);
  await see(arcade, "the figures of earlier rounds");

  await arcade.open("breakout?mode=edit");
  for (const name of ["Levels", "New blank set"]) await arcade.button(name).click();
  await arcade.screen.click();

  await arcade.open("catan");
  await arcade.upload("pair.in", "A: a b c d e f\nB: c b g h i j\n");
  await arcade.button("My board").click();
  await press(arcade, "donne_été.txt", "Open");

  await arrive(arcade, "gaia");
  await arcade.upload("new.sav", "Rows: 1\nCols: 2\nBackground: sea sea\n");
  await expect.poll(async () => (await arcade.state()).cols).toBe(2);
  // Opening a world stores it anew.
  for (const world of WORLDS) await openWorld(arcade, world);

  await arcade.open("");
  await see(arcade, "front");
  await arcade.reload();
  await expect(arcade.button("Mute")).toHaveAttribute("aria-pressed", "false");
  await findEverything(arcade);

  await arcade.open("daily?date=2026-12-07");
  expect((await arcade.state()).rounds[0].result).toMatchObject({ score: 1, finished: true });
  for (const [route, tab, name] of [
    ["breakout?mode=edit", "Levels", "My levels"],
    ["catan", "My board", "pair.in"],
    ["gaia", /^Worlds$/, "new.sav"],
  ]) {
    await arcade.open(route);
    await arcade.button(tab).click();
    await expect(item(arcade, name)).toBeVisible();
  }
});

test("the backup brings everything to an empty browser", async ({ arcade }) => {
  await restore(arcade, file("backup.json"));
  await findTypedText(arcade);
  await arcade.open("");
  await findEverything(arcade);
});

test("a new backup of what was restored has everything too", async ({ arcade, browser, site }) => {
  await restore(arcade, file("backup.json"));
  const { bytes } = await arcade.download("Back up");
  const other = new Arcade(await browser.newPage(), site);
  await other.page.clock.pauseAt("2030-01-01");
  await other.page.clock.setSystemTime(NOW);
  await restore(other, bytes);
  await findEverything(other);
  await other.page.close();
});

for (const { name, link, key, ms, ...shown } of LINKS) {
  test(`the link to ${name} means what it did`, async ({ arcade, page }) => {
    await arrive(arcade, link);
    if (key) {
      await arcade.nextFrame();
      await page.keyboard.press(key);
      await arcade.skip(ms);
    }
    await see(arcade, name, shown);
    if (shown.draft) await seeDraft(arcade, name, shown);
    if (shown.passages) {
      await arcade.button(/^Rules$/).click();
      await seeDownload(arcade, name, "Save rules", shown);
    }
  });
}

test("the save opens with its rules and sprites, and the file of rules joins it", async ({ arcade }) => {
  await arrive(arcade, "gaia");
  await arcade.upload("world.sav", file("world.sav"));
  await see(arcade, "the save");
  await findSprites(arcade);
  await arcade.upload("world.rules", file("world.rules"));
  await arcade.button(/^Rules$/).click();
  await seeDownload(arcade, "the save with the file of rules", "Save rules");
});
