// Breakout's panel: the readouts, the menu, and the lists of suspended runs, results and level sets.
import { address, all, askToPersist, dateAndTime, element, warningItems } from "../../shell.js";
import { ignoreSecondClicks } from "./double-click.js";
import { mountEditor } from "./editor.js";
import { mountGamepad, moveFocus } from "./gamepad.js";
import { isGenerated, mountGeneratedRun } from "./generated-run.js";

/** @import { breakout } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<breakout.Contract>} PanelApi */

/** How far each arrow key moves the focus among the offers. @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {PanelApi} api @param {breakout.SetEntry} set */
function setItem(api, { index, name, summary, is_removed, remove_label }) {
  const buttons = [api.button({ play_set: index }, "Play"), api.button({ edit_set: index }, "Edit")];
  for (const button of buttons) button.disabled = is_removed;
  const description = element("div", {}, element("b", {}, name), element("small", {}, summary));
  return element("li", {}, description, ...buttons, api.button({ remove_set: index }, remove_label));
}

/** @param {PanelApi} api @param {breakout.SuspendedEntry} run */
function suspendedItem(api, { index, summary }) {
  return element("li", {}, element("div", {}, summary), api.button({ go_back: index }, "Go back"));
}

/** @param {PanelApi} api @param {breakout.ResultEntry} result */
function resultItem(api, { index, points, detail, saved_at }) {
  const note = saved_at ? `${detail} · ${dateAndTime(saved_at)}` : detail;
  const description = element("div", {}, element("b", {}, points), element("small", {}, note));
  return element("li", {}, description, api.button({ show_result: index }, "See result"));
}

/** @param {breakout.ActiveBonusEntry} bonus */
function activeBonusItem({ label, is_good }) {
  return element("li", { class: is_good ? "good" : "bad" }, label);
}

/** @param {PanelApi} api @param {breakout.Panel} view */
function showPanel(api, view) {
  const { mode, difficulty } = view;
  api.fill({
    isCampaign: mode === "campaign",
    caption: view.caption,
    closeLabel: view.close_label,
    canSkip: view.can_skip,
    skipLabel: view.skip_label,
    scoreIsVoid: view.shows_void_note,
    verdict: view.verdict,
    briefVerdict: view.brief_verdict,
    canRetry: view.can_retry,
    canReturnToCampaign: view.can_return_to_campaign,
    setName: view.set_name,
    levelLabel: view.level_label,
    levels: view.levels.map(({ number, label }) => api.option({ level: number }, number, label)),
    hasNotes: view.notes.length > 0,
    notes: warningItems(view.notes),
    campaignLink: mode === "campaign" && address("breakout", view.challenge),
    hasSuspended: view.suspended.length > 0,
    hasResults: view.results.length > 0,
    hasSets: !isGenerated(mode) && view.sets.length > 0,
  });
  api.fillList("suspended", view.suspended, (run) => suspendedItem(api, run));
  api.fillList("results", view.results, (result) => resultItem(api, result));
  api.fillList("sets", view.sets, (set) => setItem(api, set));
  api.choose({ difficulty });
  api.choose({ level: view.level_number });
  api.find(".full-screen-layout", HTMLElement).dataset.mode = isGenerated(mode) ? "run" : mode;
  for (const link of all(".mode-links a", api.root)) link.ariaCurrent = link.dataset.mode === mode ? "true" : null;
  // There is a challenge to send only after a level or a run, so the browser's storage prompt interrupts no play.
  if (view.challenge) askToPersist();
}

/** @type {import("../../types.js").Panel<breakout.Contract>} */
export default {
  label:
    "Breakout. The left and right arrows move the paddle, Space serves and P pauses. In the editor the arrows move, Space paints and P plays.",
  mount(api) {
    const generatedRun = mountGeneratedRun(api);
    const editor = mountEditor(api);
    const layout = api.find(".full-screen-layout", HTMLElement);
    ignoreSecondClicks(api);
    api.on(".full-screen-layout", "keydown", ({ key }) => {
      if (layout.dataset.phase === "outcome") moveFocus(layout, ARROWS[key] ?? 0);
    });
    // Chromium takes a quick stroke for a fling. The next tap would only stop the fling, and not choose an upgrade.
    api.on("[data-pad]", "touchmove", (event) => event.cancelable && event.preventDefault());
    return {
      beforeFrame: mountGamepad(api, layout),
      views: {
        panel(view) {
          showPanel(api, view);
          generatedRun.show(view);
        },
        phase(phase) {
          api.setPhase(phase);
          api.fill({ isEditing: phase === "editing", isNotEditing: phase !== "editing" });
          if (phase === "outcome") generatedRun.announceOutcome();
        },
        menu_label: (menuLabel) => api.fill({ menuLabel }),
        readouts: ({ score, lives, combo }) => api.fill({ score, lives, combo }),
        active_bonuses: (bonuses) => api.fill({ activeBonuses: bonuses.map(activeBonusItem) }),
        best: (best) => api.fill({ best }),
        legend(entries) {
          const listed = entries.filter(({ is_listed }) => is_listed);
          api.fill({ legend: listed.map(({ icon, meaning }) => element("li", {}, api.icon(icon), meaning)) });
          editor.showPalettes(entries);
        },
        upgrades: generatedRun.setUpgrades,
        editor: editor.show,
      },
    };
  },
};
