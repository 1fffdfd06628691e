// Targets' arena modes, by mouse and by finger. drills.spec.js has Flick and Track.
import { Arcade, expect, PHONE, test } from "../support/arcade.js";

test("a round from start to game over and back", async ({ arcade, page }) => {
  await arcade.open("targets?seed=7");
  await page.keyboard.press("s");
  await arcade.screen.click();
  expect((await arcade.state()).phase).toBe("start");

  await page.keyboard.press("p");
  const target = await arcade.visibleTarget();
  await page.mouse.click(...(await target.place(target.radius * 0.9, target.radius * 0.9)));
  expect((await arcade.state()).score).toBe(0);
  await page.mouse.click(...(await target.place()));
  for (let press = 0; press < 9; press++) await page.keyboard.press("ArrowLeft");
  await arcade.nextFrame();
  expect(await arcade.state()).toMatchObject({ score: 1, view: { x: -80, y: 300 } });
  expect(await arcade.pixel(0.08, 0.5)).toEqual([0, 0, 0, 255]);

  await arcade.skip(20_000);
  await page.keyboard.press("p");
  expect(await arcade.state()).toMatchObject({ phase: "over", time_left_ms: 0 });
  const [red, green, blue] = await arcade.pixel(0.05, 0.05);
  expect(red).toBeGreaterThan(2 * Math.max(green, blue));
  await arcade.skip(1000);
  await expect(arcade.text("50%")).toBeVisible();
  await expect(page.locator("#announcer")).toHaveText(/Final score 1/);
  const link = await arcade.share("Challenge a friend");
  await page.keyboard.press("s");
  expect((await arcade.state()).phase).toBe("start");

  await page.goto(link);
  await arcade.reload();
  await expect(arcade.text("A friend scored 1")).toBeVisible();
  await expect(arcade.text("best 1")).toBeVisible();
});

async function hitTargets(arcade, count) {
  await arcade.page.keyboard.press("p");
  for (let hits = 0; hits < count; hits++)
    await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
}

test("a round outlasts its own mode's button, a friend's link and a reload", async ({ arcade }) => {
  await arcade.open("targets?seed=7");
  await hitTargets(arcade, 1);
  await arcade.button("Pause").click();
  await arcade.button("Classic").click();
  const round = await arcade.state();
  expect(round).toMatchObject({ phase: "playing", paused: true, score: 1 });
  await arcade.open("targets?rules=1&seed=8&mode=precision&beat=21");
  await arcade.reload();
  await arcade.button("Go back").click();
  expect(await arcade.state()).toEqual(round);
  await expect(arcade.text("A friend scored")).toHaveCount(0);
});

test("an equal score is a tie, a score that another tab has beaten is no new best, and another mode ends the challenge", async ({
  arcade,
  context,
  page,
  site,
}) => {
  const other = new Arcade(await context.newPage(), site);
  for (const tab of [arcade, other]) await tab.open("targets?seed=8&mode=precision&beat=1");
  await hitTargets(other, 2);
  await other.skip(21_000);
  await expect(other.text("New best")).toBeVisible();
  await hitTargets(arcade, 1);
  await arcade.skip(21_000);
  await expect(arcade.text("A tie")).toBeVisible();
  expect(await arcade.pixel(0.01, 0.01)).toEqual([220, 38, 38, 255]);
  await expect(arcade.text("best 2")).toBeVisible();
  await expect(arcade.text("New best")).toHaveCount(0);

  await expect(arcade.text("every round the same")).toBeVisible();
  await arcade.button("Moving").click();
  await expect(page).toHaveURL(/#\/targets\?mode=moving$/);
  await expect(arcade.text("every round the same")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the buttons stand in for the keys, a held one repeats, and a thumb slides to the next", async ({ arcade }) => {
    await arcade.open("targets?seed=7");
    await arcade.button("Play").tap();
    const { x, y, width } = await arcade.page.locator(".scroll-controls .arrows").boundingBox();
    const [up, right, down] = [
      [0.5, 0.2],
      [0.8, 0.5],
      [0.5, 0.8],
    ].map(([across, down]) => [x + across * width, y + down * width]);
    await arcade.touch([up]);
    expect((await arcade.state()).view).toMatchObject({ x: 400, y: 240 });
    await arcade.touch([right], 300, [down]);
    expect((await arcade.state()).view).toMatchObject({ x: 640, y: 300 });
    await arcade.skip(21_000);
    await arcade.button("Play again").tap();
    expect((await arcade.state()).phase).toBe("start");
  });

  test("one tap takes one of two stacked targets", async ({ arcade, page }) => {
    await arcade.open("targets?seed=8&mode=precision");
    await arcade.button("Play").tap();
    const covers = (top, all) =>
      all.some((other) => other !== top && Math.hypot(top.x - other.x, top.y - other.y) < other.radius - 8);
    const target = await arcade.visibleTarget(covers);
    const before = (await arcade.state()).targets.length;
    await page.touchscreen.tap(...(await target.place()));
    expect(await arcade.state()).toMatchObject({ score: 1, targets: { length: before - 1 } });
  });
});

for (const ratio of [1, 1.5, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test("a 5 px target is hit at its edge after a resize, and the picture is sharp", async ({ arcade, page }) => {
      await arcade.open("targets?seed=3");
      await page.setViewportSize({ width: 700, height: 720 });
      const isSharp = (canvas) => canvas.width === Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
      await expect.poll(() => arcade.screen.evaluate(isSharp)).toBe(true);
      await page.keyboard.press("p");
      const target = await arcade.visibleTarget(({ radius }) => radius === 5);
      await page.mouse.click(...(await target.place(5.4, 0)));
      expect((await arcade.state()).score).toBe(0);
      await page.mouse.click(...(await target.place(4.6, 0)));
      expect((await arcade.state()).score).toBe(1);
    });
  });
}
