// Says when and why work is not being stored, for as long as that is so.
import { all, element, find } from "./dom.js";
import { actionButton } from "./messages.js";

/** @import { ErrorAction } from "./types.js" */

/** By whose storing failed. @type {Map<string, {sentence: string, actions: ErrorAction[]}>} */
const failures = new Map();
/** @type {Promise<boolean> | undefined} */
let isPersistent;

/** Browsers word these for programmers. @param {unknown} cause */
export function describe(cause) {
  if (!(cause instanceof Error)) return String(cause);
  if (cause.name === "QuotaExceededError") return "this browser's storage for the site is full";
  if (cause.name === "SecurityError") return "this browser doesn't let the site store anything";
  return cause.message.replace(/\.$/, "") || cause.name;
}

function showFailures() {
  const bySentence = new Map([...failures.values()].map(({ sentence, actions }) => [sentence, actions]));
  const lines = [...bySentence].map(([sentence, actions]) =>
    element("p", {}, element("span", {}, sentence), ...actions.map((action) => actionButton(action, false))),
  );
  find("#notice", HTMLElement).replaceChildren(...lines);
}

/** @param {string} owner @param {unknown} cause @param {ErrorAction[]} [actions] */
export function savingFailed(owner, cause, actions = []) {
  const sentence = `Saving failed: ${describe(cause)}. You can play on, and what was stored is left as it is.`;
  const isNews = failures.get(owner)?.sentence !== sentence;
  failures.set(owner, { sentence, actions });
  // A retry that fails alike must not take a button from under the finger, or be read out again.
  if (isNews) showFailures();
}

/** @param {string} owner */
export function savingWorked(owner) {
  if (failures.delete(owner)) showFailures();
}

/** Call this only once a user has made something, as Firefox puts the question to them. */
export async function askToPersist() {
  // Outside a secure context there is no `navigator.storage`.
  isPersistent ??= (async () => navigator.storage.persist())().catch(() => false);
  const isSafe = await isPersistent;
  for (const note of all("[data-eviction-note]")) {
    note.textContent = `This browser may clear ${note.dataset.evictionNote} when space runs low, or after a week without a visit.`;
    note.hidden = isSafe;
  }
}
