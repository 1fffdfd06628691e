// What the player can do now: the prompt, the purchases, a hint and the buttons under the thumb.
import { element } from "../../shell.js";
import { picture, resourceCard, withState } from "./pictures.js";
import { answerButton, offerParts, pickerRow } from "./trading.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** @param {PanelApi} api @param {catan_play.PurchaseView} view */
function purchaseButton(api, { purchase, name, cost, description, is_possible, is_chosen }) {
  const cards = cost.map(([resource, isHeld]) => {
    const card = resourceCard(resource);
    card.classList.toggle("held", isHeld);
    return card;
  });
  const title = element("span", {}, picture(purchase === "card" ? "development" : purchase), name);
  const button = api.button({ build: purchase }, title, element("span", { class: "cost" }, ...cards));
  // One that can't be made can still be pressed, to learn why.
  button.classList.toggle("available", is_possible);
  return withState(button, { label: `${description}${is_possible ? "" : " (not now)"}`, isPressed: is_chosen });
}

/** @param {PanelApi} api @param {catan_play.HintRow} row @param {number} index */
function hintButton(api, { label, chance, is_chosen }, index) {
  const button = api.button({ hint_option: index }, element("span", {}, label), element("b", {}, chance));
  return withState(button, { isPressed: is_chosen });
}

/** @param {PanelApi} api @param {catan_play.TurnView} view */
export function showTurn(api, view) {
  const { hint, victims, offer, picker, answers } = view;
  const prompt = api.find(".prompt", HTMLElement);
  prompt.classList.toggle("tip", view.is_tip);
  prompt.classList.toggle("roomy", view.shows_tips);
  api.find(".game-log", HTMLElement).classList.toggle("continues-in-prompt", view.is_news);
  api.fill({
    prompt: view.prompt,
    result: view.result,
    hasPurchases: !hint && !offer && picker.length + answers.length + victims.length === 0,
    purchases: view.purchases.map((purchase) => purchaseButton(api, purchase)),
    awaitsHint: hint?.length === 0,
    hasHint: hint?.length,
    hint: (hint ?? []).map((row, index) => hintButton(api, row, index)),
    hasVictims: victims.length > 0,
    victims: victims.map(({ seat, label, is_chosen }) =>
      withState(api.button({ victim: seat }, label), { isPressed: is_chosen }),
    ),
    hasOffer: offer,
    offer: offer ? offerParts(api, offer) : [],
    hasPicker: picker.length > 0,
    picker: picker.map((row) => pickerRow(api, row)),
    hasAnswers: answers.length > 0,
    answers: answers.map((answer) => answerButton(api, answer)),
    hasUndo: !view.can_cancel,
    canTakeBack: view.can_take_back,
    canCancel: view.can_cancel,
    canHint: view.can_hint,
    tradeLabel: view.trade_label,
    hasTrade: !view.can_pass,
    canTrade: view.can_trade,
    canPass: view.can_pass,
    mainLabel: view.main_label,
    canProceed: view.can_proceed,
  });
}
