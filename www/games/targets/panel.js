import { address, askToPersist, element } from "../../shell.js";
import { showResults } from "./results.js";
import { mountTuning } from "./tuning.js";

/** @import { Device, targets } from "../../contract.js" */

const CLOCK = "You have 20 seconds, and every fifth hit adds one.";
/** @type {Record<Device, Record<targets.Mode, string>>} */
const HOW_TO = {
  mouse: {
    classic: `Click the targets. The arena is four screens large: scroll with the arrows. ${CLOCK}`,
    moving: `Click the targets as they roam the arena. Scroll with the arrows. ${CLOCK}`,
    precision: `One screen, no scrolling: click each target before it shrinks away. ${CLOCK}`,
    flick: "Click a target, and another takes its place at once. A miss costs a point.",
    track: "Keep the pointer on the target as it speeds up. Every moment on it scores.",
  },
  touch: {
    classic: `Tap the targets. The arena is four screens large: scroll with the pad. ${CLOCK}`,
    moving: `Tap the targets as they roam the arena. Scroll with the pad. ${CLOCK}`,
    precision: `One screen, no scrolling: tap each target before it shrinks away. ${CLOCK}`,
    flick: "Tap a target, and another takes its place at once. A miss costs a point.",
    track: "Keep your finger on the target as it speeds up. Every moment on it scores.",
  },
};

/** @type {import("../../types.js").Panel<targets.Contract>} */
export default {
  label: "Targets. P starts, the arrows scroll, a click hits a target, and Escape pauses.",
  newestFingerLeads: true,
  mount(api) {
    const layout = api.find(".full-screen-layout", HTMLElement);
    const showTuning = mountTuning(api);
    return {
      views: {
        readouts: ({ seconds_left, score, streak }) => api.fill({ secondsLeft: seconds_left, score, streak }),
        panel(view) {
          const { stage, mode, device, best, tuning, score_to_beat } = view;
          const waiting = view.waiting.map(({ id, summary }) =>
            element("li", {}, element("div", {}, summary), api.button({ go_back: id }, "Go back")),
          );
          // After a reload or a link, the round must not look lost.
          const justLeft = stage === "start" && view.waiting[0]?.mode === mode && waiting.splice(0, 1);
          api.setPhase(stage);
          layout.dataset.mode = mode;
          layout.classList.toggle("drill", tuning !== null);
          api.choose({ mode });
          api.fill({
            isArena: !tuning,
            isDrill: tuning,
            isFlick: mode === "flick",
            takesP: !tuning && stage === "start",
            takesS: !tuning && stage === "over",
            beginsDrill: tuning && stage !== "paused",
            beginLabel: stage === "start" ? `Play ${view.name}` : "Play again",
            isPlaying: stage === "playing" || stage === "paused",
            canRestart: tuning && !view.is_daily,
            isOwn: !view.is_daily,
            isPaused: stage === "paused",
            howTo: HOW_TO[device][mode] + (tuning && device === "mouse" && !view.is_daily ? " R restarts." : ""),
            scrolls: view.scrolls,
            goalName: view.is_beaten ? "Beaten!" : score_to_beat ? "To beat" : "Best",
            goal: score_to_beat ?? best,
            league: `${view.name} by ${device}`,
            best,
            verdict: view.verdict,
            custom: address("targets", view.custom),
            isFixed: view.is_fixed && !view.is_daily,
            canTune: tuning && !view.is_daily,
            justLeft,
            hasWaiting: waiting.length > 0,
            waiting,
          });
          showTuning(tuning);
          showResults(api, view.results);
          // Between rounds, where a browser's question interrupts nothing.
          if (best && (stage === "start" || stage === "over")) askToPersist();
        },
      },
    };
  },
};
