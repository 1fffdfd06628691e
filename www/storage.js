// Records and boards in localStorage. The core reads what is there before each write, so that it can merge
// another tab's records, and refuse to replace what it can't read.
import { noticeSavingFailed } from "./messages.js";

/**
 * Even to reach localStorage can throw.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    noticeSavingFailed(error);
  }
}

/** Undefined where storage can't be reached, and null where it has nothing. @param {string} game */
export function readSlot(game) {
  return withStorage((storage) => storage.getItem(`quad.${game}`));
}

/** @param {string} game @param {string} text */
export function writeSlot(game, text) {
  withStorage((storage) => storage.setItem(`quad.${game}`, text));
}
