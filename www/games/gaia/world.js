// Shows what the core says of the world: the legend, the tools, and the readings.
import { all, element, grouped, warningItems } from "../../dom.js";

/** @import { gaia } from "../../contract.js" */
/** @typedef {import("../../desk.js").Desk<gaia.Contract>} Desk */

/** @param {Desk} desk @param {gaia.KindEntry} entry */
function legendItem(desk, { kind, name, purpose, role: choice }) {
  const text = element("div", {}, element("b", {}, name), " ", element("small", {}, purpose));
  if (choice) {
    const options = choice.choices.map((role) => desk.option({ role: { kind, role } }, role, role));
    const select = element("select", { "aria-label": `Role of ${name}` }, ...options);
    select.value = choice.role;
    text.append(select);
  }
  return element("li", {}, desk.icon({ kind: name }), text, element("span", { "data-kind": kind }));
}

/** @param {Desk} desk @param {gaia.WorldPanel} view */
export function showWorld(desk, view) {
  const { name, notes, kinds, terrains, previous, shortfall } = view;
  /** @param {{kind: string} | {terrain: string}} tool @param {string} label */
  const toolButton = (tool, label) => desk.button({ tool }, desk.icon(tool), element("span", {}, label));
  desk.fill({
    name,
    previous,
    shortfall,
    isOwn: view.is_own,
    canUndo: view.can_undo,
    canRedo: view.can_redo,
    spriteNote: view.sprite_note,
    noteCount: notes.length,
    notes: warningItems(notes),
    // Invented kinds come first: they are the ones that ask for a choice.
    legend: kinds.toSorted((a, b) => Number(!a.role) - Number(!b.role)).map((entry) => legendItem(desk, entry)),
    kindTools: kinds.filter((entry) => entry.can_place).map((entry) => toolButton({ kind: entry.name }, entry.name)),
    terrainTools: terrains.map((terrain) => toolButton({ terrain }, terrain)),
  });
  desk.find("#renewal", HTMLInputElement).checked = view.renewal;
}

/** @param {Desk} desk @param {gaia.Readings} view */
export function showReadings(desk, view) {
  const { summary, clock, delivered, idle, selected, managed_hundredths } = view;
  desk.fill({
    summary,
    clock,
    delivered,
    idle,
    selected,
    hasPlayer: view.has_player,
    pauseLabel: view.paused ? "Run" : "Pause",
    slowed: managed_hundredths !== null && `Can't keep up: running at ${(managed_hundredths / 100).toFixed(1)}×`,
  });
  desk.find("#follow", HTMLElement).setAttribute("aria-pressed", String(view.following));
  for (const count of all("[data-kind]", desk.root)) {
    const text = grouped(view.counts[Number(count.dataset.kind)] ?? 0);
    if (count.textContent !== text) count.textContent = text;
  }
}
