// A whole game of Catan against bots, and its review.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, PHONE, phone, quad, test } from "../support/arcade.js";
import { CatanTable } from "../support/catan-table.js";
import { anotherDevice, anotherTab, backUp, restore } from "../support/storage.js";

/** How long the workers may take. */
const GAMES = { timeout: 120_000 };
const RECORD = "tests/fixtures/catan_game.json";

const recordOf = async (arcade) => (await arcade.state()).record;
const tableOf = (arcade) => new CatanTable(arcade.page, (ms) => arcade.skip(ms));

async function start(arcade, fields) {
  await arcade.open(`catan?mode=play&${fields}`);
  const table = tableOf(arcade);
  await table.tap(arcade.button("Start the game"));
  return table;
}

test.describe("on a phone", () => {
  test.use({ ...phone(390, 760, 1), reducedMotion: "reduce" });

  test("a game is played to its end by taps, and its review fills in and is kept", async ({ arcade, page }) => {
    test.slow();
    const table = await start(arcade, "seed=8&players=3&level=easy");
    await table.tap(arcade.button("Menu and log"));
    await arcade.button("Fast").tap();
    await table.tap(arcade.button("Back to the game"));
    await table.playUntil(({ label }) => label === "Game over");
    await expect(arcade.text(/^\w+ won!$/)).toBeInViewport();
    const { moves, seat } = await recordOf(arcade);
    const ownMoves = moves.filter((move) => move.seat === seat).map((move) => move.do);
    expect(ownMoves).toEqual(expect.arrayContaining(["roll", "city", "buy", "rob", "end"]));

    await table.playUntil(({ phase }) => phase === "review");
    await expect(arcade.text(/won with \d+ points in round \d+/)).toBeInViewport();
    await expect(arcade.text(/each lost \d+\.\d\d% of a win/)).toBeVisible(GAMES);
    await page.getByRole("img", { name: /chance to win/ }).tap();
    await table.tap(arcade.button("Try again from here"));
    const again = (await recordOf(arcade)).moves;
    expect(again.length).toBeGreaterThan(moves.length / 3);
    expect(again.slice(0, -2)).toEqual(moves.slice(0, again.length - 2));

    await arcade.open("");
    await expect(arcade.link(/Your game, in round/)).toBeVisible();
    await arcade.open("catan?mode=play&seed=1");
    await expect(arcade.text(/^Easy: won \d of 1$/)).toBeVisible();
  });

  test("a reload comes back to a trade, and a backup takes the game to another device", async ({ arcade, page }) => {
    const table = await start(arcade, "seed=2&seat=1&level=medium");
    await table.playUntil(({ label }) => label === "End turn");
    await table.tap(arcade.button("Trade"));
    await page.locator(".picker [data-resource]:enabled").first().tap();
    await page.locator(".picker [data-resource]:enabled").last().tap();
    await table.tap(arcade.button("Offer"));
    const answers = page.getByRole("group", { name: "Answers" }).getByRole("button");
    await expect(answers.first()).toBeVisible();
    const [record, words] = [await recordOf(arcade), await answers.allTextContents()];
    // The log has grown line by line, and a reload makes it in one go.
    const log = page.locator(".game-log li");
    const lines = await log.allTextContents();
    expect(lines.length).toBeGreaterThan(8);
    await arcade.reload();
    await expect(answers).toHaveText(words);
    await expect(log).toHaveText(lines);

    const other = await anotherDevice(arcade);
    await restore(other, await backUp(arcade));
    await other.open("catan?mode=play");
    expect(await recordOf(other)).toEqual(record);
    await expect(other.text(words[0].split(":")[0])).toBeVisible();
  });

  test("a double tap on the main button presses it once", async ({ arcade }) => {
    const table = await start(arcade, "seed=2&seat=1&level=medium");
    await table.playUntil(({ purchases }) => purchases.includes("card"));
    await table.tap(arcade.button("A development card costs"));
    await table.main.tap();
    await table.main.tap();
    expect((await recordOf(arcade)).moves.at(-1).do).toBe("buy");
  });
});

test("keys play a draft and a turn against bots that search, with a hint, and a second tab follows", async ({
  arcade,
  page,
}) => {
  const prompt = page.locator(".prompt");
  const table = tableOf(arcade);
  const waitFor = (label) =>
    expect
      .poll(() => arcade.skip(800).then(async () => (await table.look()).label), { ...GAMES, intervals: [50] })
      .toBe(label);
  await arcade.open("catan?mode=play&seed=5&players=3&seat=1&level=hard");
  for (const key of ["Enter", "ArrowLeft", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await waitFor("Choose a place");
  await page.keyboard.press("h");
  await expect(arcade.button(/\d% ± \d/)).toHaveAttribute("aria-pressed", "true", GAMES);
  await expect(prompt).not.toContainText("Playing");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  expect((await recordOf(arcade)).placed).toHaveLength(5);
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
  expect((await recordOf(arcade)).moves).toEqual([{ seat: 1, do: "roll", total: expect.any(Number) }]);

  const other = await anotherTab(arcade, "catan?mode=play");
  await expect.poll(() => recordOf(other)).toEqual(await recordOf(arcade));
});

for (const [width, height] of [
  [360, 640],
  [667, 375],
]) {
  test.describe(`with six seats at ${width} × ${height}`, () => {
    test.use(phone(width, height, 1));

    test("every seat's number and name and the main button are in view, and Back undoes New game", async ({
      arcade,
      page,
    }) => {
      const table = await start(arcade, "seed=7&players=6&seat=1&level=easy");
      await expect(table.main).toBeInViewport({ ratio: 1 });
      const names = page.locator(".seat-name > *");
      const areWhole = await names.evaluateAll((all) => all.map((one) => one.scrollWidth <= one.clientWidth));
      expect(areWhole).toEqual(Array(12).fill(true));
      await expect(names.first()).toBeVisible();

      await table.playUntil(({ label }) => label === "Place");
      await table.tap(table.main);
      await table.tap(arcade.button("Menu and log"));
      await table.tap(arcade.button("New game"));
      expect((await recordOf(arcade)).placed).toEqual([]);
      await page.goBack();
      await expect.poll(async () => (await recordOf(arcade)).placed.length).toBeGreaterThan(0);
    });
  });
}

test("a record opens to the review that the command prints, and its link to the same", async ({
  arcade,
  page,
}, info) => {
  await arcade.open("catan");
  await arcade.upload("game.json", readFileSync(RECORD));
  await expect(arcade.text("Unfinished, in round")).toBeVisible();
  const record = await recordOf(arcade);
  expect(record).toEqual(JSON.parse(readFileSync(RECORD, "utf8")));
  writeFileSync(info.outputPath("record.json"), (await arcade.download("Download its record")).bytes);
  const { average_loss, chances, seat } = quad("review", info.outputPath("record.json"));
  await expect(arcade.text(`each lost ${(100 * average_loss).toFixed(2)}%`)).toBeVisible(GAMES);
  await expect(arcade.text(`The draft left you ${Math.round(100 * chances[0].win[seat - 1])}%`)).toBeVisible();

  const link = await arcade.share("Share this game");
  await page.goBack();
  await expect(arcade.button("New deal")).toBeVisible();
  await page.goto(link);
  await arcade.reload();
  expect(await recordOf(arcade)).toEqual(record);

  record.moves[3] = record.moves[2];
  await arcade.upload("bad.json", JSON.stringify(record));
  await expect(arcade.alert).toContainText("move 4: ");
});

test("cards fly when the dice pay", async ({ arcade, page }) => {
  await arcade.open("");
  await arcade.upload("game.json", readFileSync(RECORD));
  await arcade.button("Replay").click();
  await page.evaluate(() => {
    window.flown = 0;
    new MutationObserver(() => window.flown++).observe(document.querySelector(".flights"), { childList: true });
  });
  await arcade.skip(4000);
  expect(await page.evaluate(() => window.flown)).toBeGreaterThan(0);
  await expect(page.locator(".flights > *")).toHaveCount(0);
});

test.describe("from Catan's other tabs", () => {
  test.use(PHONE);

  test("a game goes on from a draft, on its board", async ({ arcade }) => {
    await arcade.open("catan?mode=draft&seed=7&settled=9.20.33");
    const { tiles, harbours, spots } = await arcade.state();
    await arcade.link("Play on from this draft").tap();
    await arcade.button("Start the game").tap();
    const record = await recordOf(arcade);
    expect([record.tiles, record.harbours]).toEqual([tiles, harbours]);
    expect(record.placed.map(({ spot }) => spot)).toEqual([9, 20, 33].map((index) => spots[index].id));
  });
});

test("without the workers' module the bots wait, and Retry goes on", async ({ arcade, site, errors }) => {
  site.missing = /catan_worker_bg/;
  await arcade.open("catan?mode=play&seed=5&seat=2&level=hard");
  await arcade.button("Start the game").click();
  await expect(arcade.text("The bots couldn't be loaded")).toBeVisible();
  site.missing = /$^/;
  await arcade.button("Retry").click();
  await expect.poll(() => arcade.skip(800).then(async () => (await recordOf(arcade)).placed.length), GAMES).toBe(1);
  expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});
