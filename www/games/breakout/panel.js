import { element, warningItems } from "../../dom.js";
import { challengeValues } from "../challenge.js";

/** @type {import("../../types.js").Panel<import("../../contract.js").breakout.Contract>} */
export default {
  label: "Breakout. The left and right arrows move the paddle, Space serves and P pauses.",
  mount: (desk) => ({
    views: {
      panel(view) {
        const { difficulty, level, author, opened, best } = view;
        const warnings = opened?.warnings ?? [];
        desk.fill({
          canPause: view.can_pause,
          pauseLabel: view.paused ? "Resume" : "Pause",
          isOpened: opened,
          setName: opened?.file_name ?? "Campaign",
          best,
          hasBest: best > 0 && !opened,
          levelLabel: `Level ${level} of ${view.level_count}${opened && author ? `, by ${author}` : ""}`,
          levels: view.titles.map((title, index) =>
            desk.option({ level: index + 1 }, index + 1, `${index + 1}. ${title}`),
          ),
          hasWarnings: warnings.length > 0,
          warnings: warningItems(warnings),
          ...challengeValues("breakout", view, view.result),
        });
        desk.choose({ difficulty });
        desk.choose({ level });
      },
      legend(entries) {
        desk.fill({ legend: entries.map(({ icon, meaning }) => element("li", {}, desk.icon(icon), meaning)) });
      },
    },
  }),
};
