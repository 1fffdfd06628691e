// Catan's panel. Each tab has its own file.
import { address, all, download, element, screen, showError, showTab } from "../../shell.js";
import { mountAnalysis } from "./analysis.js";
import { showDetails, showReadout } from "./details.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { mountDraft } from "./draft.js";
import { mountEntry } from "./entry.js";
import { mountPractice } from "./practice.js";
import { showReplay, showReview } from "./review.js";
import { showSavedBoards } from "./saved-boards.js";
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
    // A new action on the board clears the last error. Buttons and menus clear it by themselves.
    api.on("[data-screen]", "pointerup", () => showError(""));
    api.on("[data-screen]", "keydown", () => showError(""));
    const ids = api.find("#ids", HTMLButtonElement);
    api.on("#ids", "click", () => api.send({ all_ids: ids.ariaPressed !== "true" }));
    ignoreSecondTaps(api.find(".side", HTMLElement));
    const showAnalysis = mountAnalysis(api);
    const workers = new Workers(api);
    return {
      views: {
        keypad: mountEntry(api),
        saved_boards: (view) => showSavedBoards(api, view),
        advice: mountDraft(api),
        practice: mountPractice(api),
        review: (view) => showReview(api, view),
        replay: (view) => showReplay(api, view),
        batches: (round) => workers.play(round),
        job_progress: ({ thousandths, is_review_awaited }) =>
          api.fill({ jobProgress: thousandths, awaitsReview: is_review_awaited }),
        all_ids(shows) {
          ids.ariaPressed = String(shows);
        },
        play_link(link) {
          api.fill({ playLabel: link?.label });
          for (const anchor of all(".play-link", api.root))
            anchor.setAttribute("href", address("catan", link?.query ?? ""));
        },
        details: (view) => showDetails(api, view),
        readout: (view) => showReadout(api, view),
        panel(view) {
          showTab(api.root, view.tab);
          api.fill({
            hasHistory: view.can_undo || view.can_redo,
            canUndo: view.can_undo,
            canRedo: view.can_redo,
            hasReadout: view.tab === "analysis" || view.tab === "details",
            hasVerdict: view.tab === "draft",
            playsGames: view.tab === "draft" || view.tab === "practice",
          });
          if (view.tab !== "practice") api.fill({ canDealAnother: false, isDaily: false, isNotDaily: true });
          if (view.tab !== "draft") api.fill({ canChooseSeat: false });
          showAnalysis(view);
        },
        roll_progress: (thousandths) => api.fill({ rolling: thousandths !== null, rolled: thousandths ?? 0 }),
        zoomed(zoomed) {
          api.fill({ zoomed });
          screen.classList.toggle("zoomed", zoomed);
        },
      },
    };
  },
};
