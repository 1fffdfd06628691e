import { all, choose, element, fill, icon, warningItems } from "../dom.js";
import { challengeValues } from "./challenge.js";

/** @type {import("../types.js").Panel} */
export default {
  title: "Breakout",
  pitch: "Sixteen levels of bricks, bombs and bonuses, or bring your own.",
  label: "Breakout. The left and right arrows move the paddle, Space serves and P pauses.",
  mount: (root) => ({
    /** @param {import("../types.js").BreakoutView} view */
    panel(view) {
      choose(all(".segments button", root), { difficulty: view.difficulty });
      const hasEnded = view.phase === "over" || view.phase === "won";
      fill(root, {
        ...view,
        ...challengeValues(
          "breakout",
          view,
          hasEnded || view.score > (view.score_to_beat ?? 0) ? view.score : undefined,
        ),
        canPause: ["serve", "playing", "paused"].includes(view.phase),
        pauseLabel: view.phase === "paused" ? "Resume" : "Pause",
        setName: view.file_name ?? "Campaign",
        hasBest: view.best > 0 && !view.file_name,
        levelLabel: `Level ${view.level} of ${view.level_count}${view.file_name && view.author ? `, by ${view.author}` : ""}`,
        levels: view.titles.map((title, index) => element("option", { value: index + 1 }, `${index + 1}. ${title}`)),
        hasWarnings: view.warnings.length > 0,
        warnings: warningItems(view.warnings),
      });
    },
    /** @param {[string, string][]} entries */
    legend(entries) {
      fill(root, { legend: entries.map(([surface, meaning]) => element("li", {}, icon(surface), meaning)) });
    },
  }),
};
