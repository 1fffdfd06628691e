// What the draft, practice and the review all say of a pick.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

const ARROWS = new Map([
  ["up", "↑"],
  ["up left", "↖\ufe0e"],
  ["up right", "↗\ufe0e"],
  ["down", "↓"],
  ["down left", "↙\ufe0e"],
  ["down right", "↘\ufe0e"],
]);

/** @param {number} tenths */
export function points(tenths) {
  return (tenths / 10).toFixed(1);
}

/** @param {catan.Odds} odds */
export function chance({ win, margin }) {
  return element("span", { class: "chance" }, element("b", {}, `${points(win)}%`), ` ±${points(margin)}`);
}

/** @param {string} direction */
export function roadWords(direction) {
  return `road ${direction} ${ARROWS.get(direction)}`;
}

/** @param {PanelApi} api @param {catan.Placing} placing */
export function roadButtons(api, { roads }) {
  return roads.map(({ towards, direction, is_chosen }) => {
    const button = api.button({ road: towards }, ARROWS.get(direction) ?? "");
    return Object.assign(button, { ariaLabel: `Road ${direction}`, ariaPressed: String(is_chosen) });
  });
}
