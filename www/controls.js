// Makes a panel's HTML work: buttons and options with a `data-command`, tabs, sharing and Ctrl+Z.
import { all, showTab } from "./dom.js";
import { isForControl, letterOf } from "./keyboard.js";
import { showError } from "./messages.js";
import { share } from "./share.js";
import { focusScreen } from "./surfaces.js";

let usedPointer = false;
addEventListener(
  "pointerdown",
  () => {
    usedPointer = true;
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    usedPointer = false;
  },
  true,
);

/** The page or game on which the last single click fell. @type {Element | null} */
let clickedSection = null;
// The second half of a double tap on a link would press whatever the next page has in its place.
addEventListener(
  "click",
  (event) => {
    const section = event.target instanceof Element ? event.target.closest("main > section") : null;
    if (event.detail <= 1) clickedSection = section;
    if (section === clickedSection) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/** @param {import("./host.js").GameHost} host */
export function wireControls(host) {
  const { root, panel } = host;
  /** @param {HTMLElement | undefined} control */
  const obey = (control) => {
    if (!control?.dataset.command) return;
    if (control.dataset.confirm && !confirm(control.dataset.confirm)) return;
    showError("");
    host.send(JSON.parse(control.dataset.command));
  };
  // Someone who clicked a control expects the keys to go on playing. Someone who tabbed to it keeps their place.
  const refocus = () => {
    if (usedPointer && !panel.keysNeedFocus) focusScreen();
  };

  host.listen(root, "click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button, summary");
    if (!(pressed instanceof HTMLElement)) return;
    if (pressed.dataset.tab) showTab(root, pressed.dataset.tab);
    obey(pressed);
    if (pressed instanceof HTMLButtonElement && pressed.matches("[data-share]")) share(pressed);
    refocus();
  });

  // A browser makes no click of a tap while another finger is down, as one is in play.
  host.listen(root, "touchend", (event) => {
    const pressed = event.target instanceof Element && event.target.closest(".bar button");
    if (!(pressed instanceof HTMLElement) || event.touches.length === 0) return;
    if (event.cancelable) event.preventDefault();
    pressed.click();
  });

  host.listen(root, "change", ({ target }) => {
    if (target instanceof HTMLSelectElement) obey(target.selectedOptions[0]);
    if (target instanceof Element && target.matches("select, [type=checkbox], [type=range]")) refocus();
  });

  host.listen(document.documentElement, "keydown", (event) => {
    if (root.hidden || !(event.ctrlKey || event.metaKey) || isForControl(event)) return;
    const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event) ?? ""];
    const [control] = action ? all(`[data-command='"${action}"']`, root) : [];
    if (control) event.preventDefault();
    control?.click();
  });
}
