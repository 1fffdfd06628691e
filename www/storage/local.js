// The rows in localStorage, which are on their way into the database: what earlier releases stored, and the journal.
//
// A write to the database may be lost if the page closes at that moment. localStorage writes at once, so each small
// row goes into the journal first, and leaves it when the database has it.

/** @import { Row } from "../contract.js" */

/** Sets these rows' keys apart from those of the database. */
const KEY_PREFIX = "local:";
/** Each row as it was read. A tab of an earlier release may have written more to it since. @type {Map<string, string>} */
const asRead = new Map();

/** @param {string} game @param {string} key */
function journalName(game, key) {
  return `quad.${game}.unwritten.${key}`;
}

/** Merely reading `window.localStorage` can throw. Returns whether the work was done. @param {() => void} work */
function tryStorage(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} game */
export function readRows(game) {
  /** @type {Row[]} */
  const rows = [];
  tryStorage(() => {
    for (const name of Object.keys(localStorage)) {
      const isOurs = name === `quad.${game}` || name.startsWith(journalName(game, ""));
      const text = isOurs ? localStorage.getItem(name) : null;
      if (text !== null) rows.push({ key: KEY_PREFIX + name, text });
    }
  });
  return rows;
}

/** Marks rows as those that `removeRow` and `setAside` may take. @param {Row[]} rows */
export function noteLoaded(rows) {
  for (const { key, text } of rows) asRead.set(key, text);
}

/** Does nothing for a row that isn't in localStorage, or has changed since it was loaded. @param {string} key */
export function removeRow(key) {
  const name = key.slice(KEY_PREFIX.length);
  if (asRead.has(key))
    tryStorage(() => localStorage.getItem(name) === asRead.get(key) && localStorage.removeItem(name));
  asRead.delete(key);
}

/** @param {string} key */
export function ownsKey(key) {
  return key.startsWith(KEY_PREFIX);
}

/** Moves an unreadable row to a name of its own, where it can still be mended by hand. @param {string} game @param {string} key */
export function setAside(game, key) {
  const text = localStorage.getItem(key.slice(KEY_PREFIX.length));
  if (text === asRead.get(key)) localStorage.setItem(`quad.${game}.aside.${Date.now()}`, text);
  removeRow(key);
}

/** Returns whether there was room. @param {string} game @param {Row[]} rows */
export function addToJournal(game, rows) {
  return tryStorage(() => {
    for (const { key, text } of rows) localStorage.setItem(journalName(game, key), text);
  });
}

/** @param {string} game @param {Iterable<string>} keys */
export function removeFromJournal(game, keys) {
  tryStorage(() => {
    for (const key of keys) localStorage.removeItem(journalName(game, key));
  });
}
