// Worlds in IndexedDB. Each write makes a new record and deletes the one that it continues, so it needs no read
// first and can finish as the page closes. Two tabs that continue one world end up with a record each.

/** @typedef {import("../types.js").WorldEntry} WorldEntry @typedef {{text: string, costumes: import("../types.js").Costume[], paused?: boolean}} Contents */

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

/** @type {IDBDatabase | undefined} */
let database;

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
  database = opened;
  return opened;
}

/** @param {string} store */
async function reader(store) {
  return (database ?? (await connect())).transaction(store).objectStore(store);
}

/** @param {(store: IDBObjectStore) => void} change For each of the stores. @returns {Promise<unknown>} */
async function write(change) {
  const transaction = (database ?? (await connect())).transaction(STORES, "readwrite");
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

/** @param {{key: string, name: string}} entry @param {Contents} contents @param {string | undefined} oldKey */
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
