// A gamepad steers and serves in play, and moves the focus wherever there are choices.
import { all, startAudio } from "../../shell.js";

/** Each button's index in the Gamepad API's standard layout. */
const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.18;
/** How far a stick must lean to count as an arrow, and the lean that an arrow stands for. */
const ARROW_LEAN = 0.6;

/** Moves the focus among the offers if there are any, or else in the menu. @param {HTMLElement} layout @param {number} by */
export function moveFocus(layout, by) {
  const within = layout.dataset.phase === "outcome" ? ".outcome" : ":is(.menu, .thumb-area, .editor-bar)";
  const controls = all(`${within} :is(a, summary, button:enabled, select)`, layout).filter(
    (each) => each.offsetParent && !each.matches("details:not([open]) > :not(summary) *"),
  );
  const index = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (by) controls.at(index < 0 ? 0 : (index + by) % controls.length)?.focus();
}

/** @returns {Gamepad[]} */
function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    // A page that is framed, or served over plain HTTP, may be refused gamepads.
    return [];
  }
}

/** @param {HTMLSelectElement} list @param {number} by */
function stepSelection(list, by) {
  list.selectedIndex = Math.max(0, Math.min(list.length - 1, list.selectedIndex + by));
  list.dispatchEvent(new Event("change", { bubbles: true }));
  list.focus();
}

/** Returns a function that polls the gamepads, to call in each frame. @param {import("./panel.js").PanelApi} api @param {HTMLElement} layout */
export function mountGamepad(api, layout) {
  /** @type {string[]} */
  let held = [];
  let lastLean = 0;

  /** @param {string} button */
  const pressInMenu = (button) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const by = ["up", "left"].includes(button) ? -1 : 1;
    if (button === "b") {
      if (layout.dataset.phase === "menu") api.send("menu");
    } else if (button === "a") {
      if (!focused.matches("a, summary, button") || !focused.offsetParent) return moveFocus(layout, 1);
      focused.click();
      focused.focus();
    } else if (focused instanceof HTMLSelectElement && ["left", "right"].includes(button)) {
      stepSelection(focused, by);
    } else {
      moveFocus(layout, by);
    }
  };

  /** @param {string} button */
  const press = (button) => {
    const { phase = "" } = layout.dataset;
    layout.classList.add("with-gamepad");
    startAudio();
    if (button === "start") api.send(phase === "editing" ? "playtest" : "menu");
    else if (!["between", "playing"].includes(phase)) pressInMenu(button);
    else if (button === "a") api.send("proceed");
  };

  api.on(".full-screen-layout", "pointerdown", () => layout.classList.remove("with-gamepad"));
  return () => {
    const gamepads = connectedGamepads();
    const leanOn = (/** @type {number} */ axis) =>
      gamepads.map(({ axes }) => axes[axis] ?? 0).find((lean) => Math.abs(lean) > DEAD_ZONE) ?? 0;
    const x = leanOn(0);
    const y = leanOn(1);
    /** @type {Record<string, number>} */
    const leans = { left: -x, right: x, up: -y, down: y };
    const pressed = Object.entries(BUTTONS)
      .filter(
        ([name, index]) => gamepads.some(({ buttons }) => buttons[index]?.pressed) || (leans[name] ?? 0) > ARROW_LEAN,
      )
      .map(([name]) => name);
    for (const button of pressed) if (!held.includes(button)) press(button);
    held = pressed;
    // The lean is squared, so that a slight one makes a fine move.
    const lean = x * Math.abs(x) || ARROW_LEAN * (Number(pressed.includes("right")) - Number(pressed.includes("left")));
    if (lean !== lastLean) api.send({ stick: lean });
    lastLean = lean;
  };
}
