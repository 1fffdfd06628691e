// On small screens, and with large text, nothing overlaps or runs off.
import { expect, phone, test } from "../support/arcade.js";
import { findLayoutFaults, scaleText } from "../support/layout.js";
import { TOURS } from "../support/tours.js";

/** A width, a height and the scale of the text. The tours are played at the last. */
const SCREENS = [
  [320, 490, 1],
  [568, 270, 1],
  [640, 360, 1],
  [640, 320, 1.3],
  [667, 375, 1.5],
  [360, 640, 1.5],
  [390, 760, 2],
  [1024, 768, 2],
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
        // The page hears of its new size only as the browser next renders, which is also when an observer reports.
        await page.evaluate(() => new Promise((done) => new ResizeObserver(() => done()).observe(document.body)));
        await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
        const found = await page.evaluate(findLayoutFaults);
        faults.push(...found.map((fault) => `${where}, at ${width} × ${height} with text × ${scale}: ${fault}`));
      }
      await arcade.nextFrame();
    });
    expect(faults).toEqual([]);
  });
}
