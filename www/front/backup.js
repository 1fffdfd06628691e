// Writes all that this browser keeps to one file, and merges such a file into it.
import { download } from "../dom.js";
import { NotArrived } from "../loading.js";
import { sendInput } from "../running.js";
import { describe } from "../saving.js";
import { today } from "./days.js";
import { listWorlds, loadDatabase, loadLobby, readStores } from "./holdings.js";

/** @import { lobby } from "../contract.js" @import { WorldRecord } from "../games/gaia/database.js" */

/** @param {WorldRecord} record @returns {lobby.PackedWorld} */
function pack({ entry: { id, key, name, savedAt, portrait }, contents }) {
  const { text, paused = false, notes = [], imagelist = null } = contents;
  const costumes = contents.costumes.map(({ name, bytes, transparent }) => {
    const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
    return { name, base64, transparent };
  });
  return { id, key, name, saved_at: savedAt, portrait: portrait ?? null, paused, notes, imagelist, costumes, text };
}

/** @param {lobby.PackedWorld} world @returns {WorldRecord} */
function unpack({ id, key, name, saved_at, portrait, paused, notes, imagelist, text, ...world }) {
  const costumes = world.costumes.map(({ name, base64, transparent }) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
    return { name, bytes, transparent };
  });
  return {
    entry: { id, key, name, savedAt: saved_at, ...(portrait && { portrait }) },
    contents: { text, costumes, paused, notes, ...(imagelist && { imagelist }) },
  };
}

/** Returns the names of the worlds that it had no room for. */
export async function backUp() {
  const worlds = [];
  for (const { id } of await listWorlds()) {
    const record = await (await loadDatabase()).readWorld(id);
    if (record) worlds.push(pack(record));
  }
  /** @type {lobby.Backup} */
  const contents = { stores: readStores(), worlds };
  /** @type {lobby.Written} */
  const { text, left_out } = JSON.parse((await loadLobby()).write_backup(JSON.stringify(contents)));
  download(`quad-arcade-${today()}.json`, new Blob([text]));
  return left_out;
}

/** Returns whether anything was new. @param {Uint8Array} bytes */
async function merge(bytes) {
  const [module, database] = await Promise.all([loadLobby(), loadDatabase()]);
  // The game on show stores what it has.
  sendInput("blur");
  const known = await database.listWorlds();
  // Nothing waits between reading the stores and writing them, so no game can write in between.
  /** @type {lobby.Holdings} */
  const holdings = { stores: readStores(), worlds: known.map(({ id, key }) => ({ id, key })) };
  /** @type {lobby.Backup} */
  const { stores, worlds } = JSON.parse(module.merge_backup(bytes, JSON.stringify(holdings)));
  for (const [game, text] of Object.entries(stores)) localStorage.setItem(`quad.${game}`, String(text));
  for (const world of worlds) await database.writeWorld(unpack(world), []);
  return Object.keys(stores).length + worlds.length > 0;
}

/** Returns why not, if it fails. Else the page starts afresh, as running games know only what they read as they began. @param {Uint8Array} bytes */
export async function restore(bytes) {
  try {
    const news = (await merge(bytes))
      ? "The backup is restored, beside all that was here already."
      : "Everything in that backup was here already.";
    history.pushState({ news }, "", "#/");
    location.reload();
  } catch (cause) {
    if (cause instanceof NotArrived) throw cause;
    return describe(cause);
  }
}
