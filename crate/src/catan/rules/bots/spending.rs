//! What a bot buys with the cards that it has, and what it trades for.

use super::bot::Bot;
use super::goals::Goal;
use super::trading::Offer;
use crate::catan::rules::game::cards::{CARD, CITY, Hand, ROAD};
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::view::PlayerView;

impl Bot<'_> {
    /// Chooses a purchase, or a trade that makes one possible.
    pub(super) fn spend(&mut self, view: PlayerView, ask: impl FnOnce(Offer) -> Option<Move>) -> Option<Move> {
        let public = view.public();
        let hand = view.own().hand;
        let may_trade = public.phase == Phase::Build;
        let can_use_bank = may_trade && hand.covers_any_of(public.rates[view.seat()]);
        let can_offer = may_trade && hand.total() >= ROAD.total() && self.may_offer(view);
        if !(can_use_bank || can_offer || hand.covers(ROAD) || hand.covers(CARD) || hand.covers(CITY)) {
            return None;
        }
        let goals = self.goals(view);
        let main_goal = goals.best()?;
        let income = self.cache.income;
        let risks_discard = hand.total() > self.lookup.settings.safe_hand;
        let early_purchase = self.tactics.early_purchase as f32;
        let is_urgent = |goal: &Goal| risks_discard || goal.priority * 100.0 >= main_goal.priority * early_purchase;
        let budget = |goal: &Goal| {
            if goal.step == main_goal.step || is_urgent(goal) { hand } else { hand.beyond(main_goal.total_cost) }
        };
        let missing = |goal: &Goal| goal.step_cost.beyond(budget(goal));
        let spare = |goal: &Goal| budget(goal).beyond(if risks_discard { goal.step_cost } else { goal.total_cost });
        let is_affordable =
            |goal: &Goal| missing(goal).total() <= if can_use_bank { spare(goal).trades(income.rates) } else { 0 };

        // Another seat may sell a missing card for less than the bank does.
        if can_offer && let Some(offer) = Offer::of(missing(&main_goal), spare(&main_goal), &income) {
            self.last_offer = Some(public.turns);
            if let Some(trade) = ask(offer) {
                return Some(trade);
            }
        }
        let (missing, spare) = match goals.best_where(is_affordable) {
            Some(goal) if missing(&goal) == Hand::NONE => return Some(goal.step),
            Some(goal) => (missing(&goal), spare(&goal)),
            None if risks_discard && can_use_bank => {
                (main_goal.total_cost.beyond(hand), hand.beyond(main_goal.total_cost))
            }
            None => return None,
        };
        let take = Hand::one(income.slowest(missing.least(public.bank))?);
        let good = income.good_to_give(spare)?;
        Some(Move::Trade { give: Hand::one(good) * income.rates.count(good), take, with: None })
    }
}
