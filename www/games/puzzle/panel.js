// Gaia's puzzle: three pieces to place, and a run to watch.
import { address, all, focusScreen } from "../../shell.js";

/** @import { puzzle } from "../../contract.js" */

/** @type {import("../../types.js").Panel<puzzle.Contract>} */
export default {
  label: "The valley. The arrows move, Enter places the piece in hand, 1 to 3 take a piece, and R runs the valley.",
  mount(api) {
    const layout = api.find(".full-screen-layout", HTMLElement);
    return {
      views: {
        panel(view) {
          const { phase, par, delivered } = view;
          // The button that was pressed is about to be hidden, which would lose the focus.
          if (layout.dataset.phase !== phase && layout.contains(document.activeElement)) focusScreen();
          api.setPhase(phase);
          api.choose({ choose: view.chosen });
          for (const button of all("[data-piece]", layout)) {
            button.classList.toggle(
              "placed",
              view.placed.some((piece) => piece === button.dataset.piece),
            );
          }
          api.fill({
            delivered,
            baseline: view.baseline,
            par: par ?? "…",
            time: view.time_left,
            isPlacing: phase === "placing",
            isUnderWay: phase !== "placing",
            isWatching: phase === "watching",
            isOver: phase === "over",
            hasWithheldPieces: view.has_withheld_pieces,
            canRun: view.can_run,
            link: address("gaia", view.link),
            hint: view.hint,
            caption: view.caption,
            fractionOfPar: par ? delivered / par : 0,
          });
        },
      },
    };
  },
};
