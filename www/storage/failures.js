// The reads and writes that have failed. A notice stays, and they are tried again, until each has worked.
import { importScript, loadFailure } from "../loading.js";
import { showError } from "../messages.js";
import { savingFailed, savingWorked } from "./notices.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** By what has failed: a write, or the name of a game that couldn't be read. @type {Map<unknown, {cause: unknown, retry: () => Promise<unknown>}>} */
const failures = new Map();
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

export async function downloadBackup() {
  /** @type {typeof import("../front/backup.js") | undefined} */
  const backup = await importScript("www/front/backup.js").catch(() => showError(loadFailure("The backup")));
  await backup?.backUp();
}

/** @param {unknown} subject @param {unknown} cause @param {() => Promise<unknown>} retry */
export function noteFailure(subject, cause, retry) {
  failures.set(subject, { cause, retry });
  savingFailed("database", cause, [
    { label: "Back up", action: downloadBackup },
    { label: "Try again", action: retryFailures },
  ]);
  retryTimer ??= setTimeout(retryFailures, retryMs);
}

/** @param {unknown} subject */
export function clearFailure(subject) {
  if (!failures.delete(subject) || failures.size > 0) return;
  savingWorked("database");
  retryMs = FIRST_RETRY_MS;
}

/** The notice stays while one write takes another's place. @param {unknown} from @param {unknown} to @param {() => Promise<unknown>} retry */
export function passOnFailure(from, to, retry) {
  const failure = failures.get(from);
  if (failure) failures.set(to, { ...failure, retry });
  failures.delete(from);
}

/** @param {unknown} subject */
export function hasFailed(subject) {
  return failures.has(subject);
}

export function hasFailures() {
  return failures.size > 0;
}

/** @param {unknown} subject */
export function causeOf(subject) {
  return failures.get(subject)?.cause;
}

/** They go one at a time, so that none runs out of time while it waits for the others. */
export async function retryFailures() {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  if (failures.size > 0) retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  for (const subject of [...failures.keys()]) await failures.get(subject)?.retry();
}
