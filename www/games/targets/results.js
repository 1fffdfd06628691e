// The figures and the advice after a round.
import { address, element } from "../../shell.js";

/** @import { targets } from "../../contract.js" @import { PanelApi } from "../../panel-api.js" */

/** @type {Record<targets.Change, string>} */
const SIGNS = { better: "▲", worse: "▼" };

/** @param {targets.Figure} figure */
function tile({ name, value, usual, change }) {
  const sign = change ? [element("b", { class: change, role: "img", "aria-label": change }, SIGNS[change]), " "] : [];
  const trend = usual ? [element("small", {}, ...sign, `usually ${usual}`)] : [];
  return element("div", {}, element("dt", {}, name), element("dd", {}, value ?? "–", ...trend));
}

/** @param {PanelApi<targets.Contract>} api @param {targets.Results | null} results */
export function showResults(api, results) {
  api.fill({ results });
  if (!results) return;
  api.fill({
    lastScore: results.score,
    isNewBest: results.is_new_best,
    figures: results.figures.map(tile),
    remarks: results.remarks.map((remark) => element("li", {}, remark)),
    challenge: address("targets", results.challenge),
  });
}
