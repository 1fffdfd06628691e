// Tours of every screen, which the tests of access and layout and the contact sheets share. They work by mouse and by
// touch, and call `look` with the name of each screen that they come to.
import { expect } from "./arcade.js";
import { finishLevel, nearLevelsEnd } from "./breakout.js";
import { tourCatanGame } from "./catan-table.js";
import { BOTS_MS, cell, PAR_CELLS, runValley, storeFixtures } from "./daily.js";
import { tourGaiaGame } from "./gaia.js";

async function point(arcade, [x, y]) {
  const { page } = arcade;
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await arcade.nextFrame();
}

export async function hitTargets(arcade, count) {
  for (let made = 0; made < count; made++) {
    await arcade.skip(400 + 40 * (made % 5));
    const { targets, view } = await arcade.state();
    const [{ x, y }] = targets;
    await point(arcade, await arcade.at((x + 3 * (made % 7) - 9) / view.width, (y + 4 * (made % 4) - 6) / view.height));
  }
}

async function visitTabs(arcade, look, ...tabs) {
  for (const tab of tabs) {
    await arcade.button(new RegExp(`^${tab}$`)).click();
    if (tab === "Rules") await expect(arcade.field("Add a rule")).toBeAttached();
    await look(tab);
  }
}

export const TOURS = {
  async "the front page and the Daily"(arcade, look) {
    await arcade.page.clock.setSystemTime("2026-03-08T12:00:00Z");
    await arcade.open("");
    await look("a first visit");
    await arcade.upload("notes.txt", "Dear diary");
    await look("a refused file");
    await arcade.button("Dismiss").click();
    await arcade.open("daily");
    await look("a new day");
    await arcade.open("catan?mode=practice&seed=1020260308");
    await arcade.skip(BOTS_MS);
    await look("Catan's lesson");
    await arcade.open("");
    await storeFixtures(arcade, "targets-v1", "breakout-v1", "catan-v1", "daily-v1");
    await arcade.reload();
    await look("the front page with records");
    await arcade.open("daily");
    await look("the Daily");
    await arcade.open("gaia?mode=puzzle&seed=1020260309");
    await look("tomorrow's puzzle");
    await arcade.open("gaia?mode=puzzle&seed=1020260308");
    for (const [x, y] of PAR_CELLS) await point(arcade, await cell(arcade, x, y));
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
      await (mode === "flick" ? hitTargets(arcade, 14) : arcade.skip(4000));
      await look(`${mode} in play`);
      await arcade.skip(31_000);
      await look(`${mode} at its end`);
    }
    await arcade.open("targets?routine=1");
    await look("the routine");
    await arcade.open("targets?mode=flick");
    await arcade.text("Custom round").click();
    await look("a custom round");
  },

  async Breakout(arcade, look) {
    await nearLevelsEnd(arcade, 4, { upgrades: ["net", "hearts", "magnet"] });
    await finishLevel(arcade);
    await look("the upgrades");
    await arcade.open("breakout?mode=run&seed=7");
    await look("a run");
    await arcade.open("breakout?mode=campaign");
    await look("the campaign");
    await arcade.open("breakout?seed=7&beat=12000");
    await look("a challenge");
    await arcade.page.keyboard.press("p");
    await arcade.text("Bricks and bonuses").click();
    await look("the menu");
    await arcade.open("breakout?mode=edit");
    await look("the editor");
    await visitTabs(arcade, look, "Levels");
  },

  async "the end of a run of Breakout"(arcade, look) {
    await nearLevelsEnd(arcade, 8, { upgrades: ["net", "hearts", "magnet"], stats: { levels: 7 } });
    await finishLevel(arcade);
    await expect(arcade.button("Keep going")).toBeVisible();
    await look("the tally");
  },

  async Catan(arcade, look) {
    await arcade.open("catan?seed=7&settled=9");
    await visitTabs(arcade, look, "Analysis", "My board", "Details", "Draft");
    await arcade.open("catan?mode=practice&seed=21&seat=1");
    await look("Practice");
    await arcade.open("catan?mode=practice&seed=21&seat=1&settled=0.10.20.30.32.34.36.38");
    await expect(arcade.text("Chances after the draft")).toBeVisible({ timeout: 90_000 });
    await look("a draft's review");
  },

  "a game of Catan": tourCatanGame,

  async Gaia(arcade, look) {
    await arcade.open("gaia?seed=1");
    await visitTabs(arcade, look, "Watch", "Build", "Game", "Worlds", "Rules");
    await arcade.button(/^Draw$/).click();
    await look("the pixel editor");
    await arcade.button("Done").click();
    await arcade.button(/^Text$/).click();
    await expect(arcade.field("The rules")).toBeVisible();
    await look("the rules as text");
    await arcade.button(/^Cards$/).click();
    await arcade.upload("a_rather_long_name_for_a_world_from_a_course.sav", "ufo u 1 1 2 3\nore o 1 1 9\n");
    await arcade.button(/^Watch$/).click();
    await expect(arcade.field("What ufo is like")).toBeVisible();
    await look("a file's notes");
    await tourGaiaGame(arcade, look);
    await arcade.open("gaia?sample=my-game");
    await expect(arcade.text("Editing the start")).toBeVisible();
    await look("making a game");
  },

  async "Gaia's laboratory"(arcade, look) {
    await arcade.open("gaia?seed=1&sample=percolation");
    await expect(arcade.button("Try every value")).toBeVisible();
    await arcade.skip(3000);
    await look("a model");
    await arcade.visit("gaia?vary=density=40:80:10&repeats=2&seconds=30");
    await expect(arcade.page.locator(".finding")).toContainText("density", { timeout: 90_000 });
    await look("an experiment");
  },
};
