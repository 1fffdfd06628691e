// What the tests of the Daily, its puzzle and the front page have in common.
import { readFileSync } from "node:fs";

/** Puts files of `tests/fixtures/` into localStorage. Each name begins with its game's. */
export async function storeFixtures(arcade, ...names) {
  const entries = names.map((name) => [name.split("-")[0], readFileSync(`tests/fixtures/${name}.json`, "utf8")]);
  const store = (all) => all.map(([game, text]) => localStorage.setItem(`quad.${game}`, text));
  await arcade.page.evaluate(store, entries);
}

/** The middle of a cell of the puzzle, as a point of the page. */
export function cell(arcade, x, y) {
  return arcade.at((x + 0.5) / 12, (y + 0.5) / 12);
}

/** Par's own placing on 8 March 2026. */
export async function placeLikePar(arcade) {
  for (const [x, y] of [
    [10, 8],
    [5, 1],
    [8, 2],
  ])
    await arcade.touch([await cell(arcade, x, y)]);
}

/** The search gets its time from the page's clock, and so ends at once while that stands still. */
export async function runValley(arcade) {
  await arcade.button("Run").click();
  while ((await arcade.state()).phase === "waiting") await arcade.nextFrame();
}
