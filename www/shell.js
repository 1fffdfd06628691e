// All that panels and the front page may import from the shell; main.js takes these parts from here too. With one way in,
// the bundler ships them as one shared script, where it would otherwise cut it into a dozen by who uses what.

export * from "./device.js";
export * from "./dom.js";
export * from "./games.js";
export * from "./hosts.js";
export { letterOf } from "./keyboard.js";
export * from "./loading.js";
export * from "./messages.js";
export * from "./router.js";
export * from "./share.js";
export * from "./sound.js";
export { downloadBackup } from "./storage/download-backup.js";
export { retryFailures } from "./storage/failures.js";
export { watchRows } from "./storage/listeners.js";
export { askToPersist, describeStorageError } from "./storage/notices.js";
export { unwrittenKeys, wouldLeavingLoseWork } from "./storage/pending.js";
export { hasReadFailed, readAgain, readAllAgain, readAttachment, readGame } from "./storage/reads.js";
export { shareFailedWrites, storeRestored } from "./storage/writes.js";
export * from "./surfaces.js";
export { placeToolbar } from "./toolbar.js";
