// Makes a double-click on a button one action. Its second half would otherwise delete another level, or land on the
// field that the button has uncovered, and serve. A button with `data-repeats`, such as Undo, takes every click.
import { focusScreen } from "../../shell.js";

const DOUBLE_CLICK_MS = 500;
/** How far apart the two halves of a double tap can be, in CSS pixels. */
const DOUBLE_CLICK_DISTANCE = 24;

/** The shell listens further up the page, so it never sees an event that is stopped here. @param {import("./panel.js").PanelApi} api */
export function ignoreSecondClicks(api) {
  let lastClick = { x: 0, y: 0, at: -Infinity };

  api.on(".full-screen-layout", "click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button:not([data-repeats])"))) return;
    // `detail` counts the clicks in a row, and is 0 for a key or a gamepad.
    if (event.detail > 0) lastClick = { x: event.clientX, y: event.clientY, at: performance.now() };
    if (event.detail > 1) {
      event.stopPropagation();
      focusScreen();
    }
  });

  // Pointer events have no count of clicks.
  api.on(".field, [data-pad]", "pointerdown", (event) => {
    const isNear = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < DOUBLE_CLICK_DISTANCE;
    if (isNear && performance.now() - lastClick.at < DOUBLE_CLICK_MS) event.stopPropagation();
  });
}
