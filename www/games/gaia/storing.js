// Passes the contents of kept worlds from the core to storage and back.
import { askToPersist, hasReadFailed, readAgain, readAttachment, showError, whileBusy } from "../../shell.js";
import { CONTENTS_VERSION, imageListOf, saveOf } from "./contents.js";
import { hasCrashMark, setCrashMark } from "./crash-guard.js";
import { paintSpriteSet } from "./sprites.js";

/** @import { gaia } from "../../contract.js" @import { StoredContents } from "./contents.js" */

/**
 * A save in more parts is stored as a blob, because writing so long a string would hold up a frame. Smaller saves stay
 * strings, because some private windows can't store blobs.
 */
const MOST_PARTS_AS_TEXT = 50;

/**
 * @param {import("./world.js").PanelApi} api
 * @param {import("./sprites.js").SpriteSets} spriteSets
 * @param {ReturnType<typeof import("./kept-list.js").mountKeptList>} keptList
 */
export function mountStoring(api, spriteSets, keptList) {
  let hasSetCrashMark = false;
  /** Reads are answered in the order in which they were asked for. @type {Promise<unknown>} */
  let reading = Promise.resolve();
  /** The latest parts of the save that is being written, and blobs of the earlier ones. @type {string[]} */
  let parts = [];
  /** @type {Blob[]} */
  let blobs = [];
  let partTimer = 0;

  /** Stores what has changed. A game that has stopped takes no command, so its crash mark stays. */
  function storeAndClearMark() {
    if (api.send("store") && hasSetCrashMark) setCrashMark(false);
  }

  // These are properties and not listeners, so that a restarted game replaces them.
  window.onpagehide = storeAndClearMark;
  document.onvisibilitychange = () => document.hidden && storeAndClearMark();

  /** @param {gaia.ReadRequest} request @param {StoredContents} stored */
  async function answer(request, stored) {
    const { paused, notes, charts } = stored;
    const save = await saveOf(stored);
    hasSetCrashMark = true;
    setCrashMark(true);
    const list = imageListOf(stored);
    const painted = await paintSpriteSet(stored.sprite_frames);
    const sprite_set = list.frames.length > 0 ? { id: spriteSets.add(painted), list } : null;
    const isAccepted = api.send({ contents_read: { request, contents: { save, paused, notes, sprite_set, charts } } });
    storeAndClearMark();
    // The world has yet to be drawn or run.
    if (isAccepted) setCrashMark(true);
  }

  /** @param {gaia.ReadRequest} request */
  async function readAndAnswer(request) {
    const stored = await readAttachment("gaia", request.key);
    if (stored) return answer(request, /** @type {StoredContents} */ (stored));
    // Another tab has stored the world again, and this one hasn't heard of it yet.
    await readAgain("gaia");
    api.send({ contents_missing: request });
  }

  return {
    /** Opens the newest world before the first visit. */
    async prepare() {
      if (hasReadFailed("gaia")) keptList.explainNotResumed("the browser's storage could not be reached");
      api.send("prepare");
      // A read whose contents are missing may be followed by another.
      for (let awaited; awaited !== reading; await awaited) awaited = reading;
    },

    /** @param {gaia.ReadRequest} request */
    read(request) {
      if (request.purpose === "resume" && hasCrashMark()) {
        return keptList.explainNotResumed("Gaia may have stopped because of it");
      }
      const attempt = () =>
        readAndAnswer(request).catch((cause) => {
          storeAndClearMark();
          showError(`That world can't be opened: ${cause instanceof Error ? cause.message : cause}`);
        });
      reading = reading.then(attempt);
      whileBusy(() => reading);
    },

    /** @param {gaia.SavePart} part */
    takePart({ text, is_first }) {
      if (is_first) [blobs, parts] = [[], []];
      parts.push(text);
      // One blob of a whole large save would take too long to make.
      if (parts.length >= MOST_PARTS_AS_TEXT) blobs.push(new Blob(parts.splice(0)));
    },

    storeNow: () => api.send("store"),

    goOnStoring() {
      clearTimeout(partTimer);
      partTimer = window.setTimeout(() => api.send("store_part"));
    },

    /** @param {gaia.ContentsToStore} toStore */
    store({ key, has_edits, is_in_parts, contents: { save: ending, sprite_set, paused, notes, charts } }) {
      const whole = is_in_parts ? [...blobs.splice(0), ...parts.splice(0), ending] : [ending];
      /** @type {StoredContents} */
      const attachment = {
        version: CONTENTS_VERSION,
        save: whole[0] instanceof Blob ? new Blob(whole) : whole.join(""),
        sprite_frames: spriteSets.get(sprite_set?.id ?? null).frames,
        imagelist: sprite_set?.list ?? null,
        paused,
        notes,
        charts,
      };
      api.attach({ key, attachment, hasEdits: has_edits });
      // The crash mark can go: either Gaia has run from one write to the next, or another world is now the newest.
      setCrashMark(false);
      askToPersist();
      keptList.refresh();
    },
  };
}
