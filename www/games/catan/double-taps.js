// Pressing some buttons moves another button under the finger. The second tap of a double tap must not press that one.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;
const SHIFTING = "button[data-shifts], [data-shifts] button";

/** @param {MouseEvent} second @param {MouseEvent} first */
function repeats({ timeStamp, x, y }, first) {
  return timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
}

/** @param {HTMLElement} area Holds the buttons. */
export function ignoreSecondTaps(area) {
  /** The last click, if it shifted the buttons. @type {MouseEvent | undefined} */
  let first;
  let isTouch = false;
  area.addEventListener("pointerup", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  const guard = (/** @type {MouseEvent} */ event) => {
    const { detail, target } = event;
    // Safari's `detail` doesn't count taps, so a touch is judged by its time and position.
    if (first && (detail > 1 || (isTouch && detail > 0 && repeats(event, first)))) return event.stopPropagation();
    first = target instanceof Element && target.closest(SHIFTING) ? event : undefined;
  };
  area.addEventListener("click", guard, { capture: true });
}
