import { address, element, grouped } from "../../dom.js";
import { askToPersist } from "../../saving.js";

/** @import { targets } from "../../contract.js" */

/** @type {Record<targets.Mode, string>} */
const HOW_TO = {
  classic: "Click the targets. The arena is four screens large: scroll with the arrows.",
  moving: "Click the targets as they roam the arena. Scroll with the arrows.",
  precision: "One screen, no scrolling: hit each target before it shrinks away.",
};
const SIZES = ["small", "medium", "large"];
/** @type {Record<targets.Standing, (theirs: string) => string>} */
const VERDICTS = {
  open: (theirs) => `A friend scored ${theirs} on this very game. Beat it!`,
  won: (theirs) => `You beat your friend's ${theirs}!`,
  tied: (theirs) => `A tie: you both scored ${theirs}.`,
  lost: (theirs) => `The score to beat is still ${theirs}.`,
};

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
        const { phase, mode, scrolls, best, summary, standing } = view;
        const waiting = view.waiting.map(({ id, mode, score, seconds_left }) => {
          const words = element("div", {}, `Score ${score} in ${mode}, with ${seconds_left} s left`);
          return element("li", {}, words, desk.button({ go_back: id }, "Go back"));
        });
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
          verdict: standing && VERDICTS[standing](grouped(view.score_to_beat ?? 0)),
          link: address("targets", view.challenge),
          isFixed: view.is_fixed,
          hasWaiting: waiting.length > 0,
          waiting,
        });
        // Between rounds, where a browser's question interrupts nothing.
        if (best && phase !== "playing") askToPersist();
      },
    },
  }),
};
