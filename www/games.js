// The list of games, and their addresses. Each has a folder in www/games/ and a wasm module, both of its name.

/**
 * `sprites` names the game whose sprite sheet this one draws from.
 * A game that is `within` another shares that game's route, and is told from it by the link's `mode`.
 * @type {Map<string, {title: string, sprites?: string, within?: string, mode?: string}>}
 */
export const GAMES = new Map([
  ["daily", { title: "Daily" }],
  ["targets", { title: "Targets" }],
  ["breakout", { title: "Breakout" }],
  ["catan", { title: "Catan", sprites: "catan" }],
  ["catan_play", { title: "Catan", sprites: "catan", within: "catan", mode: "play" }],
  ["gaia", { title: "Gaia", sprites: "gaia" }],
  ["puzzle", { title: "Gaia's puzzle", sprites: "gaia", within: "gaia", mode: "puzzle" }],
]);

/** @param {string} game */
export function titleOf(game) {
  return GAMES.get(game)?.title ?? "";
}

/** @param {string} game */
export function routeOf(game) {
  return GAMES.get(game)?.within ?? game;
}

/** @param {string} game @param {string} [query] */
export function linkTo(game, query) {
  const mode = GAMES.get(game)?.mode;
  const fields = query || (mode ? `mode=${mode}` : "");
  return `#/${routeOf(game)}${fields && "?"}${fields}`;
}

/** The game and query in the address. On the front page the game is empty. */
export function route() {
  const [, name = "", query = ""] = /^#\/(\w+)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const linkedMode = /\bmode=(\w+)/.exec(query)?.[1];
  const [game = name] = [...GAMES].find(([, { within, mode }]) => within === name && mode === linkedMode) ?? [];
  return { game: GAMES.has(game) && routeOf(game) === name ? game : "", query };
}
