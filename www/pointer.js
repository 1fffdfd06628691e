// Turns the mouse and fingers into the core's input. Only pointer events are used, so that a tap never acts twice.
// One pointer at a time has the press, and no other can move or release it.
import { noteDevice } from "./device.js";
import { activeHost, sendInput } from "./hosts.js";
import { Pinch } from "./pinch.js";
import { focusScreen, onScreen, screen } from "./surfaces.js";

const WHEEL_STEP = 60;
/** A finger that has moved further than this, in CSS pixels, is dragging and not starting a pinch. */
const DRAG_DISTANCE = 24;

/** @typedef {{start: PointerEvent, last: PointerEvent, isDragging: boolean}} Finger */

/** While another button is held, a mouse reports the left button's release only as a move. @param {PointerEvent} event */
export function isMouseUp({ pointerType, buttons }) {
  return pointerType === "mouse" && (buttons & 1) === 0;
}

/** An event's point on the screen. A touch pad's width is mapped to the screen's. @param {PointerEvent} event @param {Finger} [finger] */
function pointOf(event, finger) {
  const pad = finger?.start.target;
  if (!(pad instanceof Element) || pad === screen) return onScreen(event);
  const [from, to] = [pad.getBoundingClientRect(), screen.getBoundingClientRect()];
  const across = (event.clientX - from.left) / (from.width || 1);
  return onScreen({ clientX: to.left + across * to.width, clientY: event.clientY });
}

export function listenToPointers() {
  /** The pointers that went down on the screen, or on a pad that extends it. @type {Map<number, Finger>} */
  const fingers = new Map();
  /** @type {Finger | undefined} */
  let pressing;
  /** True until the last finger lifts, so that the finger that stays longer doesn't begin a press. */
  let isPinching = false;
  const pinch = new Pinch(() => [...fingers.values()].map(({ last }) => onScreen(last)));

  /** A press that has hardly moved was the pinch's first finger, and is cancelled. A drag is released. */
  const beginPinch = () => {
    if (pressing) sendInput(pressing.isDragging ? { release: onScreen(pressing.last) } : "cancel");
    pressing = undefined;
    isPinching = true;
    pinch.reset();
  };

  /** @param {PointerEvent} event */
  const fingerDown = (event) => {
    const { target, pointerId, pointerType } = event;
    if (event.button !== 0 || !(target instanceof Element && target.matches("#screen, [data-pad]"))) return;
    // A primary pointer is the only one of its type, so any other that we track has lifted without an event.
    for (const { last } of fingers.values()) if (event.isPrimary && last.pointerType === pointerType) lift(last);
    const finger = { start: event, last: event, isDragging: false };
    fingers.set(pointerId, finger);
    focusScreen();
    if (fingers.size > 1 && activeHost()?.panel.zooms) {
      if (!pressing?.isDragging) beginPinch();
    } else if (!pressing || activeHost()?.panel.newestFingerLeads) {
      pressing = finger;
      sendInput({ press: pointOf(event, finger) });
    }
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger) {
      const { clientX, clientY } = finger.start;
      finger.last = event;
      finger.isDragging ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_DISTANCE;
    }
    if (isPinching) {
      pinch.followSoon();
    } else if (pressing ? finger === pressing : finger || event.pointerType === "mouse") {
      sendInput({ move: pointOf(event, finger) });
    } else if (finger?.isDragging && activeHost()?.panel.zooms) {
      beginPinch();
    }
  };

  /** @param {PointerEvent} event @param {boolean} [isByPlayer] Whether the player let go, and not the browser. */
  const lift = (event, isByPlayer = false) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (isPinching) pinch.follow();
    fingers.delete(event.pointerId);
    if (isPinching) pinch.reset();
    isPinching &&= fingers.size > 0;
    if (finger !== pressing) return;
    pressing = activeHost()?.panel.newestFingerLeads ? [...fingers.values()].at(-1) : undefined;
    if (pressing) sendInput({ move: onScreen(pressing.last) });
    else sendInput(isByPlayer ? { release: onScreen(event) } : "cancel");
  };

  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) addEventListener(type, noteDevice);
  addEventListener("pointerdown", fingerDown);
  addEventListener("pointermove", (event) => {
    if (isMouseUp(event)) lift(event, true);
    // Likewise, the left button's press comes only as a move.
    else if (event.pointerType === "mouse" && event.buttons > 1 && !fingers.has(event.pointerId)) fingerDown(event);
    move(event);
  });
  addEventListener("pointerup", (event) => lift(event, true));
  addEventListener("pointercancel", (event) => lift(event));
  // A long press, or the other button, would open a menu over the play.
  addEventListener("contextmenu", (event) => fingers.size > 0 && event.preventDefault());
  // Chromium makes a fling of a quick stroke even where nothing scrolls, and spends the next tap on stopping it.
  const stopFling = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && getComputedStyle(screen).touchAction === "none") event.preventDefault();
  };
  screen.addEventListener("touchmove", stopFling, { passive: false });
  listenToWheel();
}

function listenToWheel() {
  let travel = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
    const zooms = activeHost()?.panel.zooms;
    if (!zooms || (zooms === "pinch" && !event.ctrlKey)) return;
    event.preventDefault();
    travel += event.deltaY * (event.ctrlKey || event.deltaMode ? 4 : 1);
    if (Math.abs(travel) < WHEEL_STEP) return;
    sendInput({ zoom: { steps: -Math.sign(travel), at: onScreen(event) } });
    travel = 0;
  };
  screen.addEventListener("wheel", turn, { passive: false });
}
