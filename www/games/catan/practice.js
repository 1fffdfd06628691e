// A draft against bots, and what the drafts so far have cost.
import { address, askToPersist, screen } from "../../shell.js";
import { points, roadButtons } from "./picks.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

/** @param {catan.Practising} view */
function prompt({ seat, to_move, is_second }) {
  if (to_move === seat) return `Place your ${is_second ? "second" : "first"} settlement`;
  return `Seat ${(to_move ?? 0) + 1} is placing…`;
}

/** Returns what to call with each change. @param {PanelApi} api */
export function mountPractice(api) {
  let players = 4;
  api.on("[data-next-board]", "click", () => api.send({ new_practice: players }));
  // Place goes grey, and the keys are next needed on the board.
  api.on("#place", "click", ({ detail }) => detail === 0 && screen.focus());
  return (/** @type {catan.Practising} */ view) => {
    const { seat, to_move, placing, recent_drafts: drafts, recent_loss } = view;
    players = view.players;
    api.fill({
      dealsMore: !view.is_daily,
      isPlacing: to_move !== null,
      prompt: prompt(view),
      ownSeat: [api.icon({ seat })],
      seating: `You are seat ${seat + 1} of ${players}.`,
      wantsSpot: to_move === seat && !placing,
      inHand: placing?.place.name ?? "",
      ownRoads: placing ? roadButtons(api, placing) : [],
      canPlace: placing?.roads.some((road) => road.is_chosen),
      practiceLink: address("catan", view.link),
      hasDrafts: drafts > 0,
      recentLoss: `${points(recent_loss)} points a pick, over your ${drafts > 1 ? `last ${drafts} drafts` : "first draft"}.`,
    });
    api.choose({ new_practice: players });
    if (drafts > 0) askToPersist();
  };
}
