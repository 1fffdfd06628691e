// A spot as a button that points it out on the board.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<catan.Contract>} PanelApi */

/** @param {PanelApi} api @param {catan.SpotLabel} label */
export function spotButton(api, { spot, id, name }) {
  // A line may break between tiles, but not between a tile's number and its resource.
  const unbroken = name.replace(/(\d) /g, "$1\u00a0");
  const button = api.button({ select: spot }, element("b", {}, id), ` ${unbroken}`);
  button.className = "spot-label";
  return button;
}
