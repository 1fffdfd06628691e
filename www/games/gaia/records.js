// The kept worlds: those in the database, and those that are still on their way into it. A record that can't be
// written waits here, where it outlives a restart of the game, and is tried again until it can.
import { askToPersist, savingFailed, savingWorked } from "../../shell.js";
import { deleteWorld, listWorlds, readWorld, renameWorld, writeWorld } from "./database.js";

/** @import { WorldRecord } from "./database.js" */
/** `replaces` has the keys of older records. `hasEdits` is false where only time has passed. @typedef {WorldRecord & {replaces: string[], hasEdits: boolean}} Unwritten */
/** @typedef {{renamed?: {id: string, name: string}, isFromOtherTab?: boolean}} Change */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** The records that are not in the database yet, by key. @type {Map<string, Unwritten>} */
const unwritten = new Map();
const otherTabs = new BroadcastChannel("quad-gaia");
/** @type {(change: Change) => unknown} */
let onChange = () => {};
let retryMs = FIRST_RETRY_MS;
/** Set for as long as storage is failing. @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

otherTabs.onmessage = ({ data }) => onChange({ ...data, isFromOtherTab: true });

/** Sets the one listener for changes in this tab and in others. @param {typeof onChange} listener */
export function watchKept(listener) {
  onChange = listener;
}

/** @param {Change} [change] */
function changed(change = {}) {
  otherTabs.postMessage(change);
  onChange(change);
}

/** @param {unknown} cause */
function failed(cause) {
  savingFailed("gaia", cause, [{ label: "Try again", action: retry }]);
  retryTimer ??= setTimeout(retry, retryMs);
}

function worked() {
  changed();
  if (unwritten.size > 0) return;
  clearTimeout(retryTimer);
  retryTimer = undefined;
  retryMs = FIRST_RETRY_MS;
  savingWorked("gaia");
}

async function retry() {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  if (unwritten.size > 0) return Promise.all([...unwritten.values()].map(write));
  if (await listWorlds().catch(failed)) worked();
}

/** @param {Unwritten} record */
async function write(record) {
  try {
    await writeWorld(record, record.replaces);
  } catch (cause) {
    failed(cause);
    return onChange({});
  }
  unwritten.delete(record.entry.key);
  askToPersist();
  worked();
}

/** @param {string} id */
function unwrittenOf(id) {
  return [...unwritten.values()].find(({ entry }) => entry.id === id);
}

/** @param {WorldRecord} record @param {string | null} oldKey @param {boolean} hasEdits */
export function keep(record, oldKey, hasEdits) {
  // If the previous record was never written, this one takes over its deletions and its edits.
  const earlier = unwritten.get(oldKey ?? "");
  const replaces = oldKey ? [oldKey, ...(earlier?.replaces ?? [])] : [];
  const waiting = { ...record, replaces, hasEdits: hasEdits || Boolean(earlier?.hasEdits) };
  unwritten.delete(oldKey ?? "");
  unwritten.set(record.entry.key, waiting);
  return write(waiting);
}

export function hasUnwrittenEdits() {
  return [...unwritten.values()].some(({ hasEdits }) => hasEdits);
}

/** Lists the kept worlds, newest first. `isWhole` is false where the database can't be read. */
export async function listKept() {
  const waiting = [...unwritten.values()];
  const stored = await listWorlds().catch(failed);
  const outdated = waiting.flatMap(({ entry, replaces }) => [entry.key, ...replaces]);
  const entries = [
    ...waiting.map(({ entry }) => ({ ...entry, isUnsaved: unwritten.has(entry.key) && retryTimer !== undefined })),
    ...(stored ?? []).filter(({ key }) => !outdated.includes(key)).map((entry) => ({ ...entry, isUnsaved: false })),
  ];
  return { entries: entries.sort((a, b) => b.savedAt - a.savedAt), isWhole: Boolean(stored) };
}

/** Undefined if the world is no longer there, or can't be read now. @param {string} id */
export async function readKept(id) {
  return unwrittenOf(id) ?? (await readWorld(id).catch(failed)) ?? undefined;
}

/** @param {string} id @param {string} name */
export async function renameKept(id, name) {
  const waiting = unwrittenOf(id);
  if (waiting) waiting.entry.name = name;
  const renaming = renameWorld(id, name).catch(failed);
  // Listeners hear before the write ends, so that a running world is not stored under its old name meanwhile.
  changed({ renamed: { id, name } });
  await renaming;
}

/** @param {string} id */
export async function deleteKept(id) {
  const waiting = unwrittenOf(id);
  unwritten.delete(waiting?.entry.key ?? "");
  await deleteWorld(id, waiting?.replaces ?? []).catch(failed);
  changed();
  // The deletion may have made room for the records that are waiting.
  if (retryTimer !== undefined) await retry();
}
