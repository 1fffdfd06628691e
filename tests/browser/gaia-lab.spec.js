// Gaia's sliders, charts and experiments.
import { expect, PHONE, quad, test } from "../support/arcade.js";
import { kinds } from "../support/gaia.js";
import { anotherDevice } from "../support/storage.js";

const countOf = async (arcade, kind) => (await arcade.state()).entities.filter((each) => each.kind === kind).length;
const pixelsOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

async function openModel(arcade, name) {
  await arcade.open("gaia?seed=1");
  await arcade.button(name).click();
  await expect(arcade.button("Try every value")).toBeVisible();
}

async function fillExperiment(arcade, values) {
  for (const [name, value] of Object.entries(values))
    await arcade.page.locator(`#experiment-form [name=${name}]`).fill(value);
  await arcade.button("Run again").click();
}

test("a slider acts while it is dragged, keeps the keys, and refuses a typed value that is out of range", async ({
  arcade,
  page,
}) => {
  await openModel(arcade, "fire threshold");
  const slider = page.getByRole("slider", { name: "density" });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width * 0.62, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 20, y + height / 2);
  await arcade.nextFrame();
  expect(await kinds(arcade)).not.toContain("tree");
  await page.mouse.up();

  await page.keyboard.press("Shift");
  await slider.focus();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowRight");
  expect(await countOf(arcade, "tree")).toBe(300);

  const typed = page.getByLabel("density, as a number");
  await typed.fill("120");
  await typed.press("Enter");
  await expect(arcade.alert).toContainText("goes from 0 to 100");
  await expect(typed).toHaveValue("3");
  await typed.blur();
  await page.keyboard.press("Control+z");
  await expect(typed).toHaveValue("62");
});

test("a chart reads out what is under the pointer, until it leaves", async ({ arcade, page }) => {
  await openModel(arcade, "flocking");
  await arcade.skip(2000);
  await arcade.button("Pause").click();
  const chart = page.getByRole("img", { name: "swift alignment" });
  await arcade.nextFrame();
  const plain = await pixelsOf(chart);
  await chart.hover();
  await arcade.nextFrame();
  expect(await pixelsOf(chart)).not.toBe(plain);
  await arcade.screen.hover();
  await arcade.nextFrame();
  expect(await pixelsOf(chart)).toBe(plain);
});

test("a world that is drawn as it changes looks as it does when drawn afresh", async ({ arcade, page }) => {
  await openModel(arcade, "segregation");
  await arcade.nextFrame();
  const atFirst = await pixelsOf(arcade.screen);
  await arcade.run(1500);
  await arcade.button("Pause").click();
  await arcade.nextFrame();
  const patched = await pixelsOf(arcade.screen);
  expect(patched).not.toBe(atFirst);
  const size = page.viewportSize();
  for (const height of [size.height - 200, size.height]) {
    const before = (await arcade.screen.boundingBox()).height;
    await page.setViewportSize({ ...size, height });
    await expect.poll(() => arcade.screen.evaluate((canvas) => canvas.height)).not.toBe(Math.round(before));
    await arcade.nextFrame();
  }
  expect(await pixelsOf(arcade.screen)).toBe(patched);
});

test("a long experiment can be cancelled, one past the limit is refused, and another world has none", async ({
  arcade,
  page,
}) => {
  await openModel(arcade, "flocking");
  await arcade.button("Try every value of sight").click();
  await fillExperiment(arcade, { repeats: "100", seconds: "3600" });
  await expect(arcade.text("0 of 1,000 runs")).toBeVisible();
  await arcade.button("Cancel").click();
  await expect(arcade.text("Stopped after")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  await fillExperiment(arcade, { repeats: "2000" });
  await expect(arcade.alert).toContainText("20,000 runs, which is past the limit");
  await fillExperiment(arcade, { repeats: "1", seconds: "1" });
  await expect(arcade.text("10 runs of 1 s")).toBeVisible();
  await arcade.button("segregation").click();
  await expect(page.locator("#experiment")).toBeHidden();
});

test("a slider is made and used from the cards", async ({ arcade, page }) => {
  await openModel(arcade, "segregation");
  await arcade.button(/^Rules$/).click();
  await arcade.button("the world").click();
  await page.getByLabel("Add a trait").selectOption("slider … is … from … to …");
  await page.getByRole("button", { name: "red", exact: true }).click();
  await page.locator(".rules").getByRole("button", { name: "wanted%" }).click();
  await page.getByLabel("Use a counter or a slider").selectOption("rate");
  await expect(page.locator(".rules")).toContainText("rate%");
  await arcade.button("Watch").click();
  await expect(page.getByRole("slider", { name: "rate" })).toHaveValue("5");
});

test("the gallery has a picture of each sample, and opens it", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await arcade.button("Worlds").click();
  for (const picture of await page.locator(".gallery img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty("naturalWidth", 300);
  }
  await page.locator(".gallery").getByRole("button", { name: "ants" }).click();
  await expect.poll(() => kinds(arcade)).toContain("nest");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an experiment finds the fire's threshold, a tap opens a run, and a link or a reload repeats it", async ({
    arcade,
    page,
  }) => {
    await openModel(arcade, "fire threshold");
    await arcade.button("Try every value").tap();
    await expect(arcade.text(/half-way at about density 59\.\d%/)).toBeVisible({ timeout: 30_000 });
    await fillExperiment(arcade, { from: "50", to: "70", step: "10", repeats: "2", seconds: "20" });
    await expect(arcade.text("6 runs of 20 s")).toBeVisible();
    const table = (await arcade.download("Experiment as CSV")).bytes.toString();
    const sweep = ["--vary", "density=50:70:10", "--repeats", "2", "--seconds", "20", "--seed", "1"];
    const rows = quad("sweep", "assets/worlds/percolation.sav", ...sweep);
    const [heading, ...lines] = table.trim().split("\n");
    const rowOf = (line) =>
      Object.fromEntries(heading.split(",").map((name, at) => [name, Number(line.split(",")[at])]));
    expect(lines.map(rowOf)).toEqual(rows);

    await arcade.nextFrame();
    await page.locator("#experiment canvas").tap({ position: { x: 50, y: 100 } });
    await expect(page.getByLabel("density, as a number")).toHaveValue("50");
    await arcade.skip(20_000);
    expect([rows[0].ash, rows[1].ash]).toContain(await countOf(arcade, "ash"));

    const link = await arcade.share("Share this experiment");
    expect(link.length).toBeLessThan(1900);
    const friend = await anotherDevice(arcade);
    await friend.open(link.split("#/")[1]);
    await arcade.reload();
    for (const visitor of [friend, arcade]) {
      await expect(visitor.text("6 runs of 20 s")).toBeVisible();
      expect((await visitor.download("Experiment as CSV")).bytes.toString()).toBe(table);
    }
    await friend.page.close();
  });
});
