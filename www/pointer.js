// Turns the mouse and fingers into the core's input. Only pointer events are used, so that a tap never acts twice.
import { onShow, sendInput } from "./running.js";
import { focusScreen, screen } from "./surfaces.js";

const PINCH_STEP = 1.35;
const WHEEL_STEP = 60;

/** @param {{clientX: number, clientY: number}} event @returns {import("./contract.js").Point} */
function onScreen({ clientX, clientY }) {
  const { left, top } = screen.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function listenToPointers() {
  /** The pointers that went down on the screen, or on a pad that extends it. @type {Map<number, PointerEvent>} */
  const pressed = new Map();
  /** The fingers' distance at the last step of a pinch; 0 when there is no pinch. */
  let pinchSpan = 0;
  let wheelTravel = 0;

  const pinch = () => {
    const [a, b] = pressed.values();
    if (!a || !b) return;
    const span = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    if (pinchSpan && Math.max(span / pinchSpan, pinchSpan / span) < PINCH_STEP) return;
    const middle = onScreen({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });
    sendInput(pinchSpan ? { zoom: { steps: Math.sign(span - pinchSpan), at: middle } } : "cancel");
    pinchSpan = span;
  };

  addEventListener("pointerdown", (event) => {
    const { target, pointerId } = event;
    if (event.button !== 0 || !(target instanceof Element && target.matches("#screen, [data-pad]"))) return;
    pressed.set(pointerId, event);
    focusScreen();
    if (pressed.size > 1 && onShow()?.panel.zooms) pinch();
    else sendInput({ press: onScreen(event) });
  });

  addEventListener("pointermove", (event) => {
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, event);
    if (pinchSpan) pinch();
    else if (pressed.has(event.pointerId) || event.pointerType === "mouse") {
      sendInput({ move: onScreen(event) });
    }
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    sendInput(event.type === "pointerup" && !pinchSpan ? { release: onScreen(event) } : "cancel");
    if (pressed.size === 0) pinchSpan = 0;
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
    const zooms = onShow()?.panel.zooms;
    if (!zooms || (zooms === "pinch" && !event.ctrlKey)) return;
    event.preventDefault();
    wheelTravel += event.deltaY * (event.ctrlKey || event.deltaMode ? 4 : 1);
    if (Math.abs(wheelTravel) < WHEEL_STEP) return;
    sendInput({ zoom: { steps: -Math.sign(wheelTravel), at: onScreen(event) } });
    wheelTravel = 0;
  };
  screen.addEventListener("wheel", wheel, { passive: false });
}
