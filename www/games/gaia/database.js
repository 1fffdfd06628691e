// Worlds in IndexedDB. A write needs no read first, so it can finish as the page closes.
import { migrate, versionOf } from "../../stored.js";

/** @typedef {{version: number, key: string, name: string, savedAt: number}} WorldEntry */
/** @typedef {{text: string, costumes: import("./sprites.js").Costume[], paused?: boolean}} Contents */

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
 * @type {import("../../stored.js").Format}
 */
const RECORD = { name: "quad-gaia", migrations: [] };

/** One connection for all, so that reads and writes run in the order in which they are asked for. @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("quad-gaia", UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(/** @type {IDBTransaction} */ (request.transaction));
  };
  const opened = await result(request);
  // A newer release in another tab must be able to upgrade.
  opened.onversionchange = () => opened.close();
  return opened;
}

function database() {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** @param {string} store */
async function reader(store) {
  return (await database()).transaction(store).objectStore(store);
}

/** @param {(store: IDBObjectStore) => void} change For each of the stores. @returns {Promise<unknown>} */
async function write(change) {
  const transaction = (await database()).transaction(STORES, "readwrite");
  for (const store of STORES) change(transaction.objectStore(store));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Newest first. Records of a later version are neither shown nor touched. @returns {Promise<WorldEntry[]>} */
export async function listWorlds() {
  const entries = await result((await reader("entries")).getAll());
  return entries.filter((entry) => entry?.version <= versionOf(RECORD)).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {WorldEntry} entry @returns {Promise<Contents>} */
export async function readWorld({ key, version }) {
  const contents = await result((await reader("contents")).get(key));
  if (!contents) throw new Error("that world is no longer stored under this name");
  return /** @type {Contents} */ (migrate(RECORD, version, contents));
}

/** @param {{key: string, name: string}} entry @param {Contents} contents @param {string | null} oldKey */
export function writeWorld(entry, contents, oldKey) {
  return write((store) => {
    store.put(
      store.name === "contents" ? contents : { ...entry, version: versionOf(RECORD), savedAt: Date.now() },
      entry.key,
    );
    if (oldKey) store.delete(oldKey);
  });
}

/** @param {string} key */
export function forgetWorld(key) {
  return write((store) => store.delete(key));
}
