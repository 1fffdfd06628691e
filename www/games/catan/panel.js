// Catan's panel. Each tab has its own file.
import { download, element, screen, showError, showTab } from "../../shell.js";
import { mountAnalysis } from "./analysis.js";
import { showDetails, showSpot } from "./details.js";
import { mountDraft } from "./draft.js";
import { mountEntry } from "./entry.js";
import { mountKept } from "./kept.js";
import { mountPractice } from "./practice.js";
import { showReview, showWatched } from "./review.js";
import { ignoreSecondTaps } from "./taps.js";
import { Workers } from "./workers.js";

const PICTURE_PIXELS = 1600;

/** @type {import("../../types.js").Panel<import("../../contract.js").catan.Contract>} */
export default {
  label: "The board. The arrows move from spot to spot; in the draft and in practice, Enter takes one.",
  keysNeedFocus: true,
  zooms: "pinch",

  mount(api) {
    api.on("#picture", "click", () => {
      const canvas = element("canvas", { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
      api.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("catan_board.png", blob));
    });
    // A refusal was about the last try. Buttons and menus take it away by themselves.
    api.on("[data-screen]", "pointerup", () => showError(""));
    api.on("[data-screen]", "keydown", () => showError(""));
    const ids = api.find("#ids", HTMLButtonElement);
    api.on("#ids", "click", () => api.send({ all_ids: ids.ariaPressed !== "true" }));
    ignoreSecondTaps(api);
    const [showAnalysis, workers] = [mountAnalysis(api), new Workers(api)];
    return {
      views: {
        keypad: mountEntry(api),
        shelved: mountKept(api),
        advice: mountDraft(api),
        practising: mountPractice(api),
        reviewed: (view) => showReview(api, view),
        watched: (view) => showWatched(api, view),
        trials: (trials) => workers.play(trials),
        studying: ({ thousandths, is_awaited }) => api.fill({ studied: thousandths, awaitsReview: is_awaited }),
        all_ids(shows) {
          ids.ariaPressed = String(shows);
        },
        details: (view) => showDetails(api, view),
        spot: (row) => showSpot(api, row),
        panel(view) {
          showTab(api.root, view.tab);
          api.fill({
            hasHistory: view.can_undo || view.can_redo,
            canUndo: view.can_undo,
            canRedo: view.can_redo,
            inspects: view.tab !== "board" && view.tab !== "practice",
            playsGames: view.tab === "draft" || view.tab === "practice",
          });
          if (view.tab !== "practice") api.fill({ dealsMore: false });
          if (view.tab !== "draft") api.fill({ choosesSeat: false });
          showAnalysis(view);
        },
        progress: (thousandths) => api.fill({ rolling: thousandths !== null, rolled: thousandths ?? 0 }),
        zoomed(zoomed) {
          api.fill({ zoomed });
          screen.classList.toggle("zoomed", zoomed);
        },
      },
    };
  },
};
