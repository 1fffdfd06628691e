// Shows what the core says of the world: the legend, the tools, and the readings.
import { all, element, grouped, warningItems } from "../../shell.js";

/** @import { gaia } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<gaia.Contract>} PanelApi */

/** Each guessed kind's menu is as long as the list of kinds, so a world with more has those menus only under Rules. */
const MOST_MENUS = 60;

/** A menu that gives a kind another's rules. @param {PanelApi} api @param {gaia.KindEntry} entry @param {string[]} templates */
export function templateMenu(api, { name, template: current }, templates) {
  const others = templates.filter((template) => template !== name || template === current);
  const options = others.map((template) =>
    api.option({ copy_rules: { name, template } }, template, `acts like ${template}`),
  );
  const own = element("option", { value: "", disabled: "" }, "Make it like…");
  const select = element("select", { "aria-label": `What ${name} is like` }, own, ...options);
  if (current && !others.includes(current)) select.append(new Option(`acts like ${current}`, current));
  select.value = current ?? "";
  return select;
}

/** @param {PanelApi} api @param {gaia.KindEntry} entry @param {string[]} templates */
function legendItem(api, entry, templates) {
  const { kind, name, purpose, is_guessed } = entry;
  const link = element(
    "button",
    { type: "button", class: "link", name: "show-rules", value: name, title: "Its rules" },
    name,
  );
  const text = element("div", {}, link, " ", element("small", {}, purpose));
  if (is_guessed && templates.length <= MOST_MENUS) text.append(templateMenu(api, entry, templates));
  return element("li", {}, api.icon({ kind: name }), text, element("span", { "data-kind": kind }));
}

/** @param {PanelApi} api @param {gaia.WorldPanel} view */
export function showWorld(api, view) {
  const { name, notes, kinds, terrains, previous, guesses } = view;
  /** @param {{kind: string} | {terrain: string}} tool @param {string} label */
  const toolButton = (tool, label) => api.button({ tool }, api.icon(tool), element("span", {}, label));
  api.fill({
    name,
    previous,
    editNote: view.edit_note,
    isOwn: view.is_own,
    canUndo: view.can_undo,
    canRedo: view.can_redo,
    spriteNote: view.sprite_note,
    noteCount: notes.length,
    notes: warningItems(notes),
    // Guessed kinds come first, because the user may want to correct them.
    legend: kinds
      .toSorted((a, b) => Number(b.is_guessed) - Number(a.is_guessed))
      .map((entry) => legendItem(api, entry, view.templates)),
    guesses,
    totalName: view.total_name,
    blurb: view.blurb,
    isExperimentOutdated: view.is_experiment_outdated,
    kindTools: kinds.filter((entry) => entry.can_place).map((entry) => toolButton({ kind: entry.name }, entry.name)),
    terrainTools: terrains.map((terrain) => toolButton({ terrain }, terrain)),
  });
  api.choose({ speed: view.speed });
  api.find("#renewal", HTMLInputElement).checked = view.renewal;
}

/** @param {PanelApi} api @param {gaia.Readings} view */
export function showReadings(api, view) {
  const { summary, clock, delivered, idle, selected, slowdown } = view;
  api.fill({
    summary,
    clock,
    delivered,
    idle,
    selected: selected?.description,
    selectedKind: selected?.kind,
    isWatching: !(view.has_player && view.following),
    gameOver: view.game_over,
    limitReached: view.limit_reached,
    // The arrows stay when the game ends, or other buttons would move up under the thumb.
    hasArrows: view.has_player || view.game_over,
    hasButton: view.has_button,
    pauseLabel: view.pause_label,
    slowdown,
  });
  api.find(".side", HTMLElement).classList.toggle("is-running", !view.paused);
  api.find("#pause", HTMLElement).dataset.icon = view.paused ? "play" : "pause";
  api.find("#follow", HTMLElement).setAttribute("aria-pressed", String(view.following));
  for (const count of all("[data-kind]", api.root)) {
    const text = grouped(view.counts[Number(count.dataset.kind)] ?? 0);
    if (count.textContent !== text) count.textContent = text;
  }
}
