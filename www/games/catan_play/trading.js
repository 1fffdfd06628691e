// The picker of cards, and the bots' offers and answers.
import { element } from "../../shell.js";
import { inSeatColor, picture, resourceCard, withState } from "./pictures.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** A card adds one. The button under it takes one back, or else picks as many as the bank wants.
 * @param {PanelApi} api @param {catan_play.PickerRow} row @param {catan_play.PickerGood} picked */
function pickerCell(api, { side, title }, { good, resource, count, most, rate }) {
  /** @param {number} count @param {(Node | string)[]} children */
  const pick = (count, ...children) => api.button({ pick_cards: { side, good, count } }, ...children);
  const more = pick(count + 1, picture(resource), element("b", {}, count > 0 ? String(count) : ""));
  more.dataset.resource = resource;
  more.classList.toggle("held", count > 0);
  withState(more, { label: `${title} ${resource}: ${count}`, isEnabled: count < most });
  const below =
    count === 0 && rate
      ? withState(pick(rate, `${rate}:1`), { label: `${rate} ${resource} for the bank`, isEnabled: rate <= most })
      : withState(pick(Math.max(count - 1, 0), "−"), { label: `${title} less ${resource}`, isEnabled: count > 0 });
  return element("div", {}, more, below);
}

/** @param {PanelApi} api @param {catan_play.PickerRow} row */
export function pickerRow(api, row) {
  const cells = row.goods.map((good) => pickerCell(api, row, good));
  return element("div", { role: "group", "aria-label": row.title }, element("b", {}, row.title), ...cells);
}

/** @param {catan_play.TradeView} view */
function exchange({ give, take }) {
  /** @param {string} resource */
  const card = (resource) => Object.assign(resourceCard(resource), { role: "img", ariaLabel: resource });
  return element("span", { class: "exchange" }, ...take.map(card), "for your", ...give.map(card));
}

/** @param {PanelApi} api @param {catan_play.TradeView} view */
export function offerParts(api, view) {
  const offer = inSeatColor(view.seat, element("p", {}, view.words, exchange(view)));
  return [api.button({ trade_with: view.seat }, "Accept"), offer];
}

/** @param {PanelApi} api @param {catan_play.TradeView} view */
export function answerButton(api, view) {
  const button = inSeatColor(view.seat, api.button({ trade_with: view.seat }, view.words, exchange(view)));
  button.title = view.description;
  return button;
}
