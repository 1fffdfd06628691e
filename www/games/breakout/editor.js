// The editor's part of the panel: the palettes, the names and the order of the levels.
import { address, all, askToPersist, showTab, warningItems } from "../../shell.js";

/** @import { breakout } from "../../contract.js" */

/** @param {import("./panel.js").PanelApi} api */
export function mountEditor(api) {
  const showTitle = api.textField("input[name=title]", (title) => api.send({ editor: { title } }));
  const showAuthor = api.textField("input[name=author]", (author) => api.send({ editor: { author } }));
  const showName = api.textField("input[name=name]", (name) => api.send({ editor: { name } }));
  api.on("[data-tab=share]", "click", askToPersist);

  /** @param {breakout.LegendEntry[]} entries @param {"brick" | "bonus"} kind */
  const brushButtons = (entries, kind) =>
    entries.flatMap(({ icon, meaning, is_eraser }) => {
      if (icon === "screen" || !(kind in icon)) return [];
      const button = api.button({ editor: icon }, is_eraser ? "Erase" : api.icon(icon));
      return Object.assign(button, { title: meaning, ariaLabel: meaning });
    });

  /** @param {breakout.EditorPanel} view */
  const markActiveTools = ({ brush, is_mirrored, fills }) => {
    const active = [brush, is_mirrored && "mirror", fills && "fill"].map((tool) => JSON.stringify({ editor: tool }));
    for (const button of all(".palette button, .editor-bar [data-command*=editor]", api.root)) {
      button.ariaPressed = String(active.includes(button.dataset.command ?? ""));
    }
  };

  /** The keys step from one palette into the other, and the palette on show must hold the brush. */
  const showPaletteOfBrush = () => {
    const palette = api.root.querySelector(".palette:has([aria-pressed=true])");
    const isPaletteOnShow = api.root.querySelector(".palette:not([hidden])");
    if (isPaletteOnShow && palette instanceof HTMLElement) showTab(api.root, palette.dataset.pane ?? "");
  };

  return {
    /** @param {breakout.LegendEntry[]} entries */
    showPalettes(entries) {
      api.fill({ brickBrushes: brushButtons(entries, "brick"), bonusBrushes: brushButtons(entries, "bonus") });
    },

    /** @param {breakout.EditorPanel | null} view */
    show(view) {
      if (!view) return;
      markActiveTools(view);
      showPaletteOfBrush();
      const levels = view.level_choices.map((label, index) => api.option({ editor: { show: index } }, index, label));
      levels[view.shown_index]?.setAttribute("selected", "");
      api.fill({
        canUndo: view.can_undo,
        canRedo: view.can_redo,
        canAdd: view.can_add,
        canMoveEarlier: view.can_move_earlier,
        canMoveLater: view.can_move_later,
        editorHasNotes: view.notes.length > 0,
        editorNotes: warningItems(view.notes),
        editorLevelLabel: view.level_label,
        editorLevels: levels,
        editorStatus: view.status,
        levelLink: address("breakout", view.link),
      });
      api.find(".status", HTMLElement).classList.toggle("verdict", view.is_warning);
      showTitle(view.title);
      showAuthor(view.author);
      showName(view.name);
    },
  };
}
