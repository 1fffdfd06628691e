// Knows whether the player has a mouse or a finger, for the core and for the page's words.
import { sendInput } from "./hosts.js";

/** @type {import("./contract.js").Device} */
let current = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";

export function device() {
  return current;
}

export function reportDevice() {
  document.documentElement.dataset.device = current;
  sendInput({ device: current });
}

/** Only pointers on the canvas count: the controls change with the device, and must not change under a finger. @param {PointerEvent} event */
export function noteDevice({ pointerType, target }) {
  const used = pointerType === "mouse" ? "mouse" : "touch";
  if (used === current || !(target instanceof Element && target.matches("#screen"))) return;
  current = used;
  reportDevice();
}
