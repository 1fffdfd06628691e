// The keypad and the text field for entering a real board.
import { element } from "../../dom.js";

/** @import { catan } from "../../contract.js" @import { Desk } from "./places.js" */

const TYPING_HINT = "b brick, f forest, o ore, s sheep, w wheat, d desert. Whole words work too.";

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

/** @param {Desk} desk */
export function mountEntry(desk) {
  const field = desk.find("#typed", HTMLInputElement);
  desk.on("#typed", "input", () => desk.send({ type: field.value }));
  desk.fill({ typedNote: TYPING_HINT });
  return {
    /** @param {catan.Keypad} view */
    keypad({ part, keys, progress, typed }) {
      if (document.activeElement !== field) field.value = typed;
      desk.find(".keypad", HTMLElement).dataset.keys = part;
      desk.choose({ part });
      desk.fill({
        progress,
        keypad: keys.map((key) => keyButton(desk, key)),
        numbers: part === "numbers",
        harbours: part === "harbours",
      });
    },
    /** @param {string | null} fault */
    typing_fault: (fault) => desk.fill({ typedNote: fault ? `Not read yet: ${fault}.` : TYPING_HINT }),
  };
}
