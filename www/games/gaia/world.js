// Shows what the core says of the world: the legend, the tools, and the readings.
import { all, element, grouped, warningItems } from "../../shell.js";

/** @import { gaia } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<gaia.Contract>} PanelApi */

const MOST_GUESSES_TOLD = 6;
/** Each has a menu as long as the list, so a world with hundreds of kinds has theirs only under Rules. */
const MOST_MENUS = 60;

/** Makes a kind like another. @param {PanelApi} api @param {gaia.KindEntry} entry @param {string[]} models */
export function likenessMenu(api, { name, model: current }, models) {
  const others = models.filter((model) => model !== name || model === current);
  const options = others.map((model) => api.option({ liken: { name, model } }, model, `acts like ${model}`));
  const own = element("option", { value: "", disabled: "" }, "Make it like…");
  const select = element("select", { "aria-label": `What ${name} is like` }, own, ...options);
  if (current && !others.includes(current)) select.append(new Option(`acts like ${current}`, current));
  select.value = current ?? "";
  return select;
}

/** @param {PanelApi} api @param {gaia.KindEntry} entry @param {string[]} models */
function legendItem(api, entry, models) {
  const { kind, name, purpose, is_guessed } = entry;
  const link = element(
    "button",
    { type: "button", class: "link", name: "study", value: name, title: "Its rules" },
    name,
  );
  const text = element("div", {}, link, " ", element("small", {}, purpose));
  if (is_guessed && models.length <= MOST_MENUS) text.append(likenessMenu(api, entry, models));
  return element("li", {}, api.icon({ kind: name }), text, element("span", { "data-kind": kind }));
}

/** @param {gaia.KindEntry[]} kinds */
function guessesOf(kinds) {
  const guesses = kinds.filter((entry) => entry.is_guessed).map(({ name, model }) => `“${name}” is like ${model}`);
  return guesses.slice(0, MOST_GUESSES_TOLD).join(", ") + (guesses.length > MOST_GUESSES_TOLD ? ", and so on" : "");
}

/** @param {PanelApi} api @param {gaia.WorldPanel} view */
export function showWorld(api, view) {
  const { name, notes, kinds, terrains, previous, shortfall } = view;
  /** @param {{kind: string} | {terrain: string}} tool @param {string} label */
  const toolButton = (tool, label) => api.button({ tool }, api.icon(tool), element("span", {}, label));
  api.fill({
    name,
    previous,
    shortfall,
    isOwn: view.is_own,
    canUndo: view.can_undo,
    canRedo: view.can_redo,
    spriteNote: view.sprite_note,
    noteCount: notes.length,
    notes: warningItems(notes),
    // Guessed kinds come first: they are the ones that ask for a choice.
    legend: kinds
      .toSorted((a, b) => Number(b.is_guessed) - Number(a.is_guessed))
      .map((entry) => legendItem(api, entry, view.models)),
    guesses: guessesOf(kinds),
    totalName: view.total_name,
    blurb: view.blurb,
    canRestart: view.can_restart,
    kindTools: kinds.filter((entry) => entry.can_place).map((entry) => toolButton({ kind: entry.name }, entry.name)),
    terrainTools: terrains.map((terrain) => toolButton({ terrain }, terrain)),
  });
  api.choose({ speed: view.speed });
  api.find("#renewal", HTMLInputElement).checked = view.renewal;
}

/** @param {PanelApi} api @param {gaia.Readings} view */
export function showReadings(api, view) {
  const { summary, clock, delivered, idle, selected, managed_hundredths } = view;
  api.fill({
    summary,
    clock,
    delivered,
    idle: !view.game_over && idle,
    selected: selected?.description,
    selectedKind: selected?.kind,
    isWatching: !(view.has_player && view.following),
    gameOver: view.game_over,
    limitReached: view.limit_reached,
    hasPlayer: view.has_player,
    pauseLabel: view.paused ? "Run" : "Pause",
    slowed: managed_hundredths !== null && `Can't keep up: running at ${Math.max(managed_hundredths, 1) / 100}×`,
  });
  api.find("#follow", HTMLElement).setAttribute("aria-pressed", String(view.following));
  for (const count of all("[data-kind]", api.root)) {
    const text = grouped(view.counts[Number(count.dataset.kind)] ?? 0);
    if (count.textContent !== text) count.textContent = text;
  }
}
