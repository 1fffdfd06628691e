// The small pictures of cards and pieces, and the seats' colours. pictures.css has their rows in the sprite sheets.
import { element } from "../../shell.js";

/** @typedef {import("../../panel-api.js").PanelApi<import("../../contract.js").catan_play.Contract>} PanelApi */

/** @param {string} name A resource, a development card or a purchase. */
export function picture(name) {
  return element("i", { "data-picture": name });
}

/** A resource as a card, with whatever else is on it. @param {string} resource @param {(Node | string)[]} children */
export function resourceCard(resource, ...children) {
  return element("span", { "data-resource": resource }, picture(resource), ...children);
}

/** Gives an element a seat's colour, as `--seat`. @template {HTMLElement} T @param {number} seat @param {T} target */
export function inSeatColor(seat, target) {
  target.style.setProperty("--seat", `var(--seat-${seat})`);
  return target;
}

/**
 * Sets a button's state, and its name where its content is a picture.
 * @param {HTMLButtonElement} button @param {{label?: string, isEnabled?: boolean, isPressed?: boolean}} state
 */
export function withState(button, { label, isEnabled = true, isPressed }) {
  button.disabled = !isEnabled;
  if (label) Object.assign(button, { ariaLabel: label, title: label });
  if (isPressed !== undefined) button.ariaPressed = String(isPressed);
  return button;
}
