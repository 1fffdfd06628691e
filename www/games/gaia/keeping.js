// Takes worlds from the core to the kept records and back, and holds the page while an edit is on its way.
import { showError } from "../../shell.js";
import { textOf } from "./database.js";
import { hasUnwrittenEdits, keep, listKept, readKept } from "./records.js";
import { paintWardrobe } from "./sprites.js";
import { hasUnendedTrial, markTrial } from "./trial.js";

/** @import { gaia } from "../../contract.js" @import { Contents, WorldRecord } from "./database.js" */

/** To write a longer text would hold up a frame, and a blob doesn't. But some private windows store no blobs. */
const MOST_PARTS_AS_TEXT = 50;

/** The first release kept no imagelist, but its costumes say enough. @param {Contents} contents @returns {gaia.ImageList} */
function imagelistOf({ imagelist, costumes }) {
  const frames = costumes.map(({ name, transparent }) => ({ line: null, name, path: "", transparent, fault: null }));
  return imagelist ?? { frames, warnings: [] };
}

/** @param {{id: string}[]} entries */
function readNewest([newest]) {
  return newest && readKept(newest.id);
}

/** @param {import("./world.js").PanelApi} api @param {import("./sprites.js").Wardrobes} wardrobes */
export function mountKeeping(api, wardrobes) {
  let isOpening = false;
  let hasBegunTrial = false;
  let savedAt = 0;
  /** @type {string[]} */
  let parts = [];

  /** Stores what has changed. A game that has stopped takes no command, and so fails its trial. */
  function settle() {
    if (api.send("store") && hasBegunTrial) markTrial(false);
  }

  // Properties, so that a game which is restarted replaces them.
  window.onpagehide = settle;
  document.onvisibilitychange = () => document.hidden && settle();
  window.onbeforeunload = (event) => {
    api.send("store");
    if (hasUnwrittenEdits()) event.preventDefault();
  };

  /** @param {WorldRecord} record */
  async function restore({ entry: { key, name }, contents }) {
    const { costumes, paused = false, notes = [] } = contents;
    hasBegunTrial = true;
    markTrial(true);
    const painted = await paintWardrobe(costumes);
    if (!api.restore(await textOf(contents))) return settle();
    const list = imagelistOf(contents);
    const wardrobe = list.frames.length > 0 ? { id: wardrobes.add(painted), list } : null;
    api.send({ restored: { key, name, paused, notes, wardrobe } });
    // It has just been stored, but not yet drawn or run.
    markTrial(true);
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
      settle();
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
      if (hasUnendedTrial()) return "Gaia may have stopped because of it";
      const { entries, isWhole } = await listKept();
      // Tabs that a browser restores all at once take the newest world over from each other.
      if (entries[0]) await open(async () => (await readNewest(entries)) ?? readNewest((await listKept()).entries));
      else if (!isWhole) return "the browser's storage could not be reached";
    },

    /** @param {{text: string, is_first: boolean}} part */
    takePart({ text, is_first }) {
      if (is_first) parts = [];
      parts.push(text);
    },

    /** @param {gaia.KeptWorld} world */
    store({ id, key, replaces, name, portrait, has_edits, paused, notes, wardrobe, is_in_parts, text: ending }) {
      const whole = is_in_parts ? [...parts.splice(0), ending] : [ending];
      const text = whole.length > MOST_PARTS_AS_TEXT ? new Blob(whole) : whole.join("");
      // It has lived from one storing to the next, or another world is now the newest.
      markTrial(false);
      const { costumes } = wardrobes.get(wardrobe?.id ?? null);
      const contents = { text, costumes, paused, notes, ...(wardrobe && { imagelist: wardrobe.list }) };
      // Of two that are stored in one millisecond, the later must still be the newer.
      savedAt = Math.max(Date.now(), savedAt + 1);
      return keep({ entry: { id, key, name, portrait, savedAt }, contents }, replaces, has_edits);
    },
  };
}
