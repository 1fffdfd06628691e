// localStorage that fills, recovers or holds rubbish, and a browser that won't promise to keep it.
import { expect, test } from "../support/arcade.js";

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
