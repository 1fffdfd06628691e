// The rules as text. What is typed is a draft, which the core checks, and which changes the world only when applied.
import { counted, element, showError } from "../../../shell.js";
import { completions, indentAfter } from "./completion.js";

/** @import { Diagnostic, gaia } from "../../../contract.js" @import { PanelApi } from "../world.js" */
/** @import { Completion } from "./completion.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The world's text when the draft was begun.
 * @property {boolean} isReverted A reverted draft is kept until the next is begun, so that it can be restored.
 */

const CHECK_DELAY_MS = 250;
const DRAFT_KEY = "quad.gaia.draft.";

/** A copy of each world's draft, for a browser that refuses `sessionStorage`. @type {Map<string, Draft | null>} */
const drafts = new Map();

/** @param {string} world @returns {Draft | null} */
function draftOf(world) {
  try {
    if (!drafts.has(world)) drafts.set(world, JSON.parse(sessionStorage.getItem(DRAFT_KEY + world) ?? "null"));
  } catch {}
  return drafts.get(world) ?? null;
}

/** @param {string} world @param {Draft | null} draft */
function keepDraft(world, draft) {
  drafts.set(world, draft);
  try {
    if (draft) sessionStorage.setItem(DRAFT_KEY + world, JSON.stringify(draft));
    else sessionStorage.removeItem(DRAFT_KEY + world);
  } catch {}
}

/** Where a line ends, counting lines from 1. @param {string} text @param {number} line */
function endOfLine(text, line) {
  return text.split("\n", line).join("\n").length;
}

/** The field, and the copy of its lines that lies behind it and gives it its height. @param {PanelApi} api */
function mountSheet(api) {
  const field = api.find(".text-sheet textarea", HTMLTextAreaElement);
  const copy = api.find(".text-lines", HTMLElement);

  function copyLines() {
    const lines = field.value.split("\n");
    while (copy.children.length > lines.length) copy.lastElementChild?.remove();
    for (const [index, line] of lines.entries()) {
      const row = copy.children[index] ?? copy.appendChild(element("div"));
      if (row.textContent !== line) row.textContent = line;
    }
  }
  api.on(".text-sheet textarea", "input", copyLines);

  return {
    field,

    /** Replaces the text, and leaves the caret on the line of the same number. @param {string} text */
    setText(text) {
      if (text === field.value) return;
      const caret = endOfLine(text, field.value.slice(0, field.selectionStart).split("\n").length);
      field.value = text;
      field.setSelectionRange(caret, caret);
      copyLines();
    },

    /** @param {gaia.TextCheck} check */
    mark({ faults, notes }) {
      const marks = new Map(notes.map(({ line }) => [line, "note"]));
      for (const { line } of faults) marks.set(line, "fault");
      for (const [index, row] of [...copy.children].entries()) row.className = marks.get(index + 1) ?? "";
    },

    /** @param {number} line */
    goToLine(line) {
      const caret = endOfLine(field.value, line);
      field.setSelectionRange(caret, caret);
      field.focus({ preventScroll: true });
      copy.children[line - 1]?.scrollIntoView({ block: "nearest" });
    },
  };
}

/** Completes words and indents new lines. @param {PanelApi} api @param {HTMLTextAreaElement} field @param {() => gaia.RulesText} view */
function mountTyping(api, field, view) {
  /** @type {Completion[]} */
  let offered = [];
  /** Where the last letter was typed. Anywhere else Tab moves the focus, so that the field is no trap. */
  let typedTo = -1;
  const forTab = () => (typedTo === field.selectionEnd && offered[0]?.endsWord ? offered[0] : undefined);

  function offer() {
    const { value, selectionStart, selectionEnd } = field;
    offered = selectionStart === selectionEnd ? completions(value, selectionEnd, view()) : [];
    const buttons = offered.map(({ label }, index) => element("button", { type: "button", value: index }, label));
    if (forTab()) buttons[0].append(element("kbd", { "aria-hidden": "true" }, "Tab"));
    api.fill({ completions: buttons });
    api.find(".completions", HTMLElement).scrollLeft = 0;
  }

  /** @param {string} text */
  function type(text) {
    // Nothing else changes a field so that its own Ctrl+Z can take the change back.
    document.execCommand("insertText", false, text);
    typedTo = -1;
  }

  /** @param {Completion} completion */
  function accept({ text, from }) {
    field.focus({ preventScroll: true });
    field.selectionStart = from;
    type(text);
    if (text.endsWith('""')) field.selectionEnd -= 1;
    offer();
  }

  api.on(".text-sheet textarea", "input", () => {
    typedTo = field.selectionEnd;
    offer();
  });
  // The caret may have moved.
  api.on(".text-sheet textarea", "keyup", offer);
  api.on(".text-sheet textarea", "click", offer);
  api.on(".text-sheet textarea", "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.isComposing) return;
    const completion = event.key === "Tab" && forTab();
    if (event.key === "Escape") typedTo = -1;
    if (completion || event.key === "Enter") event.preventDefault();
    if (completion) accept(completion);
    else if (event.key === "Enter") type(`\n${indentAfter(field.value, field.selectionStart)}`);
  });
  api.on(".completions", "click", (event) => {
    // Otherwise the page would hand the focus back to the screen.
    event.stopPropagation();
    const button = event.target instanceof Element && event.target.closest("button");
    if (button) accept(offered[Number(button.value)]);
  });

  return function withdraw() {
    typedTo = -1;
    api.fill({ completions: [] });
  };
}

/** @param {Diagnostic} diagnostic @param {"fault" | "note"} weight */
function findingItem({ line, message }, weight) {
  const words = line ? `Line ${line}: ${message}` : message;
  return element("li", {}, element("button", { type: "button", class: weight, value: line ?? 1 }, words));
}

/** @param {PanelApi} api @param {string} markup */
export function mountTextEditor(api, markup) {
  // The markup is our own file's, so it is safe as HTML.
  api.find("#text-editor", HTMLElement).innerHTML = markup;
  const editor = api.find(".text-editor", HTMLElement);
  /** @type {gaia.RulesText} */
  let view = {
    world: "",
    text: "",
    phrases: [],
    kinds: [],
    groups: [],
    counters: [],
    sliders: [],
    scents: [],
    grounds: [],
    pictures: [],
  };
  /** @type {gaia.TextCheck} */
  let check = { faults: [], notes: [], removed_kinds: [] };
  let checkTimer = 0;
  const sheet = mountSheet(api);
  const { field } = sheet;
  const withdrawCompletions = mountTyping(api, field, () => view);

  const isChanged = () => field.value !== view.text;
  const canApply = () => isChanged() && check.faults.length === 0;

  /** What would be lost by applying the draft, or nothing. */
  function warning() {
    if (!canApply()) return "";
    const kinds = new Intl.ListFormat("en").format(check.removed_kinds);
    const removal = kinds && `Applying deletes what this text leaves out, with every one in the world: ${kinds}.`;
    const isOvertaken = draftOf(view.world)?.base !== view.text;
    const overwriting = isOvertaken && "The rules have changed since you began this text. Applying replaces them.";
    return [removal, overwriting].filter(Boolean).join(" ");
  }

  function showState() {
    const draft = draftOf(view.world);
    const faults = check.faults.length > 0 && counted(check.faults.length, "fault");
    api.fill({
      canApplyText: canApply(),
      canRevertText: draft !== null,
      revertLabel: draft?.isReverted ? "Restore" : "Revert",
      textStatus: faults || (isChanged() ? "Not yet applied" : "In force"),
    });
  }

  function checkNow() {
    clearTimeout(checkTimer);
    api.send({ check_text: field.value });
  }

  /** Shows the open world's draft, or else its own text. */
  function load() {
    if (draftOf(view.world)?.text === view.text) keepDraft(view.world, null);
    const draft = draftOf(view.world);
    const text = draft && !draft.isReverted ? draft.text : view.text;
    if (text !== field.value) withdrawCompletions();
    sheet.setText(text);
    checkNow();
  }

  /** @param {string} acceptedWarning Nothing is applied over any other, as the user has yet to read it. */
  function apply(acceptedWarning) {
    if (!isChanged()) return;
    checkNow();
    if (!canApply() || ![acceptedWarning, ""].includes(warning())) return;
    const { world } = view;
    showError("");
    if (!api.send({ apply_text: field.value })) return;
    keepDraft(world, null);
    load();
  }
  const shownWarning = () => api.find("[data-show=textWarning]", HTMLElement).textContent;

  api.on(".text-sheet textarea", "input", () => {
    const draft = draftOf(view.world);
    const base = draft && !draft.isReverted ? draft.base : view.text;
    keepDraft(view.world, isChanged() ? { text: field.value, base, isReverted: false } : null);
    showState();
    clearTimeout(checkTimer);
    checkTimer = setTimeout(checkNow, CHECK_DELAY_MS);
  });
  api.on(".text-sheet textarea", "click", () => {
    // A phone's keyboard is about to cover the lower half of the page.
    if (matchMedia("(pointer: coarse)").matches) editor.scrollIntoView({ block: "start" });
  });
  api.on(".text-editor", "keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    apply(shownWarning());
  });
  api.on("#apply-text", "click", ({ detail }) => {
    // The button is about to be disabled, and someone who came by the keyboard would lose their place.
    if (detail === 0) field.focus({ preventScroll: true });
    apply(shownWarning());
  });
  api.on("#revert-text", "click", (event) => {
    // The page would hand the focus to the screen, and so apply a text that has only just been restored.
    event.stopPropagation();
    const draft = draftOf(view.world);
    if (draft) keepDraft(view.world, { ...draft, isReverted: !draft.isReverted });
    load();
  });
  api.on("#text-findings", "click", (event) => {
    event.stopPropagation();
    const button = event.target instanceof Element && event.target.closest("button");
    if (button) sheet.goToLine(Number(button.value));
  });
  // A press on the editor's buttons leaves the focus where it is, so a phone's keyboard stays up and nothing is applied.
  api.on(".text-editor", "mousedown", (event) => event.target === field || event.preventDefault());
  api.on(".text-editor", "focusout", ({ target, relatedTarget }) => {
    // When the whole window loses the focus, the field keeps its place as the active element.
    if (target === document.activeElement || (relatedTarget instanceof Node && editor.contains(relatedTarget))) return;
    // A button that is being replaced loses the focus too, but the user hasn't left.
    if (target !== field && !relatedTarget) return;
    withdrawCompletions();
    apply("");
  });

  return {
    /** @param {gaia.RulesText} next */
    show(next) {
      view = next;
      load();
    },

    /** @param {gaia.TextCheck} next */
    showCheck(next) {
      check = next;
      sheet.mark(check);
      api.fill({
        textFindings: [
          ...check.faults.map((fault) => findingItem(fault, "fault")),
          ...check.notes.map((note) => findingItem(note, "note")),
        ],
        textWarning: warning(),
      });
      showState();
    },
  };
}
