// Shows Targets' views in its panel. The core decides what is said and offered.
import { address, askToPersist, element } from "../../shell.js";
import { mountSliders, showSliders } from "./custom-round.js";
import { showResults } from "./results.js";
import { showRank, showRoutine } from "./training.js";

/** @import { targets } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<targets.Contract>} PanelApi */

/** @param {PanelApi} api @param {targets.UnfinishedItem} item */
function unfinishedItem(api, { id, description }) {
  return element("li", {}, element("div", {}, description), api.button({ reopen: id }, "Go back"));
}

/** @param {PanelApi} api @param {targets.Offers} offers */
function showOffers(api, offers) {
  api.fill({
    offersStart: offers.start,
    offersReturnToStart: offers.return_to_start,
    startDrill: offers.start_drill,
    offersResume: offers.resume,
    offersRoundControls: offers.round_controls,
    offersRestart: offers.restart,
    offersScrolling: offers.scrolling,
    offersModes: offers.modes,
    offersCustomRound: offers.custom_round,
    offersTimesChart: offers.times_chart,
    offersWatch: offers.watch,
  });
}

/** @param {PanelApi} api @param {targets.Panel} view */
function showPanel(api, view) {
  const isDrill = view.drill_settings !== null;
  const layout = api.find(".full-screen-layout", HTMLElement);
  api.setPhase(view.is_replaying ? "playing" : view.phase);
  layout.dataset.mode = view.mode;
  layout.classList.toggle("drill", isDrill);
  api.choose({ mode: view.mode });
  api.fill({
    isArena: !isDrill,
    isDrill,
    instructions: view.instructions,
    goalLabel: view.goal.label,
    goalScore: view.goal.score,
    challengeMessage: view.challenge_message,
    customLink: address("targets", view.custom_query),
    interrupted: view.interrupted && [unfinishedItem(api, view.interrupted)],
    hasUnfinished: view.unfinished.length > 0,
    category: view.category,
    best: view.best,
    offersRoutine: view.offers.modes && view.routine === null,
    routineLabel: view.routine_label,
  });
  api.fillList("unfinished", view.unfinished, (item) => unfinishedItem(api, item));
  showOffers(api, view.offers);
  showSliders(api, view.drill_settings);
  showResults(api, view.results);
  showRank(api, view.rank);
  showRoutine(api, view.routine);
  if (view.may_ask_to_persist) askToPersist();
}

/** @type {import("../../types.js").Panel<targets.Contract>} */
export default {
  label: "Targets. P starts, the arrows scroll, a click hits a target, and Escape pauses.",
  newestFingerLeads: true,
  mount(api) {
    mountSliders(api);
    return {
      prepare: async () => api.send({ utc_offset: -new Date().getTimezoneOffset() }),
      views: {
        panel: (view) => showPanel(api, view),
        readouts: ({ seconds_left, score, streak, lead }) =>
          api.fill({ secondsLeft: seconds_left, score, streak, lead }),
      },
    };
  },
};
