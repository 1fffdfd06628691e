// Moves data between the browser's storage and the core, which writes backups and merges them.

import { listWorlds, textOf, writeWorld } from "../games/gaia/database.js";
import { listKept, readKept } from "../games/gaia/records.js";
import { describeStorageError, download, LoadError, sendInput, storageKey } from "../shell.js";
import { today } from "./days.js";
import { loadSavedDataModule, readGameData } from "./saved-data.js";

/** @import { saved_data } from "../contract.js" @import { WorldRecord } from "../games/gaia/database.js" */
/** @import { SavedDataModule } from "./saved-data.js" */

/** @param {WorldRecord} record @param {SavedDataModule} core @returns {Promise<saved_data.World>} */
async function toBackupWorld({ entry, contents }, core) {
  return {
    id: entry.id,
    key: entry.key,
    name: entry.name,
    saved_at: entry.savedAt,
    thumbnail: entry.portrait ?? null,
    paused: contents.paused ?? false,
    notes: contents.notes ?? [],
    imagelist: contents.imagelist ?? null,
    sprite_frames: contents.costumes.map(({ name, bytes, transparent }) => ({
      name,
      base64: core.to_base64(new Uint8Array(bytes)),
      transparent,
    })),
    save: await textOf(contents),
  };
}

/** @param {saved_data.World} world @param {SavedDataModule} core @returns {WorldRecord} */
function toWorldRecord({ id, key, name, saved_at, thumbnail, paused, notes, imagelist, sprite_frames, save }, core) {
  const frames = sprite_frames.map(({ name, base64, transparent }) => ({
    name,
    bytes: /** @type {ArrayBuffer} */ (core.from_base64(base64).buffer),
    transparent,
  }));
  return {
    entry: { id, key, name, savedAt: saved_at, ...(thumbnail && { portrait: thumbnail }) },
    contents: { text: save, costumes: frames, paused, notes, ...(imagelist && { imagelist }) },
  };
}

/** Downloads a backup, which includes worlds that storage has had no room for. Returns the warnings to show. */
export async function backUp() {
  const core = await loadSavedDataModule();
  const { entries, isWhole } = await listKept();
  const records = (await Promise.all(entries.map(({ id }) => readKept(id)))).filter((record) => record !== undefined);
  const worlds = await Promise.all(records.map((record) => toBackupWorld(record, core)));
  /** @type {saved_data.BackupRequest} */
  const request = {
    contents: { games: readGameData(), worlds },
    has_all_worlds: isWhole && records.length === entries.length,
  };
  /** @type {saved_data.BackupFile} */
  const { text, warnings } = JSON.parse(core.create_backup(JSON.stringify(request)));
  download(`quad-arcade-${today()}.json`, new Blob([text]));
  return warnings;
}

/**
 * If any write fails, puts back what was there before.
 * @param {Record<string, string>} games
 * @param {Record<string, string>} before
 */
function writeGameData(games, before) {
  const written = [];
  try {
    for (const [game, text] of Object.entries(games)) {
      localStorage.setItem(storageKey(game), text);
      written.push(game);
    }
  } catch (cause) {
    for (const game of written.reverse()) {
      if (before[game] === undefined) localStorage.removeItem(storageKey(game));
      else localStorage.setItem(storageKey(game), before[game]);
    }
    throw cause;
  }
}

/** Returns the notice for the front page. @param {string} text */
async function mergeIntoStorage(text) {
  const core = await loadSavedDataModule();
  // A blur makes the game on show store its latest state.
  sendInput("blur");
  const localWorlds = (await listWorlds()).map(({ id, key, name }) => ({ id, key, name }));
  // There is no `await` between reading localStorage and writing it, so no game can write in between.
  /** @type {saved_data.LocalData} */
  const local = { games: readGameData(), worlds: localWorlds };
  /** @type {saved_data.Backup} */
  const { games, worlds } = JSON.parse(core.merge_backup(text, JSON.stringify(local)));
  writeGameData(games, local.games);

  /** @type {saved_data.RestoreResult} */
  const result = { changes: Object.keys(games).length + worlds.length, failed_worlds: [] };
  for (const world of worlds) {
    const reason = await writeWorld(toWorldRecord(world, core), []).catch(describeStorageError);
    if (reason) result.failed_worlds.push({ name: world.name, reason });
  }
  return core.restore_notice(JSON.stringify(result));
}

/**
 * Restores a backup and reloads the page, because running games read their storage only as they start.
 * @param {string} text
 * @returns {Promise<string | undefined>} The reason, if the backup was refused.
 */
export async function restore(text) {
  try {
    history.pushState({ restoreNotice: await mergeIntoStorage(text) }, "", "#/");
    location.reload();
  } catch (cause) {
    if (cause instanceof LoadError) throw cause;
    return describeStorageError(cause);
  }
}
