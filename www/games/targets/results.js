// The figures and the advice after a round.
import { address, element } from "../../shell.js";

/** @import { targets } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<targets.Contract>} PanelApi */

/** @type {Record<targets.Change, string>} */
const ARROWS = { better: "▲", worse: "▼" };

/** @param {targets.Figure} figure */
export function figureItem({ name, value, usual, change }) {
  const arrow = change ? [element("b", { class: change, role: "img", "aria-label": change }, ARROWS[change]), " "] : [];
  const trend = usual ? [element("small", {}, ...arrow, usual)] : [];
  return element("div", {}, element("dt", {}, name), element("dd", {}, value, ...trend));
}

/** @param {PanelApi} api @param {targets.Results | null} results */
export function showResults(api, results) {
  api.fill({ hasResults: results !== null });
  if (!results) return;
  api.fill({
    lastScore: results.score,
    isNewBest: results.is_new_best,
    figures: results.figures.map(figureItem),
    remarks: results.remarks.map((remark) => element("li", {}, remark)),
    challengeLink: address("targets", results.challenge_query),
  });
}
