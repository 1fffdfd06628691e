// The keypad and the text field for entering a real board.
import { element } from "../../dom.js";

/** @import { catan } from "../../contract.js" @import { Desk } from "./places.js" */

const TYPING_HINT =
  "b brick, f forest, o ore, s sheep, w wheat, d desert, ?\u00a0empty. Whole words work too. Tiles after the text stay.";

/** @param {Desk} desk @param {catan.KeypadKey} key */
function keyButton(desk, { entry, icon, label, left }) {
  const face = icon ? [desk.icon({ icon }), label] : [element("b", {}, label)];
  const count = element(
    "small",
    { class: left < 0 ? "over" : "" },
    element("span", { class: "unseen" }, ", left: "),
    String(left),
  );
  return desk.button({ enter: entry }, ...face, count);
}

/** Returns what to call with each new keypad. @param {Desk} desk */
export function mountEntry(desk) {
  const field = desk.find("#typed", HTMLInputElement);
  // Coming to the field, or typing over a selection, begins another text.
  let isSameText = false;
  desk.on("#typed", "focus", () => {
    isSameText = false;
  });
  desk.on("#typed", "beforeinput", () => {
    isSameText &&= field.selectionStart === field.selectionEnd;
  });
  desk.on("#typed", "input", () => {
    desk.send(isSameText ? { retype: field.value } : { type: field.value });
    isSameText = true;
  });

  return (/** @type {catan.Keypad} */ { part, keys, progress, typed, fault }) => {
    if (document.activeElement !== field) field.value = typed;
    desk.find(".keypad", HTMLElement).dataset.keys = part;
    desk.choose({ part });
    desk.fill({
      progress,
      keypad: keys.map((key) => keyButton(desk, key)),
      numbers: part === "numbers",
      harbours: part === "harbours",
      typedNote: fault ? `Not read yet: ${fault}.` : TYPING_HINT,
    });
  };
}
