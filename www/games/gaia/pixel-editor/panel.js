// The pixel editor: a dialog in which to draw a kind or a ground. The core hears only of the finished drawing.
import { element, letterOf } from "../../../shell.js";
import { CLEAR, filled, indexOf, isBlank, line, mirrored, painted } from "./picture.js";

/** @import { gaia } from "../../../contract.js" @import { PanelApi } from "../world.js" */
/** @import { Point } from "./picture.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A ground's preview is so many tiles wide, to show how its edges meet. */
const GROUND_TILES = 3;

/** @param {gaia.DrawingPanel} view @param {string} letter */
function paintOf({ palette }, letter) {
  return palette.find((paint) => paint.letter === letter);
}

/** @param {gaia.DrawingPanel} view @param {string} letter */
function colorOf(view, letter) {
  return `#${(paintOf(view, letter)?.rgba ?? 0).toString(16).padStart(8, "0")}`;
}

/** @param {gaia.DrawingPanel} view @param {string} picture */
function thumbnail(view, picture, tiles = 1) {
  const { side } = view;
  const canvas = element("canvas", { width: side * tiles, height: side * tiles });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [index, letter] of [...picture].entries()) {
    context.fillStyle = colorOf(view, letter);
    for (let x = index % side; x < canvas.width; x += side)
      for (let y = Math.floor(index / side); y < canvas.height; y += side) context.fillRect(x, y, 1, 1);
  }
  return canvas;
}

/** @param {PanelApi} api @param {string} markup */
export function mountPixelEditor(api, markup) {
  // The markup is our own file's, so it is safe as HTML.
  api.find("#pixel-editor", HTMLElement).innerHTML = markup;
  const dialog = api.find("#pixel-editor dialog", HTMLDialogElement);
  const part = (/** @type {string} */ name) => api.find(`#drawing-${name}`, HTMLElement);
  const board = part("board");
  /** Set before the dialog opens. @type {gaia.DrawingPanel} */
  let view;
  /** Never changed in place, as the undo steps share it. @type {string[]} */
  let frames = [];
  let current = 0;
  /** @type {{frames: string[], current: number}[]} */
  let undoSteps = [];
  /** The frames that the core has. @type {string[]} */
  let kept = [];
  let letter = "";
  let isFilling = false;
  let isMirrored = false;
  /** @type {Point} */
  let cursor = [0, 0];
  /** @type {{pointerId: number, last: Point, before: string[]} | undefined} */
  let stroke;
  /** Ends the listeners that the page has while the dialog is open. @type {AbortController | undefined} */
  let whileOpen;
  /** The frames that the small pictures were last made from. @type {string[]} */
  let shown = [];
  const blank = () => CLEAR.repeat(view.side ** 2);
  const childrenOf = (/** @type {string} */ name) => /** @type {HTMLElement[]} */ ([...part(name).children]);

  function renderFrames() {
    shown = frames;
    const tiles = "ground" in view.owner ? GROUND_TILES : 1;
    part("preview").replaceChildren(...frames.map((frame) => thumbnail(view, frame, tiles)));
    for (const [index, button] of childrenOf("frames").entries()) {
      button.hidden = index >= frames.length;
      button.replaceChildren(thumbnail(view, frames[index] ?? ""), String(index + 1));
    }
  }

  function render() {
    if (shown !== frames) renderFrames();
    const onion = frames.at(current - 1) ?? "";
    for (const [index, cell] of childrenOf("board").entries()) {
      cell.style.setProperty("--paint", colorOf(view, frames[current][index]));
      cell.style.setProperty("--onion", colorOf(view, onion[index]));
      cell.classList.toggle("cursor", index === indexOf(cursor, view.side));
    }
    for (const [index, canvas] of childrenOf("preview").entries())
      canvas.classList.toggle("current", index === current);
    for (const [index, button] of childrenOf("frames").entries()) button.ariaPressed = String(index === current);
    for (const button of childrenOf("palette")) button.ariaPressed = String(button.getAttribute("value") === letter);
    board.classList.toggle("mirrored", isMirrored);
    part("pen").ariaPressed = String(!isFilling);
    part("fill").ariaPressed = String(isFilling);
    part("mirror").ariaPressed = String(isMirrored);
    part("undo").toggleAttribute("disabled", undoSteps.length === 0);
    part("add").hidden = frames.length >= view.most_frames;
    part("remove").hidden = frames.length === 1;
  }

  /** A whole stroke is one undo step, and what changes nothing is none. @param {string[]} next */
  function change(next) {
    if (next.join() === frames.join()) return;
    if (!stroke || stroke.before === frames) undoSteps.push({ frames, current });
    frames = next;
  }

  function undo() {
    stroke = undefined;
    ({ frames, current } = undoSteps.pop() ?? { frames, current });
  }

  /** @param {Point[]} points */
  function paint(points) {
    const targets = isMirrored ? points.flatMap((point) => [point, mirrored(point, view.side)]) : points;
    const tool = isFilling ? filled : painted;
    const picture = targets.reduce((picture, point) => tool(picture, point, letter), frames[current]);
    change(frames.with(current, picture));
  }

  /** @param {PointerEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { x, y, width } = board.getBoundingClientRect();
    return [Math.floor(((clientX - x) / width) * view.side), Math.floor(((clientY - y) / width) * view.side)];
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    // The game's own keys, and its undo, must not act under the dialog.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (letterOf(event) !== "z" || event.shiftKey || event.altKey) return;
      undo();
    } else if (event.key in ARROWS) {
      const [across, down] = ARROWS[event.key];
      /** @type {Point} */
      const next = [cursor[0] + across, cursor[1] + down];
      if (indexOf(next, view.side) >= 0) cursor = next;
      board.focus();
      board.classList.add("by-keys");
    } else if (event.target === board && (event.key === " " || event.key === "Enter")) {
      if (!event.repeat) paint([cursor]);
      board.classList.add("by-keys");
    } else {
      return;
    }
    event.preventDefault();
    const color = paintOf(view, frames[current][indexOf(cursor, view.side)])?.name;
    part("status").textContent = `Row ${cursor[1] + 1}, column ${cursor[0] + 1}: ${color}`;
    render();
  }

  /** Gives the core the drawing if it has changed, and returns whether the core took it. */
  function keep() {
    const drawn = frames.every(isBlank) ? [] : frames;
    if (drawn.join() === kept.join()) return false;
    kept = drawn;
    return api.send({ set_drawing: { owner: view.owner, frames: drawn } });
  }

  function close() {
    whileOpen?.abort();
    dialog.close();
    keep();
  }

  /** @param {AbortSignal} signal */
  function watchPage(signal) {
    // The game has stored itself by the time that these run, so it is asked again. A phone may end a hidden page
    // without a pagehide.
    const keepAndStore = () => keep() && api.send("store");
    addEventListener("beforeunload", keepAndStore, { signal });
    addEventListener("pagehide", keepAndStore, { signal });
    document.addEventListener("visibilitychange", keepAndStore, { signal });
    // Back, or a dropped file, may open another world. These come first, so the drawing goes to its own.
    for (const type of ["popstate", "drop"]) addEventListener(type, close, { signal });
    // The dialog itself would miss the keys once its focused button is disabled.
    addEventListener("keydown", pressKey, { signal, capture: true });
  }

  /** @param {string} name @param {(button: HTMLButtonElement) => void} action */
  function onButton(name, action) {
    api.on(`#drawing-${name}`, "click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      stroke = undefined;
      action(button);
      render();
      if (button.hidden) childrenOf("frames")[current].focus();
    });
  }

  onButton("palette", ({ value }) => {
    letter = value;
  });
  for (const tool of ["pen", "fill"]) {
    onButton(tool, () => {
      isFilling = tool === "fill";
    });
  }
  onButton("mirror", () => {
    isMirrored = !isMirrored;
  });
  onButton("undo", undo);
  onButton("clear", () => change(frames.with(current, blank())));
  onButton("frames", ({ value }) => {
    current = Number(value);
  });
  onButton("add", () => {
    change([...frames, frames[current]]);
    current = frames.length - 1;
  });
  onButton("remove", () => {
    change(frames.toSpliced(current, 1));
    current = 0;
  });
  onButton("done", close);
  api.on("#pixel-editor dialog", "close", () => dialog.open || close());

  api.on("#drawing-board", "pointerdown", (event) => {
    if (event.button !== 0 || (stroke && !event.isPrimary)) return;
    board.setPointerCapture(event.pointerId);
    board.classList.remove("by-keys");
    stroke = { pointerId: event.pointerId, last: pointOf(event), before: frames };
    paint([stroke.last]);
    render();
  });
  api.on("#drawing-board", "pointermove", (event) => {
    if (event.pointerId !== stroke?.pointerId || isFilling || !(event.buttons & 1)) return;
    // A quick curve arrives as one event, which holds the points that it passed.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      paint(line(stroke.last, point));
      stroke.last = point;
    }
    render();
  });
  api.on("#drawing-board", "lostpointercapture", ({ pointerId }) => {
    if (pointerId === stroke?.pointerId) stroke = undefined;
  });
  // Chromium makes a fling of a quick stroke even where nothing scrolls, and spends the next tap on stopping it.
  api.on("#drawing-board", "touchmove", (event) => event.cancelable && event.preventDefault());
  api.on("#drawing-board", "contextmenu", (event) => event.preventDefault());

  return {
    /** @param {gaia.DrawingPanel} next */
    show(next) {
      // The user may have left Gaia, or pressed the button twice, while the editor was being fetched.
      if (dialog.open || api.root.hidden) return;
      view = next;
      const { owner, side, palette } = view;
      kept = view.frames;
      frames = kept.length > 0 ? kept : [blank()];
      [current, undoSteps, stroke, isFilling] = [0, [], undefined, false];
      cursor = [side >> 1, side >> 1];
      if (!letter || letter === CLEAR) letter = palette[1].letter;

      const swatches = palette.map(({ letter, name }) => {
        const title = letter === CLEAR ? "eraser" : name;
        const swatch = element("button", { type: "button", value: letter, title, "aria-label": title });
        swatch.style.setProperty("--paint", colorOf(view, letter));
        return swatch;
      });
      const frameButtons = Array.from({ length: view.most_frames }, (_, index) =>
        element("button", { type: "button", value: index, "aria-label": `Frame ${index + 1}` }),
      );
      part("title").textContent = `Draw ${"kind" in owner ? owner.kind : owner.ground}`;
      part("palette").replaceChildren(...swatches);
      part("frames").replaceChildren(...frameButtons);
      board.style.setProperty("--pixels", String(side));
      board.replaceChildren(...Array.from(blank(), () => element("div")));
      renderFrames();
      render();
      whileOpen = new AbortController();
      watchPage(whileOpen.signal);
      dialog.showModal();
    },
  };
}
