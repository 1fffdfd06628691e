// The list of games, and their addresses. Each has a folder in games/ and a module in ../pkg/, both under its name.

/**
 * `sprites` is the game whose sheet it draws from. One that is `within` another has that one's route, with its own name as `mode`.
 * @type {Map<string, {title: string, sprites?: string, within?: string}>}
 */
export const GAMES = new Map([
  ["daily", { title: "Daily" }],
  ["targets", { title: "Targets" }],
  ["breakout", { title: "Breakout" }],
  ["catan", { title: "Catan", sprites: "catan" }],
  ["gaia", { title: "Gaia", sprites: "gaia" }],
  ["puzzle", { title: "Gaia's puzzle", sprites: "gaia", within: "gaia" }],
]);

/** @param {string} game */
export function titleOf(game) {
  return GAMES.get(game)?.title ?? "";
}

/** @param {string} game */
export function routeOf(game) {
  return GAMES.get(game)?.within ?? game;
}

/** @param {string} game @param {string} query */
export function linkTo(game, query) {
  return `#/${routeOf(game)}${query && "?"}${query}`;
}

/** What the address names. The game is empty for the front page. */
export function route() {
  const [, name = "", query = ""] = /^#\/(\w+)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const mode = /\bmode=(\w+)/.exec(query)?.[1] ?? "";
  const game = GAMES.get(mode)?.within === name ? mode : name;
  return { game: GAMES.has(game) && routeOf(game) === name ? game : "", query };
}
