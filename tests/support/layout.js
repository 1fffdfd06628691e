// Finds what overlaps or runs off the page. Both functions run in the page.

/** Scales all text and nothing else, as a phone's setting does. */
export function scaleText(factor) {
  window.usualSizes ??= new Map();
  const scale = ({ style, cssRules = [] }) => {
    // A size in `rem` or `em` follows by itself.
    if (/\d(px|vw|cq|%)/.test(style?.fontSize)) {
      if (!window.usualSizes.has(style)) window.usualSizes.set(style, style.fontSize);
      style.fontSize = window.usualSizes.get(style).replace(/[\d.]+(?=px|vw|cq|%)/g, (number) => number * factor);
    }
    for (const rule of cssRules) scale(rule);
  };
  for (const sheet of document.styleSheets) scale(sheet);
}

/** Returns a sentence for each text or control that is cut off, spills out of its control, or lies over another. */
export function findLayoutFaults() {
  const SLACK = 1.5;
  const CONTROLS = "button, select, input, textarea, .button, .daily-rounds li, .arrows, .minimap";
  /** These are opaque, or dim what they cover, so only their own contents can collide. */
  const LAYERS = "dialog, .menu, .run-result, .turn-buttons, .toast, #daily-bar.over .next";
  const faults = new Set();
  const spills = (inner, outer, [from, to]) => inner[from] < outer[from] - SLACK || inner[to] > outer[to] + SLACK;
  const AXES = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden, option, .arrows button") &&
    getComputedStyle(element).color !== "rgba(0, 0, 0, 0)";

  /** The part of a box that is in sight. Scrolling or an ellipsis may hide the rest, and nothing else may. */
  const clipped = (name, element, { left, right, top, bottom }) => {
    const box = { left, right, top, bottom };
    for (const [overflow, [from, to]] of Object.entries(AXES)) {
      const clip = (outer, isAllowed) => {
        if (!isAllowed && box[from] < box[to] && spills(box, outer, [from, to])) faults.add(`${name} is cut off`);
        Object.assign(box, { [from]: Math.max(box[from], outer[from]), [to]: Math.min(box[to], outer[to]) });
      };
      for (let outer = element; outer !== document.body; outer = outer.parentElement) {
        const style = getComputedStyle(outer);
        const scrolls =
          style[overflow] === "auto" &&
          (overflow === "overflowY" ||
            outer.matches(".resume ul, .editor-bar, .readouts, .toolbox, .kind-chips, .scroller"));
        const isAllowed = scrolls || style.textOverflow === "ellipsis" || outer.matches(".home");
        if (style[overflow] !== "visible") clip(outer.getBoundingClientRect(), isAllowed);
      }
      if (overflow === "overflowX") clip({ left: 0, right: document.documentElement.clientWidth }, false);
    }
    return box;
  };

  const items = [];
  const addItem = (name, element, box) => items.push({ name, element, box: clipped(name, element, box) });
  for (const control of [...document.querySelectorAll(CONTROLS)].filter(isShown)) {
    addItem(
      `[${control.ariaLabel ?? (control.textContent || control.className)}]`,
      control,
      control.getBoundingClientRect(),
    );
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !isShown(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const name = `“${data.trim()}”`;
    const isShortened = getComputedStyle(parentElement).textOverflow === "ellipsis";
    const control = !isShortened && parentElement.closest(CONTROLS)?.getBoundingClientRect();
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box has room above and below its letters.
      const box = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
      if (control && Object.values(AXES).some((axis) => spills(box, control, axis))) faults.add(`${name} spills`);
      addItem(name, parentElement, box);
    }
  }

  const overlap = (a, b) =>
    Object.values(AXES).every(([from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);
  const { scrollWidth, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  // Only a full-screen layout puts the header away.
  const screen = document.querySelector("#screen");
  const header = screen.closest(".stage") ? document.querySelector("header").offsetHeight : 0;
  if (screen.offsetHeight > clientHeight - header) faults.add("the screen is higher than its room");
  const field = document.querySelector(".full-screen-layout #screen")?.getBoundingClientRect();
  for (const [index, { name, element, box }] of items.entries()) {
    if (element.closest(".bar, .thumb-area") && overlap(box, field)) faults.add(`${name} is over the field`);
    for (const other of items.slice(0, index)) {
      const isNested = other.element === element || other.element.closest(CONTROLS)?.contains(element);
      const isSameLayer = element.closest(LAYERS) === other.element.closest(LAYERS);
      if (!isNested && isSameLayer && overlap(box, other.box)) faults.add(`${name} is over ${other.name}`);
    }
  }
  // Breakout draws a level's stars and figures at the top of its field.
  const offers = [...document.querySelectorAll(".outcome:has(.offers)")].find(isShown)?.getBoundingClientRect();
  if (offers) {
    const { left, right, top, height } = field;
    if (overlap(offers, { left, right, top, bottom: top + 0.36 * height })) faults.add("the offers are over the stars");
  }
  return [...faults];
}
