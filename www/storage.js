// One key of localStorage. Its owner reads what is there before each write, so that it can merge another tab's
// records, and refuse to replace what it can't read.
import { savingFailed, savingWorked } from "./storage-notices.js";

const RETRY_MS = 5000;

/** @param {string} name */
export function storageKey(name) {
  return `quad.${name}`;
}

export class StorageSlot {
  #name;
  #key;
  #storeAgain;
  #retry = 0;
  /** @type {string | null | undefined} */
  #lastRead;

  /** @param {string} name @param {() => void} storeAgain Reads, merges and writes. */
  constructor(name, storeAgain) {
    this.#name = name;
    this.#key = storageKey(name);
    this.#storeAgain = storeAgain;
  }

  /** Reports a failure instead of throwing. Merely reading `window.localStorage` can throw. @template T @param {(storage: Storage) => T} use */
  #attempt(use) {
    try {
      return use(localStorage);
    } catch (error) {
      savingFailed(this.#name, error);
    }
  }

  /** Returns null if nothing is stored, and undefined if storage can't be reached. */
  read() {
    this.#lastRead = this.#attempt((storage) => storage.getItem(this.#key));
    return this.#lastRead;
  }

  /** Returns whether the write worked. A failed one is retried. @param {string} text */
  write(text) {
    clearTimeout(this.#retry);
    try {
      localStorage.setItem(this.#key, text);
      savingWorked(this.#name);
      return true;
    } catch (error) {
      savingFailed(this.#name, error);
      this.#retry = window.setTimeout(this.#storeAgain, RETRY_MS);
      return false;
    }
  }

  /** Reports that the stored data can't be read, and offers to set it aside. @param {unknown} cause */
  refuse(cause) {
    savingFailed(this.#name, cause, [{ label: "Set it aside", action: () => this.#setAside() }]);
  }

  /** Moves unreadable data to a key of its own, where it can still be mended by hand. */
  #setAside() {
    this.#attempt((storage) => {
      const stored = storage.getItem(this.#key);
      // Another tab may have stored good data since it was read.
      if (stored !== null && stored === this.#lastRead) {
        storage.setItem(`${this.#key}.aside.${Date.now()}`, stored);
        storage.removeItem(this.#key);
      }
      savingWorked(this.#name);
      this.#storeAgain();
    });
  }
}
