// Keeps the cards in place under a press that ends the typing of a number.
//
// The press takes the focus, which sends the number, which has the cards made anew. The pressed control would then be
// gone before the release, and a browser makes no click of that.
import { all } from "../../../shell.js";

const TYPED = ".slider [inputmode]";

/**
 * Returns a function that changes the page at once, or as soon as such a press has had its effect.
 * @param {HTMLElement} root
 */
export function watchPresses(root) {
  let isPressed = false;
  /** @type {Set<() => void>} */
  const waiting = new Set();

  function release() {
    isPressed = false;
    for (const change of waiting) change();
    waiting.clear();
  }

  // These listen before the controls do. An event still reaches a control that has been replaced on its way.
  for (const area of all(".stage, .side", root)) {
    /** @param {string} type @param {(target: Element) => unknown} listener */
    const listen = (type, listener) =>
      area.addEventListener(type, ({ target }) => target instanceof Element && listener(target), true);
    listen("mousedown", (target) => {
      const endsTyping = document.activeElement?.matches(TYPED) && !target.matches(TYPED);
      isPressed = endsTyping || waiting.size > 0;
    });
    // A click only opens a menu, which would close if it were replaced.
    listen("click", (target) => target.closest("select") || release());
    listen("change", (target) => target.matches(TYPED) || release());
    listen("keydown", release);
  }

  return (/** @type {() => void} */ change) => {
    if (isPressed) waiting.add(change);
    else change();
  };
}
