// The draft: picks for the seat to move, the best pairs, and a pair's cards.
import { send } from "../core.js";
import { all, button, element, fill } from "../dom.js";
import { GOODS } from "./catan-entry.js";

/** @typedef {import("../types.js").Choice} Choice */

/** Scores come in hundredths of a pip. @param {number} score */
function pips(score) {
  return (score / 100).toFixed(1);
}

/** @param {Choice} choice @param {string} heading @param {string[]} notes @param {HTMLElement} action */
function item({ score }, heading, notes, action) {
  const parts = Object.entries(score).map(([part, value]) => `${part} ${pips(value)}`);
  const total = pips(Object.values(score).reduce((sum, value) => sum + value));
  const lines = [...notes, `Score ${total}: ${parts.join(", ")}`].map((line) => element("small", {}, line));
  return element("li", {}, element("div", {}, element("b", {}, heading), ...lines), action);
}

/** @param {import("../types.js").Place} place */
function named({ id, name }) {
  return `${name} (${id})`;
}

/** @param {Choice} pick @param {number} index @param {boolean} isFirstRound */
function pickItem(pick, index, isFirstRound) {
  const [own, partner] = pick.places;
  const notes = [
    partner && `${isFirstRound ? "Then likely" : "With"} ${named(partner)}`,
    pick.road && `Road ${pick.road}`,
  ];
  const heading = `${"ABCDE"[index]}. ${own && named(own)}`;
  return item(
    pick,
    heading,
    notes.filter((note) => typeof note === "string"),
    button({ settle: own?.spot }, "Settle"),
  );
}

/** @param {Choice} pair */
function pairItem(pair) {
  return item(
    pair,
    pair.places.map(named).join(" + "),
    [],
    button({ pair: pair.places.map(({ spot }) => spot) }, "Show"),
  );
}

/** Returns what to call with each new advice. @param {HTMLElement} root */
export function mountDraft(root) {
  const pickers = /** @type {HTMLSelectElement[]} */ (all("select.pair", root));
  for (const picker of pickers) {
    picker.addEventListener("change", () => send("catan", { pair: pickers.map(({ value }) => Number(value)) }));
  }
  const options = (/** @type {string[]} */ names) => names.map((name, value) => element("option", { value }, name));

  return (/** @type {import("../types.js").AdviceView} */ view) => {
    const { seat, placed, players, spread, means } = view;
    const isFirstRound = placed < players;
    fill(root, {
      ...view,
      turn: seat ? `Seat ${seat} places its ${isFirstRound ? "first" : "second"} settlement` : "The draft is over",
      picks: view.picks.map((pick, index) => pickItem(pick, index, isFirstRound)),
      pairs: view.pairs.map(pairItem),
      robberChoices: [element("option", { value: "" }, "None"), ...options(view.tile_names)],
      firstChoices: options(view.spot_names),
      secondChoices: options(view.spot_names),
      first: view.pair.places[0]?.spot,
      second: view.pair.places[1]?.spot,
      spread:
        `Typically ${spread[1]} cards, and from ${spread[0]} to ${spread[2]} in eight games of ten. ` +
        `On average: ${GOODS.map((good, index) => `${means[index]} ${good}`).join(", ")}.`,
    });
  };
}
