// Passes worlds from the core to the kept records and back, and holds the page open while an edit is unstored.
import { showError } from "../../shell.js";
import { hasCrashMark, setCrashMark } from "./crash-guard.js";
import { textOf } from "./database.js";
import { hasUnwrittenEdits, keep, listKept, readKept } from "./records.js";
import { paintSpriteSet } from "./sprites.js";

/** @import { gaia } from "../../contract.js" @import { WorldRecord } from "./database.js" */

/**
 * A save in more parts is stored as a blob, because writing so long a string would hold up a frame. Smaller saves stay
 * strings, because some private windows can't store blobs.
 */
const MOST_PARTS_AS_TEXT = 50;

/** @param {{id: string}[]} entries */
function readNewest([newest]) {
  return newest && readKept(newest.id);
}

/** @param {import("./world.js").PanelApi} api @param {import("./sprites.js").SpriteSets} spriteSets */
export function mountStoring(api, spriteSets) {
  let isOpening = false;
  let hasSetCrashMark = false;
  let savedAt = 0;
  /** @type {string[]} */
  let parts = [];

  /** Stores what has changed. A game that has stopped takes no command, so its crash mark stays. */
  function storeAndClearMark() {
    if (api.send("store") && hasSetCrashMark) setCrashMark(false);
  }

  // These are properties and not listeners, so that a restarted game replaces them.
  window.onpagehide = storeAndClearMark;
  document.onvisibilitychange = () => document.hidden && storeAndClearMark();
  window.onbeforeunload = (event) => {
    api.send("store");
    if (hasUnwrittenEdits()) event.preventDefault();
  };

  /** @param {WorldRecord} record */
  async function restore({ entry: { key, name }, contents }) {
    const { costumes: frames, imagelist, paused, notes } = contents;
    hasSetCrashMark = true;
    setCrashMark(true);
    const painted = await paintSpriteSet(frames);
    if (!api.restore(await textOf(contents))) return storeAndClearMark();
    const sprite_set = imagelist?.frames.length ? { id: spriteSets.add(painted), list: imagelist } : null;
    api.send({ restored: { key, name, paused, notes, sprite_set } });
    // Restoring has stored the world and so cleared the mark, but the world has yet to be drawn or run.
    setCrashMark(true);
  }

  /** @param {() => Promise<WorldRecord | undefined>} read */
  async function open(read) {
    if (isOpening) return;
    isOpening = true;
    try {
      const record = await read();
      if (record) await restore(record);
      else showError("That world can't be found just now.");
    } catch (cause) {
      storeAndClearMark();
      showError(`That world can't be opened: ${cause instanceof Error ? cause.message : cause}`);
    } finally {
      isOpening = false;
    }
  }

  return {
    /** @param {string} id */
    open: (id) => open(() => readKept(id)),

    /** Opens the newest world, or returns why not. */
    async resume() {
      if (hasCrashMark()) return "Gaia may have stopped because of it";
      const { entries, isWhole } = await listKept();
      // When a browser restores several tabs at once, another may have just replaced the newest record, so look twice.
      if (entries[0]) await open(async () => (await readNewest(entries)) ?? readNewest((await listKept()).entries));
      else if (!isWhole) return "the browser's storage could not be reached";
    },

    /** @param {gaia.SavePart} part */
    takePart({ text, is_first }) {
      if (is_first) parts = [];
      parts.push(text);
    },

    /** @param {gaia.WorldToStore} world */
    store({ id, key, replaces, name, thumbnail, has_edits, paused, notes, sprite_set, is_in_parts, text: ending }) {
      const whole = is_in_parts ? [...parts.splice(0), ending] : [ending];
      const text = whole.length > MOST_PARTS_AS_TEXT ? new Blob(whole) : whole.join("");
      // The crash mark can go: either Gaia has run from one write to the next, or another world is now the newest.
      setCrashMark(false);
      const { frames } = spriteSets.get(sprite_set?.id ?? null);
      const contents = { text, costumes: frames, paused, notes, ...(sprite_set && { imagelist: sprite_set.list }) };
      // Of two records that are stored in one millisecond, the later must still be the newer.
      savedAt = Math.max(Date.now(), savedAt + 1);
      return keep({ entry: { id, key, name, portrait: thumbnail, savedAt }, contents }, replaces, has_edits);
    },
  };
}
