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
  await page.mouse.click(...(await cell(arcade, 8, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(arcade, 9, 6)));
  await page.mouse.up();
  await page.mouse.dblclick(...(await cell(arcade, 5, 1)));
  await page.mouse.move(...(await cell(arcade, 8, 11)));
  for (const key of ["3", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await arcade.reload();
  expect((await places(arcade)).flat()).toEqual([9, 6, 5, 1, 8, 10]);
  await runValley(arcade);
  await arcade.skip(4000);
  expect(await arcade.state()).toMatchObject({ game: "gaia", mode: "puzzle", phase: "watching" });
  await arcade.button("Skip ahead").click();
  await expect(arcade.text("You delivered 107: 100% of par")).toBeVisible();
  await arcade.skip(800);
  await arcade.button("New valley").click();
  expect(await places(arcade)).toEqual([]);
  await expect(page.locator("#daily-bar")).toBeHidden();
  await page.goBack();
  await expect.poll(async () => (await places(arcade)).flat()).toEqual([9, 6, 5, 1, 8, 10]);
});

test("the Daily's address from a friend's address bar opens the valley without their pieces", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia?mode=puzzle&seed=1020260308");
  await page.mouse.click(...(await cell(arcade, 10, 8)));
  const route = page.url().split("#/")[1];
  expect(route).toContain("blacksmith=10.8");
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
