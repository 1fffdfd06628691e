// Records and boards in localStorage. The core reads what is there before each write, so that it can merge
// another tab's records, and refuse to replace what it can't read.
import { call } from "./core.js";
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

/** @param {string} game */
export function restore(game) {
  const stored = withStorage((storage) => storage.getItem(`quad.${game}`));
  if (typeof stored === "string") call((core) => core.restore(game, stored), noticeSavingFailed);
}

/** @param {string} game */
export function keep(game) {
  withStorage((storage) => {
    const stored = storage.getItem(`quad.${game}`);
    const text = call((core) => core.keep(game, stored), noticeSavingFailed);
    if (text) storage.setItem(`quad.${game}`, text);
  });
}
