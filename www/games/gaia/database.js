// Kept worlds in IndexedDB. A write needs no read first, so it can finish as the page closes.
import { openDB } from "idb";
import { migrate, versionOf } from "../../shell.js";

/** @import { IDBPDatabase, IDBPObjectStore, IDBPTransaction } from "idb" */
/** @import { Diagnostic, gaia } from "../../contract.js" */
/**
 * What the list of kept worlds shows. The names of the fields, here and in `Contents`, are stored and can't change.
 * @typedef {object} WorldEntry
 * @property {string} key Changes with each write.
 * @property {string} id Stays the same for as long as one tab goes on with the world.
 * @property {string} name
 * @property {number} savedAt
 * @property {gaia.Thumbnail} [portrait] The thumbnail, which a record may lack until its world is next opened.
 */
/**
 * @typedef {object} Contents
 * @property {string | Blob} text The world's save, which has a version of its own.
 * @property {import("./sprites.js").SpriteFrame[]} costumes The frames of the world's own sprites.
 * @property {boolean} paused
 * @property {Diagnostic[]} notes
 * @property {gaia.ImageList} [imagelist] Left out if the world has no sprites of its own.
 */
/** @typedef {{entry: WorldEntry, contents: Contents}} WorldRecord */
/**
 * @template {IDBTransactionMode} Mode
 * @typedef {{[Name in "entries" | "contents"]: IDBPObjectStore<any, string[], Name, Mode>}} Stores
 */

/** The entries are apart from the contents, which can be large. */
const STORES = ["entries", "contents"];
/**
 * Each takes the database's stores one version on. Adding one is what raises that version.
 * @type {((transaction: IDBPTransaction<unknown, string[], "versionchange">) => void)[]}
 */
const DATABASE_UPGRADES = [
  ({ db }) => {
    for (const store of STORES) db.createObjectStore(store);
  },
];
/**
 * A record's contents are migrated as they are read. Version 2 added the pause and the notes, and allows a blob as text.
 * @type {import("../../envelope.js").Format}
 */
const RECORD_FORMAT = { name: "quad-gaia", migrations: [(contents) => ({ paused: false, notes: [], ...contents })] };
/** This is short, because the game's start waits for the database to open. */
const OPEN_TIMEOUT_MS = 3000;
const TRANSACTION_TIMEOUT_MS = 20_000;
/** The errors of a connection that the browser has closed, as iOS does in a background tab. */
const CONNECTION_LOST = ["InvalidStateError", "UnknownError", "AbortError"];

/**
 * There is one connection, so that reads and writes run in the order in which they are asked for.
 * @type {Promise<IDBPDatabase> | undefined}
 */
let connection;

/** An entry of version 1 has no id, and goes by its key. @param {WorldEntry & {version: number}} entry */
function migrateEntry(entry) {
  return { ...entry, id: entry.id ?? entry.key };
}

/** @param {number} version @param {object} stored @returns {Contents} */
function migrateContents(version, stored) {
  const contents = /** @type {Contents} */ (migrate(RECORD_FORMAT, version, stored));
  if (contents.imagelist || contents.costumes.length === 0) return contents;
  // Version 1 has sprites without an imagelist, and so has a version 2 record that was restored from its backup.
  const frames = contents.costumes.map(({ name, transparent }) => ({
    line: null,
    name,
    path: "",
    transparent,
    fault: null,
  }));
  return { ...contents, imagelist: { frames, warnings: [] } };
}

/** @template T @param {number} timeoutMs @param {Promise<T>} answer @returns {Promise<T>} */
function withTimeout(timeoutMs, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the browser's storage isn't answering")), timeoutMs);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** An upgrade that another tab blocks simply waits, and so runs into the caller's timeout. */
async function connect() {
  const database = await openDB("quad-gaia", DATABASE_UPGRADES.length, {
    upgrade(_database, oldVersion, _newVersion, transaction) {
      // A failed upgrade also fails the opening, which is where it is reported.
      transaction.done.catch(() => {});
      for (const upgrade of DATABASE_UPGRADES.slice(oldVersion)) upgrade(transaction);
    },
    // A newer release in another tab must be able to upgrade.
    blocking: () => database.close(),
  }).catch((error) => {
    throw error.name === "VersionError" ? new Error("a newer Quad Arcade keeps the worlds now; reload for it") : error;
  });
  return database;
}

/**
 * Runs one transaction. A connection that has failed in any way is not used again.
 * @template T @template {IDBTransactionMode} Mode @param {Mode} mode @param {(stores: Stores<Mode>) => Promise<T>} work
 */
async function attempt(mode, work) {
  connection ??= connect();
  const used = connection;
  let transaction;
  try {
    transaction = (await withTimeout(OPEN_TIMEOUT_MS, used)).transaction(STORES, mode);
    const stores = { entries: transaction.objectStore("entries"), contents: transaction.objectStore("contents") };
    const [result] = await withTimeout(TRANSACTION_TIMEOUT_MS, Promise.all([work(stores), transaction.done]));
    return result;
  } catch (error) {
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
    // The requests of an aborted transaction don't say why it was aborted, as for a full disk.
    throw transaction?.error ?? new DOMException("it was broken off", "AbortError");
  }
}

/**
 * Tries once more on a new connection if the first was lost, so `work` must be safe to do twice.
 * @template T @template {IDBTransactionMode} Mode @param {Mode} mode @param {(stores: Stores<Mode>) => Promise<T>} work
 */
function transact(mode, work) {
  return attempt(mode, work).catch((error) => {
    if (!CONNECTION_LOST.includes(error?.name)) throw error;
    return attempt(mode, work);
  });
}

/** Records of a later version are neither shown nor touched. @param {Stores<"readonly"> | Stores<"readwrite">} stores */
async function readEntries({ entries }) {
  return (await entries.getAll()).filter((entry) => entry?.version <= versionOf(RECORD_FORMAT)).map(migrateEntry);
}

/** @param {Stores<"readonly"> | Stores<"readwrite">} stores @param {string} id */
async function findEntry(stores, id) {
  return (await readEntries(stores)).find((entry) => entry.id === id);
}

/** @param {Stores<"readwrite">} stores @param {string[]} keys */
function deleteRecords({ entries, contents }, keys) {
  return Promise.all(keys.flatMap((key) => [entries.delete(key), contents.delete(key)]));
}

/** @param {Contents} contents */
export async function textOf({ text }) {
  return typeof text === "string" ? text : text.text();
}

export function listWorlds() {
  return transact("readonly", readEntries);
}

/** Undefined if the world is no longer there. @param {string} id @returns {Promise<WorldRecord | undefined>} */
export function readWorld(id) {
  return transact("readonly", async (stores) => {
    const entry = await findEntry(stores, id);
    const contents = entry && (await stores.contents.get(entry.key));
    return contents && entry && { entry, contents: migrateContents(entry.version, contents) };
  });
}

/** @param {WorldRecord} record @param {string[]} replacedKeys */
export function writeWorld({ entry, contents }, replacedKeys) {
  return transact("readwrite", async (stores) => {
    const requests = Promise.all([
      stores.contents.put(contents, entry.key),
      stores.entries.put({ ...entry, version: versionOf(RECORD_FORMAT) }, entry.key),
      deleteRecords(stores, replacedKeys),
    ]);
    // A page that is closing won't be there to hear the requests succeed.
    stores.entries.transaction.commit();
    await requests;
  });
}

/** @param {string} id @param {string} name */
export function renameWorld(id, name) {
  return transact("readwrite", async (stores) => {
    const entry = await findEntry(stores, id);
    if (entry) await stores.entries.put({ ...entry, name }, entry.key);
  });
}

/** @param {string} id @param {string[]} olderKeys The keys of the world's older records that may still be there. */
export function deleteWorld(id, olderKeys) {
  return transact("readwrite", async (stores) => {
    const entry = await findEntry(stores, id);
    await deleteRecords(stores, entry ? [entry.key, ...olderKeys] : olderKeys);
  });
}
