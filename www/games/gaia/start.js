// The bar that says whether the start or a run is being changed, and the Game tab.
import { element, showError } from "../../shell.js";

/** @import { gaia } from "../../contract.js" @import { PanelApi } from "./world.js" */

const TYPING_PAUSE_MS = 800;

/** @param {HTMLFormElement} form @param {string} name */
function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** Leaves alone the field that is being typed in. @param {HTMLFormElement} form @param {Record<string, string | number>} values */
function fillForm(form, values) {
  for (const [name, value] of Object.entries(values)) {
    if (field(form, name) !== document.activeElement) field(form, name).value = String(value);
  }
}

/** @param {HTMLFormElement} form @returns {gaia.GameSettings} */
function settingsOf(form) {
  const clock = field(form, "clock").value;
  return {
    title: field(form, "title").value,
    instructions: field(form, "instructions").value,
    time_limit: clock ? { seconds: field(form, "seconds").valueAsNumber, is_goal: clock === "win" } : null,
    readouts: new FormData(form).getAll("readout").map(String),
  };
}

/** @param {gaia.StartPanel} view */
function readoutChoices({ readout_choices, game, most_readouts }) {
  return readout_choices.map((name) => {
    const box = element("input", { type: "checkbox", name: "readout", value: name });
    box.checked = game.readouts.includes(name);
    box.disabled = !box.checked && game.readouts.length >= most_readouts;
    return element("label", { class: "check" }, box, name);
  });
}

/** @param {PanelApi} api @param {gaia.StartPanel} view */
function showMode(api, { is_editing, is_built_on, is_game, level, levels, seed }) {
  const options = Array.from({ length: levels }, (_, index) =>
    api.option({ start: { edit: index } }, index, `Level ${index + 1}`),
  );
  options[level].selected = true;
  api.root.classList.toggle("editing-start", is_editing);
  // A run is the usual state, and needs no label.
  api.find("[data-show=mode]", HTMLElement).classList.toggle("visually-hidden", !is_editing);
  for (const name of ["has-game", "gives-way"]) api.find(".side", HTMLElement).classList.toggle(name, is_game);
  api.fill({
    mode: is_editing ? "Editing the start" : "Watching a run",
    modeNote: `seed ${seed}`,
    isRun: !is_editing,
    isBuiltOn: is_built_on,
    // On a phone both would need a second line, which would move the tools.
    offersSeed: !is_built_on,
    isGame: is_game,
    canChooseLevel: is_editing && levels > 1,
    levels: options,
  });
}

/** Returns the function that shows the core's view. @param {PanelApi} api */
export function mountStart(api) {
  const settings = api.find("#game-settings", HTMLFormElement);
  const size = api.find("#level-size", HTMLFormElement);
  /** The choices that the boxes were last made from. A box must outlast the press that takes the focus from a field. */
  let shownChoices = "";

  api.on("#game-settings, #level-size", "submit", (event) => event.preventDefault());
  let typingTimer = 0;
  // A field says that it has changed only when it is left, and the page may be closed before that.
  api.on("#game-settings :is([name=title], textarea)", "input", () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => settings.dispatchEvent(new Event("change")), TYPING_PAUSE_MS);
  });
  api.on("#game-settings", "change", () => {
    clearTimeout(typingTimer);
    if (!field(settings, "clock").value && !field(settings, "seconds").validity.valid)
      fillForm(settings, { seconds: 60 });
    showError("");
    if (settings.reportValidity()) api.send({ set_game: settingsOf(settings) });
  });
  api.on("#level-size", "submit", () => {
    showError("");
    api.send({
      start: { resize: { cols: field(size, "cols").valueAsNumber, rows: field(size, "rows").valueAsNumber } },
    });
  });

  return (/** @type {gaia.StartPanel} */ view) => {
    const { title, instructions, time_limit, readouts } = view.game;
    showMode(api, view);
    field(settings, "seconds").max = String(view.longest_time_limit_s);
    fillForm(settings, { title, instructions, clock: time_limit ? (time_limit.is_goal ? "win" : "lose") : "" });
    if (time_limit) fillForm(settings, { seconds: time_limit.seconds });
    fillForm(size, { cols: view.cols, rows: view.rows });
    api.fill({
      gameAdvice: view.advice,
      hasClock: time_limit,
      mostReadouts: view.most_readouts,
      levelHeading: `Level ${view.level + 1} of ${view.levels}`,
      hasLevels: view.levels > 1,
    });
    const choices = JSON.stringify([view.readout_choices, readouts]);
    if (choices !== shownChoices) api.fill({ readoutChoices: readoutChoices(view) });
    shownChoices = choices;
  };
}
