// Turns the mouse and fingers into the core's input. Only pointer events are used, so that a tap never acts twice.
// One pointer at a time has the press, and no other can move or release it.
import { noteDevice } from "./device.js";
import { activeHost, sendInput } from "./hosts.js";
import { Pinch } from "./pinch.js";
import { focusScreen, onScreen, screen } from "./surfaces.js";

const WHEEL_STEP = 60;
/** In CSS pixels. A finger that has gone further is doing something on purpose. */
const SETTLING = 24;

/** @typedef {{start: PointerEvent, last: PointerEvent, hasTravelled: boolean}} Finger */

/** With another button held, a mouse reports its left one's going up only as a move. @param {PointerEvent} event */
export function hasLetGo({ pointerType, buttons }) {
  return pointerType === "mouse" && (buttons & 1) === 0;
}

/** A pad's width stands for the screen's, wherever the pad is. @param {PointerEvent} event @param {Finger} [finger] */
function placeOf(event, finger) {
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
  let presser;
  /** Lasts until the last finger has gone, so that the one that stays longer doesn't begin a press. */
  let isPinching = false;
  const pinch = new Pinch(() => [...fingers.values()].map(({ last }) => onScreen(last)));

  /** A press that has only just begun was the pinch's first half. One that has travelled keeps what it did. */
  const beginPinch = () => {
    if (presser) sendInput(presser.hasTravelled ? { release: onScreen(presser.last) } : "cancel");
    presser = undefined;
    isPinching = true;
    pinch.regrip();
  };

  /** @param {PointerEvent} event */
  const land = (event) => {
    const { target, pointerId, pointerType } = event;
    if (event.button !== 0 || !(target instanceof Element && target.matches("#screen, [data-pad]"))) return;
    // A primary pointer is alone among its kind, so any other that we know of has gone unreported.
    for (const { last } of fingers.values()) if (event.isPrimary && last.pointerType === pointerType) lift(last);
    const finger = { start: event, last: event, hasTravelled: false };
    fingers.set(pointerId, finger);
    focusScreen();
    if (fingers.size > 1 && activeHost()?.panel.zooms) {
      if (!presser?.hasTravelled) beginPinch();
    } else if (!presser || activeHost()?.panel.newestFingerLeads) {
      presser = finger;
      sendInput({ press: placeOf(event, finger) });
    }
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger) {
      const { clientX, clientY } = finger.start;
      finger.last = event;
      finger.hasTravelled ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SETTLING;
    }
    if (isPinching) {
      pinch.followSoon();
    } else if (presser ? finger === presser : finger || event.pointerType === "mouse") {
      sendInput({ move: placeOf(event, finger) });
    } else if (finger?.hasTravelled && activeHost()?.panel.zooms) {
      beginPinch();
    }
  };

  /** @param {PointerEvent} event @param {boolean} [isMeant] Whether the player let go, and not the browser. */
  const lift = (event, isMeant = false) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (isPinching) pinch.follow();
    fingers.delete(event.pointerId);
    if (isPinching) pinch.regrip();
    isPinching &&= fingers.size > 0;
    if (finger !== presser) return;
    presser = activeHost()?.panel.newestFingerLeads ? [...fingers.values()].at(-1) : undefined;
    if (presser) sendInput({ move: onScreen(presser.last) });
    else sendInput(isMeant ? { release: onScreen(event) } : "cancel");
  };

  for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) addEventListener(type, noteDevice);
  addEventListener("pointerdown", land);
  addEventListener("pointermove", (event) => {
    if (hasLetGo(event)) lift(event, true);
    // Its going down is only a move too.
    else if (event.pointerType === "mouse" && event.buttons > 1 && !fingers.has(event.pointerId)) land(event);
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
