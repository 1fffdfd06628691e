// The list of games, and their addresses. Each has a folder in www/games/ and a wasm module, both of its name.

/**
 * `sprites` names the game whose sprite sheet this one draws from.
 * A game that is `within` another shares that game's route, with its own name as the link's `mode`.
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

/** The game and query in the address. On the front page the game is empty. */
export function route() {
  const [, name = "", query = ""] = /^#\/(\w+)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const mode = /\bmode=(\w+)/.exec(query)?.[1] ?? "";
  const game = GAMES.get(mode)?.within === name ? mode : name;
  return { game: GAMES.has(game) && routeOf(game) === name ? game : "", query };
}
