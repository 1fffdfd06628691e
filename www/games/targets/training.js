// The player's rank, and the routine that is open.
import { element } from "../../shell.js";
import { figureItem } from "./results.js";

/** @import { targets } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<targets.Contract>} PanelApi */

/** @param {targets.Rung} rung */
function rungItem({ name, score, color, progress }) {
  const item = element("li", { class: progress === 1 ? "earned" : "" }, element("b", {}, name), " ", score);
  item.style.setProperty("--rank", color);
  item.style.setProperty("--progress", `${100 * progress}%`);
  return item;
}

/** @param {PanelApi} api @param {targets.RankCard | null} rank */
export function showRank(api, rank) {
  api.fill({ hasRank: rank !== null });
  if (!rank) return;
  api.fill({ rankName: rank.name, isNewRank: rank.is_new, nextRank: rank.next, ladder: rank.ladder.map(rungItem) });
}

/** @param {PanelApi} api @param {targets.RoutineCard | null} routine */
export function showRoutine(api, routine) {
  api.fill({ hasRoutine: routine !== null });
  if (!routine) return;
  const { heading, text, steps_done, step_count, comparisons } = routine;
  api.fill({
    routineHeading: heading,
    routineSteps: Array.from({ length: step_count }, (_, step) =>
      element("i", { class: step < steps_done ? "done" : "" }),
    ),
    routineText: text,
    routineHasEnded: comparisons.length > 0,
    routineFigures: comparisons.map(figureItem),
    offersNewRoutine: steps_done === step_count,
  });
}
