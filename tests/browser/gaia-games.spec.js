// Making, playing and sending a game, and a world's start.
import { Arcade, expect, PHONE, test } from "../support/arcade.js";
import { kept, kinds, load, openGame, POND, placeInMiddle, stored } from "../support/gaia.js";

const KEYS = { U: "Up", D: "Down", L: "Left", R: "Right" };
const SWIPES = { U: [0, -40], D: [0, 40], L: [-40, 0], R: [40, 0] };

const find = async (arcade, wanted) => (await arcade.state()).entities.find(({ kind }) => kind === wanted);
const heading = (arcade) => arcade.page.locator("#game-heading").locator("visible=true");

async function walk(arcade, letters) {
  for (const letter of letters) {
    await arcade.page.keyboard.press(`Arrow${KEYS[letter]}`);
    await arcade.run(200);
  }
}

async function swipe(arcade, letters) {
  const [x, y] = await arcade.at(0.5, 0.5);
  for (const [dx, dy] of [...letters].map((letter) => SWIPES[letter])) {
    await arcade.touch([[x, y]], [[x + dx, y + dy]]);
    await arcade.run(150);
  }
}

test("a game is played by keys, goes on after a reload, and is remixed at its level", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await openGame(arcade, "crates");
  await expect(arcade.text("Push every crate")).toBeVisible();
  await expect(arcade.button(/^Build$/)).toBeHidden();
  await arcade.button(/^Play$/).click();
  await walk(arcade, "RDUR");
  await arcade.run(1200);
  await walk(arcade, "R");
  await expect(page.locator(".readouts")).toHaveText("level2/5moves5");
  await page.keyboard.press("p");
  await arcade.run(100);
  await stored(arcade, ({ text }) => text.includes('"moves":5'));

  await arcade.reload();
  await arcade.button("Resume").click();
  expect(await find(arcade, "keeper")).toMatchObject({ x: 3, y: 1 });
  await page.keyboard.press("r");
  expect(await find(arcade, "keeper")).toMatchObject({ x: 2, y: 1 });
  await page.keyboard.press("Escape");
  await arcade.button("Remix").click();
  await expect(arcade.text("Editing the start")).toBeVisible();
  await expect(arcade.field(/^Level$/)).toHaveValue("1");
  await expect(arcade.button(/^barrel$/)).toBeVisible();
});

test("a game keeps the screen when the page goes to another game and back", async ({ arcade }) => {
  await arcade.open("gaia");
  await openGame(arcade, "cheese");
  await arcade.button(/^Play$/).click();
  await arcade.run(300);
  await arcade.open("catan");
  await arcade.open("gaia");
  await expect(arcade.page.locator(".field #screen")).toBeVisible();
  await arcade.button("Other worlds").click();
  await expect(arcade.page.locator(".frame #screen")).toBeVisible();
  await expect(arcade.button("Mute")).toBeVisible();
});

test("what is built in a run is set aside by Restart, and kept by Make this the start", async ({ arcade }) => {
  await arcade.open("gaia");
  await load(arcade, "pond", POND, 2);
  await placeInMiddle(arcade, "obstacle");
  await expect(arcade.text("A run")).toBeVisible();
  await arcade.button("Restart").click();
  expect(await kinds(arcade)).toEqual([]);
  await arcade.button("Undo").click();
  await arcade.button("Worlds").click();
  await arcade.share("Share a link");
  await arcade.page.locator("#share-note").getByRole("button", { name: "Make this the start" }).click();
  await expect(arcade.button("Make this the start")).toBeHidden();
  await arcade.button("Restart").click();
  expect(await kinds(arcade)).toEqual(["obstacle"]);
});

test("a title is kept while its field still has the focus", async ({ arcade }) => {
  await arcade.open("gaia");
  await load(arcade, "pond", POND, 2);
  await arcade.button(/^Game$/).click();
  await arcade.field("Title").pressSequentially("Lily pads");
  await arcade.run(1000);
  await stored(arcade, ({ name }) => name === "Lily pads");
  await expect(arcade.field("Title")).toBeFocused();
});

test("a double click adds or deletes only one level, or one rule", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await arcade.button("Make a game").click();
  await expect(arcade.text("Editing the start")).toBeVisible();
  await arcade.button(/^Game$/).click();
  for (const name of ["Add a level", "Add a level", "Delete this level"]) await arcade.button(name).dblclick();
  await expect(arcade.text("Level 2 of 2")).toBeVisible();
  await arcade.button(/^Rules$/).click();
  await expect(page.locator(".rules > li")).toHaveCount(6);
  await page.getByRole("button", { name: "Delete this rule" }).nth(2).dblclick();
  await expect(page.locator(".rules > li")).toHaveCount(5);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is made, drawn and sent, and is won from its link in a fresh profile", async ({
    arcade,
    page,
    browser,
  }) => {
    // The seed decides the ghost's way, which the swipes below avoid.
    await arcade.open("gaia?seed=2");
    await arcade.button("Make a game").tap();
    await expect(arcade.text("Editing the start")).toBeVisible();
    await arcade.button(/^Rules$/).tap();
    await arcade.button(/^ghost$/).tap();
    await arcade.button(/^Draw$/).tap();
    const editor = page.getByRole("dialog");
    for (const name of ["red", "Fill"]) await editor.getByRole("button", { name, exact: true }).tap();
    await editor.getByRole("application").tap();
    await arcade.button("Done").tap();
    page.once("dialog", (dialog) => dialog.accept("<img src=x>"));
    await arcade.button("Boo!").tap();
    await arcade.button(/^Game$/).tap();
    await arcade.field("Title").fill("<b>Mine</b>");
    await arcade.field("Clock").selectOption("lose after");
    await page.getByRole("checkbox", { name: "coin" }).tap();
    const link = await arcade.share("Share a link");
    expect(link.length).toBeLessThan(1900);

    const friend = new Arcade(await browser.newPage({ ...PHONE, serviceWorkers: "block" }), arcade.site);
    await friend.page.clock.pauseAt("2030-01-01");
    await friend.page.goto(link);
    await friend.ready("gaia");
    await expect(heading(friend)).toHaveText("<b>Mine</b>");
    expect(await friend.pixel(8.5 / 11, 2.5 / 9)).toEqual([0xe0, 0x3a, 0x3e, 255]);
    await friend.button(/^Play$/).tap();
    await expect(friend.page.locator(".readouts")).toHaveText("time1:00score0coin3");
    await friend.skip(9000);
    await expect(heading(friend)).toHaveText("Game over");
    await expect(friend.text("<img src=x>")).toBeVisible();
    await friend.button(/^Again$/).tap();
    await swipe(friend, "UUUUDDDDDRRRRRRUUU");
    await friend.run(1000);
    await expect(heading(friend)).toHaveText("You win!");
    await expect(friend.text("Your best")).toBeVisible();
    await friend.button("Other worlds").tap();
    await expect(await kept(friend)).toHaveText(["<b>Mine</b>"]);
    await friend.page.close();
  });

  for (const [width, height] of [
    [320, 490],
    [568, 270],
  ]) {
    test(`at ${width} × ${height}, the arrows and the button work, and cover none of the world`, async ({
      arcade,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await arcade.open("gaia");
      await openGame(arcade, /^Crystal$/);
      await arcade.button(/^Play$/).tap();
      const world = await arcade.screen.boundingBox();
      for (const button of [arcade.button(/^Down$/), arcade.button(/^Left$/), arcade.button("The button")]) {
        await expect(button).toBeInViewport({ ratio: 1 });
        const box = await button.boundingBox();
        expect(box.x + box.width <= world.x || box.x >= world.x + world.width || box.y >= world.y + world.height).toBe(
          true,
        );
        await arcade.run(200);
        await button.tap();
      }
      await arcade.nextFrame();
      expect(await find(arcade, "wizard")).toMatchObject({ x: 5, y: 9 });
      expect(await find(arcade, "bolt")).toMatchObject({ y: 9 });
    });
  }
});

test("the second half of a double click on “Make a game” presses nothing in the editor", async ({ arcade, page }) => {
  await arcade.open("");
  await arcade.link("Make a game").click();
  await arcade.button("Erase").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(arcade.button("Erase")).toHaveAttribute("aria-pressed", "false");
  await arcade.button("Erase").dblclick();
  await expect(arcade.button("Erase")).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a phone, in the editor", () => {
  test.use(PHONE);

  test("Test brings the arrows into view, and Edit start the tools", async ({ arcade }) => {
    await arcade.open("gaia?sample=my-game");
    await arcade.button("Test").tap();
    await expect(arcade.button(/^Down$/)).toBeInViewport({ ratio: 1 });
    await arcade.button("Edit start").tap();
    await expect(arcade.button(/^coin$/)).toBeInViewport();
  });
});
