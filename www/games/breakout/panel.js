import { address, all, element, warningItems } from "../../dom.js";
import { askToPersist } from "../../saving.js";
import { mountEditor } from "./editor.js";
import { followGamepad, moveFocus } from "./gamepad.js";
import { mountRun } from "./run.js";

/** @import { breakout } from "../../contract.js" */
/** @typedef {import("../../desk.js").Desk<breakout.Contract>} Desk */

/** @type {Record<breakout.Keeping, string>} */
const KEEPING = { stored: "", for_this_visit: ". Too large to keep after this visit", removed: ". Removed" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Desk} desk @param {breakout.SetEntry} set @param {number} place */
function setItem(desk, { name, summary, keeping }, place) {
  const ways = [desk.button({ play_set: place }, "Play"), desk.button({ edit_set: place }, "Edit")];
  for (const way of ways) way.disabled = keeping === "removed";
  const words = element("div", {}, element("b", {}, name), element("small", {}, summary + KEEPING[keeping]));
  const remove = desk.button({ remove_set: place }, keeping === "removed" ? "Put back" : "Remove");
  return element("li", {}, words, ...ways, remove);
}

/** @param {breakout.InForce} effect */
function effectItem({ label, is_good, seconds_left }) {
  return element("li", { class: is_good ? "good" : "bad" }, `${label} ${seconds_left}`);
}

/** @param {Desk} desk @param {breakout.Panel} view */
function showPanel(desk, view) {
  const { mode, difficulty, level, author, set_name: setName, verdict } = view;
  const credit = setName && author ? `, by ${author}` : "";
  const setAside = view.set_aside.flatMap((summary, place) =>
    summary ? [element("li", {}, element("div", {}, summary), desk.button({ go_back: place }, "Go back"))] : [],
  );
  desk.fill({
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
    levels: view.levels.map(({ number, title }) => desk.option({ level: number }, number, `${number}. ${title}`)),
    hasNotes: view.notes.length > 0,
    notes: warningItems(view.notes),
    campaignLink: mode === "campaign" && address("breakout", view.challenge),
    hasSetAside: setAside.length > 0,
    setAside,
    hasSets: mode !== "run" && view.sets.length > 0,
    sets: view.sets.map((set, place) => setItem(desk, set, place)),
  });
  desk.choose({ difficulty });
  desk.choose({ level });
  desk.find(".hall", HTMLElement).dataset.mode = mode;
  for (const way of all(".ways a", desk.root)) way.ariaCurrent = way.dataset.mode === mode ? "true" : null;
  // A challenge is there to send only after a level or a run, where a browser's question interrupts nothing.
  if (view.challenge) askToPersist();
}

/** @type {import("../../types.js").Panel<breakout.Contract>} */
export default {
  label:
    "Breakout. The left and right arrows move the paddle, Space serves and P pauses. In the editor the arrows move, Space paints and P plays.",
  mount(desk) {
    const [run, editor, hall] = [mountRun(desk), mountEditor(desk), desk.find(".hall", HTMLElement)];
    const labelMenu = () => {
      const { mode, stage } = hall.dataset;
      const between = stage === "playing" ? "Pause" : "Menu";
      desk.fill({ menuLabel: stage === "menu" ? "Close" : mode === "edit" ? "Edit" : between });
    };
    desk.on(".hall", "keydown", ({ key }) => hall.dataset.stage === "outcome" && moveFocus(hall, ARROWS[key] ?? 0));
    // As on the screen: Chromium would make a fling of a quick stroke, and spend the tap on an upgrade to stop it.
    desk.on("[data-pad]", "touchmove", (event) => event.cancelable && event.preventDefault());
    return {
      beforeFrame: followGamepad(desk, hall),
      views: {
        panel(view) {
          showPanel(desk, view);
          run.show(view);
          labelMenu();
        },
        stage(stage) {
          desk.setStage(stage);
          desk.fill({ isEditing: stage === "editing", isPlay: stage !== "editing" });
          labelMenu();
          if (stage === "outcome") run.announceOffers();
        },
        readouts: ({ score, lives, multiplier }) =>
          desk.fill({ score, lives, combo: multiplier > 1 && `×${multiplier}` }),
        effects: (effects) => desk.fill({ effects: effects.map(effectItem) }),
        best: (best) => desk.fill({ best }),
        legend(entries) {
          const listed = entries.filter(({ is_listed }) => is_listed);
          desk.fill({ legend: listed.map(({ icon, meaning }) => element("li", {}, desk.icon(icon), meaning)) });
          editor.takeLegend(entries);
        },
        cards: run.takeCards,
        editor: editor.show,
      },
    };
  },
};
