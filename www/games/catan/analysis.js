// The first tab: who leads for each resource, and the spots that stand out.
import { element, grouped } from "../../shell.js";
import { placeButton } from "./places.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

const ROLLS = [100, 1000, 10_000, 100_000, 1e6, 1e7, 1e8, 1e9];

/** Three or more spots are named once, by the tiles that they share. @param {PanelApi} api @param {catan.Tie} tie @returns {HTMLElement[]} */
function tieButtons(api, { tiles, places }) {
  if (places.length <= 2) return places.map((place) => placeButton(api, place));
  const brief = places.map((place) => Object.assign(placeButton(api, { ...place, name: "" }), { title: place.name }));
  return [element("div", { class: "places tight" }, `on ${tiles}`, ...brief)];
}

/** @param {PanelApi} api @param {catan.Leaders} leaders */
function leaderRow(api, { good, cards, most, pips, dice_agree, best }) {
  /** @param {string} figure @param {string} lead @param {catan.Tie[]} ties */
  const cell = (figure, lead, ties) => {
    const places = ties.flatMap((tie) => tieButtons(api, tie));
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
    element("th", { scope: "row" }, api.icon({ icon: good }), element("span", {}, good)),
    cell(grouped(cards), "", most),
    cell(`${pips}/36`, dice_agree ? agreement : "", best),
  );
}

/** What a file was read as, with the reader's notes one step away. @param {catan.FileRead} file */
function fileRead({ name, summary, notes }) {
  const read = element("p", {}, element("b", {}, name), ` was read as ${summary}.`);
  if (notes.length === 0) return [read];
  const list = element("ul", { class: "notes", tabindex: 0 }, ...notes.map((note) => element("li", {}, note)));
  return [read, element("details", {}, element("summary", {}, `Skipped or odd: ${grouped(notes.length)}`), list)];
}

/** Returns what to call with each new analysis. @param {PanelApi} api */
export function mountAnalysis(api) {
  // Made anew only when they change, or each roll would close the notes and read them out again.
  let filesShown = "";
  return (/** @type {catan.Panel} */ view) => {
    const { leaders, standouts, surplus, robber, files, rolls_wanted } = view;
    const counts = [...new Set([...ROLLS, rolls_wanted])].sort((a, b) => a - b);
    api.fill({
      spots: view.spots,
      layout: view.layout,
      deal: view.deal,
      rolls: view.rolled,
      rollsWanted: rolls_wanted,
      rollChoices: counts.map((roll) => api.option({ roll }, roll, grouped(roll))),
      leaders: leaders.map((each) => leaderRow(api, each)),
      standouts:
        standouts.length > 0 ? standouts.map((place) => placeButton(api, place)) : "No spot stands out on this board.",
      oddMix: surplus.length > 0 && `Not the standard mix: ${surplus.join(", ")}.`,
      redsTouch: view.do_reds_touch,
      robbed: robber && `The robber is on ${robber}, which pays nothing here.`,
    });
    api.choose({ roll: rolls_wanted });
    if (filesShown !== JSON.stringify(files)) api.fill({ hasFiles: files.length > 0, files: files.flatMap(fileRead) });
    filesShown = JSON.stringify(files);
  };
}
