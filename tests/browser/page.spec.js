// What holds on every page: routes, files, keys, sound and idle screens.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";

const leaveWindow = (page) => page.evaluate(() => dispatchEvent(new Event("blur")));

test("the front page shows the four games, and back, forward and reload work", async ({ arcade, page }) => {
  await arcade.open("");
  await expect(page.locator(".game-cards h2")).toHaveText(["Targets", "Breakout", "Catan", "Gaia"]);
  const arePostersLoaded = () =>
    page.locator(".game-cards img").evaluateAll((all) => all.map((image) => image.naturalWidth > 0));
  await expect.poll(arePostersLoaded).toEqual([true, true, true, true]);
  await page.locator(".game-cards li").nth(2).click();
  await arcade.ready("catan");
  await page.goBack();
  await arcade.ready(null);
  await page.goForward();
  await arcade.ready("catan");
  await arcade.reload();
  await arcade.open("targets?seed=<b>x");
  await expect(arcade.alert).toHaveText(/seed, .*x”, can't be read/);
  await expect(arcade.alert.locator("b")).toHaveCount(0);
});

test("a frame of 20 s costs no time and no life", async ({ arcade, page }) => {
  for (const [game, key] of [
    ["targets", "p"],
    ["breakout", "Space"],
  ]) {
    await arcade.open(game);
    await page.keyboard.press(key);
    const before = await arcade.state();
    await page.clock.fastForward(20_000);
    expect(await arcade.state()).toEqual(before);
  }
});

test("leaving the window pauses and releases the keys, and the key that resumes does nothing else", async ({
  arcade,
  page,
}) => {
  await arcade.open("targets");
  await page.keyboard.press("p");
  await page.keyboard.down("ArrowRight");
  await leaveWindow(page);
  await expect(page.locator("#announcer")).toHaveText(/Paused/);
  await arcade.skip(1000);
  await page.keyboard.press("ArrowDown");
  await arcade.skip(1000);
  expect(await arcade.state()).toMatchObject({ time_left_ms: 19_000, view: { x: 480, y: 300 } });
});

test("keys work with Caps Lock and on other layouts, and are released even if their name changes while they are down", async ({
  arcade,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const type = async (down, up, code) => {
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: down, code });
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", key: up, code });
  };
  await arcade.open("breakout");
  for (const keys of [
    ["P", "p", "KeyP"],
    ["p", "P", "KeyR"],
    ["з", "з", "KeyP"],
  ]) {
    await type(...keys);
    expect((await arcade.state()).phase).toBe("paused");
    await type("q", "q", "KeyA");
  }
  // With Num Lock pressed in between, an arrow comes up as a digit.
  await type("ArrowLeft", "4", "Numpad4");
  await arcade.run(300);
  expect((await arcade.state()).paddle.x).toBe(320);
});

test("arrows and Space don't scroll the page in play, and Tab, shortcuts and fields still work", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 500, height: 420 });
  await arcade.open("gaia");
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.prevented.push(event.key));
  });
  for (const key of ["ArrowDown", "Space", "Control+ArrowLeft", "Tab"]) await page.keyboard.press(key);
  await expect(arcade.screen).not.toBeFocused();
  await arcade.button("Worlds").press("Enter");
  await arcade.field("Columns").press("ArrowUp");
  await expect(arcade.field("Columns")).toHaveValue("41");
  expect(await page.evaluate(() => window.prevented)).toEqual(["ArrowDown", " "]);
});

test("the same file is read again, and one dropped anywhere opens whatever its name", async ({ arcade, page }) => {
  await arcade.open("targets");
  await expect(page.locator("input#file")).not.toHaveAttribute("accept");
  await arcade.upload("world", "obstacle o 50 1");
  await arcade.ready("gaia");
  await expect(page.locator("input#file")).toHaveValue("");
  await arcade.upload("world", Buffer.from("\ufeffobstacle;o;60;1\r\n", "utf16le"));
  await expect.poll(async () => (await arcade.state()).cols).toBe(61);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${process.cwd()}/assets/campaign.levels`], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 20, data });
  await arcade.ready("breakout");
});

test("a file that can't be used gets its cause, and play goes on", async ({ arcade, page }) => {
  await arcade.open("targets");
  await page.keyboard.press("p");
  for (const [name, contents, cause] of [
    ["empty", "", /empty/],
    ["picture.png", Buffer.from("\x89PNG\r\n", "latin1"), /picture/],
    ["<i>diary", "Dear diary", /<i>diary can't be used: line 1/],
    ["big", "1 2\n".repeat(300_000), /1 MB/],
    ["cut", readFileSync("tests/fixtures/gaia-v1.json").subarray(0, 300), /cut short/],
  ]) {
    await arcade.upload(name, contents);
    await expect(arcade.alert).toHaveText(cause);
  }
  await arcade.skip(500);
  expect(await arcade.state()).toMatchObject({ game: "targets", phase: "playing", time_left_ms: 19_500 });
});

test("sound begins with the first gesture, and a mute is remembered", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.audio = this.context;
      start.apply(this, when);
    };
  });
  await arcade.open("targets");
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe("running");
  await arcade.button("Mute").click();
  await arcade.reload();
  await page.keyboard.press("p");
  expect((await arcade.state()).phase).toBe("playing");
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
});

test("a screen where nothing moves is not drawn", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.draws++;
      clearRect.apply(this, area);
    };
  });
  for (const [route, key, moves] of [
    ["", "x"],
    ["catan", "x"],
    ["breakout", "x"],
    ["gaia", "p"],
    ["targets", "x", true],
  ]) {
    await arcade.open(route);
    await page.keyboard.press(key);
    await page.screenshot();
    await arcade.run(100);
    await page.evaluate(() => {
      window.draws = 0;
    });
    await arcade.run(500);
    expect(await page.evaluate(() => window.draws > 0), route).toBe(Boolean(moves));
  }
});

test("reduced motion leaves out the ball's trail", async ({ arcade, page }) => {
  const behindBall = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await arcade.open("");
    await arcade.open("breakout?seed=7");
    await page.keyboard.press("Space");
    await arcade.run(320);
    const [{ x, y }] = (await arcade.state()).balls;
    await arcade.run(48);
    return (await arcade.pixel(x / 640, y / 480))[2];
  };
  expect(await behindBall("no-preference")).toBeGreaterThan((await behindBall("reduce")) + 20);
});

test("the Full screen button puts the whole page in full screen", async ({ arcade, page }) => {
  await arcade.open("breakout");
  await arcade.button("Full screen").click();
  await expect(arcade.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => document.fullscreenElement.tagName)).toBe("HTML");
});
