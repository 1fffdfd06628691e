// The review of a finished draft, and the score of a game that is being replayed.
import { element } from "../../shell.js";
import { chance } from "./picks.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./spots.js" */

/** @param {PanelApi} api @param {catan.ReviewedPick} pick @param {number} index @param {boolean} isOnBoard */
function gradeButton(api, { name, grade, grade_label }, index, isOnBoard) {
  const button = api.button({ focus: index }, element("small", {}, name), ` ${grade_label}`);
  button.dataset.grade = grade;
  button.ariaPressed = String(isOnBoard);
  return button;
}

/** @param {HTMLElement} icon @param {catan.Alternative} pick */
function alternative(icon, { title, label, road_phrase, odds, reason }) {
  const name = element("span", {}, element("b", {}, `${title}: ${label.name}`), road_phrase ? `, ${road_phrase}` : "");
  return element("li", {}, icon, element("div", {}, name, element("small", {}, reason)), chance(odds));
}

/**
 * @param {PanelApi} api @param {catan.Seat} seat @param {{ name: string, bar: number, awards?: string }} row
 * @param {Node} figure
 */
function seatRow(api, seat, { name, bar, awards = "" }, figure) {
  return element(
    "li",
    {},
    api.icon({ seat }),
    element("div", {}, `${name} `, element("small", {}, awards)),
    element("progress", { value: bar, "aria-hidden": "true" }),
    figure,
  );
}

/** @param {PanelApi} api @param {catan.ReviewView | null} review */
export function showReview(api, review) {
  api.fill({ hasReview: review !== null });
  if (!review) return;
  const { seat, picks, focus, chances } = review;
  const pick = focus === null ? undefined : picks[focus];
  const star = element("span", { class: "star", "aria-hidden": "true" }, "★");
  api.fill({
    grades: picks.map((each, index) => gradeButton(api, each, index, index === focus)),
    hasFocus: pick,
    cost: pick?.cost,
    alternatives: pick
      ? [alternative(api.icon({ seat }), pick.own), ...(pick.better ? [alternative(star, pick.better)] : [])]
      : [],
    again: focus === null ? [] : [api.button({ try_again: focus }, "Try again")],
    chances: chances.map((row, each) =>
      Object.assign(seatRow(api, each, row, chance(row.odds)), { ariaCurrent: each === seat ? "true" : null }),
    ),
  });
}

/** @param {PanelApi} api @param {catan.ReplayView | null} replay */
export function showReplay(api, replay) {
  api.fill({ isWatching: replay !== null, watch: replay ? "Another game" : "Watch a game" });
  if (!replay) return;
  api.fill({
    replayHeading: replay.heading,
    scores: replay.seats.map((row, seat) => seatRow(api, seat, row, element("b", {}, String(row.points)))),
  });
}
