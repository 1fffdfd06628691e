// The Rules tab: cards, new kinds, pictures and files of rules.
import { expect, PHONE, test } from "../support/arcade.js";
import { bitmap, kinds, load, stored } from "../support/gaia.js";

/** A click in the middle of the screen lands on the free cell between the obstacle and the ore. */
const PEN = "Rows: 1\nCols: 3\nEntity: obstacle  0 0\nEntity: ore  2 0 900\n";

const cards = (arcade) => arcade.page.locator(".rules > li");

/** The rule cards' sentences as they read, without the menus' other choices. */
const sentences = (arcade) =>
  arcade.page.locator(".rules > li > p").evaluateAll((lines) =>
    lines.map((line) => {
      const copy = line.cloneNode(true);
      for (const select of copy.querySelectorAll("select")) select.remove();
      return copy.textContent;
    }),
  );

async function openRules(arcade) {
  await arcade.button(/^Rules$/).click();
  await expect(arcade.button("New kind")).toBeVisible();
}

async function invent(arcade, name, template) {
  await openRules(arcade);
  await arcade.button("New kind").click();
  await arcade.field(/^Name/).fill(name);
  await arcade.field("Starts as").selectOption(template);
  await arcade.button("Add kind").click();
}

async function placeOne(arcade) {
  await arcade.button("Place some").click();
  await arcade.screen.click();
  await openRules(arcade);
}

test("a new kind gets a rule from menus, follows it, and loses it by undo", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await load(arcade, "pen", PEN, 3);
  await invent(arcade, "wolf", "blank");
  await placeOne(arcade);
  await arcade.field("Add a rule").selectOption("eat it");
  await cards(arcade).getByLabel("Kind").selectOption("ore");
  expect(await sentences(arcade)).toEqual(["When next to an ore, eat it"]);
  await arcade.field("Add an action").selectOption("raise … by …");
  expect(await sentences(arcade)).toEqual(["When next to an ore, eat it, raise energy by 1"]);
  await arcade.run(1100);
  expect(await kinds(arcade)).toEqual(["obstacle", "wolf"]);
  await arcade.screen.click();
  await expect(arcade.text(/^wolf at 1, 0 · energy 1\s+Rule: “when next to an ore: eat it/)).toBeVisible();
  await expect(cards(arcade)).toHaveAttribute("aria-current", "step");

  await arcade.field("Condition").first().selectOption("✕ Remove this part");
  await expect(arcade.alert).toHaveText(/speaks of “it” before it has found anything/);
  await arcade.button("Undo").click();
  expect(await sentences(arcade)).toEqual(["When next to an ore, eat it"]);
  await arcade.run(100);
  await stored(arcade, ({ text }) => text.includes("eat it") && !text.includes("energy"));
  await page.reload();
  await arcade.ready("gaia");
  await openRules(arcade);
  expect(await sentences(arcade)).toEqual(["When next to an ore, eat it"]);
});

test("a card waits for its kind to be chosen, and a rule that is never reached says so", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await load(arcade, "field", "background grass 39 29", 40);
  for (const name of ["sheep", "wolf"]) await invent(arcade, name, "blank");
  for (const act of ["wander", "chase it", "eat it", "seek a …"]) await arcade.field("Add a rule").selectOption(act);
  await expect(cards(arcade).filter({ hasText: "It does nothing until you choose." })).toHaveCount(3);
  for (const card of [0, 1, 2]) await cards(arcade).nth(card).getByLabel("Kind").selectOption("sheep");
  await expect(arcade.text("until you choose")).toBeHidden();
  expect(await sentences(arcade)).toEqual([
    "When next to a sheep, eat it",
    "When within 6 of a sheep, chase it",
    "Always seek a sheep",
    "Always wander",
  ]);
  await cards(arcade).last().getByLabel("Move up").click();
  await expect(cards(arcade).last()).toContainText("Never reached");

  await arcade.field("Add a rule").focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Escape");
  await expect(cards(arcade)).toHaveCount(4);
});

test("rules are reordered and deleted, and a stock kind is reset", async ({ arcade }) => {
  await arcade.open("gaia");
  await openRules(arcade);
  const stock = await sentences(arcade);
  expect(stock[3]).toBe("When next to a resource, take it, raise load by 1");
  await cards(arcade).nth(3).getByLabel("Move up").click();
  await cards(arcade).first().getByLabel("Delete this rule").click();
  expect(await sentences(arcade)).toEqual([stock[1], stock[3], stock[2], ...stock.slice(4)]);
  await arcade.button("Reset").click();
  expect(await sentences(arcade)).toEqual(stock);
});

test("a kind takes one of our pictures, an emoji or an image, and a broken image changes nothing", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia");
  await load(arcade, "pen", PEN, 3);
  await invent(arcade, "zork", "a copy of obstacle");
  await arcade.button("Pause").click();
  await placeOne(arcade);
  const look = () => arcade.nextFrame().then(() => arcade.screen.evaluate((canvas) => canvas.toDataURL()));
  const looks = new Set([await look()]);
  await arcade.button("Change its picture").click();
  await arcade.button("dragon").click();
  looks.add(await look());
  await arcade.button("Change its picture").click();
  await arcade.field("An emoji").fill("★");
  await page.keyboard.press("Enter");
  looks.add(await look());
  expect(looks.size).toBe(3);

  const give = (name, buffer) => page.setInputFiles("#own-picture", { name, mimeType: "image/bmp", buffer });
  const middle = () => arcade.nextFrame().then(() => arcade.pixel(0.5, 0.5));
  await give("zork.bmp", bitmap([200, 0, 0]));
  await expect.poll(middle).toEqual([200, 0, 0, 255]);
  await give("notes.bmp", Buffer.from("Dear diary"));
  await expect(arcade.alert).toHaveText(/notes.bmp can't be used: it is not a BMP/);
  await stored(arcade, ({ images }) => images === 1);
  await arcade.reload();
  await expect.poll(middle).toEqual([200, 0, 0, 255]);
});

test("a file of rules joins the world, is refused by its line, and is written out again", async ({ arcade }) => {
  await arcade.open("gaia");
  await load(arcade, "pen", PEN, 3);
  await arcade.upload("bad.rules", "kind ant\nstarts on 1% of the cells\nseek a picnic\n");
  await expect(arcade.alert).toHaveText(/line 3: no kind is named “picnic”/);
  expect(await kinds(arcade)).toEqual(["obstacle", "ore"]);
  await arcade.upload("ant.rules", "kind ant\nstarts on 1% of the cells\nseek an ore\n");
  await expect(arcade.text("now has the file's rules")).toBeVisible();
  expect(await kinds(arcade)).toEqual(["ant", "obstacle", "ore"]);
  expect(await sentences(arcade)).toEqual(["Always seek an ore"]);
  const { bytes } = await arcade.download("Save rules");
  expect(String(bytes)).toContain("kind ant\n  starts on 1% of the cells\n  always: seek an ore\n");
});

test("a file of new kinds opens over the cards of an empty world's cast, with its notes", async ({ arcade }) => {
  await arcade.open("gaia");
  await arcade.button(/^Worlds$/).click();
  await arcade.button("Create").click();
  await openRules(arcade);
  await arcade.upload("ant.rules", "kind ant\nstarts on 1% of the cells\ncannot cross watr\nwander\n");
  await expect(arcade.text("Line 3: no ground here is named “watr”")).toBeVisible();
  expect(await sentences(arcade)).toEqual(["Always wander"]);
});

test("rules that breed without end fill the world, and the page says so", async ({ arcade }) => {
  await arcade.open("gaia");
  const rules = "gaia rules 1\nkind ant\nacts every 0.02 s\nmake an ant within 16\n";
  await load(arcade, "plague", `background grass 39 29\nant a 1 1\n${rules}`, 40);
  await arcade.run(1000);
  await expect(arcade.text("filling up with ant")).toBeVisible();
});

test("the chart comes as CSV, and the whole world as a picture", async ({ arcade }) => {
  await arcade.open("gaia");
  await arcade.button("wolves").click();
  await expect(arcade.text("Wolves and Sheep")).toBeVisible();
  await arcade.skip(2400);
  expect(String((await arcade.download("Chart as CSV")).bytes)).toMatch(/^seconds,wolf,sheep\n0,45,157\n1,\d+,\d+\n/);
  await arcade.button("Worlds").click();
  const { bytes } = await arcade.download(/^Picture$/);
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([56 * 32, 40 * 32]);
  expect(bytes.length).toBeGreaterThan(100_000);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a slider changes the pace of those that are living, and nothing runs off the page", async ({
    arcade,
    page,
  }) => {
    await arcade.open("gaia");
    await openRules(arcade);
    await page.locator(".traits").getByRole("button", { name: "0.6" }).tap();
    await arcade.field("Slider").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await arcade.field("Slider").boundingBox();
    await arcade.touch(
      [[x + 0.3 * width, y + height / 2]],
      [[x + 0.6 * width, y + height / 2]],
      [[x + width, y + height / 2]],
    );
    await expect(arcade.field("Value")).toHaveValue("300");
    const miners = (await arcade.state()).entities.filter(({ kind }) => kind === "miner");
    expect(Math.min(...miners.map((miner) => miner.period_ms))).toBeGreaterThanOrEqual(1000);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("a number that is clicked can be typed over at once", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await arcade.button(/^Rules$/).click();
  await arcade.button(/^0.6$/).click();
  await page.keyboard.type("0.3\n");
  await expect(arcade.button(/^0.3$/)).toBeVisible();
});

test("a click that ends the typing of a number sets the number, and acts too", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await openRules(arcade);
  const retype = async (old, value) => {
    await page.locator(".traits").getByRole("button", { name: old, exact: true }).click();
    await page.keyboard.type(value);
  };
  await retype("0.6", "0.3");
  await cards(arcade).first().getByLabel("Delete this rule").click();
  await expect(cards(arcade)).toHaveCount(5);

  await retype("0.3", "0.4");
  const menu = await arcade.field("Add a rule").elementHandle();
  await menu.click();
  expect(await menu.evaluate((select) => select.isConnected)).toBe(true);
  await expect(arcade.button(/^0.4$/)).toBeVisible();
  await menu.selectOption("wander");
  await expect(cards(arcade)).toHaveCount(6);

  await retype("2", "7");
  await page.locator(".kind-chips").getByRole("button", { name: "vein" }).click();
  expect(await sentences(arcade)).toEqual(["Always make an ore within reach"]);
  await page.locator(".kind-chips").getByRole("button", { name: "miner" }).click();
  await expect(page.locator(".traits").getByRole("button", { name: "7", exact: true })).toBeVisible();
});
