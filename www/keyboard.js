// Turns keys, and the buttons that stand in for them, into the core's input.

import { activeHost, sendInput } from "./hosts.js";
import { isMouseUp } from "./pointer.js";
import { focusScreen, screen } from "./surfaces.js";

/** @typedef {import("./contract.js").Key} Key */

/** @type {Record<string, Key>} */
const NAMED = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  " ": "action",
  Enter: "action",
  Escape: "escape",
  Shift: "shift",
};

/** A letter by its meaning on a Latin layout, and on any other by its place. @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^[ -~]$/.test(key) ? key : /^Key(\w)$/.exec(code)?.[1]?.toLowerCase();
}

/** The controls that have a use for every key. */
const FIELDS = "input:not([type=checkbox]), select, textarea";

/** Whether the focused control has its own use for a key. @param {KeyboardEvent} event */
export function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  return target.matches(FIELDS) || (NAMED[key] === "action" && target.matches("a, button, summary, [type=checkbox]"));
}

export function listenToKeys() {
  /** What each physical key or finger sent, so that it is released as the same key. @type {Map<unknown, Key>} */
  const held = new Map();
  /** @param {unknown} source @param {Key} key */
  const press = (source, key) => {
    held.set(source, key);
    sendInput({ key_down: key });
  };
  /** @param {unknown} source */
  const release = (source) => {
    const key = held.get(source);
    if (key) sendInput({ key_up: key });
    held.delete(source);
  };
  /**
   * The key of the `data-key` button under an event. Only arrows act on a press: another button may vanish as it acts,
   * and its click would then land on whatever lies beneath.
   * @param {{target: EventTarget | null}} event @returns {Key | undefined}
   */
  const keyOfButton = ({ target }, within = ".arrows") => {
    const json = target instanceof Element && target.closest(`${within} [data-key]:enabled`)?.getAttribute("data-key");
    return json ? JSON.parse(json) : undefined;
  };

  /**
   * A <select> that a pointer opened or Escape closed. No event says that it has closed unchanged, but an open one keeps
   * keys from the page, so any key that arrives is meant for the game. @type {Element | null}
   */
  let closedSelect = null;
  /** @param {Event} event */
  const selectOf = ({ target }) => (target instanceof Element ? target.closest("select") : null);

  addEventListener("keydown", (event) => {
    const panel = activeHost()?.panel;
    if (!panel || event.ctrlKey || event.metaKey || event.altKey) return;
    const [named, letter] = [NAMED[event.key], letterOf(event)];
    const key = named ?? (letter && { letter });
    if (!key || (panel.keysNeedFocus && event.target !== screen)) return;
    if (event.target === closedSelect && key !== "shift") {
      event.preventDefault();
      focusScreen();
    } else if (isForControl(event)) {
      return;
    }
    if (named && named !== "escape" && named !== "shift") event.preventDefault();
    if (!event.repeat || panel.keysNeedFocus) press(event.code, key);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Escape") closedSelect = selectOf(event);
    release(event.code);
  });
  addEventListener("focusout", ({ target }) => {
    if (target === closedSelect) closedSelect = null;
  });

  addEventListener("pointerdown", (event) => {
    closedSelect = selectOf(event);
    const key = keyOfButton(event);
    if (key && event.button === 0) press(event.pointerId, key);
  });
  addEventListener("pointermove", (event) => {
    const { pointerId, clientX, clientY, target } = event;
    if (isMouseUp(event)) return release(pointerId);
    // A thumb slides from arrow to arrow without lifting.
    const pad = held.has(pointerId) && target instanceof Element && target.closest(".arrows");
    const under = pad && document.elementFromPoint(clientX, clientY);
    const key = under && pad.contains(under) && keyOfButton({ target: under });
    if (!key || key === held.get(pointerId)) return;
    release(pointerId);
    press(pointerId, key);
  });
  addEventListener("contextmenu", (event) => keyOfButton(event) && event.preventDefault());
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => release(event.pointerId));
  addEventListener("click", (event) => {
    const key = keyOfButton(event, "main");
    // A pointer has pressed an arrow already. A click from the keyboard or a screen reader has not.
    if (!key || (event.detail > 0 && keyOfButton(event))) return;
    press(event, key);
    release(event);
  });

  const leave = () => {
    held.clear();
    sendInput("blur");
  };
  addEventListener("blur", leave);
  // While a form field has the focus, it takes the keys, so the game pauses.
  addEventListener("focusin", ({ target }) => target instanceof Element && target.matches(FIELDS) && leave());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
