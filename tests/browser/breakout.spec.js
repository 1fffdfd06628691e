// Breakout's campaign, level sets, challenges and controls.
import { expect, PHONE, test } from "../support/arcade.js";

function levelText(title, firstRow) {
  const empty = (rows) => `${".".repeat(14)}\n`.repeat(rows);
  return `Level:\nAda\n${title}\nBricks:\n${firstRow}\n${empty(17)}Bonus:\n${empty(18)}`;
}

async function paddleX(arcade) {
  await arcade.nextFrame();
  return (await arcade.state()).paddle.x;
}

/** Keeps the mouse under the ball for as long as play goes on. */
async function playOn(arcade) {
  await arcade.screen.click();
  for (let state = await arcade.state(); state.phase === "playing"; state = await arcade.state()) {
    await arcade.page.mouse.move(...(await arcade.at(state.balls[0].x / 640, 0.9)));
    await arcade.skip(80);
  }
}

test("the paddle follows the arrows, and the mouse even off the canvas", async ({ arcade, page }) => {
  await arcade.open("breakout?seed=7");
  await page.keyboard.down("ArrowLeft");
  await arcade.run(200);
  await page.keyboard.up("ArrowLeft");
  expect(await paddleX(arcade)).toBeLessThan(250);
  await page.mouse.move(...(await arcade.at(0.75, 0.5)));
  expect(await paddleX(arcade)).toBeCloseTo(480, 0);
  await page.mouse.move(1270, 700);
  expect(await paddleX(arcade)).toBe(556);
});

test("bricks break, lives are lost, and the game can be paused and played again", async ({ arcade, page }) => {
  await arcade.open("breakout?seed=7");
  await page.keyboard.press("Space");
  await arcade.skip(1500);
  await page.keyboard.press("p");
  const paused = await arcade.state();
  await arcade.skip(2000);
  expect(await arcade.state()).toEqual(paused);
  expect(paused).toMatchObject({ phase: "paused", score: 100, bricks: { length: 59 } });
  await page.keyboard.press("x");
  await page.mouse.move(0, 300);
  while ((await arcade.state()).phase !== "over") {
    await page.keyboard.press("Space");
    await arcade.skip(250);
  }
  await arcade.skip(500);
  expect(await arcade.share("Challenge a friend")).toMatch(
    /breakout\?rules=2&sealed=1&seed=7&level=1&difficulty=normal&beat=[1-9]/,
  );
  await page.keyboard.press("Space");
  expect(await arcade.state()).toMatchObject({ phase: "serve", lives: 3, score: 0 });
});

test("an uploaded set is played to its end, and its names stay text", async ({ arcade, page }) => {
  await arcade.open("");
  await arcade.upload(
    "<b>set",
    levelText("<img src=x>", "EEEEEEEEEEEEEE") + levelText("Two", "dddd") + levelText("Three", "......d......."),
  );
  await arcade.ready("breakout");
  await expect(arcade.text("<b>set")).toBeVisible();
  await expect(arcade.text(/Line 46: this row has 4 cells/)).toBeVisible();
  await expect(page.locator(".game img, h2 b:text('set')")).toHaveCount(0);
  expect((await arcade.state()).phase).toBe("scenery");
  await arcade.button("Skip").click();
  await arcade.button("Skip").click();
  await playOn(arcade);
  expect(await arcade.state()).toMatchObject({ phase: "won", level: 3, bricks: [] });
  await expect(page.locator("#announcer")).toHaveText(/Congratulations/);
});

test("a reached level can be chosen on a later visit", async ({ arcade, page }) => {
  const stored = {
    format: "quad-breakout",
    version: 1,
    data: { campaign: [{ difficulty: "easy", reached: 3, best: 9 }] },
  };
  await page.addInitScript((text) => localStorage.setItem("quad.breakout", text), JSON.stringify(stored));
  await arcade.open("breakout");
  await expect(arcade.field("Level 1 of").locator("option")).toHaveCount(3);
  await arcade.field("Level 1 of").selectOption("3");
  await arcade.button("Easy").click();
  expect(await arcade.state()).toMatchObject({ level: 3, lives: 5 });
});

/** Serves, and waits until the first brick has broken. */
async function scoreOnce(arcade) {
  await arcade.page.keyboard.press("Space");
  while ((await arcade.state()).score === 0) await arcade.skip(200);
  const { level, score, lives, bricks } = await arcade.state();
  return { level, score, lives, bricks };
}

test("a reload in mid-flight resumes the run, and another difficulty leaves a way back to it", async ({ arcade }) => {
  await arcade.open("breakout?seed=7");
  await arcade.button("Easy").click();
  const run = await scoreOnce(arcade);
  await expect(arcade.page.locator(".menu")).toContainText("best 100");
  await arcade.reload();
  expect(await arcade.state()).toMatchObject({ ...run, lives: 5 });

  await arcade.button("Hard").click();
  await arcade.reload();
  await expect(arcade.button("Hard")).toHaveAttribute("aria-pressed", "true");
  await expect(arcade.text("Your run: 100 points, level 1, easy")).toBeVisible();
  await arcade.button("Go back").click();
  expect(await arcade.state()).toMatchObject(run);
  await expect(arcade.text("best 100")).toBeVisible();
});

test("a challenge opens beside the player's run, and outlasts Back and the game's tab", async ({ arcade, page }) => {
  await arcade.open("breakout?seed=7");
  const own = await scoreOnce(arcade);
  // The link is escaped as it would be by a mail program.
  await arcade.open("breakout?rules=1&amp;seed=7&amp;level=3&amp;difficulty=normal&amp;beat=9000");
  const challenge = await scoreOnce(arcade);
  await arcade.open("");
  for (const comeBack of [() => page.goBack(), () => arcade.visit("breakout")]) {
    await comeBack();
    await arcade.ready("breakout");
    expect(await arcade.state()).toMatchObject({ ...challenge, level: 3, phase: "paused" });
    await expect(arcade.text("A friend scored 9,000")).toBeVisible();
  }
  await arcade.reload();
  await arcade.button("Back to the campaign").click();
  expect(await arcade.state()).toMatchObject(own);
});

test("passing a friend's score shows at once, and Skip says that it voids the score", async ({ arcade }) => {
  await arcade.open("breakout?seed=7&beat=50");
  await scoreOnce(arcade);
  await expect(arcade.page.locator(".verdict:visible")).toContainText("You beat your friend's 50!");
  await arcade.button("Pause").click();
  await arcade.button("Skip (voids the score)").click();
  await expect(arcade.text("A run that skips a level can't beat")).toBeVisible();
  await arcade.button("Try again").click();
  expect(await arcade.state()).toMatchObject({ level: 1, score: 0 });
});

test("Shift+Tab leaves the game paused, and a held arrow resumes it and steers", async ({ arcade, page }) => {
  await arcade.open("breakout?seed=7");
  await page.keyboard.press("p");
  await page.keyboard.press("Shift+Tab");
  expect((await arcade.state()).phase).toBe("paused");
  await page.keyboard.down("ArrowLeft");
  await arcade.run(200);
  expect(await paddleX(arcade)).toBeLessThan(250);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("sideways, the pad beside the field stands for its width", async ({ arcade, page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    await arcade.open("breakout?seed=7");
    const { x, y, width, height } = await page.locator("[data-pad]").boundingBox();
    await arcade.touch(...[0.5, 0.25].map((across) => [[x + across * width, y + height / 2]]));
    expect(await paddleX(arcade)).toBeCloseTo(160, -1);
  });

  test("a finger drags the paddle, on the field or below it, and lifts to serve", async ({ arcade }) => {
    await arcade.open("breakout?seed=7");
    for (const [down, to] of [
      [0.8, 0.25],
      [1.2, 0.75],
    ]) {
      await arcade.touch([await arcade.at(0.5, down)], [await arcade.at(to, down)]);
      expect(await paddleX(arcade)).toBeCloseTo(to * 640, -1);
    }
    expect((await arcade.state()).phase).toBe("playing");
  });
});
