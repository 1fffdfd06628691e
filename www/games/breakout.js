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
      const { file_name = null, warnings = [] } = view.opened ?? {};
      fill(root, {
        ...view,
        ...challengeValues("breakout", view, view.result ?? undefined),
        file_name,
        canPause: view.can_pause,
        pauseLabel: view.paused ? "Resume" : "Pause",
        setName: file_name ?? "Campaign",
        hasBest: view.best > 0 && !file_name,
        levelLabel: `Level ${view.level} of ${view.level_count}${file_name && view.author ? `, by ${view.author}` : ""}`,
        levels: view.titles.map((title, index) => element("option", { value: index + 1 }, `${index + 1}. ${title}`)),
        hasWarnings: warnings.length > 0,
        warnings: warningItems(warnings),
      });
    },
    /** @param {{icon: string, meaning: string}[]} entries */
    legend(entries) {
      fill(root, { legend: entries.map(({ icon: surface, meaning }) => element("li", {}, icon(surface), meaning)) });
    },
  }),
};
