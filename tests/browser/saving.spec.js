// localStorage that fills, recovers or holds rubbish, and a browser that won't promise to keep it.
import { Arcade, expect, PHONE, test } from "../support/arcade.js";

async function playRound(arcade) {
  await arcade.page.keyboard.press("p");
  await arcade.skip(20_500);
}

const storedRounds = (page) => page.evaluate(() => JSON.parse(localStorage["quad.targets"]).data.rounds.length);

test("full storage is named, and once it has room the record is stored and the notice goes", async ({
  arcade,
  page,
}) => {
  await arcade.open("targets");
  await page.evaluate(() => {
    for (let size = 1 << 22, part = 0; size >= 1; part++) {
      try {
        localStorage.setItem(`filler${part}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await playRound(arcade);
  await expect(page.locator("#notice")).toContainText("storage for the site is full");
  await page.evaluate(() => localStorage.clear());
  await arcade.skip(6000);
  await expect(page.locator("#notice")).toBeEmpty();
  expect(await storedRounds(page)).toBe(1);
});

test("damaged data can be set aside, where it is kept, and storing then works", async ({ arcade, page }) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.catan", '{"format":"quad-catan","vers'));
  await arcade.open("catan");
  await expect(page.locator("#notice")).toContainText(/in Catan.*cut short/);
  const { tiles } = await arcade.state();
  await arcade.button("Set it aside").click();
  await expect(page.locator("#notice")).toBeEmpty();
  await arcade.reload();
  expect((await arcade.state()).tiles).toEqual(tiles);
  const aside = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".aside.")));
  expect(aside).toEqual([[expect.stringMatching(/^quad\.catan\./), '{"format":"quad-catan","vers']]);
});

test("a leftover “Set it aside” button in another tab leaves undamaged data alone", async ({
  arcade,
  context,
  page,
  site,
}) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.targets", "{"));
  const other = new Arcade(await context.newPage(), site);
  for (const tab of [other, arcade]) await tab.open("targets");
  await page.bringToFront();
  await arcade.button("Set it aside").click();
  await playRound(arcade);
  await other.button("Set it aside").click();
  await expect(other.page.locator("#notice")).toBeEmpty();
  expect(await storedRounds(page)).toBe(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice stays in view of someone who works far down the page", async ({ arcade, page }) => {
    await arcade.open("");
    await page.evaluate(() => localStorage.setItem("quad.catan", "{"));
    await arcade.open("catan");
    await arcade.button("My board").tap();
    await arcade.field("Or type the tiles").fill("w6 o9");
    await expect(page.locator("header")).not.toBeInViewport();
    await expect(page.locator("#notice")).toBeInViewport({ ratio: 1 });
  });

  test("going back to a round shows it", async ({ arcade }) => {
    await arcade.open("targets?seed=7");
    await arcade.page.keyboard.press("p");
    await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
    await arcade.button("Pause").tap();
    await arcade.button("Moving").tap();
    await arcade.button("Go back").tap();
    await expect(arcade.screen).toBeInViewport({ ratio: 1 });
  });
});

test("a notice leaves the whole field in view", async ({ arcade, page }) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.breakout", "{"));
  await arcade.open("breakout");
  await expect(page.locator("#notice")).toContainText("Saving failed");
  await expect(arcade.screen).toBeInViewport({ ratio: 1 });
});

const MAKE_SOMETHING = {
  async targets(arcade) {
    await arcade.page.keyboard.press("p");
    await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
    await arcade.skip(20_500);
  },
  async catan(arcade) {
    await arcade.button("My board").click();
    await arcade.field("Or type the tiles").fill("w6 o9");
  },
};

for (const [game, makeSomething] of Object.entries(MAKE_SOMETHING))
  for (const isGranted of [true, false])
    test(`${game} asks for persistent storage once there is work to keep, and ${isGranted ? "is quiet if granted" : "warns if refused"}`, async ({
      arcade,
      page,
    }) => {
      await page.addInitScript((isGranted) => {
        window.timesAsked = 0;
        navigator.storage.persist = async () => ++window.timesAsked && isGranted;
      }, isGranted);
      await arcade.open(`${game}?seed=7`);
      expect(await page.evaluate(() => window.timesAsked)).toBe(0);
      await makeSomething(arcade);
      const note = page.locator("[data-eviction-note]").first();
      await expect(note).toContainText("after a week without a visit");
      await expect(note).toBeVisible({ visible: !isGranted });
      expect(await page.evaluate(() => window.timesAsked)).toBe(1);
    });
