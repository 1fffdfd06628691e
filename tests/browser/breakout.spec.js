import { expect, PHONE, test } from "../support/arcade.js";

function level(title, firstRow) {
  const empty = (rows) => `${".".repeat(14)}\n`.repeat(rows);
  return `Level:\nAda\n${title}\nBricks:\n${firstRow}\n${empty(17)}Bonus:\n${empty(18)}`;
}

async function paddle(arcade) {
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
  expect(await paddle(arcade)).toBeLessThan(250);
  await page.mouse.move(...(await arcade.at(0.75, 0.5)));
  expect(await paddle(arcade)).toBeCloseTo(480, 0);
  await page.mouse.move(1270, 700);
  expect(await paddle(arcade)).toBe(556);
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
  await expect(arcade.field("Challenge a friend")).toHaveValue(
    /breakout\?rules=1&seed=7&level=1&difficulty=normal&beat=[1-9]/,
  );
  await page.keyboard.press("Space");
  expect(await arcade.state()).toMatchObject({ phase: "serve", lives: 3, score: 0 });
});

test("an uploaded set is played to its end, and its names stay text", async ({ arcade, page }) => {
  await arcade.open("");
  await arcade.upload(
    "<b>set",
    level("<img src=x>", "EEEEEEEEEEEEEE") + level("Two", "dddd") + level("Three", "......d......."),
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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags the paddle, on the field or below it, and lifts to serve", async ({ arcade }) => {
    await arcade.open("breakout?seed=7");
    for (const [down, to] of [
      [0.8, 0.25],
      [1.2, 0.75],
    ]) {
      await arcade.touch([await arcade.at(0.5, down)], [await arcade.at(to, down)]);
      expect(await paddle(arcade)).toBeCloseTo(to * 640, -1);
    }
    expect((await arcade.state()).phase).toBe("playing");
  });
});
