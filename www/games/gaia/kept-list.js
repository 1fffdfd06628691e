// The list of the worlds that are kept in this browser.
import { askToPersist, dateAndTime, element, grouped, readAgain, retryFailures, unwrittenKeys } from "../../shell.js";

/** @import { gaia } from "../../contract.js" */

const LONGEST_NAME = 80;

/** The canvas stays blank without a thumbnail. @param {gaia.Thumbnail | null} thumbnail */
function thumbnailCanvas(thumbnail) {
  const canvas = element("canvas", { class: "thumbnail", "aria-hidden": "true" });
  if (!thumbnail) return canvas;
  const image = new ImageData(
    Uint8ClampedArray.from(atob(thumbnail.rgba), (byte) => byte.charCodeAt(0)),
    thumbnail.width,
  );
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** @param {gaia.ListedWorld} world @param {number} index @param {boolean} isUnwritten */
function item({ name, saved_at, thumbnail, is_open }, index, isUnwritten) {
  const size = thumbnail ? `${grouped(thumbnail.cols)} × ${grouped(thumbnail.rows)} · ` : "";
  const when = dateAndTime(saved_at);
  const facts = element("small", {}, size, isUnwritten ? "not stored yet" : when);
  /** @param {string} action */
  const button = (action) => element("button", { type: "button", name: action, value: index, title: name }, action);
  const actions = is_open ? ["open now", button("Rename")] : ["Open", "Rename", "Delete"].map(button);
  const text = element("div", {}, element("b", {}, name), facts);
  return element("li", {}, thumbnailCanvas(thumbnail), text, element("p", { class: "row" }, ...actions));
}

/** @param {import("./world.js").PanelApi} api */
export function mountKeptList(api) {
  const pane = api.find("[data-pane=worlds]", HTMLElement);
  /** The worlds as the list shows them. The core finds each as it is by now. @type {gaia.ListedWorld[]} */
  let listed = [];
  /** The facts that the list was last made from, as JSON. */
  let shownFacts = "";
  /** Why the newest world was not resumed, until one of the user's own is open. */
  let whyNotResumed = "";

  function refresh() {
    if (!pane.hidden || whyNotResumed) api.send("list_kept");
  }

  /** @type {Record<string, (world: gaia.ListedWorld) => unknown>} */
  const actions = {
    Open: ({ item }) => api.send({ open_kept: item }),
    Delete({ item, name }) {
      if (!confirm(`Delete “${name}” for good?`)) return;
      api.send({ delete_kept: item });
      // The deletion may make room for the writes that are waiting.
      return retryFailures();
    },
    async Rename({ item, name }) {
      const newName = prompt("The world's name", name)?.trim().slice(0, LONGEST_NAME);
      if (!newName) return;
      // The prompt has held back the other tabs' news, and renaming an outdated revision would split the world in two.
      await readAgain("gaia");
      return api.send({ rename_kept: { item, name: newName } });
    },
  };

  api.on("[data-show=kept]", "click", ({ target }) => {
    const world = target instanceof HTMLButtonElement && listed[Number(target.value)];
    return world && actions[target.name]?.(world);
  });
  api.on("#resume", "click", () => listed[0] && api.send({ open_kept: listed[0].item }));
  api.on("[data-tab=worlds]", "click", () => {
    api.send("store");
    shownFacts = "";
    api.send("list_kept");
  });

  return {
    refresh,

    /** @param {gaia.ListedWorld[]} worlds */
    show(worlds) {
      const unwritten = unwrittenKeys("gaia");
      // A running world is stored every few seconds, which must not replace or move a button under the pointer.
      const facts = JSON.stringify(
        worlds.map(({ item, name, key, is_open }) => [item.id, name, unwritten.has(key), is_open]).sort(),
      );
      if (facts !== shownFacts) {
        shownFacts = facts;
        listed = worlds;
        api.fill({ hasKept: worlds.length > 0 });
        api.fillList("kept", worlds, (world, index) => item(world, index, unwritten.has(world.key)));
        if (worlds.length > 0) askToPersist();
      }
      api.fill({
        unresumed: whyNotResumed && listed[0] ? `“${listed[0].name}” was not resumed: ${whyNotResumed}.` : "",
      });
    },

    /** @param {string} why Empty once that no longer matters. */
    explainNotResumed(why) {
      whyNotResumed = why;
      api.fill({ unresumed: "" });
      if (why) refresh();
    },
  };
}
