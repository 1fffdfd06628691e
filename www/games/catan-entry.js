// The keypad and the text field for entering a real board.
import { send } from "../core.js";
import { all, button, element, fill, find, icon } from "../dom.js";

export const GOODS = ["brick", "forest", "ore", "sheep", "wheat"];
const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

/** @typedef {import("../types.js").Remaining} Remaining */

/** @param {unknown} entry @param {number | undefined} left @param {(Node | string)[]} face */
function key(entry, left = 0, ...face) {
  const count = element(
    "small",
    { class: left < 0 ? "over" : "" },
    element("span", { class: "unseen" }, ", left: "),
    String(left),
  );
  return button({ enter: entry }, ...face, count);
}

/** @param {string} part @param {Remaining} left */
function keys(part, left) {
  if (part === "numbers")
    return TOKENS.map((number) => key({ number }, left.numbers[number - 2], element("b", {}, `${number}`)));
  if (part === "resources") {
    return [...GOODS, "desert"].map((resource, index) =>
      key({ resource }, left.resources[index], icon(resource), resource),
    );
  }
  const own = GOODS.map((harbour, index) => key({ harbour }, left.harbours[index], icon(harbour), harbour));
  return [...own, key({ harbour: null }, left.harbours[5], element("b", {}, "3:1"))];
}

/** @param {Remaining} left */
function progress({ blank_tiles, unnumbered_tiles, harbours, surplus }) {
  const toPlace = {
    resources: blank_tiles,
    numbers: unnumbered_tiles,
    harbours: harbours.reduce((sum, left) => sum + left),
  };
  const missing = Object.entries(toPlace).flatMap(([what, count]) => (count > 0 ? [`${what} ${count}`] : []));
  const state =
    missing.length > 0 ? `Left to place: ${missing.join(", ")}.` : "The board is full. Start blank to enter your own.";
  return surplus.length > 0 ? `${state} Not the standard mix: ${surplus.join(", ")}.` : state;
}

/** Returns what to call with each new view. @param {HTMLElement} root */
export function mountEntry(root) {
  const typed = find("#typed", HTMLInputElement, root);
  const typingHint = find("[data-show=typedNote]", HTMLElement, root).textContent;
  let part = "resources";
  /** @type {Remaining | undefined} */
  let remaining;

  const show = () => {
    for (const each of all("[data-part]", root)) each.ariaPressed = String(each.dataset.part === part);
    find(".keypad", HTMLElement, root).dataset.keys = part;
    fill(root, { numbers: part === "numbers", harbours: part === "harbours" });
    if (remaining) fill(root, { keypad: keys(part, remaining), progress: progress(remaining) });
  };
  const turnTo = (/** @type {string} */ next) => {
    part = next;
    send("catan", { tool: part === "harbours" ? "harbours" : "tiles" });
  };

  root.addEventListener("click", ({ target }) => {
    const { part: chosen, tab } = (target instanceof Element && target.closest("button")?.dataset) || {};
    if (tab) fill(root, { inspects: tab !== "board" });
    if (chosen || tab === "board") turnTo(chosen ?? part);
  });
  find("#clear", HTMLElement, root).addEventListener("click", () => {
    send("catan", { enter: "clear" });
    turnTo("resources");
  });
  typed.addEventListener("input", () => {
    fill(root, { typedNote: typingHint });
    send("catan", { type: typed.value }, (reason) => fill(root, { typedNote: `Not read yet: ${reason}.` }));
  });

  return (/** @type {import("../types.js").CatanView} */ { remaining: now, typed: text }) => {
    if (document.activeElement !== typed) typed.value = text;
    const before = remaining;
    remaining = now;
    // As the last of one part is placed, the keypad turns to the next.
    const isOpen = !find("[data-pane=board]", HTMLElement, root).hidden;
    const hasFinished =
      part === "resources"
        ? before?.blank_tiles && !now.blank_tiles
        : before?.unnumbered_tiles && !now.unnumbered_tiles;
    if (isOpen && hasFinished && part !== "harbours")
      queueMicrotask(() => turnTo(now.unnumbered_tiles ? "numbers" : "harbours"));
    show();
  };
}
