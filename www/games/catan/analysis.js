// The first tab: who leads for each resource, and the spots that stand out.
import { element, grouped } from "../../dom.js";
import { placeButton } from "./places.js";

/** @import { catan } from "../../contract.js" @import { Desk } from "./places.js" */

const ROLLS = [100, 1000, 10_000, 100_000, 1e6, 1e7, 1e8, 1e9];

/** Three or more spots are named once, by the tiles that they share. @param {Desk} desk @param {catan.Tie} tie @returns {HTMLElement[]} */
function tieButtons(desk, { tiles, places }) {
  if (places.length <= 2) return places.map((place) => placeButton(desk, place));
  const brief = places.map((place) => Object.assign(placeButton(desk, { ...place, name: "" }), { title: place.name }));
  return [element("div", { class: "places tight" }, `on ${tiles}`, ...brief)];
}

/** @param {Desk} desk @param {catan.Leaders} leaders */
function leaderRow(desk, { good, cards, most, pips, dice_agree, best }) {
  /** @param {string} figure @param {string} lead @param {catan.Tie[]} ties */
  const cell = (figure, lead, ties) => {
    const places = ties.flatMap((tie) => tieButtons(desk, tie));
    return element(
      "td",
      {},
      element("div", { class: "places" }, element("span", { class: "figure" }, figure), lead, ...places),
    );
  };
  const agreement = best.length > 0 ? "the same, and:" : "the same spots";
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, desk.icon({ icon: good }), element("span", {}, good)),
    cell(grouped(cards), "", most),
    cell(`${pips}/36`, dice_agree ? agreement : "", best),
  );
}

/** @param {Desk} desk @param {catan.Panel} view */
export function showAnalysis(desk, { leaders, standouts, surplus, spots, layout, style, rolled, rolls_wanted }) {
  const counts = [...new Set([...ROLLS, rolls_wanted])].sort((a, b) => a - b);
  desk.fill({
    spots,
    layout,
    rolls: rolled,
    rollChoices: counts.map((roll) => desk.option({ roll }, roll, grouped(roll))),
    leaders: leaders.map((each) => leaderRow(desk, each)),
    standouts:
      standouts.length > 0 ? standouts.map((place) => placeButton(desk, place)) : "No spot stands out on this board.",
    oddMix: surplus.length > 0 && `Not the standard mix: ${surplus.join(", ")}.`,
  });
  desk.choose({ roll: rolls_wanted });
  desk.choose({ deal: style });
}
