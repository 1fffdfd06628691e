// Worlds in IndexedDB. A write needs no read first, so it can finish as the page closes.

/** @typedef {{version: number, key: string, name: string, savedAt: number}} WorldEntry */
/** @typedef {{text: string, costumes: import("./sprites.js").Costume[], paused?: boolean}} Contents */

/** The list is apart from the contents, which can be large. */
const STORES = ["entries", "contents"];
/**
 * Each takes the database, and the records in it, one version on. Adding one is what raises the version.
 * The text of a world is a save, which has a version of its own.
 * @type {((upgrade: IDBTransaction) => void)[]}
 */
const UPGRADES = [
  ({ db }) => {
    for (const store of STORES) db.createObjectStore(store);
  },
];
const VERSION = UPGRADES.length;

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
  const request = indexedDB.open("quad-gaia", VERSION);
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

/** Newest first. Records of another version are neither shown nor touched. @returns {Promise<WorldEntry[]>} */
export async function listWorlds() {
  const entries = await result((await reader("entries")).getAll());
  return entries.filter((entry) => entry?.version === VERSION).sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {WorldEntry} entry @returns {Promise<Contents>} */
export async function readWorld({ key }) {
  const contents = await result((await reader("contents")).get(key));
  if (typeof contents?.text !== "string") throw new Error("that world is no longer stored under this name");
  return contents;
}

/** @param {{key: string, name: string}} entry @param {Contents} contents @param {string | null} oldKey */
export function writeWorld(entry, contents, oldKey) {
  return write((store) => {
    store.put(store.name === "contents" ? contents : { ...entry, version: VERSION, savedAt: Date.now() }, entry.key);
    if (oldKey) store.delete(oldKey);
  });
}

/** @param {string} key */
export function forgetWorld(key) {
  return write((store) => store.delete(key));
}
