// The sliders of a custom round.
import { all, find } from "../../shell.js";

/** @import { targets } from "../../contract.js" @import { PanelApi } from "../../panel-api.js" */

/** Returns what shows a tuning. @param {PanelApi<targets.Contract>} api */
export function mountTuning(api) {
  const chosen = (/** @type {keyof targets.Tuning} */ name) =>
    api.find(`[name=${name}]`, HTMLInputElement).valueAsNumber;
  const showValues = () => {
    for (const label of all(".tuning label", api.root))
      find("span", HTMLElement, label).textContent = find("input", HTMLInputElement, label).value;
  };
  api.on(".tuning", "input", showValues);
  // Not as a slider moves, by pointer or by a held key: each tuning changes the address, and browsers ration that.
  let isKeyHeld = false;
  const top = () => api.find(".tuning", HTMLElement).getBoundingClientRect().top;
  const tune = () => {
    const topBefore = top();
    api.send({
      tune: { size: chosen("size"), count: chosen("count"), speed: chosen("speed"), seconds: chosen("seconds") },
    });
    // The last round's results have gone, but the sliders must stay under the finger.
    api.find(".menu", HTMLElement).scrollBy(0, top() - topBefore);
  };
  const letGo = () => {
    if (isKeyHeld) tune();
    isKeyHeld = false;
  };
  api.on(".tuning", "change", () => isKeyHeld || tune());
  api.on(".tuning", "keydown", ({ repeat }) => {
    isKeyHeld ||= repeat;
  });
  api.on(".tuning", "keyup", letGo);
  api.on(".tuning", "focusout", letGo);
  /** @param {targets.Tuning | null} tuning */
  return (tuning) => {
    api.fill({ ...tuning });
    showValues();
  };
}
