// Every seat's chance to win, in one bar.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** The parts of the bar. @param {PanelApi} api @param {catan.Odds[]} chances @param {catan.Seat} [ownSeat] */
export function seatChances(api, chances, ownSeat) {
  return chances.map(({ win, margin }, seat) => {
    const percent = `${Math.round(win / 10)}%`;
    const title = `Seat ${seat + 1}: ${(win / 10).toFixed(1)}% ±${(margin / 10).toFixed(1)}`;
    const part = element("li", { title, "aria-label": title }, api.icon({ seat }), percent);
    part.style.flexGrow = String(win);
    part.ariaCurrent = seat === ownSeat ? "true" : null;
    return part;
  });
}
