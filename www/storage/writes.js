// Writes the rows that the core has changed. What a row holds, and which replaces which, is for the core.
import * as database from "./database.js";
import { joinFailureSharing, shareFailure, shareRecovery } from "./failure-sharing.js";
import { clearFailure, hasFailed, noteFailure } from "./failures.js";
import { tellListeners, tellOtherTabs } from "./listeners.js";
import * as local from "./local.js";
import * as oldWorlds from "./old-worlds.js";
import { enqueue, pending, rowsOf } from "./pending.js";

/** @import { Change } from "../contract.js" @import { Write } from "./pending.js" */
/** @typedef {{key: string, attachment: import("./database.js").Attachment, hasEdits: boolean}} Attached */

export function shareFailedWrites() {
  joinFailureSharing(attempt);
}

/** @param {string} game @param {Change} change @param {Attached[]} attached @returns {Write} */
function toWrite(game, { put, remove, deleted }, attached) {
  const texts = new Map(put.map(({ key, text }) => [key, text]));
  const used = attached.filter(({ key }) => texts.has(key));
  const attachments = new Map(used.map(({ key, attachment }) => [key, attachment]));
  const isUrgent = used.length > 0 && attached.some(({ hasEdits }) => hasEdits);
  return {
    game,
    put: texts,
    attachments,
    remove: new Set(remove),
    deleted: new Set(deleted),
    isNewWork: true,
    isUrgent,
  };
}

/** Removes the rows that are outside the database. One that is left behind does no harm. @param {Set<string>} keys */
async function removeElsewhere(keys) {
  for (const key of keys) {
    if (oldWorlds.ownsKey(key)) await oldWorlds.removeRow(key).catch(console.warn);
    else local.removeRow(key);
  }
}

/**
 * Full storage refuses even the small row that marks a deletion, so the deleted rows go first. No other row may, as its
 * item would be gone altogether if the second write failed too.
 * @param {Write} write
 */
async function writeMakingRoom(write) {
  try {
    await database.write(write);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    if (!isFull || write.deleted.size === 0) throw cause;
    await database.write({ ...write, put: new Map(), attachments: new Map(), remove: write.deleted });
    await removeElsewhere(write.deleted);
    await database.write(write);
  }
}

/** Returns whether the database now has the write. @param {Write} write */
async function attempt(write) {
  const { game } = write;
  const hadFailed = hasFailed(write);
  try {
    await writeMakingRoom(write);
  } catch (cause) {
    // A later write may have taken this one over meanwhile.
    if (!pending.has(write)) return false;
    noteFailure(write, cause, () => attempt(write));
    if (!write.isShared) shareFailure(write, cause);
    if (!hadFailed) tellListeners(game, []);
    return false;
  }
  pending.delete(write);
  clearFailure(write);
  local.removeFromJournal(game, [...write.put.keys(), ...write.remove]);
  // Only now can another tab read the attachments.
  tellOtherTabs(game, rowsOf(write, true));
  if (hadFailed) {
    tellListeners(game, []);
    shareRecovery(write);
  }
  await removeElsewhere(write.remove);
  return true;
}

/** @param {Write} write */
function announce(write) {
  tellOtherTabs(write.game, rowsOf(write, false));
  enqueue(write, () => attempt(write));
}

/** Stores what a game has changed. @param {string} game @param {Change} change @param {Attached[]} attached */
export function store(game, change, attached) {
  const write = toWrite(game, change, attached);
  local.removeFromJournal(game, write.deleted);
  const hasRoom = local.addToJournal(game, rowsOf(write, false));
  if (hasRoom) local.removeFromJournal(game, write.remove);
  write.isUrgent ||= !hasRoom;
  announce(write);
  return attempt(write);
}

/** @param {string} game @param {Change} change */
export function tidy(game, change) {
  const write = { ...toWrite(game, change, []), isNewWork: false };
  announce(write);
  return attempt(write);
}

/**
 * Stores what a backup adds, and gives it to this tab's games too. Returns whether it has all been written.
 * @param {{game: string, change: Change, attached: Attached[]}[]} restored
 */
export async function storeRestored(restored) {
  const writes = restored.map(({ game, change, attached }) => ({ ...toWrite(game, change, attached), isUrgent: true }));
  for (const write of writes) announce(write);
  for (const game of new Set(restored.map(({ game }) => game))) {
    tellListeners(
      game,
      restored.filter((each) => each.game === game).flatMap(({ change }) => change.put),
    );
  }
  let isWritten = true;
  // They go one at a time, so that none runs out of time while it waits for the others.
  for (const write of writes) if (pending.has(write) && !(await attempt(write))) isWritten = false;
  return isWritten;
}
