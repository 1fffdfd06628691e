// The games that have been started. Only the one on show gets time and input.

/** @typedef {import("./cabinet.js").Cabinet} Cabinet */

/** @type {Map<string, Cabinet>} */
export const running = new Map();
/** @type {Cabinet | undefined} */
let shown;

export function onShow() {
  return shown;
}

/** @param {Cabinet | undefined} cabinet */
export function putOnShow(cabinet) {
  shown = cabinet;
}

/** @param {import("./contract.js").Input} input */
export function sendInput(input) {
  shown?.input(input);
}
