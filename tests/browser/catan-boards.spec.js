// The user's own Catan boards: entering them, and finding them again.
import { readFileSync } from "node:fs";
import { Arcade, expect, PHONE, phone, quad, test } from "../support/arcade.js";

const BOARD = "o10 s2 f9 w12 b6 s4 b10 w9 f11 d f3 o8 f8 o3 w4 s5 b5 w6 s11";
const TWO_TILES = "A: a b c d e f\nB: c b g h i j\n";
const savedBoards = ({ page }) => page.locator("[data-game=catan] [data-show=savedBoards] li");
const typed = (arcade) => arcade.field("Or type the tiles");

async function enterBoard(arcade, text = BOARD) {
  await arcade.open("catan");
  await arcade.button("My board").click();
  await typed(arcade).pressSequentially(text);
}

test("an entered board outlasts a friend's link and a new deal, until it is deleted", async ({ arcade, page }) => {
  await enterBoard(arcade);
  const own = await arcade.state();
  await arcade.button("Analysis").click();
  await arcade.button("New deal").click();
  await arcade.button("Go back").click();
  expect(await arcade.state()).toEqual(own);

  await arcade.open("catan?seed=7");
  await arcade.button("Roll again").click();
  await arcade.reload();
  await arcade.button("My board").click();
  await expect(savedBoards(arcade)).toHaveText([/^Entered board19 tiles: 10 ore · 2 sheep · 9 forest/]);
  await savedBoards(arcade).getByRole("button", { name: "Open" }).click();
  expect(await arcade.state()).toEqual(own);

  page.once("dialog", (dialog) => dialog.dismiss());
  await arcade.button("Delete").click();
  await expect(savedBoards(arcade)).toContainText("open now");
  page.once("dialog", (dialog) => dialog.accept());
  await arcade.button("Delete").click();
  await expect(arcade.text("Kept in this browser")).toBeHidden();
});

test("a file opens on its result and says what was read, and another tab lists it", async ({
  arcade,
  context,
  site,
}) => {
  const other = new Arcade(await context.newPage(), site);
  await enterBoard(other, "w6 o9");
  await arcade.open("catan");
  await arcade.button("My board").click();
  await arcade.upload("<b>pair.in", TWO_TILES);
  await expect(arcade.text("<b>pair.in was read as 2 tiles, 10 spots: not a standard board.")).toBeVisible();
  await expect(arcade.text("The most of each, in 10,000 rolls")).toBeVisible();
  await expect(savedBoards(other)).toHaveText([/^<b>pair.in/, /^Entered board2 of 19 tiles/]);
});

test("the list says so where the browser won't promise to keep it", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await enterBoard(arcade, "w6");
  await expect(arcade.text("This browser may clear")).toBeVisible();
});

test("text with a typo stays to be corrected, and typing over a whole board saves that board", async ({
  arcade,
  page,
}) => {
  const mistyped = BOARD.replace("s4", "z4");
  await enterBoard(arcade, mistyped);
  await arcade.button("Harbours").click();
  await expect(typed(arcade)).toHaveValue(mistyped);
  await expect(arcade.text("Not read yet: “z”")).toBeVisible();
  await typed(arcade).fill(BOARD);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("6 wheat, 9 ore");
  await arcade.button("Resources").click();
  await expect(typed(arcade)).toHaveValue(BOARD.replace("o10 s2", "w6 o9"));
  await expect(savedBoards(arcade)).toHaveText([/6 wheat · 9 ore · 9 forest/, /19 tiles: 10 ore · 2 sheep/]);
});

test("Undo takes back one of a link's picks, and Redo returns it", async ({ arcade, page }) => {
  await enterBoard(arcade, "w6");
  await arcade.open("catan?seed=7&settled=0.2.4.6.7.9");
  await arcade.button("Draft").click();
  await arcade.button("Undo").click();
  await expect(arcade.text("Seat 3 places its second")).toBeVisible();
  await arcade.button("Redo").click();
  await expect(arcade.text("Seat 2 places its second")).toBeVisible();
  for (const keys of ["Control+z", "Control+z", "Control+Shift+z"]) await page.keyboard.press(keys);
  await expect(arcade.text("Seat 3 places its second")).toBeVisible();
});

test("a reload stays on My board, and on Draft with the seat that is reviewed", async ({ arcade }) => {
  await enterBoard(arcade, "w6");
  await arcade.reload();
  await expect(typed(arcade)).toBeVisible();
  await arcade.open("catan?seed=7&players=2&settled=0.10.20.30");
  await arcade.button("Draft").click();
  await arcade.field("Review the picks of").selectOption("1");
  await arcade.reload();
  await expect(arcade.field("Review the picks of")).toBeVisible();
  await expect(arcade.field("Review the picks of")).toHaveValue("1");
});

test("Catanatron's export opens in Catan from any page, with its own pieces", async ({ arcade }) => {
  await arcade.open("");
  await arcade.upload("game.json", readFileSync("tests/fixtures/cube-tiles.json"));
  await expect(arcade.text("game.json was read as 7 tiles")).toBeVisible();
  expect((await arcade.state()).tiles).toEqual(quad("catan", "tests/fixtures/cube-tiles.json").tiles);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Settle is one pick, and a refusal goes with the next legal one", async ({ arcade, page }) => {
    await arcade.open("catan?seed=7");
    await arcade.button("Draft").tap();
    for (const _ of ["ask", "settle"]) await page.touchscreen.tap(...(await arcade.at(0.5, 0.6)));
    await page.touchscreen.tap(...(await arcade.at(0.5, 0.7)));
    await expect(arcade.alert).toHaveText(/next to another/);
    for (const _ of ["ask", "settle"]) await page.touchscreen.tap(...(await arcade.at(0.5, 0.3)));
    await expect(arcade.text("Seat 3 places")).toBeVisible();
    await expect(arcade.alert).toBeEmpty();

    for (const _ of [1, 2]) await arcade.button("Settle").tap();
    await expect(arcade.text("Seat 4 places both")).toBeVisible();
  });
});

for (const [width, height] of [
  [568, 270],
  [568, 320],
  [667, 331],
  [844, 340],
]) {
  test.describe(`on a phone on its side, at ${width} × ${height}`, () => {
    test.use(phone(width, height));

    test("the board and every tab are in sight, and no button covers the board", async ({ arcade, page }) => {
      await arcade.open("catan?seed=7&settled=9.20&mode=draft");
      await arcade.button("Undo").tap();
      for (const part of [arcade.screen, arcade.button("Details")]) await expect(part).toBeInViewport({ ratio: 0.99 });
      const board = await arcade.screen.boundingBox();
      for (const name of ["Zoom in", "Zoom out", "All ids", "Undo", "Redo"]) {
        const button = await arcade.button(name).boundingBox();
        expect(button.x + button.width, name).toBeLessThanOrEqual(board.x);
        expect(button.height, name).toBeGreaterThan(32);
      }
      expect(await page.locator(".side").evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0);
    });
  });
}
