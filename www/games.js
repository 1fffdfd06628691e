// The list of games. Each has a folder in games/ and a module in ../pkg/, both under its name.

/** @type {Map<string, {title: string, pitch: string, hasSprites?: boolean}>} */
export const GAMES = new Map([
  ["targets", { title: "Targets", pitch: "Flick, track or race the clock, and learn how you aim." }],
  ["breakout", { title: "Breakout", pitch: "Build a run from upgrades, clear the campaign, or make levels to share." }],
  ["catan", { title: "Catan", pitch: "Roll the dice ten thousand times and learn where to settle.", hasSprites: true }],
  [
    "gaia",
    { title: "Gaia", pitch: "A small world that lives by the clock. Watch it, or build your own.", hasSprites: true },
  ],
]);

/** @param {string} game */
export function titleOf(game) {
  return GAMES.get(game)?.title ?? "";
}

/** @param {string} game @param {string} name */
export function fileOf(game, name) {
  return new URL(`games/${game}/${name}`, import.meta.url).href;
}
