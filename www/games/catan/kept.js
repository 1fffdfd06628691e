// The user's own boards: the list, and the way back to the one that was last replaced.
import { element } from "../../dom.js";
import { askToPersist } from "../../saving.js";
import { keyOf } from "../../storage.js";

/** @import { catan } from "../../contract.js" @import { Desk } from "./places.js" */

/** @param {Desk} desk @param {catan.KeptBoard} board @param {number} place */
function item(desk, { name, contents, is_open }, place) {
  const text = element("div", {}, element("b", {}, name), element("small", {}, contents));
  const remove = element("button", { type: "button", "data-place": place }, "Delete");
  return element("li", {}, text, is_open ? "open now" : desk.button({ open: place }, "Open"), remove);
}

/** Returns what to call with each new list. @param {Desk} desk */
export function mountKept(desk) {
  /** @type {catan.KeptBoard[]} */
  let listed = [];
  desk.on("[data-show=kept]", "click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.place)) return;
    const place = Number(target.dataset.place);
    if (confirm(`Delete “${listed[place]?.name}” for good?\n${listed[place]?.contents}`)) desk.send({ delete: place });
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === keyOf("catan") && newValue) desk.send({ merge: newValue });
  });

  return (/** @type {catan.Shelved} */ { boards, way_back }) => {
    listed = boards;
    desk.fill({
      hasKept: boards.length > 0,
      kept: boards.map((board, place) => item(desk, board, place)),
      wayBack: way_back,
    });
    if (boards.length > 0) askToPersist();
  };
}
