// Flick and Track, by mouse and by finger.
import { expect, PHONE, test } from "../support/arcade.js";

/** Where on the page the oldest target is. */
async function target(arcade) {
  const { targets, view } = await arcade.state();
  return arcade.at(targets[0].x / view.width, targets[0].y / view.height);
}

/** `pointer` is the page's mouse or its touchscreen. */
async function flick(arcade, hits, pointer = arcade.page.mouse) {
  for (let hit = 0; hit < hits; hit++) {
    await arcade.skip(400);
    await (pointer.tap ?? pointer.click).apply(pointer, await target(arcade));
  }
}

const figure = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");

test("Flick starts with a key, takes a point for a miss, and gives figures beside the trend", async ({
  arcade,
  page,
}) => {
  await arcade.open("targets?mode=flick&seed=7");
  await page.keyboard.press("Space");
  await flick(arcade, 9);
  await page.mouse.click(...(await arcade.at(0.005, 0.005)));
  expect(await arcade.state()).toMatchObject({ score: 8, targets: { length: 3 } });
  await arcade.skip(28_000);
  await expect(figure(page, "Accuracy")).toHaveText("90%");
  await expect(figure(page, "Each target")).toHaveText("400 ms");
  await expect(figure(page, "Throughput")).toHaveText(/^\d+\.\d\d bit\/s$/);
  await expect(arcade.text("You neither overshoot nor fall short")).toBeVisible();

  await arcade.reload();
  await arcade.screen.click();
  await flick(arcade, 2);
  await arcade.skip(31_000);
  await expect(figure(page, "Accuracy")).toHaveText("100%▲ usually 90%");
});

test("Track scores the time for which the mouse is on the target, and R restarts it", async ({ arcade, page }) => {
  await arcade.open("targets?mode=track&seed=7");
  await arcade.screen.click();
  for (let step = 0; step < 30; step++) {
    await page.mouse.move(...(await target(arcade)));
    await arcade.skip(100);
  }
  await page.mouse.move(0, 0);
  await arcade.skip(1000);
  expect((await arcade.state()).score).toBe(3000);
  await page.keyboard.press("r");
  expect(await arcade.state()).toMatchObject({ phase: "playing", score: 0, time_left_ms: 30_000 });
});

test("a custom round is a link, and #/targets alone is still Classic", async ({ arcade, page }) => {
  await arcade.open("targets");
  await arcade.button("Flick").click();
  await arcade.text("Custom round").click();
  for (const [name, value] of Object.entries({ Size: "40", Count: "5", Speed: "100", Seconds: "15" }))
    await arcade.field(name).fill(value);
  const link = await arcade.share("Share this round");
  await arcade.open("targets");
  expect((await arcade.state()).mode).toBe("classic");

  await page.goto(link);
  await arcade.reload();
  await page.keyboard.press("Enter");
  const round = await arcade.state();
  expect(round).toMatchObject({ mode: "flick", time_left_ms: 15_000, targets: Array(5).fill({ radius: 20 }) });
  await arcade.skip(1000);
  expect((await arcade.state()).targets).not.toEqual(round.targets);
});

test("a key held on a slider changes the address once, and the sliders work if the browser refuses a change", async ({
  arcade,
  page,
}) => {
  await arcade.open("targets?mode=flick");
  await arcade.text("Custom round").click();
  await arcade.field("Size").focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  expect(page.url()).toContain("size=73");
  await page.keyboard.up("ArrowRight");
  await expect(page).toHaveURL(/size=77/);

  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too often", "SecurityError");
    };
  });
  await page.keyboard.press("ArrowRight");
  expect(await arcade.share("Share this round")).toContain("size=78");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the field turns with the screen in mid-round, and a tap restarts", async ({ arcade, page }) => {
    await arcade.open("targets?mode=flick&seed=7");
    await arcade.button("Play Flick").tap();
    await flick(arcade, 2, page.touchscreen);
    const portrait = await arcade.state();
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await arcade.state()).view.width).toBe(960);
    const turned = portrait.targets.map(({ x, y }) => ({ x: expect.closeTo(y), y: expect.closeTo(600 - x) }));
    expect((await arcade.state()).targets).toMatchObject(turned);
    await flick(arcade, 1, page.touchscreen);
    expect((await arcade.state()).score).toBe(3);
    await arcade.button("Restart").tap();
    expect(await arcade.state()).toMatchObject({ phase: "playing", score: 0, time_left_ms: 30_000 });
  });

  test("a tap that comes too late starts nothing, and a finger's record is not the mouse's", async ({
    arcade,
    page,
  }) => {
    await arcade.open("targets?mode=flick&seed=7");
    await arcade.button("Play Flick").tap();
    await flick(arcade, 3, page.touchscreen);
    await arcade.skip((await arcade.state()).time_left_ms + 100);
    for (const down of [0.2, 0.5, 0.9]) await page.touchscreen.tap(...(await arcade.at(0.5, down)));
    expect(await arcade.state()).toMatchObject({ phase: "over", mode: "flick", score: 3 });
    await arcade.skip(1000);
    await expect(arcade.text("Flick by touch best 3")).toBeVisible();

    await arcade.reload();
    await page.mouse.click(...(await arcade.at(0.5, 0.2)));
    await flick(arcade, 1);
    await arcade.skip(31_000);
    await expect(arcade.text("Flick by mouse best 1")).toBeVisible();
  });

  test("a round that a reload has interrupted can be resumed without scrolling, and a win shows at once", async ({
    arcade,
    page,
  }) => {
    await arcade.open("targets?mode=track&seed=7&speed=0&beat=900");
    await arcade.touch([await arcade.at(0.5, 0.2)], [await arcade.at(0.5, 0.5)], 1000);
    await expect(page.locator(".goal")).toHaveText("Beaten!0.90 s");
    await arcade.reload();
    await expect(arcade.button("Resume")).toBeInViewport({ ratio: 1 });
  });

  test("the sliders stay in place as the last round's results go", async ({ arcade }) => {
    await arcade.open("targets?mode=flick");
    await arcade.button("Play Flick").tap();
    await arcade.skip(31_200);
    await arcade.text("Custom round").tap();
    await arcade.field("Size").scrollIntoViewIfNeeded();
    const { y } = await arcade.field("Size").boundingBox();
    await arcade.field("Size").tap();
    await expect(arcade.button("Play Custom Flick")).toBeVisible();
    expect(Math.abs((await arcade.field("Size").boundingBox()).y - y)).toBeLessThan(2);
  });

  test("Track scores only while the finger is down", async ({ arcade }) => {
    await arcade.open("targets?mode=track&seed=7&speed=0");
    await arcade.touch([await arcade.at(0.5, 0.2)], [await arcade.at(0.5, 0.5)], 1000);
    await arcade.skip(2000);
    expect((await arcade.state()).score).toBeCloseTo(1000, -2);
  });

  test("a hit vibrates, but not with reduced motion", async ({ arcade, page }) => {
    await page.addInitScript(() => {
      window.vibrations = [];
      navigator.vibrate = (ms) => window.vibrations.push(ms);
    });
    await arcade.open("targets?mode=flick&seed=7");
    await arcade.button("Play Flick").tap();
    await flick(arcade, 2, page.touchscreen);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await flick(arcade, 1, page.touchscreen);
    expect((await arcade.state()).score).toBe(3);
    expect(await page.evaluate(() => window.vibrations)).toEqual([12, 12]);
  });
});
