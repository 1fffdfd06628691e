// Makes a kind's next lines from a choice on a card. The core checks them, and says what the kind now is.

/** @import { gaia } from "../../../contract.js" */
/** Of a clause, among a kind's lines. @typedef {{line: number, clause: number}} Place */
/** @typedef {gaia.Clause[][]} Lines */

export const COUNTER_IDEAS = ["energy", "health", "hunger", "count", "load"];

/** @param {gaia.PhraseEntry} entry */
export const gapsOf = ({ parts }) => parts.flatMap(({ gap }) => gap ?? []);

/** @param {gaia.RulesPanel} view @param {gaia.Clause | undefined} clause */
export function entryOf({ phrases }, clause) {
  return /** @type {gaia.PhraseEntry} */ (phrases.find(({ phrase }) => phrase === clause?.phrase));
}

/** The first phrase with a gap of this sort. @param {gaia.RulesPanel} view @param {gaia.Gap} gap */
export function entryWith({ phrases }, gap) {
  return /** @type {gaia.PhraseEntry} */ (phrases.find((entry) => gapsOf(entry).includes(gap)));
}

/** @param {gaia.RulesPanel} view @param {gaia.Gap} gap @param {gaia.Section} section */
function likeliest({ likeliest_other: other, own_counters, counters }, gap, section) {
  const unused = COUNTER_IDEAS.find((name) => !own_counters.includes(name)) ?? "";
  /** @type {Record<gaia.Gap, string>} */
  const terms = {
    kind: other,
    thing: other,
    group: "resource",
    name: unused,
    counter: own_counters[0] ?? unused,
    its: counters[0] ?? unused,
    amount: "1",
    reach: section === "when" ? "6" : "1",
    number: "10",
    turns: "2",
    time: section === "trait" ? "1" : "10",
    percent: section === "trait" ? "1" : "10",
    speed: "100",
    ground: section === "trait" ? "water" : "grass",
    picture: "",
  };
  return terms[gap];
}

/** It keeps those of the old clause's terms that fit. @param {gaia.RulesPanel} view @param {gaia.PhraseEntry} entry @param {gaia.Clause} [old] */
function clauseOf(view, entry, old) {
  const oldGaps = old ? gapsOf(entryOf(view, old)) : [];
  const terms = gapsOf(entry).map((gap) => old?.terms[oldGaps.indexOf(gap)] ?? likeliest(view, gap, entry.section));
  return { phrase: entry.phrase, terms };
}

/** Adds the counters that a clause uses. @param {gaia.RulesPanel} view @param {Lines} lines @param {Place} place */
function declare(view, lines, { line, clause }) {
  const clauses = lines[line] ?? [];
  const entry = entryOf(view, clauses[clause]);
  for (const [index, gap] of gapsOf(entry).entries()) {
    const name = clauses[clause]?.terms[index] ?? "";
    const known = gap === "its" ? view.counters : view.own_counters;
    if ((gap === "counter" || gap === "its") && !known.includes(name))
      lines.push([{ phrase: entryWith(view, "name").phrase, terms: [name, "0"] }]);
  }
  return lines;
}

/** Adds those, and any condition that its rule needs. @param {gaia.RulesPanel} view @param {Lines} lines @param {Place} place */
function complete(view, lines, place) {
  const clauses = declare(view, lines, place)[place.line] ?? [];
  const entries = clauses.map((each) => entryOf(view, each));
  const needy = entries.find((each, at) => each.needs_it && !entries.slice(0, at).some(({ gives_it }) => gives_it));
  const phrase = (needy ?? (clauses.length === 1 ? entries[0] : undefined))?.usual_condition;
  if (phrase) clauses.unshift(clauseOf(view, entryOf(view, { phrase, terms: [] })));
  return lines;
}

/** @param {gaia.RulesPanel} view @returns {Lines} */
export const linesOf = (view) => structuredClone(view.definition.lines);

/** Without an entry, the clause goes. @param {gaia.RulesPanel} view @param {Place} place @param {gaia.PhraseEntry} [entry] */
export function withPhrase(view, place, entry) {
  const lines = linesOf(view);
  const clauses = lines[place.line] ?? [];
  clauses.splice(place.clause, 1, ...(entry ? [clauseOf(view, entry, clauses[place.clause])] : []));
  return entry ? complete(view, lines, place) : lines.filter((line) => line.length > 0);
}

/** A line past the last is a new one. @param {gaia.RulesPanel} view @param {number} line @param {gaia.PhraseEntry} entry */
export function withClause(view, line, entry) {
  const lines = linesOf(view);
  lines[line] ??= [];
  const clauses = lines[line];
  const conditions = clauses.filter((clause) => entryOf(view, clause).section === "when");
  const clause = entry.section === "when" ? conditions.length : clauses.length;
  clauses.splice(clause, 0, clauseOf(view, entry));
  return complete(view, lines, { line, clause });
}

/**
 * A rule with a condition goes first, and one without goes last of those that are reached. Also returns its line.
 * @param {gaia.RulesPanel} view @param {gaia.PhraseEntry} entry
 */
export function withRule(view, entry) {
  const { length } = view.definition.lines;
  const lines = withClause(view, length, entry);
  const first = lines.findIndex(([clause]) => entryOf(view, clause).section !== "trait");
  const line = entry.usual_condition ? first : (view.final_line ?? length);
  lines.splice(line, 0, ...lines.splice(length, 1));
  return { lines, line };
}

/** A counter that is renamed takes its uses along. @param {gaia.RulesPanel} view @param {Place} place @param {number} index @param {string} term */
export function withTerm(view, place, index, term) {
  const lines = linesOf(view);
  const changed = /** @type {gaia.Clause} */ (lines[place.line]?.[place.clause]);
  const old = changed.terms.splice(index, 1, term)[0];
  for (const clause of gapsOf(entryOf(view, changed))[index] === "name" ? lines.flat() : []) {
    const gaps = gapsOf(entryOf(view, clause));
    const isUse = (/** @type {number} */ at) => ["counter", "amount", "reach"].includes(gaps[at] ?? "");
    clause.terms = clause.terms.map((own, at) => (own === old && isUse(at) ? term : own));
  }
  return declare(view, lines, place);
}

/** Without a place to go to, the line goes. @param {gaia.RulesPanel} view @param {number} from @param {number} [to] */
export function withLineMoved(view, from, to) {
  const lines = linesOf(view);
  const moved = lines.splice(from, 1);
  if (to !== undefined) lines.splice(to, 0, ...moved);
  return lines;
}
