// The list of the user's own boards, and the offer to go back to the one that was last replaced.
import { askToPersist, element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** @param {PanelApi} api @param {catan.SavedBoardItem} board @param {number} index */
function boardItem(api, { name, contents, is_open }, index) {
  const text = element("div", {}, element("b", {}, name), element("small", {}, contents));
  const remove = element("button", { type: "button", "data-index": index }, "Delete");
  return element("li", {}, text, is_open ? "open now" : api.button({ open_saved: index }, "Open"), remove);
}

/** Returns the handler of the saved boards' view. @param {PanelApi} api */
export function mountSavedBoards(api) {
  /** @type {catan.SavedBoardItem[]} */
  let listed = [];
  api.on("[data-show=savedBoards]", "click", ({ target }) => {
    if (!(target instanceof HTMLElement && target.dataset.index)) return;
    const index = Number(target.dataset.index);
    if (confirm(`Delete “${listed[index]?.name}” for good?\n${listed[index]?.contents}`))
      api.send({ delete_saved: index });
  });

  return (/** @type {catan.SavedBoardsView} */ { boards, replaced_note }) => {
    listed = boards;
    api.fill({
      hasSavedBoards: boards.length > 0,
      replacedNote: replaced_note,
    });
    api.fillList("savedBoards", boards, (board, index) => boardItem(api, board, index));
    if (boards.length > 0) askToPersist();
  };
}
