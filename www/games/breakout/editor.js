// The editor's part of the panel: the palettes, the names and the order of the levels.
import { address, all, askToPersist, warningItems } from "../../shell.js";

/** @import { breakout } from "../../contract.js" */

/** @type {breakout.LegendEntry[]} */
const ERASERS = [
  { icon: { brick: "." }, meaning: "Erase bricks", is_listed: false },
  { icon: { bonus: "." }, meaning: "Erase bonuses", is_listed: false },
];

/** @param {import("./panel.js").PanelApi} api */
export function mountEditor(api) {
  const field = (/** @type {string} */ name) => api.find(`input[name=${name}]`, HTMLInputElement);
  const [title, author, name] = [field("title"), field("author"), field("name")];
  api.on("input[name=title]", "input", () => api.send({ editor: { title: title.value } }));
  api.on("input[name=author]", "input", () => api.send({ editor: { author: author.value } }));
  api.on("input[name=name]", "input", () => api.send({ editor: { name: name.value } }));
  api.on("[data-tab=level]", "click", askToPersist);

  /** @param {breakout.LegendEntry[]} entries @param {"brick" | "bonus"} kind */
  const brushes = (entries, kind) =>
    [...ERASERS, ...entries].flatMap(({ icon, meaning }, place) => {
      if (icon === "screen" || !(kind in icon)) return [];
      const button = api.button({ editor: icon }, place < ERASERS.length ? "Erase" : api.icon(icon));
      return Object.assign(button, { title: meaning, ariaLabel: meaning });
    });

  return {
    /** @param {breakout.LegendEntry[]} entries */
    takeLegend(entries) {
      api.fill({ brickBrushes: brushes(entries, "brick"), bonusBrushes: brushes(entries, "bonus") });
    },

    /** @param {breakout.EditorPanel | null} view */
    show(view) {
      if (!view) return;
      const { titles, at, warning } = view;
      const inForce = [view.brush, view.is_mirrored && "mirror", view.fills && "fill"];
      const commands = inForce.map((tool) => JSON.stringify({ editor: tool }));
      for (const button of all(".palette button, .tools [data-command*=editor]", api.root)) {
        button.ariaPressed = String(commands.includes(button.dataset.command ?? ""));
      }
      const brush = api.find(".palette [aria-pressed=true]", HTMLElement).title;
      const levels = titles.map((text, show) =>
        api.option({ editor: { show } }, show, `${show + 1}. ${text || "Untitled"}`),
      );
      levels[at]?.setAttribute("selected", "");
      api.fill({
        canUndo: view.can_undo,
        canRedo: view.can_redo,
        draftHasNotes: view.notes.length > 0,
        draftNotes: warningItems(view.notes),
        canAdd: view.can_add,
        hasEarlier: at > 0,
        hasLater: at < titles.length - 1,
        draftLabel: `Level ${at + 1} of ${titles.length}`,
        draftLevels: levels,
        levelLink: address("breakout", view.link),
        editorStatus: warning ?? `${view.link ? brush : "Nothing to break yet"} · ${view.name}, level ${at + 1}`,
      });
      api.find(".status", HTMLElement).classList.toggle("verdict", warning !== null);
      for (const [input, text] of /** @type {const} */ ([
        [title, titles[at]],
        [author, view.author],
        [name, view.name],
      ])) {
        // What is being typed may end in a space, which the name doesn't keep.
        if (input !== document.activeElement) input.value = text ?? "";
      }
    },
  };
}
