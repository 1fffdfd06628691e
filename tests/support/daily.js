// What the tests of the Daily, its puzzle and the front page have in common.
import { readFileSync } from "node:fs";

/** Puts files of `tests/fixtures/` into localStorage. Each file's name begins with the name of its game. */
export async function storeFixtures(arcade, ...names) {
  const entries = names.map((name) => [name.split("-")[0], readFileSync(`tests/fixtures/${name}.json`, "utf8")]);
  const store = (all) => all.map(([game, text]) => localStorage.setItem(`quad.${game}`, text));
  await arcade.page.evaluate(store, entries);
}

/** The middle of a cell of the puzzle, as a point of the page. */
export function cell(arcade, x, y) {
  return arcade.at((x + 0.5) / 12, (y + 0.5) / 12);
}

/** Places the puzzle's pieces where the search for par places them on 8 March 2026. */
export async function placeLikePar(arcade) {
  for (const [x, y] of [
    [9, 6],
    [5, 1],
    [8, 10],
  ])
    await arcade.touch([await cell(arcade, x, y)]);
}

/** Runs the puzzle. The search for par is budgeted by the page's clock, so it ends at once while that is paused. */
export async function runValley(arcade) {
  await arcade.button("Run").click();
  while ((await arcade.state()).phase === "waiting") await arcade.nextFrame();
}
