// The games that have been started. Only the one on show gets time and input.

/** @typedef {import("./host.js").GameHost} GameHost */

/** @type {Map<string, GameHost>} */
export const running = new Map();
/** @type {GameHost | undefined} */
let shown;

export function activeHost() {
  return shown;
}

/** @param {GameHost | undefined} host */
export function setActiveHost(host) {
  shown = host;
}

/** @param {import("./contract.js").Input} input */
export function sendInput(input) {
  shown?.input(input);
}
