import { challengeValues } from "../challenge.js";

/** @import { targets } from "../../contract.js" */

/** @type {Record<targets.Mode, string>} */
const HOW_TO = {
  classic: "Click the targets. The arena is four screens large: scroll with the arrows.",
  moving: "Click the targets as they roam the arena. Scroll with the arrows.",
  precision: "One screen, no scrolling: hit each target before it shrinks away.",
};
const SIZES = ["small", "medium", "large"];

/** @param {targets.Summary} summary */
function summaryValues({ score, accuracy_percent, ms_between_hits, best_streak, sizes }) {
  return {
    score,
    bestStreak: best_streak,
    accuracy: accuracy_percent === null ? null : `${accuracy_percent}%`,
    pace: ms_between_hits ? `${(ms_between_hits / 1000).toFixed(2)} s` : null,
    sizes: `Hit: ${sizes.map(({ hit, appeared }, size) => `${SIZES[size]} ${hit} of ${appeared}`).join(", ")}.`,
  };
}

/** @type {import("../../types.js").Panel<targets.Contract>} */
export default {
  label: "Targets. P starts, the arrows scroll, and a click hits a target.",
  mount: (desk) => ({
    views: {
      panel(view) {
        const { phase, mode, scrolls, best, summary } = view;
        desk.choose({ mode });
        desk.fill({
          atStart: phase === "start",
          isOver: phase === "over",
          howTo: HOW_TO[mode],
          scrolls,
          best,
          summary,
          isNewBest: view.is_new_best,
          ...(summary && summaryValues(summary)),
          ...challengeValues("targets", view, summary?.score ?? null),
        });
      },
    },
  }),
};
