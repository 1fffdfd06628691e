// The list of the worlds that are kept in this browser.
import { element, grouped } from "../../shell.js";
import { deleteKept, listKept, renameKept, watchKept } from "./records.js";

/** @import { gaia } from "../../contract.js" */
/** @typedef {Awaited<ReturnType<typeof listKept>>["entries"][number]} Entry */

const LONGEST_NAME = 80;

/** The canvas stays blank without a thumbnail. @param {gaia.Thumbnail | undefined} thumbnail */
function thumbnailCanvas(thumbnail) {
  const canvas = element("canvas", { class: "thumbnail", "aria-hidden": "true" });
  if (!thumbnail) return canvas;
  const image = new ImageData(Uint8ClampedArray.from(thumbnail.rgba), thumbnail.width);
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {Entry} entry @param {boolean} isOpen */
function item({ id, name, savedAt, portrait: thumbnail, isUnsaved }, isOpen) {
  const size = thumbnail ? `${grouped(thumbnail.cols)} × ${grouped(thumbnail.rows)} · ` : "";
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const facts = element("small", {}, size, isUnsaved ? "not stored yet" : when);
  /** @param {string} action */
  const button = (action) =>
    element("button", { type: "button", name: action, value: id, "data-name": name, title: name }, action);
  const actions = isOpen ? ["open now", button("Rename")] : ["Open", "Rename", "Delete"].map(button);
  const text = element("div", {}, element("b", {}, name), facts);
  return element("li", {}, thumbnailCanvas(thumbnail), text, element("p", { class: "row" }, ...actions));
}

/** @param {import("./world.js").PanelApi} api @param {(id: string) => Promise<unknown>} open */
export function mountKeptList(api, open) {
  /** @type {gaia.OpenWorlds} */
  let openWorlds = { current: null, previous: null };
  /** Why the newest world was not resumed, until one of the user's own is open. @type {string | undefined} */
  let whyNotResumed;
  /** The facts that the list was last made from, as JSON. */
  let shown = "";

  async function refresh(isFromOtherTab = false) {
    const { current, previous } = openWorlds;
    const { entries, isWhole } = await listKept();
    const isGone = (/** @type {string} */ world) => isWhole && !entries.some(({ id }) => id === world);
    if (previous && isGone(previous)) api.send({ deleted: previous });
    if (current && isFromOtherTab && isGone(current)) api.send("store_again");
    const [newest] = entries;
    api.fill({ unresumed: whyNotResumed && newest ? `“${newest.name}” was not resumed: ${whyNotResumed}.` : "" });
    api.find("#resume", HTMLButtonElement).value = newest?.id ?? "";
    // A running world is stored every few seconds, which must not replace or move a button under the pointer.
    const facts = entries.map(({ id, name, isUnsaved }) => [id, name, isUnsaved, id === openWorlds.current]).sort();
    if (shown === JSON.stringify(facts)) return;
    shown = JSON.stringify(facts);
    api.fill({
      hasKept: entries.length > 0,
      kept: entries.map((entry) => item(entry, entry.id === openWorlds.current)),
    });
  }

  /** @type {Record<string, (id: string, name: string) => unknown>} */
  const actions = {
    Open: open,
    Delete: (id, name) => confirm(`Delete “${name}” for good?`) && deleteKept(id),
    Rename(id, name) {
      const newName = prompt("The world's name", name)?.trim().slice(0, LONGEST_NAME);
      return newName && renameKept(id, newName);
    },
  };

  api.on("[data-show=kept], #resume", "click", async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    await actions[target.name]?.(target.value, target.dataset.name ?? "");
    await refresh();
  });
  api.on("[data-tab=worlds]", "click", () => {
    api.send("store");
    shown = "";
    return refresh();
  });
  watchKept(({ renamed, isFromOtherTab }) => {
    if (renamed) api.send({ renamed });
    return refresh(isFromOtherTab);
  });

  return {
    /** @param {gaia.OpenWorlds} worlds */
    markOpen(worlds) {
      openWorlds = worlds;
      if (worlds.current) whyNotResumed = undefined;
      return refresh();
    },

    /** @param {string | undefined} why */
    explainNotResumed(why) {
      whyNotResumed = why;
    },
  };
}
