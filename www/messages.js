// The three ways in which the page speaks: errors, lasting notices, and words for screen readers.
import { find } from "./dom.js";

const alert = find("#alert", HTMLElement);
const dismiss = find("#dismiss", HTMLElement);
let isFinal = false;

dismiss.addEventListener("click", () => (isFinal ? location.reload() : showError("")));

/** @param {string} message Empty to clear it. */
export function showError(message) {
  if (!isFinal) alert.textContent = message;
}

/** Shows the one message that stays until the page is loaded again. @param {string} message */
export function showCrash(message) {
  showError(message);
  isFinal = true;
  dismiss.textContent = "Restart";
}

/** @param {unknown} cause */
export function noticeSavingFailed(cause) {
  const why = cause instanceof Error ? cause.message : String(cause);
  find("#notice", HTMLElement).textContent =
    `Saving failed: ${why.replace(/\.$/, "")}. You can play on, and what was stored is left as it is.`;
}

/** @param {string} sentence */
export function announce(sentence) {
  find("#announcer", HTMLElement).textContent = sentence;
}
