// The user's own boards: the list, and the way back to the one that was last replaced.
import { askToPersist, element, keyOf } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

/** @param {PanelApi} api @param {catan.KeptBoard} board @param {number} place */
function item(api, { name, contents, is_open }, place) {
  const text = element("div", {}, element("b", {}, name), element("small", {}, contents));
  const remove = element("button", { type: "button", "data-place": place }, "Delete");
  return element("li", {}, text, is_open ? "open now" : api.button({ open: place }, "Open"), remove);
}

/** Returns what to call with each new list. @param {PanelApi} api */
export function mountKept(api) {
  /** @type {catan.KeptBoard[]} */
  let listed = [];
  api.on("[data-show=kept]", "click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.place)) return;
    const place = Number(target.dataset.place);
    if (confirm(`Delete “${listed[place]?.name}” for good?\n${listed[place]?.contents}`)) api.send({ delete: place });
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === keyOf("catan") && newValue) api.send({ merge: newValue });
  });

  return (/** @type {catan.Shelved} */ { boards, way_back }) => {
    listed = boards;
    api.fill({
      hasKept: boards.length > 0,
      kept: boards.map((board, place) => item(api, board, place)),
      wayBack: way_back,
    });
    if (boards.length > 0) askToPersist();
  };
}
