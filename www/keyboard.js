// Turns keys, and the buttons that stand in for them, into the core's input.

import { activeHost, sendInput } from "./hosts.js";
import { hasLetGo } from "./pointer.js";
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
   * Only arrows are held. A button that went away as it was pressed would leave its click to whatever lies beneath.
   * @param {{target: EventTarget | null}} event @returns {Key | undefined}
   */
  const standInFor = ({ target }, within = ".arrows") => {
    const json = target instanceof Element && target.closest(`${within} [data-key]:enabled`)?.getAttribute("data-key");
    return json ? JSON.parse(json) : undefined;
  };

  /**
   * A list that a pointer opened, or that Escape closed. Nothing tells of its closing unchanged, but an open list keeps
   * its keys from the page, so any that arrives is the game's. @type {Element | null}
   */
  let leftList = null;
  /** @param {Event} event */
  const listOf = ({ target }) => (target instanceof Element ? target.closest("select") : null);

  addEventListener("keydown", (event) => {
    const panel = activeHost()?.panel;
    if (!panel || event.ctrlKey || event.metaKey || event.altKey) return;
    const [named, letter] = [NAMED[event.key], letterOf(event)];
    const key = named ?? (letter && { letter });
    if (!key || (panel.keysNeedFocus && event.target !== screen)) return;
    if (event.target === leftList && key !== "shift") {
      event.preventDefault();
      focusScreen();
    } else if (isForControl(event)) {
      return;
    }
    if (named && named !== "escape" && named !== "shift") event.preventDefault();
    if (!event.repeat || panel.keysNeedFocus) press(event.code, key);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Escape") leftList = listOf(event);
    release(event.code);
  });
  addEventListener("focusout", ({ target }) => {
    if (target === leftList) leftList = null;
  });

  addEventListener("pointerdown", (event) => {
    leftList = listOf(event);
    const key = standInFor(event);
    if (key && event.button === 0) press(event.pointerId, key);
  });
  addEventListener("pointermove", (event) => {
    const { pointerId, clientX, clientY, target } = event;
    if (hasLetGo(event)) return release(pointerId);
    // A thumb slides from arrow to arrow without lifting.
    const pad = held.has(pointerId) && target instanceof Element && target.closest(".arrows");
    const under = pad && document.elementFromPoint(clientX, clientY);
    const key = under && pad.contains(under) && standInFor({ target: under });
    if (!key || key === held.get(pointerId)) return;
    release(pointerId);
    press(pointerId, key);
  });
  addEventListener("contextmenu", (event) => standInFor(event) && event.preventDefault());
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => release(event.pointerId));
  addEventListener("click", (event) => {
    const key = standInFor(event, "main");
    // On an arrow, only a click from the keyboard or a screen reader has not been a press already.
    if (!key || (event.detail > 0 && standInFor(event))) return;
    press(event, key);
    release(event);
  });

  const leave = () => {
    held.clear();
    sendInput("blur");
  };
  addEventListener("blur", leave);
  // A game can't be played while a field has its keys.
  addEventListener("focusin", ({ target }) => target instanceof Element && target.matches(FIELDS) && leave());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
