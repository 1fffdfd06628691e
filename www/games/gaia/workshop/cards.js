// Rules as cards that read as sentences. Each word that can be changed is a menu, or opens a slider.
import { element } from "../../../shell.js";
import { COUNTER_IDEAS, entryOf, gapsOf, withClause, withLineMoved, withPhrase, withTerm } from "./drafting.js";

/** @import { gaia } from "../../../contract.js" @import { Lines, Place } from "./drafting.js" */
/**
 * `opened` names the number whose slider is on show.
 * @typedef {{api: import("../world.js").PanelApi, view: gaia.RulesPanel, opened: string, apply(lines: Lines): void, open(id: string): void}} Bench
 */

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 500, 1000];
/** Where each sort of number's slider stops. Any other value can be typed. @type {Partial<Record<gaia.Gap, number[]>>} */
const STOPS = {
  amount: COUNTS,
  number: COUNTS,
  reach: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16],
  turns: [2, 3, 4, 5, 6, 8, 10, 20, 50, 100],
  time: [0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2, 3, 4, 5, 8, 10, 15, 20, 30, 45, 60, 120, 300],
  percent: [0.01, 0.05, 0.1, 0.5, 1, 2, 3, 5, 8, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100],
  speed: [10, 25, 50, 75, 100, 150, 200, 300, 400, 800],
};
const OTHER = "another…";

/**
 * A word with an invisible menu over it, so that the sentence flows and a phone still shows its own picker.
 * @param {(Node | string)[]} face @param {string} label @param {string[]} choices @param {number} chosen
 * @param {(choice: number) => void} choose
 */
function menu(face, label, choices, chosen, choose) {
  const options = choices.map((text) => new Option(text));
  if (chosen < 0) options.push(element("option", { disabled: "" }, "Choose…"));
  const select = element("select", { "aria-label": label }, ...options);
  select.selectedIndex = chosen < 0 ? choices.length : chosen;
  // On a closed menu these keys would choose at once, and so change the running world at every press.
  select.addEventListener("keydown", (event) => {
    if (
      !("showPicker" in select) ||
      event.ctrlKey ||
      event.metaKey ||
      !/^(\S|Arrow.*|Home|End|Page.*)$/.test(event.key)
    )
      return;
    event.preventDefault();
    select.showPicker();
  });
  select.addEventListener("change", () => choose(select.selectedIndex));
  return element("span", { class: "word" }, ...face, select);
}

/** @param {gaia.PhraseEntry} entry */
function captionOf({ parts }) {
  const blank = (/** @type {gaia.Part} */ { gap }, /** @type {number} */ at) => (gap && at === 0 ? "a counter" : "…");
  return parts.map((part, at) => (part.gap ? blank(part, at) : part.word)).join(" ");
}

/** A kind's picture has a place of its own. @param {Bench} bench @param {gaia.Section} section */
function entriesIn({ view }, section) {
  return view.phrases.filter((entry) => entry.section === section && !gapsOf(entry).includes("picture"));
}

/** @param {Bench} bench @param {gaia.Section} section @param {string} text @param {string} label @param {(entry: gaia.PhraseEntry) => void} add */
export function adder(bench, section, text, label, add) {
  const entries = entriesIn(bench, section);
  const word = menu([text], label, entries.map(captionOf), -1, (at) => entries[at] && add(entries[at]));
  word.classList.add("adder");
  return word;
}

/** @param {Bench} bench @param {Place} place @param {gaia.PhraseEntry} own @param {string} text */
function phraseMenu(bench, place, own, text) {
  const entries = entriesIn(bench, own.section);
  const choices = [...entries.map(captionOf), "✕ Remove this part"];
  const label = { trait: "Trait", when: "Condition", do: "Action" }[own.section];
  return menu([text], label, choices, entries.indexOf(own), (at) =>
    bench.apply(withPhrase(bench.view, place, entries[at])),
  );
}

/** @param {Bench} bench @param {gaia.Gap} gap @param {string} term @param {(term: string) => void} set */
function nameMenu({ api, view }, gap, term, set) {
  const { kinds, groups, own_counters, counters, grounds } = view;
  /** @type {Partial<Record<gaia.Gap, string[]>>} */
  const lists = {
    kind: kinds,
    thing: [...kinds, ...groups],
    group: [...groups, ...kinds, OTHER],
    name: [...COUNTER_IDEAS, OTHER],
    counter: [...own_counters, ...COUNTER_IDEAS, OTHER],
    its: counters,
    ground: [...grounds, OTHER],
  };
  const known = lists[gap] ?? [];
  const choices = [...new Set(known.includes(term) ? known : [term, ...known])];
  const icon = gap === "ground" ? { terrain: term } : ["kind", "thing", "group"].includes(gap) && { kind: term };
  const face = [...(icon ? [api.icon(icon)] : []), element("b", {}, term)];
  const label = gap === "ground" ? "Ground" : icon ? "Kind" : "Counter";
  return menu(face, label, choices, choices.indexOf(term), (at) => {
    const choice = choices[at] === OTHER ? prompt("Its name, in one word")?.trim() : choices[at];
    set(choice || term);
  });
}

/** @param {Bench} bench @param {gaia.Gap} gap @param {string} term @param {(term: string) => void} set */
function slider({ view }, gap, term, set) {
  const stops = STOPS[gap] ?? [];
  const nearest = stops.findLastIndex((stop) => stop <= Number(term));
  const range = element("input", {
    type: "range",
    max: stops.length - 1,
    value: Math.max(nearest, 0),
    "aria-label": "Slider",
    "aria-valuetext": term,
  });
  const typed = element("input", { value: term, inputmode: "decimal", "aria-label": "Value" });
  range.addEventListener("input", () => {
    typed.value = String(stops[range.valueAsNumber]);
  });
  for (const input of [range, typed]) input.addEventListener("change", () => set(typed.value.trim()));
  const counters = gap === "amount" || gap === "reach" ? view.own_counters : [];
  const byCounter = menu(["a counter"], "Use a counter", counters, -1, (at) => set(counters[at] ?? term));
  return element("div", { class: "slider" }, range, typed, ...(counters.length > 0 ? [byCounter] : []));
}

/** Returns its words, and adds its slider to `below` if that is open. @param {Bench} bench @param {Place} place @param {Node[]} below */
function clauseWords(bench, place, below) {
  const clause = /** @type {gaia.Clause} */ (bench.view.definition.lines[place.line]?.[place.clause]);
  const entry = entryOf(bench.view, clause);
  /** @type {(Node | string)[]} */
  const words = [];
  /** @type {string[]} */
  let run = [];
  let [index, hasMenu] = [0, false];
  const endRun = (next = "") => {
    const text = run.join(" ").replace(/\ba$/, /^[aeio]/i.test(next) ? "an" : "a");
    if (text) words.push(hasMenu ? text : phraseMenu(bench, place, entry, text));
    hasMenu ||= Boolean(text);
    run = [];
  };
  for (const { word, gap } of entry.parts) {
    if (!gap) {
      run.push(word);
      continue;
    }
    const at = index++;
    const [term, id] = [clause.terms[at] ?? "", [place.line, place.clause, at].join()];
    const set = (/** @type {string} */ next) => bench.apply(withTerm(bench.view, place, at, next));
    endRun(term);
    if (gap in STOPS) {
      const attributes = { type: "button", class: "word", "aria-expanded": String(bench.opened === id) };
      const button = element("button", attributes, term, word.endsWith("%") ? "%" : "");
      button.addEventListener("click", (event) => {
        bench.open(id);
        // A mouse has a keyboard beside it, where a finger would bring one up over the slider.
        const typed = event.pointerType === "mouse" && bench.api.root.querySelector(".slider [inputmode]");
        if (!(typed instanceof HTMLInputElement)) return;
        event.stopPropagation();
        typed.focus();
        typed.select();
      });
      words.push(button);
      if (bench.opened === id) below.push(slider(bench, gap, term, set));
    } else {
      words.push(nameMenu(bench, gap, term, set));
    }
  }
  endRun();
  return words.flatMap((word, at) => (at > 0 ? [" ", word] : [word]));
}

/** @param {string} text @param {string} label @param {(() => void) | false} action */
function tool(text, label, action) {
  const button = element("button", { type: "button", "aria-label": label, title: label }, text);
  button.disabled = !action;
  if (action) button.addEventListener("click", action);
  return button;
}

/** `rules` has the lines that are rules. @param {Bench} bench @param {number} line @param {number[]} rules */
export function ruleCard(bench, line, rules) {
  const { view, apply } = bench;
  /** @type {Node[]} */
  const below = [];
  const sections = (view.definition.lines[line] ?? []).map((clause) => entryOf(view, clause).section);
  const sentence = sections.flatMap((section, clause) => {
    const opening = section === "when" ? "When " : "Always ";
    return [
      clause === 0 ? opening : section === "when" ? " and " : ", ",
      ...clauseWords(bench, { line, clause }, below),
    ];
  });
  const moveBy = (/** @type {number} */ steps) => {
    const to = rules[rules.indexOf(line) + steps];
    return to !== undefined && (() => apply(withLineMoved(view, line, to)));
  };
  const add = (/** @type {gaia.PhraseEntry} */ entry) => apply(withClause(view, line, entry));
  if (line > (view.final_line ?? line))
    below.push(
      element("small", { class: "unreached" }, "Never reached: an “Always” above takes every turn. Move this up."),
    );
  const tools = [
    adder(bench, "when", "+ when", "Add a condition", add),
    adder(bench, "do", "+ do", "Add an action", add),
    tool("↑", "Move up", moveBy(-1)),
    tool("↓", "Move down", moveBy(1)),
    tool("✕", "Delete this rule", () => apply(withLineMoved(view, line))),
  ];
  const parts = [element("p", {}, ...sentence), ...below, element("div", { class: "rule-tools" }, ...tools)];
  return element("li", { class: "card", "data-line": line }, ...parts);
}

/** @param {Bench} bench @param {number} line */
export function traitItem(bench, line) {
  /** @type {Node[]} */
  const below = [];
  return element("li", {}, element("p", {}, ...clauseWords(bench, { line, clause: 0 }, below)), ...below);
}
