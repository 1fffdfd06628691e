// The keypad and the text field for entering a real board.
import { element } from "../../shell.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** @param {PanelApi} api @param {catan.KeypadKey} key */
function keyButton(api, { entry, icon, label, left }) {
  const face = icon ? [api.icon({ icon }), label] : [element("b", {}, label)];
  const count = element(
    "small",
    { class: left < 0 ? "over" : "" },
    element("span", { class: "visually-hidden" }, ", left: "),
    String(left),
  );
  return api.button({ enter: entry }, ...face, count);
}

/** Returns the handler of the keypad's view. @param {PanelApi} api */
export function mountEntry(api) {
  const field = api.find("#typed", HTMLInputElement);
  // Coming to the field, or typing over a selection, begins a new text, which is an undo step of its own.
  let isSameText = false;
  api.on("#typed", "focus", () => {
    isSameText = false;
  });
  api.on("#typed", "beforeinput", () => {
    isSameText &&= field.selectionStart === field.selectionEnd;
  });
  const showTyped = api.textField("#typed", (text) => {
    api.send(isSameText ? { retype: text } : { type: text });
    isSameText = true;
  });

  return (/** @type {catan.KeypadView} */ { part, keys, progress, is_complete, typed, typed_note }) => {
    showTyped(typed);
    api.find(".keypad", HTMLElement).dataset.keys = part;
    api.choose({ part });
    api.fill({
      progress: is_complete ? "" : progress,
      completeNote: is_complete ? progress : "",
      keypad: keys.map((key) => keyButton(api, key)),
      numbers: part === "numbers",
      harbours: part === "harbours",
      typedNote: typed_note,
    });
  };
}
