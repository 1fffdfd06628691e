// The figures and the advice after a round.
import { address, element } from "../../dom.js";

/** @import { targets } from "../../contract.js" @import { Desk } from "../../desk.js" */

/** @type {Record<targets.Change, string>} */
const SIGNS = { better: "▲", worse: "▼" };

/** @param {targets.Figure} figure */
function tile({ name, value, usual, change }) {
  const sign = change ? [element("b", { class: change, role: "img", "aria-label": change }, SIGNS[change]), " "] : [];
  const trend = usual ? [element("small", {}, ...sign, `usually ${usual}`)] : [];
  return element("div", {}, element("dt", {}, name), element("dd", {}, value ?? "–", ...trend));
}

/** @param {Desk<targets.Contract>} desk @param {targets.Results | null} results */
export function showResults(desk, results) {
  desk.fill({ results });
  if (!results) return;
  desk.fill({
    lastScore: results.score,
    isNewBest: results.is_new_best,
    figures: results.figures.map(tile),
    remarks: results.remarks.map((remark) => element("li", {}, remark)),
    challenge: address("targets", results.challenge),
  });
}
