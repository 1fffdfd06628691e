// On the smallest screens, and with large text, nothing overlaps or runs off.
import { expect, phone, test } from "../support/arcade.js";
import { finishLevel, nearLevelsEnd } from "../support/breakout.js";
import { tourCatanGame } from "../support/catan-table.js";
import { placeLikePar, runValley, storeFixtures } from "../support/daily.js";
import { tourGaiaGame } from "../support/gaia.js";
import { findLayoutFaults, scaleText } from "../support/layout.js";

/** Each tour calls `look` at every screen that it comes to. */
const TOURS = {
  async "the front page and the Daily"(arcade, look) {
    await arcade.page.clock.setSystemTime("2026-03-08T12:00:00Z");
    await arcade.open("");
    await look("a first visit");
    await storeFixtures(arcade, "targets-v1", "breakout-v1", "catan-v1", "daily-v1");
    await arcade.reload();
    await look("the front page with records");
    await arcade.open("daily");
    await look("the Daily");
    await arcade.open("gaia?mode=puzzle&seed=1020260309");
    await look("tomorrow's puzzle");
    await arcade.open("gaia?mode=puzzle&seed=1020260308");
    await placeLikePar(arcade);
    await runValley(arcade);
    await arcade.skip(800);
    await arcade.button("Skip ahead").click();
    await look("the puzzle's result");
  },

  async Targets(arcade, look) {
    for (const mode of ["classic", "flick", "track"]) {
      await arcade.open(`targets?mode=${mode}&seed=7&beat=12`);
      await look(`${mode} at its start`);
      await arcade.button("Play").click();
      await arcade.skip(800);
      await look(`${mode} in play`);
      await arcade.skip(31_000);
      await look(`${mode} at its end`);
    }
  },

  async Breakout(arcade, look) {
    await nearLevelsEnd(arcade, 4, { upgrades: ["net", "hearts", "magnet"] });
    await look("a run");
    await finishLevel(arcade);
    await look("the upgrades");
    await arcade.page.goto("about:blank");
    await nearLevelsEnd(arcade, 8, { upgrades: ["net", "hearts", "magnet"], stats: { levels: 7 } });
    await finishLevel(arcade);
    await look("the tally");
    await arcade.open("breakout?mode=campaign");
    await look("the campaign");
    await arcade.open("breakout?seed=7&beat=12000");
    await look("a challenge");
    await arcade.button("Menu").click();
    await look("the menu");
    await arcade.open("breakout?mode=edit");
    await look("the editor");
    await arcade.button("Levels").click();
    await look("the editor's levels");
  },

  async Catan(arcade, look) {
    await arcade.open("catan?seed=7&settled=9");
    for (const tab of ["My board", "Draft", "Practice"]) {
      await arcade.button(tab).click();
      await look(tab);
    }
  },

  "a game of Catan": tourCatanGame,

  async Gaia(arcade, look) {
    await arcade.open("gaia");
    for (const tab of ["Watch", "Rules", "Build", "Game", "Worlds"]) {
      await arcade.button(new RegExp(`^${tab}$`)).click();
      await look(tab);
    }
    await tourGaiaGame(arcade, look);
  },
};

/** A width, a height and the scale of the text. The tours are played at the last. */
const SCREENS = [
  [320, 490, 1],
  [568, 270, 1],
  [640, 320, 1.3],
  [360, 640, 1.5],
  [390, 760, 2],
  [360, 640, 1],
];

test.use({ ...phone(360, 640, 1), timezoneId: "UTC", reducedMotion: "reduce" });

for (const [name, tour] of Object.entries(TOURS)) {
  test(`nothing overlaps or runs off in ${name}`, async ({ arcade, page }) => {
    test.slow();
    const faults = [];
    await tour(arcade, async (where) => {
      for (const [width, height, scale] of SCREENS) {
        await page.setViewportSize({ width, height });
        await page.evaluate(scaleText, scale);
        await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
        const found = await page.evaluate(findLayoutFaults);
        faults.push(...found.map((fault) => `${where}, at ${width} × ${height} with text × ${scale}: ${fault}`));
      }
      await arcade.nextFrame();
    });
    expect(faults).toEqual([]);
  });
}
