// The reads and writes that have failed. A notice stays, and they are tried again, until each has worked.
import { downloadBackup } from "./download-backup.js";
import { savingFailed, savingWorked } from "./notices.js";

/** What has failed: a write, or the reading of the game with this name. @typedef {import("./pending.js").Write | string} Subject */

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** @type {Map<Subject, {cause: unknown, retry: () => Promise<unknown>}>} */
const failures = new Map();
let retryMs = FIRST_RETRY_MS;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

/** @param {Subject} subject @param {unknown} cause @param {() => Promise<unknown>} retry */
export function noteFailure(subject, cause, retry) {
  failures.set(subject, { cause, retry });
  savingFailed("database", cause, [
    { label: "Back up", action: downloadBackup },
    { label: "Try again", action: retryFailures },
  ]);
  retryTimer ??= setTimeout(retryFailures, retryMs);
}

/** @param {Subject} subject */
export function clearFailure(subject) {
  if (!failures.delete(subject) || failures.size > 0) return;
  savingWorked("database");
  retryMs = FIRST_RETRY_MS;
}

/** The notice stays while one write takes another's place. @param {Subject} from @param {Subject} to @param {() => Promise<unknown>} retry */
export function passOnFailure(from, to, retry) {
  const failure = failures.get(from);
  if (failure) failures.set(to, { ...failure, retry });
  failures.delete(from);
}

/** @param {Subject} subject */
export function hasFailed(subject) {
  return failures.has(subject);
}

export function hasFailures() {
  return failures.size > 0;
}

/** @param {Subject} subject */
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
