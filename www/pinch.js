// Two fingers on a screen that zooms: their middle pans it, and their distance zooms it.
import { sendInput } from "./hosts.js";

const ZOOM_STEP = 1.35;

/** @typedef {import("./contract.js").Point} Point */
/** @typedef {{middle: Point, span: number}} Grip */

export class Pinch {
  #places;
  /** The middle at the last pan, and the span at the last zoom. @type {Grip | undefined} */
  #sent;

  /** @param {() => Point[]} places Where the fingers are now, oldest first. */
  constructor(places) {
    this.#places = places;
  }

  /** @returns {Grip | undefined} */
  #grip() {
    const [a, b] = this.#places();
    if (!a || !b) return;
    const span = Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], span };
  }

  /** Measures afresh after a finger has landed or lifted, which must not pan or zoom. */
  reset() {
    this.#sent = this.#grip();
  }

  /** Waits for both fingers' move events. Between the two, a pan would look like a zoom. */
  followSoon() {
    requestAnimationFrame(() => this.follow());
  }

  follow() {
    const [sent, now] = [this.#sent, this.#grip()];
    if (!sent || !now) return;
    const [across, down] = [now.middle[0] - sent.middle[0], now.middle[1] - sent.middle[1]];
    if (across || down) sendInput({ pan: [across, down] });
    const zooms = Math.max(now.span / sent.span, sent.span / now.span) >= ZOOM_STEP;
    if (zooms) sendInput({ zoom: { steps: Math.sign(now.span - sent.span), at: now.middle } });
    this.#sent = { middle: now.middle, span: zooms ? now.span : sent.span };
  }
}
