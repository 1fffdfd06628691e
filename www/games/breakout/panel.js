import { address, element, warningItems } from "../../dom.js";
import { askToPersist } from "../../saving.js";

/** @import { breakout } from "../../contract.js" */

/** @type {Record<breakout.Stage, string>} */
const MENU_LABELS = { between: "Menu", playing: "Pause", menu: "Close" };

/** @type {import("../../types.js").Panel<breakout.Contract>} */
export default {
  label: "Breakout. The left and right arrows move the paddle, Space serves and P pauses.",
  mount: (desk) => ({
    views: {
      panel(view) {
        const { difficulty, level, author, opened, verdict } = view;
        const warnings = opened?.warnings ?? [];
        desk.fill({
          caption: `Level ${level}${view.title && ` · ${view.title}`}`,
          closeLabel: view.paused ? "Resume" : "Close the menu",
          canSkip: view.can_skip,
          skipLabel: view.skip_voids_score ? "Skip (voids the score)" : "Skip",
          scoreIsVoid: view.score_is_void && !verdict,
          verdict,
          briefVerdict: view.brief_verdict,
          canRetry: view.can_retry,
          isVisiting: opened || verdict,
          setName: opened?.file_name ?? "Campaign",
          levelLabel: `Level ${level} of ${view.level_count}${opened && author ? `, by ${author}` : ""}`,
          levels: view.levels.map(({ number, title }) => desk.option({ level: number }, number, `${number}. ${title}`)),
          hasWarnings: warnings.length > 0,
          warnings: warningItems(warnings),
          link: address("breakout", view.challenge),
          hasSetAside: view.set_aside.length > 0,
          setAside: view.set_aside.map((summary, place) =>
            element("li", {}, element("div", {}, summary), desk.button({ go_back: place }, "Go back")),
          ),
        });
        desk.choose({ difficulty });
        desk.choose({ level });
        // A challenge is there to send only after a level or a run, where a browser's question interrupts nothing.
        if (view.challenge) askToPersist();
      },
      stage(stage) {
        desk.setStage(stage);
        desk.fill({ menuLabel: MENU_LABELS[stage] });
      },
      readouts({ score, lives, multiplier, effects }) {
        desk.fill({
          score,
          lives: [element("span", { "aria-hidden": "true" }, "♥\ufe0e "), String(lives)],
          combo: multiplier > 1 && `×${multiplier}`,
          effects: effects.map(({ label, is_good, seconds_left }) =>
            element("li", { class: is_good ? "good" : "bad" }, `${label} ${seconds_left}`),
          ),
        });
      },
      best: (best) => desk.fill({ best }),
      legend(entries) {
        desk.fill({ legend: entries.map(({ icon, meaning }) => element("li", {}, desk.icon(icon), meaning)) });
      },
    },
  }),
};
