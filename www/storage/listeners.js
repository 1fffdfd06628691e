// Passes rows to the parts of this tab that follow them, and to the other tabs.

/** @import { Row } from "../contract.js" */
/** `rows` is empty where only the state of this tab's writes has changed. @typedef {(game: string, rows: Row[]) => void} Listener */

/** @type {Set<Listener>} */
const listeners = new Set();
const otherTabs = new BroadcastChannel("quad-rows");
otherTabs.onmessage = ({ data }) => tellListeners(data.game, data.rows);

/** Hears of the rows that other tabs and backups bring. @param {Listener} listener @param {AbortSignal} [signal] */
export function watchRows(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @type {Listener} */
export function tellListeners(game, rows) {
  for (const listener of listeners) listener(game, rows);
}

/** @type {Listener} */
export function tellOtherTabs(game, rows) {
  if (rows.length > 0) otherTabs.postMessage({ game, rows });
}
