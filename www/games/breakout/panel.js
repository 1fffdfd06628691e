import { address, all, askToPersist, element, warningItems } from "../../shell.js";
import { mountEditor } from "./editor.js";
import { followGamepad, moveFocus } from "./gamepad.js";
import { mountRun } from "./run.js";

/** @import { breakout } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<breakout.Contract>} PanelApi */

/** @type {Record<breakout.Keeping, string>} */
const KEEPING = { stored: "", for_this_visit: ". Too large to keep after this visit", removed: ". Removed" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {PanelApi} api @param {breakout.SetEntry} set @param {number} place */
function setItem(api, { name, summary, keeping }, place) {
  const ways = [api.button({ play_set: place }, "Play"), api.button({ edit_set: place }, "Edit")];
  for (const way of ways) way.disabled = keeping === "removed";
  const words = element("div", {}, element("b", {}, name), element("small", {}, summary + KEEPING[keeping]));
  const remove = api.button({ remove_set: place }, keeping === "removed" ? "Put back" : "Remove");
  return element("li", {}, words, ...ways, remove);
}

/** @param {breakout.InForce} effect */
function effectItem({ label, is_good, seconds_left }) {
  return element("li", { class: is_good ? "good" : "bad" }, `${label} ${seconds_left}`);
}

/** @param {PanelApi} api @param {breakout.Panel} view */
function showPanel(api, view) {
  const { mode, difficulty, level, author, set_name: setName, verdict } = view;
  const credit = setName && author ? `, by ${author}` : "";
  const setAside = view.set_aside.flatMap((summary, place) =>
    summary ? [element("li", {}, element("div", {}, summary), api.button({ go_back: place }, "Go back"))] : [],
  );
  api.fill({
    isCampaign: mode === "campaign",
    caption: `${mode === "edit" ? "Your level" : `Level ${level}`}${view.title && ` · ${view.title}`}${credit}`,
    closeLabel: view.paused ? "Resume" : "Close the menu",
    canSkip: !view.has_ended,
    skipLabel: view.skip_voids_score ? "Skip (voids the score)" : "Skip",
    scoreIsVoid: view.score_is_void && !verdict,
    verdict,
    briefVerdict: view.brief_verdict ?? (view.score_is_void && "Score void"),
    canRetry: view.can_retry,
    isVisiting: setName || verdict,
    setName: setName ?? "Campaign",
    levelLabel: `Level ${level} of ${view.level_count}${credit}`,
    levels: view.levels.map(({ number, title }) => api.option({ level: number }, number, `${number}. ${title}`)),
    hasNotes: view.notes.length > 0,
    notes: warningItems(view.notes),
    campaignLink: mode === "campaign" && address("breakout", view.challenge),
    hasSetAside: setAside.length > 0,
    setAside,
    hasSets: mode !== "run" && view.sets.length > 0,
    sets: view.sets.map((set, place) => setItem(api, set, place)),
  });
  api.choose({ difficulty });
  api.choose({ level });
  api.find(".full-screen-layout", HTMLElement).dataset.mode = mode;
  for (const way of all(".ways a", api.root)) way.ariaCurrent = way.dataset.mode === mode ? "true" : null;
  // A challenge is there to send only after a level or a run, where a browser's question interrupts nothing.
  if (view.challenge) askToPersist();
}

/** @type {import("../../types.js").Panel<breakout.Contract>} */
export default {
  label:
    "Breakout. The left and right arrows move the paddle, Space serves and P pauses. In the editor the arrows move, Space paints and P plays.",
  mount(api) {
    const [run, editor, layout] = [mountRun(api), mountEditor(api), api.find(".full-screen-layout", HTMLElement)];
    const labelMenu = () => {
      const { mode, stage } = layout.dataset;
      const between = stage === "playing" ? "Pause" : "Menu";
      api.fill({ menuLabel: stage === "menu" ? "Close" : mode === "edit" ? "Edit" : between });
    };
    api.on(
      ".full-screen-layout",
      "keydown",
      ({ key }) => layout.dataset.phase === "outcome" && moveFocus(layout, ARROWS[key] ?? 0),
    );
    // As on the screen: Chromium would make a fling of a quick stroke, and spend the tap on an upgrade to stop it.
    api.on("[data-pad]", "touchmove", (event) => event.cancelable && event.preventDefault());
    return {
      beforeFrame: followGamepad(api, layout),
      views: {
        panel(view) {
          showPanel(api, view);
          run.show(view);
          labelMenu();
        },
        stage(stage) {
          api.setPhase(stage);
          api.fill({ isEditing: stage === "editing", isPlay: stage !== "editing" });
          labelMenu();
          if (stage === "outcome") run.announceOffers();
        },
        readouts: ({ score, lives, multiplier }) =>
          api.fill({ score, lives, combo: multiplier > 1 && `×${multiplier}` }),
        effects: (effects) => api.fill({ effects: effects.map(effectItem) }),
        best: (best) => api.fill({ best }),
        legend(entries) {
          const listed = entries.filter(({ is_listed }) => is_listed);
          api.fill({ legend: listed.map(({ icon, meaning }) => element("li", {}, api.icon(icon), meaning)) });
          editor.takeLegend(entries);
        },
        cards: run.takeCards,
        editor: editor.show,
      },
    };
  },
};
