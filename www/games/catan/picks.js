// The parts of a pick that the draft, practice and the review all show.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** @param {number} tenths */
function points(tenths) {
  return (tenths / 10).toFixed(1);
}

/** @param {catan.Odds} odds */
export function chance({ win, margin }) {
  return element("span", { class: "chance" }, element("b", {}, `${points(win)}%`), ` ±${points(margin)}`);
}

/** @param {PanelApi} api @param {catan.RoadPicker} picker */
export function roadButtons(api, { roads }) {
  return roads.map(({ towards, arrow, name, is_chosen }) =>
    Object.assign(api.button({ road: towards }, arrow), { ariaLabel: name, ariaPressed: String(is_chosen) }),
  );
}
