// Every screen can be used by everyone, and has the arcade's one look.
import { expect, test } from "../support/arcade.js";
import {
  findAxeViolations,
  findLookFaults,
  findMotion,
  findStyleLeaks,
  findUnreachedControls,
} from "../support/look.js";
import { holdBack } from "../support/server.js";
import { TOURS } from "../support/tours.js";

test.describe("with reduced motion", () => {
  test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

  for (const [name, tour] of Object.entries(TOURS)) {
    test(`axe, the keyboard and the look find no fault in ${name}`, async ({ arcade, page }) => {
      test.slow();
      const faults = [];
      await tour(arcade, async (where) => {
        const found = await page.evaluate(findMotion);
        await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
        found.push(...(await page.evaluate(findLookFaults)), ...(await findUnreachedControls(page)));
        for (const colorScheme of ["dark", "light"]) {
          await page.emulateMedia({ colorScheme });
          found.push(...(await findAxeViolations(page)).map((violation) => `${colorScheme}: ${violation}`));
        }
        faults.push(...found.map((fault) => `${where}: ${fault}`));
      });
      expect(faults).toEqual([]);
    });
  }
});

test("no game's stylesheet, which stays in the page, styles another game", async ({ arcade, page }) => {
  const others = ["", "daily", "targets", "breakout", "catan", "catan?mode=play", "gaia?mode=puzzle"];
  for (const route of [...others, "gaia?sample=percolation"]) await arcade.open(route);
  await expect(arcade.button("Try every value")).toBeVisible();
  expect(await page.evaluate(findStyleLeaks)).toEqual([]);
});

test("the front page's posters move at first, and then only when pointed at", async ({ arcade, page }) => {
  await arcade.open("");
  const poster = page.locator(".game-cards img").first();
  const isMoving = async () => !(await poster.screenshot()).equals(await poster.screenshot());
  await expect.poll(isMoving).toBe(true);
  await arcade.skip(10_000);
  await expect(poster).toHaveAttribute("src", /svg$/);
  await expect.poll(isMoving).toBe(false);
  await page.locator(".game-cards li").first().hover();
  await expect(poster).toHaveAttribute("src", /#moving$/);
});

test("the canvas writes in the page's typeface, for which a game waits", async ({ arcade, page, site }) => {
  const release = holdBack(site, ".woff2");
  await page.goto(`${site.url}#/targets`, { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => document.fonts?.status)).toBe("loading");
  await expect.poll(() => site.served.join()).toContain("targets_bg.wasm");
  // A game that didn't wait would start within this.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await expect(arcade.screen).toBeHidden();
  release();
  await arcade.ready("targets");
  const font = await arcade.screen.evaluate((canvas) => canvas.getContext("2d").font);
  expect(font).toContain(await arcade.screen.evaluate((canvas) => getComputedStyle(canvas).fontFamily));
});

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
