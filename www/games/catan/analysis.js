// The Analysis tab: which spots lead for each resource, and the spots that stand out.
import { counted, element, grouped } from "../../shell.js";
import { spotButton } from "./spots.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** Three or more spots are named once, by the tiles that they share. @param {PanelApi} api @param {catan.Tie} tie @returns {HTMLElement[]} */
function tieButtons(api, { tiles, spots }) {
  if (spots.length <= 2) return spots.map((label) => spotButton(api, label));
  const brief = spots.map((label) => Object.assign(spotButton(api, { ...label, name: "" }), { title: label.name }));
  return [element("div", { class: "spot-list tight" }, `on ${tiles}`, ...brief)];
}

/** @param {PanelApi} api @param {catan.Leaders} leaders */
function leaderItem(api, { good, cards, most, pips, agreement, best }) {
  /** @param {string} figure @param {string} unit @param {string} lead @param {catan.Tie[]} ties */
  const part = (figure, unit, lead, ties) =>
    element(
      "div",
      {},
      element("p", {}, element("span", { class: "figure" }, figure), ` ${unit}`),
      element("div", { class: "spot-list" }, lead, ...ties.flatMap((tie) => tieButtons(api, tie))),
    );
  const parts = [part(grouped(cards), `${good} rolled`, "", most), part(`${pips}/36`, "by the odds", agreement, best)];
  return element("li", {}, api.icon({ icon: good }), element("div", {}, ...parts));
}

/** A resource's best spot in plain words. Pressing it points the spot out. @param {PanelApi} api @param {catan.Leaders} leaders */
function answerItem(api, { good, cards, most, place, cause }) {
  const spot = most[0]?.spots[0]?.spot;
  const count = element("b", {}, element("span", { class: "figure" }, grouped(cards)), ` ${good}`);
  const parts = [api.icon({ icon: good }), count, element("span", {}, place, element("small", {}, cause))];
  return element("li", {}, spot === undefined ? element("div", {}, ...parts) : api.button({ select: spot }, ...parts));
}

/** What a file was read as, with the reader's notes folded up. @param {catan.FileRead} file */
function fileRead({ name, summary, notes }) {
  const read = element("p", {}, element("b", {}, name), ` ${summary}`);
  if (notes.length === 0) return [read];
  const list = element("ul", { class: "notes", tabindex: 0 }, ...notes.map((note) => element("li", {}, note)));
  return [read, element("details", {}, element("summary", {}, `Skipped or odd: ${grouped(notes.length)}`), list)];
}

/** Returns the handler of the panel's view. @param {PanelApi} api */
export function mountAnalysis(api) {
  // The files are redrawn only when they change, or each roll would close their notes and read them out again.
  let filesShown = "";
  return (/** @type {catan.PanelView} */ view) => {
    const { leaders, standouts, files, rolls_wanted } = view;
    api.fill({
      spots: view.spots,
      layout: view.layout,
      deal: view.deal,
      rolls: counted(view.rolled, "roll"),
      rollsWanted: counted(rolls_wanted, "time"),
      rollChoices: view.roll_choices.map((roll) => api.option({ roll }, roll, grouped(roll))),
      luckNote: view.luck_note,
      answers: leaders.map((each) => answerItem(api, each)),
      leaders: leaders.map((each) => leaderItem(api, each)),
      standouts:
        standouts.length > 0 ? standouts.map((label) => spotButton(api, label)) : "No spot stands out on this board.",
      surplusNote: view.surplus_note,
      redsTouch: view.do_reds_touch,
      robberNote: view.robber_note,
    });
    api.choose({ roll: rolls_wanted });
    if (filesShown !== JSON.stringify(files)) api.fill({ hasFiles: files.length > 0, files: files.flatMap(fileRead) });
    filesShown = JSON.stringify(files);
  };
}
