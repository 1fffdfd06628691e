import axe from "axe-core";
import { expect, PHONE, test } from "../support/arcade.js";
import { tourCatanGame } from "../support/catan-table.js";
import { tourGaiaGame } from "../support/gaia.js";

/** Shows every route and every tab, with as much on it as there can be. */
async function tour(arcade, look) {
  for (const route of [
    "",
    "targets",
    "targets?mode=flick",
    "breakout?mode=run",
    "breakout?mode=edit",
    "breakout",
    "catan",
    "gaia",
    "gaia?mode=puzzle&seed=1020260308",
    "daily",
    "",
  ]) {
    await arcade.open(route);
    if (route.startsWith("targets")) {
      await arcade.button("Play").click();
      await look(`${route}, in play`);
      await arcade.skip(31_000);
    }
    if (route.endsWith("flick")) await arcade.text("Custom round").click();
    if (route === "breakout") {
      await look("breakout, with its menu closed");
      await arcade.page.keyboard.press("p");
      await arcade.text("Bricks and bonuses").click();
    }
    if (route === "gaia") {
      await arcade.upload("a_rather_long_name_for_a_world_from_a_course.sav", "ufo u 1 1 2 3\nore o 1 1 9\n");
      await expect(arcade.field("What ufo is like")).toBeVisible();
    }
    await look(route);
    for (const tab of await arcade.page.locator("[data-tab]:visible:not(:first-child)").all()) {
      await tab.click();
      if ((await tab.textContent()) === "Rules") await expect(arcade.field("Add a rule")).toBeAttached();
      await look(`${route}, ${await tab.textContent()}`);
    }
  }
  await arcade.open("catan?mode=practice&seed=21&seat=1&settled=0.10.20.30.32.34.36.38");
  await expect(arcade.text("Chances after the draft")).toBeVisible({ timeout: 90_000 });
  await look("catan, a review");
  await tourCatanGame(arcade, (where) => look(`catan's game, ${where}`));
  await arcade.open("gaia");
  await tourGaiaGame(arcade, look);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds no violation in the ${colorScheme} scheme`, async ({ arcade, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(arcade, async (where) => {
      await page.evaluate(axe.source);
      // axe works through timers, which stand still in these tests.
      await page.clock.resume();
      const { violations } = await page.evaluate(() => window.axe.run());
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        where,
      ).toEqual([]);
    });
  });
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("nothing scrolls sideways, and each game's screen fits", async ({ arcade, page }) => {
      await tour(arcade, async (where) => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBeLessThanOrEqual(
          viewport.width,
        );
        if (!where) return;
        const { height } = await arcade.screen.boundingBox();
        // Only a full-screen layout puts the header away.
        if (/^(targets|breakout|catan's game|a game)|puzzle/.test(where))
          expect(height, where).toBeLessThanOrEqual(viewport.height);
        else expect(height, where).toBeLessThan(viewport.height - 44);
      });
    });
  });
}

test("a draft can be played by keyboard alone", async ({ arcade, page }) => {
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 40 && !(await control.evaluate((each) => each === document.activeElement));
      presses++
    )
      await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  };
  await arcade.open("catan?seed=7");
  await tabTo(arcade.button("Draft"));
  await page.keyboard.press("Enter");
  await tabTo(arcade.button("Settle"));
  for (const key of ["Space", "Space"]) await page.keyboard.press(key);
  await expect(arcade.text("Seat 3 places")).toBeVisible();
  await tabTo(arcade.screen);
  for (const key of ["ArrowLeft", ...Array(9).fill("ArrowLeft"), "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(arcade.text("Seat 4 places")).toBeVisible();
});
