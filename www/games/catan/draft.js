// The draft: picks for the seat to move, the best pairs, and a pair's cards.
import { element } from "../../dom.js";
import { showError } from "../../messages.js";

/** @import { catan } from "../../contract.js" @import { Desk } from "./places.js" */

const DOUBLE_TAP_MS = 350;

/** Scores come in hundredths of a pip. @param {number} score */
function pips(score) {
  return (score / 100).toFixed(1);
}

/** @param {catan.Score} score @param {string} heading @param {string[]} notes @param {HTMLElement} action */
function item(score, heading, notes, action) {
  const parts = Object.entries(score).map(([part, value]) => `${part} ${pips(value)}`);
  const total = pips(Object.values(score).reduce((sum, value) => sum + value));
  const lines = [...notes, `Score ${total}: ${parts.join(", ")}`].map((line) => element("small", {}, line));
  return element("li", {}, element("div", {}, element("b", {}, heading), ...lines), action);
}

/** @param {catan.Place} place */
function named({ id, name }) {
  return `${name} (${id})`;
}

/** @param {Desk} desk @param {catan.Pick} pick @param {number} index @param {boolean} isFirstRound */
function pickItem(desk, { place, partner, score, road }, index, isFirstRound) {
  const notes = [partner && `${isFirstRound ? "Then likely" : "With"} ${named(partner)}`, road && `Road ${road}`];
  const heading = `${"ABCDE"[index]}. ${named(place)}`;
  return item(
    score,
    heading,
    notes.filter((note) => note !== null),
    desk.button({ settle: place.spot }, "Settle"),
  );
}

/** @param {Desk} desk @param {catan.Pair} pair */
function pairItem(desk, { places: [first, second], score }) {
  return item(
    score,
    `${named(first)} + ${named(second)}`,
    [],
    desk.button({ pair: [first.spot, second.spot] }, "Show"),
  );
}

/** @param {catan.Spread} spread */
function spreadWords({ are_neighbours, unlucky, typical, lucky, means }) {
  const average = means.map(({ good, amount }) => `${amount} ${good}`).join(", ");
  const caveat = are_neighbours ? "These are neighbours, and can't both be settled. " : "";
  return `${caveat}Typically ${typical} cards, and from ${unlucky} to ${lucky} in eight games of ten. On average: ${average}.`;
}

/** A pick brings another button under the finger, which the rest of a double tap must not press. @param {Desk} desk */
function ignoreSecondTaps(desk) {
  /** @type {number | undefined} */
  let settledAt;
  let isTouch = false;
  desk.on("[data-pane=draft]", "pointerup", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  desk.on("[data-pane=draft]", "click", (event) => {
    const { detail, target, timeStamp } = event;
    // Safari doesn't count a finger's clicks.
    const isQuick = isTouch && detail > 0 && timeStamp - (settledAt ?? 0) < DOUBLE_TAP_MS;
    if (settledAt !== undefined && (detail > 1 || isQuick)) return event.stopPropagation();
    settledAt = target instanceof Element && target.closest("[data-show=picks] button") ? timeStamp : undefined;
  });
}

/** Returns what to call with each new advice. @param {Desk} desk */
export function mountDraft(desk) {
  const chosen = (/** @type {string} */ name) => Number(desk.find(`[data-value=${name}]`, HTMLSelectElement).value);
  desk.on("select.pair", "change", () => {
    showError("");
    desk.send({ pair: [chosen("first"), chosen("second")] });
  });
  ignoreSecondTaps(desk);

  return (/** @type {catan.Advice} */ view) => {
    const { seat, placed, players, spread, robber } = view;
    const isFirstRound = placed < players;
    const spots = () => view.spot_names.map((name, value) => element("option", { value }, name));
    desk.fill({
      placed,
      turn: seat ? `Seat ${seat} places its ${isFirstRound ? "first" : "second"} settlement` : "The draft is over",
      picks: view.picks.map((pick, index) => pickItem(desk, pick, index, isFirstRound)),
      pairs: view.pairs.map((pair) => pairItem(desk, pair)),
      robberChoices: [
        desk.option({ robber: null }, "", "None"),
        ...view.tile_names.map((name, tile) => desk.option({ robber: tile }, tile, name)),
      ],
      firstChoices: spots(),
      secondChoices: spots(),
      first: spread?.pair[0],
      second: spread?.pair[1],
      spread: spread ? spreadWords(spread) : "",
    });
    desk.choose({ players });
    desk.choose({ robber });
  };
}
