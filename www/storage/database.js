// The rows of all the games in IndexedDB. A write needs no read first, so it can finish as the page closes.
import { unwrap } from "idb";
import { Connection } from "./connection.js";

/** @import { Row } from "../contract.js" */
/** Something large that is stored under a row's key and read only on request, such as a world's save. @typedef {object} Attachment */
/** @typedef {{rows: Row[], attachments: Map<string, Attachment>}} Found */

/** Both stores have keys of the form `[game, key]`. */
const database = new Connection("quad-arcade", ["rows", "attachments"]);

/** An array sorts after any string. @param {string} game */
function keysOf(game) {
  return IDBKeyRange.bound([game], [game, []]);
}

/** @param {string} game @param {boolean} withAttachments @returns {Promise<Found>} */
export function readRows(game, withAttachments) {
  return database.transact("readonly", async (transaction) => {
    /** @param {string} name @returns {Promise<[string, any][]>} */
    const read = async (name) => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(keysOf(game)), store.getAll(keysOf(game))]);
      return keys.map((key, index) => [/** @type {string[]} */ (key)[1] ?? "", values[index]]);
    };
    const [rows, attachments] = await Promise.all([read("rows"), withAttachments ? read("attachments") : []]);
    return { rows: rows.map(([key, text]) => ({ key, text: String(text) })), attachments: new Map(attachments) };
  });
}

/** @param {string} game @param {string} key @returns {Promise<Attachment | undefined>} */
export function readAttachment(game, key) {
  return database.transact("readonly", (transaction) => transaction.objectStore("attachments").get([game, key]));
}

/** Writes all or nothing. @param {import("./pending.js").Write} write */
export function write({ game, put, attachments, remove }) {
  return database.transact("readwrite", async (wrapped) => {
    // The transaction's own promise reports any failure, so none is made for each of what may be thousands of requests.
    const transaction = unwrap(wrapped);
    const [rowStore, attachmentStore] = [transaction.objectStore("rows"), transaction.objectStore("attachments")];
    try {
      for (const [key, attachment] of attachments) attachmentStore.put(attachment, [game, key]);
      for (const [key, text] of put) rowStore.put(text, [game, key]);
      for (const key of remove) for (const store of [rowStore, attachmentStore]) store.delete([game, key]);
    } catch (error) {
      // A request that throws leaves the transaction running, with only a part of the write.
      transaction.abort();
      throw error;
    }
    // A page that is closing won't be there when the transaction would commit by itself.
    transaction.commit();
  });
}

/** Moves a row to where no game reads it. @param {string} game @param {string} key */
export function setAside(game, key) {
  return database.transact("readwrite", async (transaction) => {
    const rows = transaction.objectStore("rows");
    const text = await rows.get([game, key]);
    if (text !== undefined) await Promise.all([rows.put(text, [`${game}.aside`, key]), rows.delete([game, key])]);
  });
}
