// Gaia's puzzle: three pieces to place, and a run to watch.
import { address, focusScreen } from "../../shell.js";

/** @import { puzzle } from "../../contract.js" */

/** @param {import("../../panel-api.js").PanelApi<puzzle.Contract>} api @param {puzzle.PieceEntry} entry */
function pieceButton(api, { piece, label }) {
  const button = api.button({ choose: piece }, api.icon({ piece }), label);
  button.dataset.piece = piece;
  return button;
}

/** @type {import("../../types.js").Panel<puzzle.Contract>} */
export default {
  label: "The valley. The arrows move, Enter places the piece in hand, 1 to 3 take a piece, and R runs the valley.",
  mount(api) {
    const layout = api.find(".full-screen-layout", HTMLElement);
    let shownPieces = "";
    /** The buttons are made anew only for another problem, so that they keep the focus. @param {puzzle.PieceEntry[]} pieces */
    const showPieces = (pieces) => {
      if (shownPieces !== pieces[0]?.piece) api.fill({ pieces: pieces.map((entry) => pieceButton(api, entry)) });
      shownPieces = pieces[0]?.piece ?? "";
      for (const { piece, is_placed } of pieces) {
        api.find(`[data-piece=${piece}]`, HTMLElement).classList.toggle("placed", is_placed);
      }
    };
    return {
      views: {
        panel(view) {
          const { phase, par, score } = view;
          // The button that was pressed is about to be hidden, which would lose the focus.
          if (layout.dataset.phase !== phase && layout.contains(document.activeElement)) focusScreen();
          api.setPhase(phase);
          showPieces(view.pieces);
          api.choose({ choose: view.chosen });
          api.fill({
            score,
            scoreLabel: view.score_label,
            rules: view.rules,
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
            fractionOfPar: par ? score / par : 0,
          });
        },
      },
    };
  },
};
