// The hosts of the games that have been started. Only the active one, which is on screen, gets time and input.

/** @typedef {import("./host.js").GameHost} GameHost */

/** By game. @type {Map<string, GameHost>} */
export const hosts = new Map();
/** @type {GameHost | undefined} */
let active;

export function activeHost() {
  return active;
}

/** @param {GameHost | undefined} host */
export function setActiveHost(host) {
  active = host;
}

/** @param {import("./contract.js").Input} input */
export function sendInput(input) {
  active?.input(input);
}
