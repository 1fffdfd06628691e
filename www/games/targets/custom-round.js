// The sliders of a custom round.
import { all, find } from "../../shell.js";

/** @import { targets } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<targets.Contract>} PanelApi */

/** Writes each slider's value beside it. @param {PanelApi} api */
function showValues(api) {
  for (const label of all(".round-settings label", api.root)) {
    find("span", HTMLElement, label).textContent = find("input", HTMLInputElement, label).value;
  }
}

/** @param {PanelApi} api */
function sendSettings(api) {
  /** @param {keyof targets.DrillSettings} name */
  const value = (name) => api.find(`[name=${name}]`, HTMLInputElement).valueAsNumber;
  const top = () => api.find(".round-settings", HTMLElement).getBoundingClientRect().top;
  const topBefore = top();
  api.send({
    customize: { size: value("size"), count: value("count"), speed: value("speed"), seconds: value("seconds") },
  });
  // New settings remove the last round's results from above the sliders, which must stay under the finger.
  api.find(".menu", HTMLElement).scrollBy(0, top() - topBefore);
}

/**
 * The settings are sent only when a slider, or a held arrow key, is let go. Each change of settings changes the
 * address, and browsers limit how often a page may do that.
 * @param {PanelApi} api
 */
export function mountSliders(api) {
  let isKeyHeld = false;
  const releaseKey = () => {
    if (isKeyHeld) sendSettings(api);
    isKeyHeld = false;
  };
  api.on(".round-settings", "input", () => showValues(api));
  api.on(".round-settings", "change", () => {
    if (!isKeyHeld) sendSettings(api);
  });
  api.on(".round-settings", "keydown", ({ repeat }) => {
    isKeyHeld ||= repeat;
  });
  api.on(".round-settings", "keyup", releaseKey);
  api.on(".round-settings", "focusout", releaseKey);
}

/** @param {PanelApi} api @param {targets.DrillSettings | null} settings */
export function showSliders(api, settings) {
  if (!settings) return;
  api.fill(settings);
  showValues(api);
}
