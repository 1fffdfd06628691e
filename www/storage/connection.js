// A connection to an IndexedDB database, which outlasts a browser that closes it or fails to answer.
import { openDB } from "idb";

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

/** This is short, because a game's start waits for the database to open. */
const OPEN_TIMEOUT_MS = 3000;
const TRANSACTION_TIMEOUT_MS = 20_000;
/** The errors of a connection that the browser has closed, as iOS does in a background tab. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError"];

/** @template T @param {number} timeoutMs @param {Promise<T>} answer @returns {Promise<T>} */
function withTimeout(timeoutMs, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's storage isn't answering")), timeoutMs);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Connection {
  #name;
  #stores;
  /**
   * There is one for all callers, so that reads and writes run in the order in which they are asked for.
   * @type {Promise<IDBPDatabase> | undefined}
   */
  #database;

  /** The database is at version 1. @param {string} name @param {string[]} stores */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /** An upgrade that another tab blocks simply waits, and so runs into the caller's timeout. */
  async #open() {
    const database = await openDB(this.#name, 1, {
      upgrade: (created, _oldVersion, _newVersion, transaction) => {
        // A failed upgrade also fails the opening, which is where it is reported.
        transaction.done.catch(() => {});
        for (const store of this.#stores) created.createObjectStore(store);
      },
      // A newer release in another tab must be able to upgrade.
      blocking: () => database.close(),
    }).catch((error) => {
      throw error.name === "VersionError" ? new Error("a newer Quad Arcade keeps your data now; reload for it") : error;
    });
    return database;
  }

  /**
   * Runs one transaction over all the stores. It is tried once more if the connection was lost, so `work` must be safe
   * to do twice.
   * @template T @template {IDBTransactionMode} Mode
   * @param {Mode} mode @param {(transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<T>} work
   */
  transact(mode, work) {
    return this.#attempt(mode, work).catch((error) => {
      if (!CONNECTION_LOST.includes(error?.name)) throw error;
      return this.#attempt(mode, work);
    });
  }

  /**
   * A connection that has failed in any way is not used again.
   * @template T @template {IDBTransactionMode} Mode
   * @param {Mode} mode @param {(transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<T>} work
   */
  async #attempt(mode, work) {
    this.#database ??= this.#open();
    const used = this.#database;
    let transaction;
    try {
      transaction = (await withTimeout(OPEN_TIMEOUT_MS, used)).transaction(this.#stores, mode);
      const [result] = await withTimeout(TRANSACTION_TIMEOUT_MS, Promise.all([work(transaction), transaction.done]));
      return result;
    } catch (error) {
      if (this.#database === used) this.#database = undefined;
      used.then((database) => database.close()).catch(() => {});
      if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
      // The requests of an aborted transaction don't say why it was aborted, as for a full disk.
      throw transaction?.error ?? new DOMException("it was broken off", "AbortError");
    }
  }
}
