// Keeps every canvas with a `data-surface` sharp, and draws it only when it is stale and visible.
import { all, find } from "./dom.js";
import { hosts, sendInput } from "./hosts.js";

export const screen = find("#screen", HTMLCanvasElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Each canvas's size in CSS pixels; 0 while it is hidden. @type {Map<HTMLCanvasElement, DOMRectReadOnly>} */
const sizes = new Map();
/** @type {Set<HTMLCanvasElement>} */
const stale = new Set();

const resizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!(target instanceof HTMLCanvasElement && target.isConnected)) continue;
    sizes.set(target, contentRect);
    stale.add(target);
    if (target === screen) reportScreenSize();
  }
  // Now, and not at the next frame, or the browser would first show a stretched or empty picture.
  drawStale();
});

export function reportScreenSize() {
  const { width, height } = screen.getBoundingClientRect();
  if (width > 0) sendInput({ resize: [width, height] });
  stale.add(screen);
}

/** @param {{clientX: number, clientY: number}} event @returns {import("./contract.js").Point} */
export function onScreen({ clientX, clientY }) {
  const { left, top } = screen.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function focusScreen() {
  screen.focus({ preventScroll: true, focusVisible: false });
}

export function watchCanvases() {
  const hasElements = (/** @type {MutationRecord} */ { addedNodes, removedNodes }) =>
    [...addedNodes, ...removedNodes].some((node) => node instanceof Element);
  new MutationObserver((changes) => changes.some(hasElements) && trackCanvases()).observe(document.body, {
    childList: true,
    subtree: true,
  });
  trackCanvases();
}

/** Starts observing the canvases that were added to the page, and stops for those that were removed. */
function trackCanvases() {
  for (const canvas of sizes.keys()) {
    if (canvas.isConnected) continue;
    resizes.unobserve(canvas);
    sizes.delete(canvas);
    stale.delete(canvas);
  }
  for (const canvas of /** @type {HTMLCanvasElement[]} */ (all("canvas[data-surface]"))) {
    if (sizes.has(canvas)) continue;
    sizes.set(canvas, new DOMRect());
    resizes.observe(canvas);
  }
}

/** Asks for a surface to be redrawn, or all surfaces if none is given. @param {unknown} [surface] */
export function markStale(surface) {
  const json = JSON.stringify(surface);
  if (surface === "screen") stale.add(screen);
  else for (const canvas of sizes.keys()) if (!surface || canvas.dataset.surface === json) stale.add(canvas);
}

/** The user's display preferences. A full-screen layout is always dark. @param {Element} canvas */
export function theme(canvas) {
  return { dark: dark.matches || canvas.closest(".full-screen-layout") !== null, reducedMotion: reducedMotion.matches };
}

export function drawStale() {
  for (const canvas of stale) {
    stale.delete(canvas);
    const { width = 0, height = 0 } = sizes.get(canvas) ?? {};
    const host = hosts.get(canvas.closest("[data-game]")?.getAttribute("data-game") ?? "");
    if (!host || width < 1 || height < 1) continue;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    host.draw(canvas.dataset.surface ?? "", canvas, width);
  }
}

// A media query fires only when its own ratio stops matching, so each change needs a new query.
function watchPixelRatio() {
  markStale();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
}

watchPixelRatio();
dark.addEventListener("change", () => markStale());
