import { readFileSync } from "node:fs";
import { expect, PHONE, quad, test } from "../support/arcade.js";

const LAYOUT = "assets/catan_layout.in";
const DEAL = "tests/fixtures/deal.txt";
const dealt = readFileSync(DEAL, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").slice(1).join(" "));
const faces = ({ tiles }) => tiles.map(({ resource, number }) => `${resource} ${number}`);

test("the default layout is analysed as the page opens, as the command does it", async ({ arcade, page }) => {
  await arcade.open("catan?seed=7");
  const state = await arcade.state();
  expect(state).toEqual({ game: "catan", ...quad("catan", LAYOUT, "--seed", "7") });
  const answers = page.locator(".answers > li");
  await expect(answers).toHaveCount(5);
  await expect(answers.first()).toContainText("2 spots tie, on 5 brick · 4 brick");
  await expect(arcade.text(/^(Luck|The odds) p/)).toBeVisible();
  await arcade.button("Details").click();
  await expect(page.locator(".leaders .spot-list").first().locator("b")).toHaveText(state.most.brick);
  await arcade.button("Analysis").click();
  expect(await arcade.download("Download catan_layout.in")).toEqual({
    name: "catan_layout.in",
    bytes: readFileSync(LAYOUT),
  });

  await arcade.button("Roll again").click();
  expect((await arcade.state()).tiles).toEqual(state.tiles);
  expect((await arcade.state()).dice).not.toEqual(state.dice);
  await arcade.button("New deal").click();
  expect((await arcade.state()).tiles).not.toEqual(state.tiles);
});

test("a deal and a layout are uploaded, and a bad one changes nothing", async ({ arcade }) => {
  await arcade.open("catan");
  await arcade.upload("deal", readFileSync(DEAL));
  await expect.poll(async () => faces(await arcade.state())).toEqual(dealt);
  await arcade.upload("pair", "A: a b c d e f\nB: c b g h i j\n");
  await expect.poll(async () => (await arcade.state()).spots.length).toBe(10);
  const before = await arcade.state();
  await arcade.upload("catan_layout.in", "0 1 2 3 4 5\n2 1 6 7 8 9\n7 6 10 11 12\n");
  await expect(arcade.alert).toHaveText(/catan_layout.in can't be used: line 3: tile “2” has 5 corners, not 6/);
  await arcade.field("Deal").selectOption("spiral");
  await expect(arcade.alert).toHaveText(/spiral fits only/);
  expect(await arcade.state()).toEqual(before);
});

test("a long run shows its progress, can be cancelled, and ends as on the command", async ({ arcade, page }) => {
  await arcade.open("catan?seed=7");
  await arcade.field("Rolls").selectOption("1000000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await arcade.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await arcade.open("catan?seed=5&rolls=5000000");
  await expect(arcade.text("The most of each, in 5,000,000 rolls")).toBeVisible();
  expect((await arcade.state()).dice).toEqual(quad("catan", LAYOUT, "--seed", "5", "--rolls", "5000000").dice);
});

test("Deal and Rolls show the choice in force, on every tab during a long run and after a reload", async ({
  arcade,
}) => {
  await arcade.open("catan?seed=7");
  await arcade.field("Deal").selectOption("balanced");
  const earlier = await arcade.state();
  await arcade.field("Rolls").selectOption("1000000000");
  await arcade.button("Details").click();
  await expect(arcade.text("Rolling 1,000,000,000 times")).toBeVisible();
  await arcade.button("Analysis").click();
  await expect(arcade.field("Rolls")).toHaveValue("1000000000");
  await arcade.button("Cancel").click();
  await arcade.reload();
  await expect(arcade.field("Rolls")).toHaveValue("10000");
  await expect(arcade.field("Deal")).toHaveValue("balanced");
  expect(await arcade.state()).toEqual(earlier);
  await arcade.upload("deal", readFileSync(DEAL));
  await expect(arcade.field("Deal").locator(":checked")).toHaveText("From your file");
});

test("the robber, the harbours and the dice's totals are put in words", async ({ arcade, page }) => {
  await arcade.open("catan?seed=7&robber=10&harbours=o0");
  await expect(arcade.text("The robber is on 6 ore")).toBeVisible();
  await arcade.button("Details").click();
  await arcade.button(/^19 /).click();
  await expect(arcade.text("Spot 19: 4 wheat · 2:1 ore harbour.")).toBeVisible();
  await arcade.button(/^52 /).click();
  await expect(arcade.text("Spot 52: 6 ore (robber) · 9 ore · 3 sheep.")).toBeVisible();
  await expect(page.locator(".totals tbody tr").nth(5).locator("> *")).toHaveText(["7", "1,704", "1,667"]);
});

test("a double click on Settle is one pick, and one spot is refused as a pair", async ({ arcade }) => {
  await arcade.open("catan?seed=7");
  await arcade.button("Draft").click();
  await arcade.button("Settle").dblclick();
  await expect(arcade.text("Seat 2 places its first")).toBeVisible();
  const first = arcade.field("First spot");
  const second = arcade.field("Second spot");
  const before = await second.inputValue();
  await second.selectOption(await first.inputValue());
  await expect(arcade.alert).toHaveText("A pair is two different spots.");
  await expect(second).toHaveValue(before);
  await second.selectOption("0");
  await expect(arcade.alert).toBeEmpty();
});

test("spots are reached by pointer, arrows and table, and the results can be downloaded", async ({ arcade, page }) => {
  await arcade.open("catan?seed=7");
  await page.mouse.move(...(await arcade.at(0.5, 0.6)));
  await expect(arcade.text(/^Spot 51: /)).toBeVisible();
  await arcade.screen.press("ArrowDown");
  await expect(arcade.text(/^Spot 61: /)).toBeVisible();
  const plain = await arcade.screen.screenshot();
  await arcade.field("Heat map").selectOption("ore");
  await arcade.nextFrame();
  expect(await arcade.screen.screenshot()).not.toEqual(plain);

  await arcade.button("Details").click();
  await expect(page.locator("tr.chosen")).toContainText("61");
  await arcade.button(/^ore/i).click();
  await expect(page.locator(".spots tbody tr").first()).toContainText("6 ore · 9 ore");
  expect(String((await arcade.download("Table as CSV")).bytes).split("\r\n")).toHaveLength(56);
  expect((await arcade.download("Board as PNG")).bytes.readUInt32BE(16)).toBe(1600);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board is entered by taps and drafted on, and survives a reload and a link", async ({
    arcade,
    page,
    browser,
  }) => {
    const key = (name) =>
      page
        .locator(".keypad:visible")
        .getByRole("button", { name: new RegExp(`^${name}\\b`) })
        .tap();
    await arcade.open("catan?seed=7");
    await arcade.button("My board").tap();
    await arcade.button("Start blank").tap();
    for (const face of dealt) await key(face.split(" ")[0]);
    for (const face of dealt.filter((each) => each !== "desert 7")) await key(face.split(" ")[1]);
    for (const harbour of ["3:1", "wheat", "ore", "3:1", "sheep", "3:1", "3:1", "brick", "forest"]) await key(harbour);
    expect(faces(await arcade.state())).toEqual(dealt);
    await expect(arcade.text(/^The board is complete\.$/)).toBeInViewport();
    const shores = ({ harbours }) => harbours.map(({ spots }) => spots);
    expect(shores(await arcade.state())).toEqual(shores(quad("catan", LAYOUT)));
    await expect(arcade.screen).toBeInViewport({ ratio: 0.9 });

    await arcade.button("Go to Draft").tap();
    for (const _ of ["ask", "settle"]) await page.touchscreen.tap(...(await arcade.at(0.5, 0.6)));
    await page.touchscreen.tap(...(await arcade.at(0.5, 0.7)));
    await expect(arcade.alert).toHaveText(/next to another/);
    await arcade.button("Dismiss").tap();
    await arcade.button("Settle").tap();
    // A tap could land where the last one did, once the list has scrolled, and be taken for a double tap.
    await page.locator("[data-show=picks] button").last().click();
    await arcade.button("Undo").tap();
    await arcade.reload();
    await arcade.button("Details").tap();
    const friend = await browser.newPage();
    await friend.goto(await arcade.share("Share this board"));
    for (const each of [page, friend]) {
      await each.getByRole("button", { name: "Draft", exact: true }).click();
      await expect(each.getByText("Seat 3 places its first settlement")).toBeVisible();
    }
    expect(await friend.evaluate(() => window.quad.state())).toEqual(await arcade.state());
    await friend.close();
  });

  test("a board is typed, and numbered by the spiral", async ({ arcade }) => {
    await arcade.open("catan");
    await arcade.button("My board").tap();
    await arcade.button("Start blank").tap();
    await arcade.field("Or type the tiles").pressSequentially(dealt.map((face) => face[0]).join(""));
    await arcade.button("Spiral from this corner").tap();
    expect(faces(await arcade.state()).slice(0, 4)).toEqual(["ore 5", "sheep 10", "forest 8", "wheat 2"]);
  });
});
