// Catan's panel. Each tab has its own file.
import { download, element, showTab } from "../../dom.js";
import { showError } from "../../messages.js";
import { screen } from "../../surfaces.js";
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

  mount(desk) {
    desk.on("#picture", "click", () => {
      const canvas = element("canvas", { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
      desk.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("catan_board.png", blob));
    });
    // A refusal was about the last try. Buttons and menus take it away by themselves.
    desk.on("[data-screen]", "pointerup", () => showError(""));
    desk.on("[data-screen]", "keydown", () => showError(""));
    const ids = desk.find("#ids", HTMLButtonElement);
    desk.on("#ids", "click", () => desk.send({ all_ids: ids.ariaPressed !== "true" }));
    ignoreSecondTaps(desk);
    const [showAnalysis, workers] = [mountAnalysis(desk), new Workers(desk)];
    return {
      views: {
        keypad: mountEntry(desk),
        shelved: mountKept(desk),
        advice: mountDraft(desk),
        practising: mountPractice(desk),
        reviewed: (view) => showReview(desk, view),
        watched: (view) => showWatched(desk, view),
        trials: (trials) => workers.play(trials),
        studying: ({ thousandths, is_awaited }) => desk.fill({ studied: thousandths, awaitsReview: is_awaited }),
        all_ids(shows) {
          ids.ariaPressed = String(shows);
        },
        details: (view) => showDetails(desk, view),
        spot: (row) => showSpot(desk, row),
        panel(view) {
          showTab(desk.root, view.tab);
          desk.fill({
            hasHistory: view.can_undo || view.can_redo,
            canUndo: view.can_undo,
            canRedo: view.can_redo,
            inspects: view.tab !== "board" && view.tab !== "practice",
            playsGames: view.tab === "draft" || view.tab === "practice",
          });
          if (view.tab !== "practice") desk.fill({ dealsMore: false });
          if (view.tab !== "draft") desk.fill({ choosesSeat: false });
          showAnalysis(view);
        },
        progress: (thousandths) => desk.fill({ rolling: thousandths !== null, rolled: thousandths ?? 0 }),
        zoomed(zoomed) {
          desk.fill({ zoomed });
          screen.classList.toggle("zoomed", zoomed);
        },
      },
    };
  },
};
