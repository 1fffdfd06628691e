// Breakout's generated run, and the gamepad.
import { expect, PHONE, phone, test } from "../support/arcade.js";
import { finishLevel, nearLevelsEnd } from "../support/breakout.js";

const FIELD_WIDTH = 420;
const RUN = "breakout?mode=run&seed=3";

test.describe("with one thumb", () => {
  test.use(PHONE);

  test("a run is played from its first serve to its result, and its link challenges a friend", async ({
    arcade,
    page,
  }) => {
    test.slow();
    await arcade.open(RUN);
    const { x, y, width, height } = await page.locator("[data-pad]").boundingBox();
    const session = await page.context().newCDPSession(page);
    const thumb = (type, across) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + (across / FIELD_WIDTH) * width, y: y + height / 2 }],
      });
    await thumb("touchStart", 200);
    const chosen = [];
    const first = await arcade.state();
    // The thumb follows the ball through two levels, and then stays in the corner.
    for (let state = first; !["over", "won"].includes(state.phase); state = await arcade.state()) {
      if (state.phase === "cleared") {
        await thumb("touchEnd");
        await arcade.skip(1200);
        chosen.push(state.offers[1]);
        await page.locator(".offers button").nth(1).tap();
        await expect(page.locator(".offers")).toBeHidden();
        await thumb("touchStart", 200);
      } else if (state.phase === "serve") {
        await thumb("touchEnd");
        await thumb("touchStart", 200);
      } else {
        const [lowest] = state.balls.toSorted((a, b) => b.y - a.y);
        await thumb("touchMove", state.level < 3 ? lowest.x + 9 : 5);
        await arcade.skip(state.level > 2 || lowest.y < 330 ? 320 : 80);
      }
    }
    await thumb("touchEnd");
    await arcade.skip(1200);
    const ended = await arcade.state();
    expect(ended).toMatchObject({ mode: "run", upgrades: chosen, offers: [] });
    expect(chosen.length).toBeGreaterThan(0);
    await expect(page.locator(".run-result .build li")).toHaveCount(chosen.length);
    await expect(arcade.text("Your best")).toBeInViewport();

    await arcade.reload();
    await arcade.open((await arcade.share("Challenge a friend")).split("#/")[1]);
    expect(await arcade.state()).toMatchObject({ level: 1, score: 0, bricks: first.bricks });
    await expect(arcade.text(`To beat ${ended.score.toLocaleString("en")}`)).toBeInViewport();
  });
});

for (const device of [phone(320, 490), phone(568, 320), { viewport: { width: 1440, height: 900 } }]) {
  test.describe(`at ${device.viewport.width} × ${device.viewport.height}`, () => {
    test.use(device);

    test("three offers with their pictures are in sight, after a reload too", async ({ arcade, page, site }) => {
      await nearLevelsEnd(arcade, 1);
      await finishLevel(arcade);
      const { offers } = await arcade.state();
      await arcade.reload();
      await expect(page.locator(".offers button")).toHaveCount(3);
      for (const offer of await page.locator(".offers button").all())
        await expect(offer).toBeInViewport({ ratio: 0.9 });
      await expect.poll(() => site.served.some((path) => path.endsWith("upgrades.svg"))).toBe(true);
      await page.locator(".offers button").last().dblclick();
      expect(await arcade.state()).toMatchObject({ level: 2, upgrades: [offers[2]], phase: "serve" });
    });

    test("the finale's result offers another run, which has the feat's upgrade unlocked", async ({ arcade }) => {
      await nearLevelsEnd(arcade, 8, { upgrades: ["net", "hearts", "magnet"], stats: { levels: 7 } });
      await finishLevel(arcade);
      expect((await arcade.state()).phase).toBe("won");
      await expect(arcade.page.locator(".run-result")).toContainText("Glass cannon unlocked");
      await expect(arcade.button("New run")).toBeInViewport({ ratio: 1 });
      await arcade.button("New run").click();
      expect(await arcade.state()).toMatchObject({ level: 1, score: 0, upgrades: [] });
      await arcade.page.keyboard.press("p");
      await arcade.text("Feats").click();
      await expect(arcade.text("✓ Clear 8 levels")).toBeVisible();
    });
  });
}

test("the menu leads back to a result after the next run has begun", async ({ arcade, page }) => {
  await nearLevelsEnd(arcade, 8, { stats: { levels: 7 } });
  await finishLevel(arcade);
  const { score } = await arcade.state();
  await arcade.button("New run").click();
  await page.keyboard.press("p");
  await expect(page.locator("[data-show=results] li")).toContainText(`${score.toLocaleString("en")} points`);
  await arcade.button("See result").click();
  expect(await arcade.state()).toMatchObject({ phase: "won", score });
});

test("the arrows and Enter choose an upgrade, and the keys then play on", async ({ arcade, page }) => {
  await nearLevelsEnd(arcade, 1);
  await finishLevel(arcade);
  const { offers } = await arcade.state();
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "Space"]) await page.keyboard.press(key);
  expect(await arcade.state()).toMatchObject({ level: 2, upgrades: [offers[1]], phase: "playing" });
});

test("a double-click on an upgrade doesn't serve, and a later click in the same place does", async ({
  arcade,
  page,
}) => {
  await nearLevelsEnd(arcade, 1);
  await finishLevel(arcade);
  await page.locator(".offers button").first().dblclick();
  expect(await arcade.state()).toMatchObject({ level: 2, phase: "serve" });
  await arcade.run(600);
  await page.mouse.down();
  await page.mouse.up();
  expect((await arcade.state()).phase).toBe("playing");
});

test("a screen reader is told only what the tally shows", async ({ arcade, page }) => {
  await nearLevelsEnd(arcade, 8);
  await finishLevel(arcade);
  const told = page.locator("#announcer");
  await expect(told).toHaveText(/Your best\s+Keep going, without an end\s+New run\s+Challenge a friend/);
  await expect(told).not.toHaveText(/Try again|best\s+\d/);
});

test("the header's tab stays in a run's challenge, and the front page's Campaign leaves it", async ({
  arcade,
  page,
}) => {
  await arcade.open(`${RUN}&beat=9000`);
  await page.locator("nav [data-game=breakout]").click();
  await expect(page).toHaveURL(/mode=run$/);
  await expect(arcade.text("A friend scored 9,000")).toBeVisible();
  await arcade.open("");
  await arcade.link(/^Campaign$/).click();
  await arcade.ready("breakout");
  expect((await arcade.state()).mode).toBe("campaign");
});

test("Back and Forward pass between the modes, each as it was left", async ({ arcade, page }) => {
  await arcade.open("breakout");
  for (const name of ["Run", "Editor"]) await page.getByRole("link", { name, exact: true }).click();
  for (const [move, mode] of [
    [() => {}, "edit"],
    [() => page.goBack(), "run"],
    [() => page.goBack(), "campaign"],
    [() => page.goForward(), "run"],
  ]) {
    await move();
    await expect.poll(async () => (await arcade.state()).mode).toBe(mode);
  }
});

test.describe("a gamepad", () => {
  const A = 0;
  const B = 1;
  const START = 9;
  const DOWN = 13;
  const RIGHT = 15;

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.gamepad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [null, window.gamepad];
    }),
  );

  async function press(arcade, ...buttons) {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        await arcade.page.evaluate(
          ([index, state]) => Object.assign(window.gamepad.buttons[index], state),
          [button, { pressed }],
        );
        await arcade.nextFrame();
      }
    }
  }

  test("steers, serves, pauses and works the menu", async ({ arcade, page }) => {
    await arcade.open("breakout?seed=7");
    await page.evaluate(() => window.gamepad.axes.fill(-1, 0, 1));
    await arcade.run(200);
    await page.evaluate(() => window.gamepad.axes.fill(0.1));
    await press(arcade, A);
    const { phase, paddle } = await arcade.state();
    await arcade.run(200);
    expect([phase, paddle.x < 200, (await arcade.state()).paddle.x]).toEqual(["playing", true, paddle.x]);
    await press(arcade, START);
    expect((await arcade.state()).phase).toBe("paused");
    const isEasyFocused = () => arcade.button("Easy").evaluate((easy) => easy.matches(":focus"));
    for (let moves = 0; moves < 12 && !(await isEasyFocused()); moves++) await press(arcade, DOWN);
    await press(arcade, A, B, A);
    expect(await arcade.state()).toMatchObject({ lives: 5, phase: "playing" });
  });

  test("chooses an upgrade", async ({ arcade }) => {
    await nearLevelsEnd(arcade, 1);
    await finishLevel(arcade);
    const { offers } = await arcade.state();
    await press(arcade, A, RIGHT, A);
    expect(await arcade.state()).toMatchObject({ upgrades: [offers[1]], phase: "serve" });
  });
});

test.describe("on a phone, after the finale", () => {
  test.use(PHONE);

  test("the run goes on without an end, through a reload, and the next rank is open", async ({ arcade, page }) => {
    await nearLevelsEnd(arcade, 8, { upgrades: ["powder", "powder", "twins"], stats: { levels: 7 } });
    await finishLevel(arcade);
    await expect(arcade.text("Powder keg ×2")).toBeVisible();
    await arcade.button("Keep going").click();
    await arcade.skip(1000);
    await expect(page.locator(".offers .change").first()).toHaveText(/: \S+ → \S+$/);
    await page.locator(".offers button").first().click();
    await arcade.reload();
    expect(await arcade.state()).toMatchObject({ mode: "endless", level: 9, upgrades: { length: 4 } });
    await arcade.open("breakout?mode=run");
    await arcade.skip(1000);
    await arcade.button("Rank 1: Swift").click();
    await arcade.reload();
    expect(await arcade.state()).toMatchObject({ mode: "run", level: 1, rank: 1 });
  });
});
