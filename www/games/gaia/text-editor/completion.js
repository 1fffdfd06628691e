// What may be typed next in a text of rules. It only suggests: the core alone decides what is sound.

/** @import { gaia } from "../../../contract.js" */

/**
 * @typedef {object} Completion
 * @property {string} label
 * @property {string} text What replaces the text from `from` to the caret.
 * @property {number} from
 * @property {boolean} endsWord Whether it finishes a word that has been begun.
 */
/** @typedef {Record<string, string[] | undefined>} Names The names that each placeholder stands for. */

const HEADINGS = ["kind NAME", "kind NAME like KIND", "world", "empty cell", "game", "picture KIND", "ground GROUND"];
const GAME_LINES = ["title TEXT", "instructions TEXT", "win after TIME s", "lose after TIME s", "shows SHOWN"];
/** By the first word of a heading. @type {Record<string, gaia.Owner>} */
const OWNERS = { kind: "kind", world: "world", empty: "empty_cell" };
const RULE_OPENINGS = ["when CLAUSE", "always: CLAUSE"];
const MOST_COMPLETIONS = 80;

const HEADING = /^[ \t]*(kind|world|empty|game|picture|ground)(?=[\s:]|$)/gim;
const isArticle = (/** @type {string} */ word) => /^(an?|the)$/i.test(word);
const isPlaceholder = (/** @type {string} */ word) => /^[A-Z]+%?$/.test(word);

/** The world's names, and those that the text declares. @param {string} text @param {gaia.RulesText} view @returns {Names} */
function namesIn(text, view) {
  /** @param {string} opening @param {string[]} known */
  const declared = (opening, known) => {
    const found = text.matchAll(new RegExp(`^[ \\t]*${opening} +(\\p{L}[^\\s,:]*)`, "gimu"));
    return [...new Set([...Array.from(found, (match) => match[1]), ...known])];
  };
  const kinds = declared("kind", view.kinds);
  const groups = declared("counts as(?: an?)?", view.groups).filter((name) => !isArticle(name));
  const counters = declared("counter", view.counters);
  const sliders = declared("slider", view.sliders);
  const amounts = [...counters, ...sliders];
  return {
    KIND: kinds,
    THING: [...kinds, ...groups],
    GROUP: groups,
    COUNTER: counters,
    ITS: counters,
    AMOUNT: amounts,
    REACH: amounts,
    DEGREES: amounts,
    NUMBER: sliders,
    TURNS: sliders,
    TIME: sliders,
    "PERCENT%": sliders.map((name) => `${name}%`),
    SIDES: ["4", "8"],
    SCENT: declared("scent", view.scents),
    GROUND: declared("ground", view.grounds),
    PICTURE: declared("picture", view.pictures),
    SHOWN: ["score", "moves", ...counters, ...kinds],
  };
}

/**
 * What is left of a phrase after the words, or undefined if it doesn't begin with them. Articles may be left out.
 * @param {string} phrase @param {string[]} words @param {Names} names
 */
function restOf(phrase, words, names) {
  const rest = phrase.split(" ");
  for (const [index, word] of words.entries()) {
    if (isArticle(rest[0] ?? "")) rest.shift();
    if (isArticle(word)) continue;
    const own = rest.shift() ?? "";
    // A phrase that begins with a placeholder would otherwise fit any first word.
    const allowed = isPlaceholder(own) ? index === 0 && names[own] : [own];
    if (allowed && !allowed.some((each) => each.toLowerCase() === word.toLowerCase())) return undefined;
  }
  return rest;
}

/** The ways to go on with the rest of a phrase, as far as its next choice. @param {string[]} rest @param {Names} names */
function continuations(rest, names) {
  const gap = rest.findIndex(isPlaceholder);
  const words = gap < 0 ? rest : rest.slice(0, gap);
  if (gap >= 0 && words.every(isArticle)) {
    return (names[rest[gap]] ?? []).map((name) => {
      const label = gap === 0 ? name : `${words[0].replace(/^a$/, /^[aeiou]/i.test(name) ? "an" : "a")} ${name}`;
      return { label, text: gap + 1 < rest.length ? `${label} ` : label };
    });
  }
  const label = rest.map((word) => (isPlaceholder(word) ? "…" : word)).join(" ");
  const ending = gap < 0 ? "" : rest[gap] === "TEXT" ? ' ""' : " ";
  return rest.length > 0 ? [{ label, text: words.join(" ") + ending }] : [];
}

/**
 * The clause that a line ends in, the phrases that it may be, and what may join it to another.
 * @param {string} line @param {string | undefined} heading The first word of the heading above. @param {gaia.RulesText} view
 */
function placeIn(line, heading, view) {
  const owner = OWNERS[heading ?? ""];
  /** @param {string} section */
  const phrasesOf = (section) =>
    view.phrases.filter((each) => each.section === section && each.owners.includes(owner)).map(({ phrase }) => phrase);
  const clause = line.split(/[:,]|(?:^|\s)(?:when|if|always|and|then)(?=\s)/i).at(-1) ?? "";
  if (heading === "game") return { clause: line, phrases: [...GAME_LINES, ...HEADINGS], joiners: [] };
  if (owner === "world") return { clause: line, phrases: [...phrasesOf("trait"), ...HEADINGS], joiners: [] };
  // A picture's rows are indented, and their letters begin no word.
  if (!owner) return { clause: line, phrases: /^\s/.test(line) ? [] : HEADINGS, joiners: [] };
  if (/:|^\s*always\s|\sthen\s/i.test(line)) return { clause, phrases: phrasesOf("do"), joiners: [", "] };
  if (/^\s*(when|if)\s/i.test(line)) return { clause, phrases: phrasesOf("when"), joiners: [": ", " and "] };
  return { clause: line, phrases: [...RULE_OPENINGS, ...phrasesOf("trait"), ...HEADINGS], joiners: [] };
}

/** @param {string} text @param {number} caret @param {gaia.RulesText} view @returns {Completion[]} */
export function completions(text, caret, view) {
  const lineStart = text.slice(0, caret).lastIndexOf("\n") + 1;
  // What stands in quotes counts as one word, whatever it holds.
  const line = text.slice(lineStart, caret).replace(/"[^"]*"/g, (quoted) => "_".repeat(quoted.length));
  const isInWord = /[^\s,:]/.test(text.charAt(caret));
  if (isInWord || /["#]|\/\//.test(line)) return [];

  const heading = [...text.slice(0, lineStart).matchAll(HEADING)].at(-1)?.[1].toLowerCase();
  const { clause, phrases, joiners } = placeIn(line, heading, view);
  const words = clause.trimStart().split(/\s+/);
  const begun = words.pop()?.toLowerCase() ?? "";
  // The word that is being typed must not offer itself as a name.
  const names = namesIn(text.slice(0, caret - begun.length) + text.slice(caret), view);

  /** By their text, as phrases may begin alike. @type {Map<string, Completion>} */
  const found = new Map();
  let isWholeWord = false;
  for (const phrase of phrases) {
    const from = HEADINGS.includes(phrase) && words.length === 0 ? lineStart : caret - begun.length;
    const space = /[:,]/.test(text.charAt(from - 1)) ? " " : "";
    for (const { label, text } of continuations(restOf(phrase, words, names) ?? [], names)) {
      const spellings = [text, text.replace(/^(an?|the) /, "")].map((each) => each.toLowerCase());
      if (spellings.includes(begun)) isWholeWord = true;
      else if (spellings.some((each) => each.startsWith(begun)) && !found.has(text))
        found.set(text, { label, text: space + text, from, endsWord: begun !== "" });
    }
  }

  const typed = begun ? [...words, begun] : words;
  const isWholePhrase = phrases.some((phrase) => restOf(phrase, typed, names)?.length === 0);
  const isAtEnd = /^[ \t]*(\n|$)/.test(text.slice(caret));
  if (isWholePhrase && isAtEnd && (isWholeWord || !begun || found.size === 0)) {
    const from = lineStart + line.trimEnd().length;
    for (const text of joiners) found.set(text, { label: text.trim(), text, from, endsWord: false });
  }
  return [...found.values()].slice(0, MOST_COMPLETIONS);
}

/** How far to indent the line after the caret's. @param {string} text @param {number} caret */
export function indentAfter(text, caret) {
  const line = text.slice(text.slice(0, caret).lastIndexOf("\n") + 1, caret);
  if (line.search(HEADING) === 0) return "  ";
  return /^\s*(?=\S)/.exec(line)?.[0] ?? "";
}
