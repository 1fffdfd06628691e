// Reads a game's rows from wherever they are: the database, localStorage, the earlier releases' database, and memory.
import { titleOf } from "../games.js";
import { showError } from "../messages.js";
import * as database from "./database.js";
import { clearFailure, hasFailed, noteFailure } from "./failures.js";
import { tellListeners } from "./listeners.js";
import * as local from "./local.js";
import { describeStorageError, savingWorked, showStorageNotice } from "./notices.js";
import * as oldWorlds from "./old-worlds.js";
import { pendingWrites } from "./pending.js";

/** @import { StoredRows, UnreadableRow } from "../contract.js" */

/** The games that have been loaded in this tab. @type {Set<string>} */
const loadedGames = new Set();

/** Reads all that this browser has of a game. It never throws. @param {string} game @param {boolean} [withAttachments] */
export async function readGame(game, withAttachments = false) {
  // Rows move from memory and the journal into the database, so in this order none is missed on its way.
  const waiting = pendingWrites(game);
  const unwritten = waiting.flatMap(({ put }) => [...put].map(([key, text]) => ({ key, text })));
  const temporary = local.readRows(game);
  const sources = [game === "gaia" && oldWorlds.readRows(withAttachments), database.readRows(game, withAttachments)];
  const results = await Promise.allSettled(sources);
  const found = results.flatMap((result) => (result.status === "fulfilled" && result.value) || []);
  return {
    settled: found.flatMap(({ rows }) => rows),
    temporary,
    unwritten,
    attachments: new Map([...found, ...waiting].flatMap(({ attachments }) => [...attachments])),
    /** @type {unknown} */
    failure: results.find((result) => result.status === "rejected")?.reason,
  };
}

/** If the database fails, its rows go to the listeners once it works. @param {string} game */
async function readOrRetry(game) {
  const found = await readGame(game);
  if (found.failure) noteFailure(game, found.failure, () => readAgain(game));
  else clearFailure(game);
  return found;
}

/** @param {string} game */
export function hasReadFailed(game) {
  return hasFailed(game);
}

/** For a game that is starting. @param {string} game */
export async function loadRows(game) {
  const { settled, temporary, unwritten } = await readOrRetry(game);
  loadedGames.add(game);
  local.noteLoaded(temporary);
  return { stored: /** @type {StoredRows} */ ({ settled, temporary }), unwritten };
}

/** Gives the listeners a game's rows once more, for a tab that may have missed some. @param {string} game */
export async function readAgain(game) {
  tellListeners(game, (await readOrRetry(game)).settled);
}

export function readAllAgain() {
  return Promise.all([...loadedGames].map(readAgain));
}

/** Undefined if its row has been replaced. @param {string} game @param {string} key @returns {Promise<import("./database.js").Attachment | undefined>} */
export async function readAttachment(game, key) {
  const waiting = pendingWrites(game).find(({ attachments }) => attachments.has(key));
  if (waiting) return waiting.attachments.get(key);
  return oldWorlds.ownsKey(key) ? oldWorlds.readAttachment(key) : database.readAttachment(game, key);
}

/** Says that rows can't be read. They hold up no other row, and stay unless the user has them set aside. @param {string} game @param {UnreadableRow[]} rows */
export function reportUnreadable(game, rows) {
  const owner = `unreadable ${game}`;
  // The earlier releases' database has no place for rows that are set aside.
  const movable = rows.filter(({ key }) => !oldWorlds.ownsKey(key));
  const action = async () => {
    try {
      for (const { key } of movable) await (local.ownsKey(key) ? local : database).setAside(game, key);
      savingWorked(owner);
    } catch (cause) {
      showError(`It can't be set aside: ${describeStorageError(cause)}.`);
    }
  };
  const sentence = `Something stored in ${titleOf(game)} can't be read, and is left as it is: ${rows[0]?.reason}.`;
  showStorageNotice(owner, sentence, [{ label: movable.length > 0 ? "Set it aside" : "OK", action }]);
}
