// Worlds in IndexedDB. A write needs no read first, so it can finish as the page closes.
import { migrate, versionOf } from "../../shell.js";

/** @import { Diagnostic, gaia } from "../../contract.js" */
/**
 * The first release's records lack the optional fields, here and in the contents.
 * @typedef {object} WorldEntry
 * @property {string} key Changes with each write.
 * @property {string} id Stays, for as long as one tab goes on with the world.
 * @property {string} name
 * @property {number} savedAt
 * @property {gaia.Portrait} [portrait]
 */
/**
 * @typedef {object} Contents
 * @property {string | Blob} text
 * @property {import("./sprites.js").Costume[]} costumes
 * @property {boolean} [paused]
 * @property {Diagnostic[]} [notes]
 * @property {gaia.ImageList} [imagelist]
 */
/** @typedef {{entry: WorldEntry, contents: Contents}} WorldRecord */
/** @typedef {{entries: IDBObjectStore, contents: IDBObjectStore}} Stores */

/** The list is apart from the contents, which can be large. */
const STORES = ["entries", "contents"];
/**
 * Each takes the database's stores one version on. Adding one is what raises that version.
 * @type {((upgrade: IDBTransaction) => void)[]}
 */
const UPGRADES = [
  ({ db }) => {
    for (const store of STORES) db.createObjectStore(store);
  },
];
/**
 * A record's contents are migrated as they are read. Their text is a save, which has a version of its own again.
 * From version 2 it may be a blob.
 * @type {import("../../envelope.js").Format}
 */
const RECORD = { name: "quad-gaia", migrations: [(contents) => contents] };
/** The game's start waits for this one. */
const OPENING_PATIENCE_MS = 3000;
const TRANSACTION_PATIENCE_MS = 20_000;
/** What a connection says once the browser has closed it, as iOS does in a background tab. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError"];

/** One connection for all, so that reads and writes run in the order in which they are asked for. @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template T @param {number} patienceMs @param {Promise<T>} answer @returns {Promise<T>} */
function within(patienceMs, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's storage isn't answering")), patienceMs);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function connect() {
  const request = indexedDB.open("quad-gaia", UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(/** @type {IDBTransaction} */ (request.transaction));
  };
  const opened = await result(request).catch((error) => {
    throw error.name === "VersionError" ? new Error("a newer Quad Arcade keeps the worlds now; reload for it") : error;
  });
  // A newer release in another tab must be able to upgrade.
  opened.onversionchange = () => opened.close();
  return opened;
}

/** A connection that has failed in any way is not used again. @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
async function attempt(mode, work) {
  connection ??= connect();
  const used = connection;
  try {
    const transaction = (await within(OPENING_PATIENCE_MS, used)).transaction(STORES, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("it was broken off", "AbortError"));
    });
    const done = work({ entries: transaction.objectStore("entries"), contents: transaction.objectStore("contents") });
    await within(TRANSACTION_PATIENCE_MS, Promise.all([done, ended]));
    return done;
  } catch (error) {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    throw error;
  }
}

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work Safe to do twice. */
function transact(mode, work) {
  return attempt(mode, work).catch((error) => {
    if (!CONNECTION_LOST.includes(error?.name)) throw error;
    return attempt(mode, work);
  });
}

/** Records of a later version are neither shown nor touched. @param {Stores} stores @returns {Promise<(WorldEntry & {version: number})[]>} */
async function known({ entries }) {
  const readable = (await result(entries.getAll())).filter((entry) => entry?.version <= versionOf(RECORD));
  return readable.map((entry) => ({ id: entry.key, ...entry }));
}

/** @param {Stores} stores @param {string} id */
async function entryOf(stores, id) {
  return (await known(stores)).find((entry) => entry.id === id);
}

/** @param {Contents} contents */
export async function textOf({ text }) {
  return typeof text === "string" ? text : text.text();
}

export function listWorlds() {
  return transact("readonly", known);
}

/** Undefined if it is no longer there. @param {string} id @returns {Promise<WorldRecord | undefined>} */
export function readWorld(id) {
  return transact("readonly", async (stores) => {
    const entry = await entryOf(stores, id);
    const contents = entry && (await result(stores.contents.get(entry.key)));
    return contents && entry && { entry, contents: migrate(RECORD, entry.version, contents) };
  });
}

/** @param {Stores} stores @param {string[]} keys */
function remove({ entries, contents }, keys) {
  for (const key of keys) for (const store of [entries, contents]) store.delete(key);
}

/** @param {WorldRecord} record @param {string[]} replaces Keys. */
export function writeWorld({ entry, contents }, replaces) {
  return transact("readwrite", async (stores) => {
    stores.contents.put(contents, entry.key);
    stores.entries.put({ ...entry, version: versionOf(RECORD) }, entry.key);
    remove(stores, replaces);
    stores.entries.transaction.commit();
  });
}

/** @param {string} id @param {string} name */
export function renameWorld(id, name) {
  return transact("readwrite", async (stores) => {
    const entry = await entryOf(stores, id);
    if (entry) stores.entries.put({ ...entry, name }, entry.key);
  });
}

/** @param {string} id @param {string[]} replaced The keys of its older records that may still be there. */
export function forgetWorld(id, replaced) {
  return transact("readwrite", async (stores) => {
    const entry = await entryOf(stores, id);
    remove(stores, entry ? [entry.key, ...replaced] : replaced);
  });
}
