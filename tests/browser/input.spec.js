// Input goes where the player meant it: with two fingers, two buttons, or the focus on a control.
import { expect, PHONE, test } from "../support/arcade.js";

/** Fingers that land, move and lift one by one. Each is known by its number. */
async function touchFingers(arcade) {
  const session = await arcade.page.context().newCDPSession(arcade.page);
  const down = new Map();
  const send = async (type, touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await arcade.nextFrame();
  };
  return {
    put(id, [x, y]) {
      const type = down.has(id) ? "touchMove" : "touchStart";
      return send(type, [...down.set(id, { id, x, y }).values()]);
    },
    lift(id) {
      const finger = down.get(id);
      down.delete(id);
      return send("touchEnd", [finger]);
    },
  };
}

/** Opens an empty world and selects a brush. Returns a function that lists the cells that have been painted. */
async function openWorldWithBrush(arcade) {
  await arcade.open("gaia");
  await arcade.upload("bare", "background grass 79 59");
  await expect.poll(async () => (await arcade.state()).cols).toBe(80);
  await arcade.button("Build").click();
  await arcade.button("obstacle").click();
  await arcade.screen.scrollIntoViewIfNeeded();
  return async () => (await arcade.state()).entities.map(({ x, y }) => ({ x, y }));
}

test("letting the left button go ends a stroke, though the right is held", async ({ arcade, page }) => {
  const painted = await openWorldWithBrush(arcade);
  const [x, y] = await arcade.at(0.3, 0.4);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.down({ button: "right" });
  await page.mouse.up();
  await page.mouse.move(x + 96, y);
  await page.mouse.up({ button: "right" });
  expect(await painted()).toHaveLength(1);
});

test("once a drop-down list is closed, the arrow keys go to the game", async ({ arcade, page }) => {
  await arcade.open("breakout?seed=7&level=3");
  await page.keyboard.press("Space");
  await arcade.skip(1300);
  await arcade.button("Pause").click();
  await arcade.field("Level 3 of").click();
  expect((await arcade.state()).phase).toBe("paused");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  expect(await arcade.state()).toMatchObject({ phase: "playing", level: 3, score: 100 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second finger neither takes the paddle nor serves", async ({ arcade }) => {
    await arcade.open("breakout?seed=7");
    const fingers = await touchFingers(arcade);
    await fingers.put(0, await arcade.at(0.25, 0.8));
    await fingers.put(1, await arcade.at(0.75, 0.8));
    await fingers.put(1, await arcade.at(0.6, 0.8));
    await fingers.lift(1);
    expect(await arcade.state()).toMatchObject({ phase: "serve", paddle: { x: expect.closeTo(160, -1) } });
    await fingers.put(0, await arcade.at(0.5, 0.8));
    await fingers.lift(0);
    expect(await arcade.state()).toMatchObject({ phase: "playing", paddle: { x: expect.closeTo(320, -1) } });
  });

  test("a second finger can pause", async ({ arcade }) => {
    await arcade.open("breakout?seed=7");
    await arcade.touch([await arcade.at(0.5, 0.8)]);
    const [fingers, { x, y }] = [await touchFingers(arcade), await arcade.button("Pause").boundingBox()];
    await fingers.put(0, await arcade.at(0.5, 1.5));
    await fingers.put(1, [x + 20, y + 20]);
    await fingers.lift(1);
    await fingers.lift(0);
    expect((await arcade.state()).phase).toBe("paused");
  });

  test("a second thumb hits a target while the first is still down", async ({ arcade }) => {
    await arcade.open("targets?seed=8&mode=precision");
    await arcade.button("Play").tap();
    const fingers = await touchFingers(arcade);
    await fingers.put(0, await arcade.at(0.01, 0.01));
    await fingers.put(1, await (await arcade.visibleTarget()).place());
    expect((await arcade.state()).score).toBe(1);
  });

  test("in Track the newest finger leads, and nothing scores once the last has lifted", async ({ arcade }) => {
    await arcade.open("targets?seed=7&mode=track&speed=0");
    const [fingers, target, edge] = [await touchFingers(arcade), await arcade.at(0.5, 0.5), await arcade.at(0.1, 0.1)];
    const isScoring = async () => {
      const { score } = await arcade.state();
      await arcade.run(100);
      return (await arcade.state()).score > score;
    };
    for (const [step, scores] of [
      [() => fingers.put(0, edge), false],
      [() => fingers.put(1, target), true],
      [() => fingers.put(2, [edge[0] + 60, edge[1]]), false],
      [() => fingers.lift(2), true],
      [() => fingers.lift(0), true],
      [() => fingers.lift(1), false],
    ]) {
      await step();
      expect(await isScoring(), String(step)).toBe(scores);
    }
  });

  test("a stroke outlasts a stray finger, and is kept when a pinch follows it", async ({ arcade }) => {
    const painted = await openWorldWithBrush(arcade);
    const [[x, y], fingers] = [await arcade.at(0.2, 0.2), await touchFingers(arcade)];
    await fingers.put(0, [x, y]);
    await fingers.put(0, [x + 64, y]);
    await fingers.put(1, [x, y + 64]);
    await fingers.lift(1);
    await fingers.put(0, [x + 128, y]);
    expect(await painted()).toHaveLength(5);
    await fingers.put(1, [x, y + 64]);
    await fingers.put(1, [x + 64, y + 64]);
    await fingers.put(0, [x + 192, y]);
    await fingers.lift(0);
    await fingers.lift(1);
    expect(await painted()).toHaveLength(5);
  });

  test("two fingers pan, without zooming or painting", async ({ arcade }) => {
    const painted = await openWorldWithBrush(arcade);
    const [x, y] = await arcade.at(0.2, 0.2);
    const pair = (across, down) => [0, 50].map((apart) => [x + across + apart, y + down]);
    await arcade.touch([[x, y]]);
    await arcade.touch(pair(96, 64), pair(0, 0));
    await arcade.touch([[x, y]]);
    const [first, ...rest] = await painted();
    expect(rest).toEqual([{ x: first.x + 3, y: first.y + 2 }]);
  });
});

test("a finger on a laptop's Play button doesn't also press what the menu covered", async ({ arcade }) => {
  await arcade.open("targets?seed=7");
  const { x, y, width, height } = await arcade.button("Play").boundingBox();
  await arcade.touch([[x + width - 10, y + height / 2]]);
  await expect.poll(() => arcade.state()).toMatchObject({ phase: "playing", paused: false });
});
