// Stores each game's rows, and passes them between tabs. What a row holds, and which replaces which, is for the core.
import { titleOf } from "../games.js";
import { sendInput } from "../hosts.js";
import { importScript, loadFailure } from "../loading.js";
import { showError } from "../messages.js";
import * as database from "./database.js";
import * as local from "./local.js";
import { describeStorageError, savingFailed, savingWorked, showStorageNotice } from "./notices.js";
import * as oldWorlds from "./old-worlds.js";
import { attempt, enqueue, pendingWrites } from "./writes.js";

/** @import { Change, Row, StoredRows, UnreadableRow } from "../contract.js" @import { Attachment } from "./database.js" */
/** @typedef {{key: string, attachment: Attachment, hasEdits: boolean}} Attached */
/** `rows` is empty where only the state of this tab's writes has changed. @typedef {(game: string, rows: Row[]) => void} Listener */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

const otherTabs = new BroadcastChannel("quad-arcade");
/** @type {Set<Listener>} */
const listeners = new Set();
/** The games that have been loaded in this tab. @type {Set<string>} */
const loadedGames = new Set();
/** Why a loaded game has yet to get what the database has for it. @type {Map<string, unknown>} */
const failedReads = new Map();
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/** @type {Listener} */
function tellListeners(game, rows) {
  for (const listener of listeners) listener(game, rows);
}

/** Hears of the rows that other tabs and backups bring. @param {Listener} listener @param {AbortSignal} [signal] */
export function watchRows(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

function failedWrites() {
  return pendingWrites().filter(({ failure }) => failure);
}

async function backUp() {
  /** @type {typeof import("../front/backup.js") | undefined} */
  const backup = await importScript("www/front/backup.js").catch(() => showError(loadFailure("The backup")));
  await backup?.downloadBackup();
}

/** Shows or clears the notice, and keeps trying for as long as anything fails. */
function reportFailures() {
  const cause = failedWrites()[0]?.failure ?? [...failedReads.values()][0];
  if (cause) {
    savingFailed("database", cause, [
      { label: "Back up", action: backUp },
      { label: "Try again", action: retryStorage },
    ]);
    retryTimer ??= setTimeout(retryStorage, retryMs);
  } else {
    savingWorked("database");
    retryMs = FIRST_RETRY_MS;
  }
}

/** Tries all that has failed once more. */
export async function retryStorage() {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  await Promise.all([...failedWrites().map(write), ...[...failedReads.keys()].map(readAgain)]);
}

/**
 * Reads all that this browser has of a game, with what is only in this tab's memory. It never throws.
 * @param {string} game @param {boolean} [withAttachments]
 */
export async function readGame(game, withAttachments = false) {
  // Rows move from memory and the journal into the database, so in this order none is missed on its way.
  const waiting = pendingWrites(game);
  const unwritten = waiting.flatMap(({ put }) => [...put].map(([key, text]) => ({ key, text })));
  const temporary = local.readRows(game);
  const sources = [database.readRows(game, withAttachments), game === "gaia" && oldWorlds.readRows(withAttachments)];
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

/** For a game that is starting. If the database fails, its rows go to the listeners once it works. @param {string} game */
export async function loadRows(game) {
  const { settled, temporary, unwritten, failure } = await readGame(game);
  loadedGames.add(game);
  local.noteLoaded(temporary);
  if (failure) failedReads.set(game, failure);
  reportFailures();
  return { stored: /** @type {StoredRows} */ ({ settled, temporary }), unwritten };
}

/** Gives the listeners a game's rows once more, for a tab that may have missed some. @param {string} game */
export async function readAgain(game) {
  const { settled, failure } = await readGame(game);
  if (failure) failedReads.set(game, failure);
  else failedReads.delete(game);
  reportFailures();
  tellListeners(game, settled);
}

/** @param {string} game */
export function hasFailedRead(game) {
  return failedReads.has(game);
}

/** Whether a row is only in memory, because its write has failed. @param {string} key */
export function isUnwritten(key) {
  return failedWrites().some(({ put }) => put.has(key));
}

/** Undefined if its row has been replaced. @param {string} game @param {string} key @returns {Promise<Attachment | undefined>} */
export async function readAttachment(game, key) {
  const waiting = pendingWrites(game).find(({ attachments }) => attachments.has(key));
  if (waiting) return waiting.attachments.get(key);
  return oldWorlds.hasRow(key) ? oldWorlds.readAttachment(key) : database.readAttachment(game, key);
}

/** @param {import("./writes.js").Write} pending */
async function write(pending) {
  const { game, put, attachments, failure } = pending;
  const hasWorked = await attempt(pending);
  // Only now can another tab read the attachments.
  const rows = [...attachments.keys()].map((key) => ({ key, text: put.get(key) }));
  if (hasWorked && rows.length > 0) otherTabs.postMessage({ game, rows });
  reportFailures();
  if (failure || !hasWorked) tellListeners(game, []);
  return hasWorked;
}

/** @param {string} game @param {Change} change @param {Attached[]} attached @returns {import("./writes.js").Write} */
function toWrite(game, { put, remove }, attached) {
  const texts = new Map(put.map(({ key, text }) => [key, text]));
  const used = attached.filter(({ key }) => texts.has(key));
  const attachments = new Map(used.map(({ key, attachment }) => [key, attachment]));
  const isUrgent = used.length > 0 && attached.some(({ hasEdits }) => hasEdits);
  return { game, put: texts, attachments, remove: new Set(remove), isNewWork: true, isUrgent };
}

/** Starts a write, and tells the other tabs of each row that needs no attachment. @param {import("./writes.js").Write} next */
function begin(next) {
  const rows = [...next.put].filter(([key]) => !next.attachments.has(key)).map(([key, text]) => ({ key, text }));
  if (rows.length > 0) otherTabs.postMessage({ game: next.game, rows });
  enqueue(next);
  return write(next);
}

/** Stores what a game has changed. @param {string} game @param {Change} change @param {Attached[]} attached */
export function store(game, change, attached) {
  const next = toWrite(game, change, attached);
  const plainRows = new Map([...next.put].filter(([key]) => !next.attachments.has(key)));
  if (local.addToJournal(game, plainRows)) local.removeFromJournal(game, next.remove);
  else next.isUrgent = true;
  return begin(next);
}

/**
 * Stores what a backup adds, and gives it to this tab's games too. Returns whether it has all been written.
 * @param {{game: string, change: Change, attached: Attached[]}[]} restored
 */
export async function storeRestored(restored) {
  const writes = restored.map(({ game, change, attached }) =>
    begin({ ...toWrite(game, change, attached), isUrgent: true }),
  );
  for (const game of new Set(restored.map(({ game }) => game))) {
    tellListeners(
      game,
      restored.filter((each) => each.game === game).flatMap(({ change }) => change.put),
    );
  }
  return (await Promise.all(writes)).every(Boolean);
}

/** @param {string} game @param {Change} change */
export function tidy(game, change) {
  return begin({ ...toWrite(game, change, []), isNewWork: false });
}

/** Says that rows can't be read. They hold up no other row, and stay unless the user has them set aside. @param {string} game @param {UnreadableRow[]} rows */
export function reportUnreadable(game, rows) {
  const owner = `unreadable ${game}`;
  const setAside = async () => {
    try {
      for (const { key } of rows) await (local.hasRow(key) ? local : database).setAside(game, key);
      savingWorked(owner);
    } catch (cause) {
      showError(`It can't be set aside: ${describeStorageError(cause)}.`);
    }
  };
  const sentence = `Something stored in ${titleOf(game)} can't be read, and is left as it is: ${rows[0]?.reason}.`;
  showStorageNotice(owner, sentence, [{ label: "Set it aside", action: setAside }]);
}

export function setUpStorage() {
  otherTabs.onmessage = ({ data }) => tellListeners(data.game, data.rows);
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && [...loadedGames].map(readAgain));
  addEventListener("beforeunload", (event) => {
    // A blur makes the game on show store its latest state.
    sendInput("blur");
    const isAtRisk = pendingWrites().some(({ isUrgent, isNewWork, failure }) => isUrgent || (isNewWork && failure));
    if (isAtRisk) event.preventDefault();
  });
}
