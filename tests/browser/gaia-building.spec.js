// Brushes under a real mouse and real fingers.
import { expect, PHONE, test } from "../support/arcade.js";
import { kinds, load } from "../support/gaia.js";

async function withBrush(arcade, kind) {
  await arcade.open("gaia");
  await load(arcade, "bare", "background grass 99 99", 100);
  await arcade.button("Pause").click();
  await arcade.button("Build").click();
  await arcade.button(kind).click();
}

async function expectToolsToStay(arcade) {
  await withBrush(arcade, "blacksmith");
  const places = () => Promise.all([arcade.button("Erase").boundingBox(), arcade.screen.boundingBox()]);
  const before = await places();
  for (const [step, kind] of ["miner", "vein", "blacksmith"].entries()) {
    await arcade.button(kind).click();
    await arcade.page.mouse.click(...(await arcade.at(0.2 + 0.2 * step, 0.8)));
    expect(await places()).toEqual(before);
  }
  await expect(arcade.button("Populate it")).toBeHidden();
}

test("the tools stay where they are as the first entities are placed", ({ arcade }) => expectToolsToStay(arcade));

test("a stroke ends when the left button is released, though the right is held", async ({ arcade, page }) => {
  await withBrush(arcade, "obstacle");
  const [x, y] = await arcade.at(0.3, 0.4);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 64, y);
  await page.mouse.down({ button: "right" });
  await page.mouse.up();
  await page.mouse.move(x + 200, y);
  await page.mouse.up({ button: "right" });
  expect(await kinds(arcade)).toHaveLength(3);
  await expect(arcade.button("Undo")).toBeEnabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tools stay where they are as the first entities are placed", ({ arcade }) => expectToolsToStay(arcade));

  test("a stroke can be redone after a pinch, and two fingers pan", async ({ arcade }) => {
    await withBrush(arcade, "obstacle");
    const [x, y] = await arcade.at(0.3, 0.6);
    const fingers = (left, span) => [
      [x + left, y + 40],
      [x + left + span, y + 40],
    ];
    await arcade.touch([[x, y]], [[x + 64, y]]);
    const wall = (await arcade.state()).entities;
    await arcade.button("Undo").tap();
    await expect.poll(() => kinds(arcade)).toEqual([]);
    await arcade.touch(fingers(0, 60), fingers(-20, 100), fingers(0, 60));
    await arcade.button("Redo").tap();
    expect((await arcade.state()).entities).toEqual(wall);

    const columnUnderFinger = async () => {
      await arcade.touch([[x, y - 90]]);
      const [{ x: column }] = (await arcade.state()).entities;
      await arcade.button("Undo").tap();
      return column;
    };
    const before = await columnUnderFinger();
    await arcade.touch(fingers(140, 60), fingers(70, 60), fingers(0, 60));
    expect(await columnUnderFinger()).toBeGreaterThan(before + 1);
  });
});
