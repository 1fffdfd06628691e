// Writes all that this browser keeps to one file, and merges such a file into it.

import { listWorlds, textOf, writeWorld } from "../games/gaia/database.js";
import { listKept, readKept } from "../games/gaia/records.js";
import { describe, download, keyOf, LoadError, sendInput } from "../shell.js";
import { today } from "./days.js";
import { loadSavedData, readStores } from "./holdings.js";

/** @import { saved_data } from "../contract.js" @import { WorldRecord } from "../games/gaia/database.js" */

/** @param {WorldRecord} record @returns {Promise<saved_data.PackedWorld>} */
async function pack({ entry: { id, key, name, savedAt, portrait }, contents }) {
  const { paused = false, notes = [], imagelist = null } = contents;
  const text = await textOf(contents);
  const costumes = contents.costumes.map(({ name, bytes, transparent }) => {
    const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
    return { name, base64, transparent };
  });
  return { id, key, name, saved_at: savedAt, portrait: portrait ?? null, paused, notes, imagelist, costumes, text };
}

/** @param {saved_data.PackedWorld} world @returns {WorldRecord} */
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

/** Returns a sentence for each thing that it left out. Worlds that storage has no room for are in it too. */
export async function backUp() {
  const { entries, isWhole } = await listKept();
  const records = (await Promise.all(entries.map(({ id }) => readKept(id)))).filter((record) => record !== undefined);
  /** @type {saved_data.Backup} */
  const contents = { stores: readStores(), worlds: await Promise.all(records.map(pack)) };
  /** @type {saved_data.Written} */
  const { text, left_out } = JSON.parse((await loadSavedData()).write_backup(JSON.stringify(contents)));
  download(`quad-arcade-${today()}.json`, new Blob([text]));
  const hasAllWorlds = isWhole && records.length === entries.length;
  return hasAllWorlds ? left_out : [...left_out, "The backup is without the worlds that can't be read just now."];
}

/** All of them or none. @param {saved_data.Backup["stores"]} stores @param {Record<string, string>} before */
function writeStores(stores, before) {
  const written = [];
  try {
    for (const [game, text] of Object.entries(stores)) {
      localStorage.setItem(keyOf(game), String(text));
      written.push(game);
    }
  } catch (cause) {
    for (const game of written.reverse()) {
      if (before[game] === undefined) localStorage.removeItem(keyOf(game));
      else localStorage.setItem(keyOf(game), before[game]);
    }
    throw cause;
  }
}

/** Returns what to say of it. @param {string} text */
async function merge(text) {
  const module = await loadSavedData();
  // The game on show stores what it has.
  sendInput("blur");
  const known = (await listWorlds()).map(({ id, key, name }) => ({ id, key, name }));
  // Nothing waits between reading the stores and writing them, so no game can write in between.
  const before = readStores();
  /** @type {saved_data.Holdings} */
  const holdings = { stores: before, worlds: known };
  /** @type {saved_data.Backup} */
  const { stores, worlds } = JSON.parse(module.merge_backup(text, JSON.stringify(holdings)));
  writeStores(stores, before);
  const failures = [];
  for (const world of worlds) {
    const failure = await writeWorld(unpack(world), []).catch(describe);
    if (failure) failures.push(`“${world.name}”: ${failure}`);
  }
  if (failures.length > 0) return `The backup is restored, but for ${failures.join("; ")}.`;
  const hasNews = Object.keys(stores).length + worlds.length > 0;
  return hasNews ? "The backup is restored, beside all that was here." : "Everything in that backup was here already.";
}

/** Returns why not, if it fails. Else the page starts afresh, as running games know only what they read as they began. @param {string} text */
export async function restore(text) {
  try {
    history.pushState({ news: await merge(text) }, "", "#/");
    location.reload();
  } catch (cause) {
    if (cause instanceof LoadError) throw cause;
    return describe(cause);
  }
}
