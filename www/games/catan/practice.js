// A draft against bots, and what the drafts so far have cost.
import { address, askToPersist, screen } from "../../shell.js";
import { roadButtons } from "./picks.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** Returns the handler of practice's view. @param {PanelApi} api */
export function mountPractice(api) {
  let players = 4;
  api.on("[data-next-board]", "click", () => api.send({ new_practice: players }));
  // Once it is pressed by key, Place is disabled, so the focus moves to the board, where the keys are needed next.
  api.on("#place", "click", ({ detail }) => detail === 0 && screen.focus());
  return (/** @type {catan.PracticeView} */ view) => {
    const { seat, prompt, pending, recent_loss, daily } = view;
    players = view.players;
    api.fill({
      canDealAnother: !daily,
      isDaily: daily,
      isNotDaily: !daily,
      dailyScore: daily?.score,
      dailyAdvice: daily?.advice,
      lessonLabel: daily?.lesson_label,
      isNotInLesson: !daily?.is_in_lesson,
      isPlacing: prompt,
      prompt,
      ownSeat: [api.icon({ seat })],
      seating: view.seating,
      linkedNote: view.linked_note,
      needsSpot: view.needs_spot,
      pendingSpot: pending?.spot_name ?? "",
      ownRoads: pending ? roadButtons(api, pending) : [],
      canPlace: view.can_place,
      practiceLink: address("catan", view.link),
      hasDrafts: recent_loss && !daily,
      recentLoss: recent_loss,
    });
    api.find("#lesson", HTMLElement).classList.toggle("primary", Boolean(daily?.is_in_lesson));
    api.find("#own-yield", HTMLElement).ariaLabel = daily?.yield_words ?? "";
    api.choose({ new_practice: players });
    if (recent_loss) askToPersist();
  };
}
