// Tabs share the writes that fail, so that each has all the work: for its games, for a backup, and for when one closes.
import { causeOf, hasFailed, hasFailures, noteFailure, retryFailures } from "./failures.js";
import { tellListeners } from "./listeners.js";
import { describeStorageError } from "./notices.js";
import { enqueue, pending, pendingWrites, rowsOf, withdraw } from "./pending.js";

/** @import { Write } from "./pending.js" */
/** @typedef {(write: Write) => Promise<unknown>} Attempt */
/** The rows that no tab needs to write any more, as they are stored or replaced. @typedef {{game: string, keys: string[], isLastFailure: boolean}} Recovery */
/** @typedef {"joined" | Recovery | {write: Write, cause: unknown}} Message */

const channel = new BroadcastChannel("quad-failures");

/** @param {Message} message */
function post(message) {
  channel.postMessage(message);
}

/** @param {Write} write @param {unknown} cause */
export function shareFailure(write, cause) {
  write.isShared = true;
  if (write.isNewWork) post({ write, cause: describeStorageError(cause) });
}

/** For a write that had failed, and has now worked. @param {Write} write */
export function shareRecovery({ game, put, remove }) {
  post({ game, keys: [...put.keys(), ...remove], isLastFailure: !hasFailures() });
}

/** @param {Write} write @param {unknown} cause @param {Attempt} attempt */
function adopt(write, cause, attempt) {
  const keys = [...write.put.keys()];
  if (pendingWrites(write.game).some(({ put }) => keys.every((key) => put.has(key)))) return;
  enqueue(write, () => attempt(write));
  noteFailure(write, cause, () => attempt(write));
  tellListeners(write.game, [...rowsOf(write, false), ...rowsOf(write, true)]);
}

/** @param {Recovery} recovery */
function followRecovery({ game, keys, isLastFailure }) {
  withdraw(game, keys);
  tellListeners(game, []);
  if (isLastFailure) retryFailures();
}

/** Takes over the other tabs' failed writes, both those that wait now and those that come. @param {Attempt} attempt */
export function joinFailureSharing(attempt) {
  channel.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
    if (data === "joined") for (const write of [...pending].filter(hasFailed)) shareFailure(write, causeOf(write));
    else if ("write" in data) adopt(data.write, data.cause, attempt);
    else followRecovery(data);
  };
  post("joined");
}
