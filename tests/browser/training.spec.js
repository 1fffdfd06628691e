// Targets' ranks, ghost, replay and routine.
import { expect, PHONE, test } from "../support/arcade.js";
import { hit } from "../support/daily.js";

test.use(PHONE);

test("a best earns a rank, is charted by its day, and can be watched after a reload", async ({ arcade, page }) => {
  await arcade.open("targets?mode=flick");
  await expect(arcade.text("Copper at 29")).toBeInViewport();
  await arcade.button("Play Flick").click();
  await hit(arcade, 30);
  await arcade.skip(20_000);
  await expect(page.locator(".rank h2")).toHaveText("Copper New rank Bronze at 41");
  await expect(page.getByRole("img", { name: /best score of each day/ })).toBeVisible();
  await arcade.reload();
  await arcade.button("Watch it again").click();
  await arcade.skip(16_000);
  await expect(page.locator(".score dd")).toHaveText("30");
  await expect(page.locator(".menu")).toBeHidden();
  await arcade.touch([await arcade.at(0.5, 0.2)]);
  await expect(page.locator(".menu")).toBeVisible();
  expect(await arcade.state()).toMatchObject({ phase: "start", score: 0 });
});

test("a routine says why its next drill was chosen, and goes on after a reload", async ({ arcade, page }) => {
  await arcade.open("targets?mode=flick");
  await arcade.button("Train for five minutes").click();
  await arcade.button("Play Flick").click();
  await hit(arcade, 12);
  await arcade.skip(27_000);
  await arcade.button(/^Next: /).click();
  const card = await page.locator(".routine").textContent();
  expect(card).toMatch(/Routine, 2 of 7: Tempo.*Misses weren't your trouble/s);
  await arcade.reload();
  await expect(page.locator(".routine")).toHaveText(card);
  await arcade.button(/^Classic/).click();
  await expect(arcade.button("Go on with your routine: 2 of 7")).toBeVisible();
});
