// Moves data between the browser's storage and the core, which writes backups and merges them.
import { CONTENTS_VERSION, saveOf } from "../games/gaia/contents.js";
import {
  describeStorageError,
  download,
  goTo,
  hosts,
  LoadError,
  loadFailure,
  sendInput,
  showError,
  showNotice,
  storeRestored,
  whileBusy,
} from "../shell.js";
import { today } from "./days.js";
import { loadSavedDataModule, readAllGames } from "./saved-data.js";

/** @import { saved_data } from "../contract.js" @import { StoredContents } from "../games/gaia/contents.js" */
/** @import { SavedDataModule } from "./saved-data.js" */

/** A file can't hold bytes or blobs. @param {StoredContents} contents @param {SavedDataModule} core @returns {Promise<saved_data.BackupContents>} */
async function toText(contents, core) {
  const sprite_frames = contents.sprite_frames.map(({ name, bytes, transparent }) => ({
    name,
    base64: core.to_base64(new Uint8Array(bytes)),
    transparent,
  }));
  return { ...contents, sprite_frames, save: await saveOf(contents) };
}

/** @param {saved_data.BackupContents} contents @param {SavedDataModule} core @returns {StoredContents} */
function fromText(contents, core) {
  const sprite_frames = contents.sprite_frames.map(({ name, base64, transparent }) => ({
    name,
    bytes: /** @type {ArrayBuffer} */ (core.from_base64(base64).buffer),
    transparent,
  }));
  return { ...contents, sprite_frames, version: CONTENTS_VERSION };
}

/** A blur makes the game on show store its latest state, though it may take its time over a large one. */
function storeAllNow() {
  sendInput("blur");
  for (const host of hosts.values()) host.storeNow();
}

/** Returns the warnings to show. */
async function writeFile() {
  const core = await loadSavedDataModule();
  storeAllNow();
  const { games, attachments, failure } = await readAllGames(true);
  /** @type {saved_data.BackupRequest} */
  const request = { games, contents: {}, is_whole: !failure };
  for (const [key, attachment] of attachments) {
    // The core names each world whose contents are missing.
    const contents = await toText(/** @type {StoredContents} */ (attachment), core).catch(console.warn);
    if (contents) request.contents[key] = contents;
  }
  /** @type {saved_data.BackupFile} */
  const { text, warnings } = JSON.parse(core.create_backup(JSON.stringify(request)));
  download(`quad-arcade-${today()}.json`, new Blob([text]));
  return warnings;
}

/** The backup includes what storage has had no room for. */
export async function backUp() {
  showError("");
  try {
    showError((await whileBusy(writeFile)).join("\n"));
  } catch (cause) {
    showError(
      cause instanceof LoadError ? loadFailure(cause.message) : `No backup was made: ${describeStorageError(cause)}.`,
    );
  }
}

/** @typedef {{addsEarlierVersions?: boolean, skipsUnreadStorage?: boolean}} RestoreOptions */

/** A button that restores the backup once more. @param {string} label @param {string} text @param {RestoreOptions} options */
function restoreButton(label, text, options) {
  const action = () => {
    showError("");
    return whileBusy(() => mergeAndShow(text, options));
  };
  return { label, action };
}

/** @param {string} text @param {RestoreOptions} options @returns {Promise<void>} */
async function mergeAndShow(text, options) {
  const core = await loadSavedDataModule();
  storeAllNow();
  const { games, failure } = await readAllGames();
  // A deletion among the rows that can't be read now would later remove what has been restored.
  if (failure && !options.skipsUnreadStorage) {
    const risk = "If you open it anyway, what you had deleted here may go again later";
    return showError(`The backup is not restored yet: ${describeStorageError(failure)}. ${risk}.`, [
      restoreButton("Try again", text, options),
      restoreButton("Open it anyway", text, { ...options, skipsUnreadStorage: true }),
    ]);
  }
  /** @type {saved_data.RestoreRequest} */
  const request = { games, adds_earlier_versions: options.addsEarlierVersions ?? false };
  /** @type {saved_data.RestoreResult} */
  const { writes, notice, offer } = JSON.parse(core.restore_backup(text, JSON.stringify(request)));
  const restored = writes.map(({ game, change, contents }) => ({
    game,
    change,
    attached: contents
      ? change.put.map(({ key }) => ({ key, attachment: fromText(contents, core), hasEdits: true }))
      : [],
  }));
  const isWritten = await storeRestored(restored);
  await goTo("");
  const actions = offer ? [restoreButton(offer, text, { ...options, addsEarlierVersions: true })] : [];
  showNotice(isWritten ? notice : "The backup is open, but not all of it is stored yet. Keep its file.", actions);
}

/**
 * Restores a backup, and shows the front page.
 * @param {string} text
 * @returns {Promise<string | undefined>} The reason, if the backup was refused.
 */
export async function restore(text) {
  try {
    await mergeAndShow(text, {});
  } catch (cause) {
    if (cause instanceof LoadError) throw cause;
    return describeStorageError(cause);
  }
}
