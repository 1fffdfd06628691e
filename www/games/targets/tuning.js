// The sliders of a custom round.
import { all, find } from "../../dom.js";

/** @import { targets } from "../../contract.js" @import { Desk } from "../../desk.js" */

/** Returns what shows a tuning. @param {Desk<targets.Contract>} desk */
export function mountTuning(desk) {
  const chosen = (/** @type {keyof targets.Tuning} */ name) =>
    desk.find(`[name=${name}]`, HTMLInputElement).valueAsNumber;
  const showValues = () => {
    for (const label of all(".tuning label", desk.root))
      find("span", HTMLElement, label).textContent = find("input", HTMLInputElement, label).value;
  };
  desk.on(".tuning", "input", showValues);
  // Not as a slider moves, by pointer or by a held key: each tuning changes the address, and browsers ration that.
  let isKeyHeld = false;
  const top = () => desk.find(".tuning", HTMLElement).getBoundingClientRect().top;
  const tune = () => {
    const topBefore = top();
    desk.send({
      tune: { size: chosen("size"), count: chosen("count"), speed: chosen("speed"), seconds: chosen("seconds") },
    });
    // The last round's results have gone, but the sliders must stay under the finger.
    desk.find(".sheet", HTMLElement).scrollBy(0, top() - topBefore);
  };
  const letGo = () => {
    if (isKeyHeld) tune();
    isKeyHeld = false;
  };
  desk.on(".tuning", "change", () => isKeyHeld || tune());
  desk.on(".tuning", "keydown", ({ repeat }) => {
    isKeyHeld ||= repeat;
  });
  desk.on(".tuning", "keyup", letGo);
  desk.on(".tuning", "focusout", letGo);
  /** @param {targets.Tuning | null} tuning */
  return (tuning) => {
    desk.fill({ ...tuning });
    showValues();
  };
}
