// A spot as a button that points it out on the board.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<catan.Contract>} PanelApi */

/** @param {PanelApi} api @param {catan.SpotLabel} label */
export function spotButton(api, { spot, id, name }) {
  const button = api.button({ select: spot }, element("b", {}, id), ` ${name}`);
  button.className = "spot-label";
  return button;
}
