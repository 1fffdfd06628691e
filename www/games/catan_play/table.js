// What is always in view of a game: the seats, the player's cards and the log.
import { all, element } from "../../shell.js";
import { inSeatColor, picture, resourceCard, withState } from "./pictures.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** @param {string} name @param {number} count @param {string | false} mark */
function figure(name, count, mark) {
  return element("span", mark ? { class: mark } : {}, picture(name), String(count));
}

/** @param {catan_play.SeatView} view @param {number} seat */
function seatItem(view, seat) {
  const figures = element(
    "div",
    { class: "seat-figures" },
    figure("face_down", view.cards, view.is_at_risk && "at-risk"),
    figure("development", view.development_cards, false),
    figure("knight", view.knights, view.has_largest_army && "award"),
    figure("road", view.road, view.has_longest_road && "award"),
  );
  const name = element(
    "div",
    { class: "seat-name" },
    element("i", {}, String(seat + 1)),
    element("span", {}, view.name),
  );
  const points = element("b", {}, String(view.points));
  const shown = element("div", { "aria-hidden": "true" }, name, points, figures);
  const spoken = element("span", { class: "visually-hidden" }, view.summary);
  const item = element("li", { title: view.summary }, shown, spoken);
  item.ariaCurrent = view.is_to_move ? "true" : null;
  return inSeatColor(seat, item);
}

/** @param {catan_play.HeldGood} held */
function handItem({ resource, count }) {
  const name = element("span", { class: "visually-hidden" }, ` ${resource}`);
  const card = resourceCard(resource, element("b", {}, String(count)), name);
  return element("li", { title: resource, class: count > 0 ? "held" : "" }, card);
}

/** @param {PanelApi} api @param {catan_play.HeldCard} held */
function cardButton(api, { card, name, count, is_playable }) {
  const button = api.button({ card }, picture(card), element("b", {}, String(count)));
  button.classList.toggle("available", is_playable);
  return withState(button, { label: `${name}, ${count}${is_playable ? "" : " (not now)"}` });
}

/** @param {PanelApi} api @param {catan_play.TableView} view */
export function showTable(api, { seats, hand, cards }) {
  for (const [seat, { color }] of seats.entries()) api.root.style.setProperty(`--seat-${seat}`, color);
  api.fill({ seats: seats.map(seatItem), hand: hand.map(handItem), cards: cards.map((held) => cardButton(api, held)) });
}

/** Lines that are there already stay, as laying them all out again would hold up a frame. @param {PanelApi} api @param {catan_play.LogLine[]} lines */
export function showLog(api, lines) {
  const log = api.find(".game-log", HTMLElement);
  const old = new Map(all("li", log).map((item) => [item.dataset.line, item]));
  const items = lines.map(({ number, seat, text }) => {
    const key = `${number} ${seat} ${text}`;
    return old.get(key) ?? inSeatColor(seat, element("li", { "data-line": key }, text));
  });
  for (const item of old.values()) if (!items.includes(item)) item.remove();
  for (const [index, item] of items.entries()) {
    if (log.children[index] !== item) log.insertBefore(item, log.children.item(index));
  }
}
