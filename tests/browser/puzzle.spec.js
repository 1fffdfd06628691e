// Gaia's puzzle.
import { expect, test } from "../support/arcade.js";
import { cell, runValley } from "../support/daily.js";
import { anotherDevice } from "../support/storage.js";

const places = async (arcade) => (await arcade.state()).pieces.map(({ x, y }) => [x, y]);

test("pieces are placed by mouse, drag and keys, outlast a reload, and deliver what they do natively", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia?mode=puzzle&seed=1020260308");
  await expect(arcade.button("Run")).toBeDisabled();
  await page.mouse.click(...(await cell(arcade, 9, 9)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(arcade, 7, 11)));
  await page.mouse.up();
  await page.mouse.dblclick(...(await cell(arcade, 7, 2)));
  await page.mouse.move(...(await cell(arcade, 2, 9)));
  for (const key of ["3", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await arcade.reload();
  expect((await places(arcade)).flat()).toEqual([7, 11, 7, 2, 2, 8]);
  await runValley(arcade);
  await arcade.skip(4000);
  expect(await arcade.state()).toMatchObject({ game: "gaia", mode: "puzzle", phase: "watching" });
  await arcade.button("Skip ahead").click();
  await expect(arcade.text("You delivered 47: 100% of par")).toBeVisible();
  await arcade.skip(800);
  await arcade.button("New valley").click();
  expect(await places(arcade)).toEqual([]);
  await expect(page.locator("#daily-bar")).toBeHidden();
  await page.goBack();
  await expect.poll(async () => (await places(arcade)).flat()).toEqual([7, 11, 7, 2, 2, 8]);
});

test("the Daily's address from a friend's address bar opens the valley without their pieces", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia?mode=puzzle&seed=1020260308");
  await page.mouse.click(...(await cell(arcade, 7, 11)));
  const route = page.url().split("#/")[1];
  expect(route).toContain("blacksmith=7.11");
  const friend = await anotherDevice(arcade);
  for (const _ of ["in a new tab", "pasted over the open valley"]) {
    await friend.open(route);
    expect(await places(friend)).toEqual([]);
    await friend.reload();
    expect(await places(friend)).toEqual([]);
  }
  await friend.page.close();
});

test("it leaves the visitor's own world as it is", async ({ arcade, page }) => {
  await arcade.open("gaia?mode=puzzle");
  await arcade.upload("pond.sav", "Rows: 2\nCols: 7\nBackground: sea\n");
  await expect.poll(async () => (await arcade.state()).cols).toBe(7);
  await page.goBack();
  await expect.poll(async () => (await arcade.state()).mode).toBe("puzzle");
  await arcade.open("gaia");
  expect((await arcade.state()).cols).toBe(7);
});

test("another problem has its own pieces, and its run is watched beside par's", async ({ arcade, page }) => {
  await arcade.open("gaia?mode=puzzle&seed=1020270106");
  await expect(page.locator("[data-piece]")).toHaveText(["Turn left", "Turn right", "Nest"]);
  await page.mouse.click(...(await cell(arcade, 11, 10)));
  await page.mouse.click(...(await cell(arcade, 11, 3)));
  await page.mouse.click(...(await cell(arcade, 3, 8)));
  await runValley(arcade);
  for (const name of ["Skip ahead", "Beside par", "Skip ahead"]) {
    await arcade.skip(800);
    await arcade.button(name).click();
  }
  await arcade.nextFrame();
  const { delivered, par, problem } = await arcade.state();
  expect([problem, delivered]).toEqual(["ants", par]);
  await expect(arcade.text(/You gathered [1-9]\d+/)).toBeVisible();
  const isGrass = ([red, green]) => green > red + 30;
  expect(
    [await arcade.pixel(0.02, 0.22), await arcade.pixel(0.53, 0.22), await arcade.pixel(0.5, 0.05)].map(isGrass),
  ).toEqual([true, true, false]);
});
