// The review of a finished draft, and the score of a game that is being watched.
import { element } from "../../shell.js";
import { chance, points, roadWords } from "./picks.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

/** @type {Record<catan.Grade, string>} */
const GRADES = {
  best: "★ Best",
  equal: "★ Equal best",
  good: "Good",
  doubtful: "Doubtful",
  mistake: "Mistake",
  blunder: "Blunder",
};

/** @param {PanelApi} api @param {catan.Judged} pick @param {number} place @param {boolean} isOnBoard */
function gradeButton(api, { grade, cost, better }, place, isOnBoard) {
  const name = element("small", {}, place === 0 ? "First pick" : "Second pick");
  const button = api.button({ focus: place }, name, ` ${GRADES[grade]}${better ? ` −${points(cost)}` : ""}`);
  button.dataset.grade = grade;
  button.ariaPressed = String(isOnBoard);
  return button;
}

/** @param {HTMLElement} mark @param {string} lead @param {catan.Alternative} pick */
function alternative(mark, lead, { place, road, odds, reason }) {
  const name = element("span", {}, element("b", {}, `${lead}: ${place.name}`), road ? `, ${roadWords(road)}` : "");
  return element("li", {}, mark, element("div", {}, name, element("small", {}, reason)), chance(odds));
}

/** @param {catan.Judged} pick */
function costWords({ grade, cost, margin, own, better }) {
  const amount = `${points(cost)} ±${points(margin)} points`;
  if (grade === "best") return "No other pick won more often.";
  if (!better) return `Behind the best by ${amount}, which is too little to tell.`;
  return `${better.place.spot === own.place.spot ? "The right spot, but its road" : "It"} cost ${amount} of winning chance.`;
}

/** @param {PanelApi} api @param {number} seat @param {string} note @param {number} share @param {Node | string} figure */
function seatRow(api, seat, note, share, figure) {
  const bar = element("progress", { value: share, "aria-hidden": "true" });
  return element(
    "li",
    {},
    api.icon({ seat }),
    element("div", {}, `Seat ${seat + 1} `, element("small", {}, note)),
    bar,
    figure,
  );
}

/** @param {PanelApi} api @param {catan.Reviewed | null} review */
export function showReview(api, review) {
  api.fill({ hasReview: review !== null });
  if (!review) return;
  const { seat, picks, focus, chances } = review;
  const pick = focus === null ? undefined : picks[focus];
  const most = Math.max(...chances.map(({ win }) => win));
  const star = element("span", { class: "star", "aria-hidden": "true" }, "★");
  api.fill({
    grades: picks.map((each, place) => gradeButton(api, each, place, place === focus)),
    hasFocus: pick,
    cost: pick && costWords(pick),
    alternatives: pick
      ? [
          alternative(api.icon({ seat }), "Placed", pick.own),
          ...(pick.better ? [alternative(star, "Better", pick.better)] : []),
        ]
      : [],
    again: focus === null ? [] : [api.button({ try_again: focus }, "Try again")],
    chances: chances.map((odds, each) =>
      Object.assign(seatRow(api, each, "", odds.win / most, chance(odds)), {
        ariaCurrent: each === seat ? "true" : null,
      }),
    ),
  });
}

/** @param {PanelApi} api @param {catan.Watched | null} game */
export function showWatched(api, game) {
  api.fill({ isWatching: game !== null, watch: game ? "Another game" : "Watch a game" });
  if (!game) return;
  const { turn, roll, seats, winner } = game;
  const row = (/** @type {catan.SeatScore} */ score, /** @type {number} */ seat) => {
    const awards = [score.has_longest_road && "road", score.has_largest_army && "army"].filter(Boolean).join(", ");
    return seatRow(api, seat, awards, score.points / game.points_to_win, element("b", {}, String(score.points)));
  };
  api.fill({
    play: winner === null ? `Turn ${turn}: rolled ${roll}` : `Seat ${winner + 1} wins this game, in turn ${turn}`,
    scores: seats.map(row),
  });
}
