// The writes that are on their way into the database. One that fails waits here, where a backup or a restarted game
// still finds it.
import { clearFailure, hasFailed, passOnFailure } from "./failures.js";

/**
 * @typedef {object} Write
 * @property {string} game
 * @property {Map<string, string>} put Texts, by their keys.
 * @property {Map<string, import("./database.js").Attachment>} attachments
 * @property {Set<string>} remove
 * @property {Set<string>} deleted Those of `remove` that may go even if nothing can be put.
 * @property {boolean} isNewWork Otherwise it only tidies what is stored already.
 * @property {boolean} isUrgent Closing the page now would lose an edit, even though nothing has failed.
 * @property {boolean} [isShared] The other tabs have been given a copy.
 */

/** @type {Set<Write>} */
export const pending = new Set();

/** The rows that a write puts, with an attachment or without. @param {Write} write @param {boolean} withAttachment */
export function rowsOf({ put, attachments }, withAttachment) {
  return [...put].filter(([key]) => attachments.has(key) === withAttachment).map(([key, text]) => ({ key, text }));
}

/** @param {string} game */
export function pendingWrites(game) {
  return [...pending].filter((write) => write.game === game);
}

/**
 * A write that replaces a row of an earlier one takes all of that one over. Apart, the earlier could remove an old row
 * and the later then fail, which would leave neither.
 * @param {Write} write @param {() => Promise<unknown>} retry
 */
export function enqueue(write, retry) {
  const replaced = [...write.remove];
  for (const earlier of pendingWrites(write.game).filter(({ put }) => replaced.some((key) => put.has(key)))) {
    pending.delete(earlier);
    passOnFailure(earlier, write, retry);
    const isKept = (/** @type {[string, unknown]} */ [key]) => !write.remove.has(key);
    // If all that the earlier write puts has been deleted since, then so have the rows that it replaces.
    if ([...earlier.put.keys()].every((key) => write.deleted.has(key)))
      write.deleted = new Set([...earlier.remove, ...write.deleted]);
    write.put = new Map([...earlier.put, ...write.put].filter(isKept));
    write.attachments = new Map([...earlier.attachments, ...write.attachments].filter(isKept));
    write.remove = new Set([...earlier.remove, ...write.remove]);
    write.isNewWork ||= earlier.isNewWork;
    write.isUrgent ||= earlier.isUrgent;
  }
  pending.add(write);
}

/** Takes rows out of the failed writes, and drops each write that this leaves empty. @param {string} game @param {string[]} keys */
export function withdraw(game, keys) {
  for (const write of pendingWrites(game).filter(hasFailed)) {
    const withdrawn = keys.filter((key) => write.put.delete(key));
    for (const key of withdrawn) write.attachments.delete(key);
    if (withdrawn.length === 0 || write.put.size > 0) continue;
    pending.delete(write);
    clearFailure(write);
  }
}

/** The keys of a game's rows that are only in memory, because their writes have failed. @param {string} game */
export function unwrittenKeys(game) {
  return new Set(pendingWrites(game).flatMap((write) => (hasFailed(write) ? [...write.put.keys()] : [])));
}

export function wouldLeavingLoseWork() {
  return [...pending].some((write) => write.isUrgent || (write.isNewWork && hasFailed(write)));
}
