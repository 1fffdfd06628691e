// Makes a panel's HTML work: `data-command` buttons, `data-send` selects, tabs, and Ctrl+Z.
import { send } from "./core.js";
import { all } from "./dom.js";
import { isForControl, letterOf } from "./keyboard.js";
import { showError } from "./messages.js";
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

/** A number or a bit of JSON stands for itself, nothing for null, and any other value is a word. @param {string} value */
function parsed(value) {
  return /^[\d[{]/.test(value) ? JSON.parse(value) : value || null;
}

/** @param {string} game @param {import("./types.js").Panel} panel @param {HTMLElement} root */
export function wireControls(game, panel, root) {
  // Someone who clicked a control expects the keys to go on playing. Someone who tabbed to it keeps their place.
  const refocus = () => {
    if (usedPointer && !panel.keysNeedFocus) focusScreen();
  };

  root.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button, summary");
    if (!(pressed instanceof HTMLElement)) return;
    if (pressed.dataset.tab) showTab(root, pressed.dataset.tab);
    if (pressed.dataset.command) {
      showError("");
      send(game, JSON.parse(pressed.dataset.command));
    }
    if (pressed.matches("[data-copy]")) copyLink(pressed);
    else refocus();
  });

  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    if (target.dataset.send) send(game, { [target.dataset.send]: parsed(target.value) });
    refocus();
  });

  addEventListener("keydown", (event) => {
    if (root.hidden || !(event.ctrlKey || event.metaKey) || isForControl(event)) return;
    const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[letterOf(event) ?? ""];
    const [control] = action ? all(`[data-command='"${action}"']`, root) : [];
    if (control) event.preventDefault();
    control?.click();
  });
}

/** @param {HTMLElement} root @param {string} name */
export function showTab(root, name) {
  for (const tab of all("[data-tab]", root)) tab.setAttribute("aria-pressed", String(tab.dataset.tab === name));
  for (const pane of all("[data-pane]", root)) pane.hidden = pane.dataset.pane !== name;
}

/** Copies the field beside a button. Where the browser won't, the link is left selected. @param {HTMLElement} button */
async function copyLink(button) {
  const field = button.parentElement?.querySelector("input");
  field?.select();
  const copied = await navigator.clipboard?.writeText(field?.value ?? "").then(
    () => true,
    () => false,
  );
  button.textContent = copied ? "Copied" : "Press Ctrl+C";
  setTimeout(() => {
    button.textContent = "Copy";
  }, 2000);
}
