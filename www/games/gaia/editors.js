// The editors of cards, text and pixels. Each is fetched when it is first opened, as many visits never need it.
import { loadFailure, loadMarkup, showError, showTab } from "../../shell.js";

/** @import { gaia } from "../../contract.js" @import { PanelApi } from "./world.js" */

/**
 * @template Module, Editor
 * @param {string} folder @param {() => Promise<Module>} load @param {(module: Module, markup: string) => Editor} mount
 */
function lazyEditor(folder, load, mount) {
  const lazy = {
    /** @type {Editor | undefined} */
    editor: undefined,
    /** Gives nothing if the editor can't be fetched. */
    async obtain() {
      if (lazy.editor) return lazy.editor;
      const reload = { label: "Reload the page", action: () => location.reload() };
      const parts = await Promise.all([load(), loadMarkup(`games/gaia/${folder}`)]).catch(() =>
        showError(loadFailure("A part of Gaia"), [reload]),
      );
      if (parts) lazy.editor ??= mount(...parts);
      return lazy.editor;
    },
  };
  return lazy;
}

/** @param {PanelApi} api @param {() => gaia.WorldPanel | undefined} world @param {(kind: string, image: File) => unknown} useOwnImage */
export function mountEditors(api, world, useOwnImage) {
  const cards = lazyEditor(
    "rule-editor",
    () => import("./rule-editor/panel.js"),
    ({ mountRuleEditor }, markup) => mountRuleEditor(api, markup, world, useOwnImage),
  );
  const text = lazyEditor(
    "text-editor",
    () => import("./text-editor/panel.js"),
    ({ mountTextEditor }, markup) => mountTextEditor(api, markup),
  );
  const pixels = lazyEditor(
    "pixel-editor",
    () => import("./pixel-editor/panel.js"),
    ({ mountPixelEditor }, markup) => mountPixelEditor(api, markup),
  );
  /** What the chosen brush paints. @type {gaia.DrawingOwner | undefined} */
  let brushOwner;

  /** @param {boolean} showsText */
  function switchTo(showsText) {
    api.fill({ showsText, showsCards: !showsText });
    api.find("#show-cards", HTMLElement).ariaPressed = String(!showsText);
    api.find("#show-text", HTMLElement).ariaPressed = String(showsText);
  }

  api.on("#show-cards", "click", () => {
    switchTo(false);
    api.send({ show_text: false });
  });
  api.on("#show-text", "click", async () => {
    if (!(await text.obtain())) return;
    switchTo(true);
    api.send({ show_text: true });
  });
  api.on("#draw-tool", "click", () => brushOwner && api.send({ open_drawing: brushOwner }));
  api.on("#new-ground", "click", () => {
    const ground = prompt("Its name, in one word")?.trim();
    if (ground && api.send({ open_drawing: { ground } })) api.send({ tool: { terrain: ground } });
  });

  return {
    cards,
    text,
    pixels,
    showCards: () => switchTo(false),

    /** @param {string} kind Empty for the likeliest kind. */
    async showRules(kind) {
      showTab(api.root, "rules");
      await cards.obtain();
      api.send({ show_rules: kind });
    },

    /** Offers to draw what the brush paints. @param {gaia.Tool} tool */
    showTool(tool) {
      if (typeof tool === "string") brushOwner = undefined;
      else brushOwner = "kind" in tool ? tool : { ground: tool.terrain };
      api.fill({ drawToolLabel: brushOwner && `Draw this ${Object.keys(brushOwner)[0]}` });
    },
  };
}
