// The worlds that earlier releases kept, in a database of their own. Each stays there until it is next stored or
// deleted, so they move one at a time, and a move that is cut off loses nothing.
import { Connection } from "./connection.js";

/** @import { Found } from "./database.js" */

/** Sets these rows' keys apart from those of today's database. */
const KEY_PREFIX = "old:";
const database = new Connection("quad-gaia", ["entries", "contents"]);

/**
 * The first release stored no notes. @param {any} contents
 * @returns {import("../games/gaia/contents.js").StoredContents}
 */
function migrateContents({ text, costumes, paused = false, notes = [], imagelist = null }) {
  return { version: 3, save: text, sprite_frames: costumes, paused, notes, imagelist, charts: null };
}

/** @param {string} key */
export function ownsKey(key) {
  return key.startsWith(KEY_PREFIX);
}

/** @param {boolean} withAttachments @returns {Promise<Found>} */
export function readRows(withAttachments) {
  return database.transact("readonly", async (transaction) => {
    const attachments = new Map();
    const entries = await transaction.objectStore("entries").getAll();
    const toRow = (/** @type {{key: string}} */ data) => ({
      key: KEY_PREFIX + data.key,
      text: JSON.stringify({ format: "quad-worlds", version: 1, data }),
    });
    for (const { key } of withAttachments ? entries : []) {
      const contents = await transaction.objectStore("contents").get(key);
      if (contents) attachments.set(KEY_PREFIX + key, migrateContents(contents));
    }
    return { rows: entries.map(toRow), attachments };
  });
}

/** @param {string} key */
export function readAttachment(key) {
  return database.transact("readonly", async (transaction) => {
    const contents = await transaction.objectStore("contents").get(key.slice(KEY_PREFIX.length));
    return contents && migrateContents(contents);
  });
}

/** @param {string} key */
export function removeRow(key) {
  return database.transact("readwrite", (transaction) =>
    Promise.all(
      ["entries", "contents"].map((name) => transaction.objectStore(name).delete(key.slice(KEY_PREFIX.length))),
    ),
  );
}
