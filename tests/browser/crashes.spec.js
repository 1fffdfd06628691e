// A crash stops one game, and no more.
import { expect, test } from "../support/arcade.js";

/**
 * Runs in the page. Withholds the screen's 2D context once, so that the core's next drawing really panics. Other
 * canvases are left alone, as thumbnails are drawn at any time.
 */
function panicOnce() {
  const screen = document.querySelector("#screen");
  screen.getContext = () => {
    delete screen.getContext;
    return null;
  };
}

test("a Rust panic stops that game alone, which restarts with what it had stored", async ({ arcade, page, errors }) => {
  await arcade.open("breakout?seed=7");
  await page.keyboard.press("Space");
  await arcade.skip(1500);
  await page.keyboard.press("p");
  const paused = await arcade.state();
  await arcade.open("gaia");
  await arcade.upload("mine", "background sea 0 0\nbackground sea 1 0\natlantis a 1 0\n");
  await arcade.run(100);

  for (const time of [1, 2]) {
    await page.evaluate(panicOnce);
    await arcade.nextFrame();
    await expect(arcade.alert, `time ${time}`).toHaveText(/Gaia has stopped/);
    expect(errors.splice(0)).toEqual([
      expect.stringMatching(/panicked at .*elements\.rs.*a canvas has a 2D context/s),
      expect.stringContaining("unreachable"),
    ]);
    await page.keyboard.press("ArrowLeft");
    await arcade.run(100);
    await arcade.button(/^Restart$/).click();
    await arcade.ready("gaia");
    // The second crash comes just after the world was resumed, so Gaia asks before it opens that world again.
    if (time === 2) await arcade.button("Open it").click();
    await expect.poll(() => arcade.state()).toMatchObject({ cols: 2, entities: [{ kind: "atlantis" }] });
    await expect(arcade.alert).toBeEmpty();
  }
  await arcade.open("breakout");
  expect(await arcade.state()).toEqual(paused);
});

const PANEL_FAULTS = {
  "showing a view": ["Element", "replaceChildren", "Draft"],
  "its own listener": ["HTMLCanvasElement", "toBlob", "Board as PNG"],
};

for (const [where, [type, method, button]] of Object.entries(PANEL_FAULTS)) {
  test(`a panel that throws in ${where} stops its game, and coming back to it starts it again`, async ({
    arcade,
    page,
    errors,
  }) => {
    await arcade.open("targets");
    await page.keyboard.press("p");
    await arcade.open("catan");
    await arcade.button("New deal").click();
    await arcade.button("Details").click();
    const board = await arcade.state();
    const throwOnce = ([type, method]) => {
      const { prototype } = window[type];
      const real = prototype[method];
      prototype[method] = () => {
        prototype[method] = real;
        throw new Error("a fault in the panel");
      };
    };
    await page.evaluate(throwOnce, [type, method]);
    await arcade.button(button).click();
    await expect(arcade.alert).toHaveText(/Catan has stopped/);
    expect(errors.splice(0)).toEqual([expect.stringContaining("a fault in the panel")]);

    await arcade.upload("empty", "");
    await arcade.button("Dismiss").click();
    await expect(arcade.button(/^Restart$/)).toBeVisible();
    await arcade.open("targets");
    expect((await arcade.state()).phase).toBe("playing");
    await arcade.open("catan");
    expect(await arcade.state()).toEqual(board);
    await arcade.button("Draft").click();
    await arcade.button("Settle").click();
    await page.keyboard.press("Control+z");
    await expect(arcade.text("Seat 1 places")).toBeVisible();
  });
}
