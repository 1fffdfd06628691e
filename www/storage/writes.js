// The writes that are on their way into the database. One that fails waits here, where a backup or a restarted game
// still finds it, and is tried again until it works.
import * as database from "./database.js";
import * as local from "./local.js";
import * as oldWorlds from "./old-worlds.js";

/**
 * @typedef {object} Write
 * @property {string} game
 * @property {Map<string, string>} put Texts, by their keys.
 * @property {Map<string, import("./database.js").Attachment>} attachments
 * @property {Set<string>} remove
 * @property {boolean} isNewWork Otherwise it only tidies what is stored already.
 * @property {boolean} isUrgent Closing the page now would lose an edit, even though nothing has failed.
 * @property {unknown} [failure] Why the last attempt failed.
 */

/** @type {Set<Write>} */
const pending = new Set();

/** @param {string} [game] All games if left out. */
export function pendingWrites(game) {
  return [...pending].filter((write) => !game || write.game === game);
}

/**
 * A write that replaces a row of an earlier one takes all of that one over. Apart, the earlier could remove an old row
 * and the later then fail, which would leave neither.
 * @param {Write} write
 */
export function enqueue(write) {
  const replaced = [...write.remove];
  for (const earlier of pendingWrites(write.game).filter(({ put }) => replaced.some((key) => put.has(key)))) {
    pending.delete(earlier);
    const isKept = (/** @type {[string, unknown]} */ [key]) => !write.remove.has(key);
    write.put = new Map([...earlier.put, ...write.put].filter(isKept));
    write.attachments = new Map([...earlier.attachments, ...write.attachments].filter(isKept));
    write.remove = new Set([...earlier.remove, ...write.remove]);
    write.isNewWork ||= earlier.isNewWork;
    write.isUrgent ||= earlier.isUrgent;
    write.failure ??= earlier.failure;
  }
  pending.add(write);
}

/** Returns whether the database now has the write. @param {Write} write */
export async function attempt(write) {
  try {
    await database.write(write);
  } catch (cause) {
    write.failure = cause;
    return false;
  }
  pending.delete(write);
  local.removeFromJournal(write.game, [...write.put.keys(), ...write.remove]);
  for (const key of write.remove) {
    // A row that is left behind does no harm, and the next visit tidies it away.
    if (oldWorlds.hasRow(key)) await oldWorlds.removeRow(key).catch(console.warn);
    else local.removeRow(key);
  }
  return true;
}
