// The list of the user's own boards, and the offer to go back to the one that was last replaced.
import { askToPersist, element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** @param {PanelApi} api @param {catan.SavedBoardItem} board @param {number} index */
function boardItem(api, { name, contents, is_open }, index) {
  const text = element("div", {}, element("b", {}, name), element("small", {}, contents));
  const remove = api.confirmingButton({ delete_saved: index }, "Delete", `Delete “${name}” for good?\n${contents}`);
  return element("li", {}, text, is_open ? "open now" : api.button({ open_saved: index }, "Open"), remove);
}

/** @param {PanelApi} api @param {catan.SavedBoardsView} view */
export function showSavedBoards(api, { boards, replaced_note }) {
  api.fill({ hasSavedBoards: boards.length > 0, replacedNote: replaced_note });
  api.fillList("savedBoards", boards, (board, index) => boardItem(api, board, index));
  if (boards.length > 0) askToPersist();
}
