// A spot as a button that points it out on the board.
import { element } from "../../dom.js";

/** @import { catan } from "../../contract.js" */
/** @typedef {import("../../desk.js").Desk<catan.Contract>} Desk */

/** @param {Desk} desk @param {catan.Place} place */
export function placeButton(desk, { spot, id, name }) {
  const button = desk.button({ select: spot }, element("b", {}, id), ` ${name}`);
  button.className = "place";
  return button;
}
