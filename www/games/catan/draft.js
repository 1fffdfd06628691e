// The draft: picks for the seat to move, the best pairs, and a pair's cards.
import { element, showError } from "../../shell.js";
import { chance, roadButtons, roadWords } from "./picks.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

const LETTERS = "ABCDE";

/** Scores come in hundredths of a pip. @param {number} score */
function pips(score) {
  return (score / 100).toFixed(1);
}

/** The quick score, with its parts one step away. @param {catan.Score} score @param {string} note */
function scoreParts(score, note) {
  const parts = Object.entries(score).map(([part, value]) => `${part} ${pips(value)}`);
  const total = pips(Object.values(score).reduce((sum, value) => sum + value));
  const summary = element("summary", {}, `Quick score ${total}`);
  return element("details", {}, summary, element("small", {}, `${note}In pips: ${parts.join(", ")}.`));
}

/** @param {catan.Place} place */
function named({ id, name }) {
  return `${name} (${id})`;
}

/** @param {PanelApi} api @param {catan.Pick} pick @param {number} rank @param {boolean} isFirstRound */
function pickItem(api, { place, road, direction, odds, equal_to, reason, partner, score }, rank, isFirstRound) {
  const about = element(
    "div",
    {},
    element("b", {}, place.name),
    `, ${roadWords(direction)} `,
    equal_to === null ? "" : element("span", { class: "badge" }, `equal to ${LETTERS[equal_to]}`),
    element("small", {}, reason),
    scoreParts(
      score,
      `Spot ${place.id}. ${partner ? `${isFirstRound ? "Then likely" : "With"} ${named(partner)}. ` : ""}`,
    ),
  );
  const settle = api.button({ settle_with_road: [place.spot, road] }, "Settle");
  const letter = element("span", { class: "star" }, LETTERS.charAt(rank));
  return element("li", {}, letter, about, element("span", { class: "action" }, settle, odds ? chance(odds) : ""));
}

/** @param {PanelApi} api @param {catan.Pair} pair */
function pairItem(api, { places: [first, second], score }) {
  const about = element("div", {}, element("b", {}, `${named(first)} + ${named(second)}`), scoreParts(score, ""));
  return element("li", {}, about, api.button({ pair: [first.spot, second.spot] }, "Show"));
}

/** @param {catan.Advice} view */
function basis({ only_quick, picks }) {
  return (
    only_quick ??
    (picks[0]?.odds ? "By the chance to win, among our bots:" : "By the quick score, while games are played:")
  );
}

/** @param {catan.Spread} spread */
function spreadWords({ are_neighbours, unlucky, typical, lucky, means }) {
  const average = means.map(({ good, amount }) => `${amount} ${good}`).join(", ");
  const caveat = are_neighbours ? "These are neighbours, and can't both be settled. " : "";
  return `${caveat}Typically ${typical} cards, and from ${unlucky} to ${lucky} in eight games of ten. On average: ${average}.`;
}

/** Returns what to call with each new advice. @param {PanelApi} api */
export function mountDraft(api) {
  const chosen = (/** @type {string} */ name) => Number(api.find(`[data-value=${name}]`, HTMLSelectElement).value);
  api.on("select.pair", "change", () => {
    showError("");
    api.send({ pair: [chosen("first"), chosen("second")] });
  });

  return (/** @type {catan.Advice} */ view) => {
    const { seat, placed, players, spread, robber, newest } = view;
    const isFirstRound = placed < players;
    const spots = () => view.spot_names.map((name, value) => element("option", { value }, name));
    api.fill({
      placed,
      isDrafting: seat !== null,
      choosesSeat: seat === null && !view.only_quick,
      seatChoices: Array.from({ length: players }, (_, each) =>
        api.option({ review_seat: each }, each, `Seat ${each + 1}`),
      ),
      hasBasis: seat !== null || view.only_quick,
      basis: basis(view),
      lastRoad: newest && `Road from ${newest.place.name}`,
      lastRoads: newest ? roadButtons(api, newest) : [],
      turn:
        seat !== null
          ? `Seat ${seat + 1} places its ${isFirstRound ? "first" : "second"} settlement`
          : "The draft is over",
      picks: view.picks.map((pick, index) => pickItem(api, pick, index, isFirstRound)),
      pairs: view.pairs.map((pair) => pairItem(api, pair)),
      robberChoices: [
        api.option({ robber: null }, "", "None"),
        ...view.tile_names.map((name, tile) => api.option({ robber: tile }, tile, name)),
      ],
      firstChoices: spots(),
      secondChoices: spots(),
      first: spread?.pair[0],
      second: spread?.pair[1],
      spread: spread ? spreadWords(spread) : "",
    });
    api.choose({ players });
    api.choose({ robber });
    api.choose({ review_seat: view.reviewed_seat });
  };
}
