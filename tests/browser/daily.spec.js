// The Daily, from round to round and from day to day.
import { Arcade, expect, PHONE, test } from "../support/arcade.js";
import { hit, loseRun, placeLikePar, runValley, settle, storeFixtures, TARGETS_ROUND } from "../support/daily.js";
import { anotherDevice } from "../support/storage.js";

const DAY = "daily?date=2026-03-08";

test.use({ ...PHONE, timezoneId: "America/New_York" });

const bar = (page) => page.locator("#daily-bar");

async function follow(arcade, name, game) {
  await arcade.link(name).click();
  await arcade.ready(game);
}

async function results(arcade, route = DAY) {
  await arcade.open(route);
  return (await arcade.state()).rounds.map(({ result }) => result);
}

async function beginTargets(arcade, hits) {
  await arcade.open("daily");
  await follow(arcade, /^Play$/, "targets");
  await arcade.button(/^Play (Gnats|Dragonfly|Swarm)/).click();
  await hit(arcade, hits);
}

test("each round leads to the next, and the day ends in a streak and a result to share", async ({ arcade, page }) => {
  test.slow();
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  await beginTargets(arcade, 20);
  await expect(bar(page)).toHaveText(/Daily 1\/4.*first try counts/);
  await arcade.skip(30_000);
  await follow(arcade, "Next: Breakout", "breakout");
  await loseRun(arcade);
  const { score } = await arcade.state();
  await follow(arcade, "Next: Catan", "catan");
  await settle(arcade);
  await follow(arcade, "Daily 3/4", "daily");
  await arcade.reload();
  await follow(arcade, "Go on: Catan", "catan");
  await settle(arcade);
  await arcade.skip(4000);
  await expect(arcade.link("Next: Gaia")).toBeVisible({ timeout: 120_000 });
  await follow(arcade, "Next: Gaia", "gaia");
  await placeLikePar(arcade);
  await runValley(arcade);
  await arcade.skip(18_000);
  await follow(arcade, "See your day", "daily");

  await expect(bar(page)).toBeHidden();
  await expect(page.locator(".streaks dd")).toHaveText(["1 day", "1 day"]);
  const lines = (await arcade.share("Share your result", "Copied")).split("\n");
  expect(lines).toEqual([
    expect.stringMatching(/^Quad Arcade Daily 2026-03-08: \d+\/12$/),
    "🎯🟨⬛⬛",
    expect.stringMatching(/^🧱[🟨⬛]{3}$/u),
    expect.stringMatching(/^🎲[🟨⬛]{3}$/u),
    "🌳🟨🟨🟨",
    expect.stringMatching(/#\/daily\?date=2026-03-08&stars=1\d\d3$/),
  ]);
  await expect(arcade.text(`${score.toLocaleString("en")} points`)).toBeVisible();
  await expect(arcade.text(/\d+ of 100/)).toBeVisible();
  const friend = await anotherDevice(arcade);
  await friend.open(lines.at(-1).split("#/")[1]);
  await friend.reload();
  await expect(friend.page.locator(".friend")).toHaveCount(4);
  await expect(friend.text(/Your friend won \d+ stars/)).toBeVisible();
  await friend.page.close();
  await arcade.open("");
  await expect(arcade.text("Your streak: 1 day")).toBeVisible();
});

test("a reload and Back continue the first try, and what follows it is practice", async ({ arcade, page }) => {
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  await beginTargets(arcade, 3);
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ score: 3, paused: true });
  await page.goBack();
  await arcade.ready("daily");
  await follow(arcade, "Go on: Targets", "targets");
  await arcade.button("Resume").click();
  await hit(arcade, 2);
  await arcade.skip(31_000);
  await arcade.button("Play again").click();
  await expect(bar(page)).toContainText("Practice");
  await hit(arcade, 7);
  await arcade.skip(30_000);
  expect((await results(arcade))[0]).toEqual({ score: 5, stars: 0, finished: true });
});

test("a reload while the puzzle runs keeps the score that it was heading for, and “Revisit” shows its pieces", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia?mode=puzzle&seed=1020260308");
  await placeLikePar(arcade);
  await runValley(arcade);
  const { pieces } = await arcade.state();
  await arcade.reload();
  await expect(bar(page)).toContainText("100% of par");
  expect((await results(arcade))[3]).toEqual({ score: 100, stars: 3, finished: true });
  await arcade.reload();
  await follow(arcade, /^Gaia.*Revisit/, "gaia");
  expect(await arcade.state()).toMatchObject({ phase: "over", pieces });
});

test("a round that runs past midnight is still its day's, on the night when the clocks go forward", async ({
  arcade,
  page,
}) => {
  await page.clock.setSystemTime("2026-03-08T04:59:50Z");
  await beginTargets(arcade, 2);
  await arcade.skip(30_000);
  await expect(arcade.link("Next: Breakout")).toHaveAttribute("href", /seed=1020260307$/);
  expect(await results(arcade, "daily")).toEqual([null, null, null, null]);
  for (const [time, date] of [
    ["2026-03-09T03:59:00Z", "2026-03-08"],
    ["2026-03-09T04:00:00Z", "2026-03-09"],
    ["2026-03-08T05:01:00Z", "2026-03-08"],
  ]) {
    await page.clock.setSystemTime(time);
    await arcade.nextFrame();
    expect((await arcade.state()).date).toBe(date);
  }
  await follow(arcade, "Finish yesterday's rounds", "daily");
  await expect.poll(async () => (await arcade.state()).rounds[0].result?.finished).toBe(true);
});

test("on a device whose date is earlier, the records of later days are kept", async ({ arcade, page }) => {
  await page.clock.setSystemTime("2026-03-06T15:00:00Z");
  await arcade.open("");
  await storeFixtures(arcade, "daily-v1");
  await arcade.open("daily");
  await expect(page.locator(".streaks dd").first()).toHaveText("1 day");
  await follow(arcade, /7 March, 11 stars/, "daily");
  await expect(arcade.text("94% of par")).toBeVisible();
  await arcade.open(DAY);
  await expect(arcade.alert).toContainText("2026-03-08 hasn't come yet");
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  await arcade.reload();
  expect((await arcade.state()).rounds[0].result.score).toBe(52);
});

test("a second tab that was open all along gives no second try", async ({ arcade, page, context, site }) => {
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  const other = new Arcade(await context.newPage(), site);
  await other.open(TARGETS_ROUND);
  await expect(bar(other.page)).toContainText("first try counts");
  await page.bringToFront();
  await beginTargets(arcade, 2);
  await arcade.skip(30_000);
  await expect(bar(other.page)).toContainText("Practice");
});

test("the calendar opens past days, and leaving a round for another mode takes its bar away", async ({
  arcade,
  page,
}) => {
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  await arcade.open("daily");
  await arcade.button("Earlier month").click();
  await arcade.link("Saturday 14 February").click();
  await expect.poll(async () => (await arcade.state()).date).toBe("2026-02-14");
  await follow(arcade, /^Catan.*Play/, "catan");
  await expect(bar(page)).toContainText("Daily 3/4");
  await arcade.open("catan");
  await expect(bar(page)).toBeHidden();
});

test("the day names its twists, and Catan's first round teaches itself and needs no road", async ({ arcade, page }) => {
  await page.clock.setSystemTime("2026-03-08T15:00:00Z");
  await arcade.open("daily");
  await expect(page.locator(".twist")).toHaveText([/Gnats/, /Knife edge/, /First and last/, /Haunted mine/]);
  await follow(arcade, /^Catan.*Play/, "catan");
  for (const [words, button] of [
    [/five dots pay five times/, "Next"],
    [/stands on a corner/, "Next"],
    [/all five different goods/, "Got it"],
  ]) {
    await expect(page.locator(".coach")).toHaveText(words);
    await arcade.button(button).click();
  }
  await arcade.touch([await arcade.at(0.5, 0.42)]);
  await expect(page.locator(".coach")).toHaveText(/This corner has \d+ dots/);
  await expect(page.getByRole("img", { name: /dots, and \d of the five goods/ })).toBeInViewport();
  await expect(arcade.button("Place")).toBeEnabled();
});
