//! Trade between seats. A bot asks for the card that completes a purchase, and another names its price.

use super::bot::Bot;
use super::income::Income;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::{Good, Seat};

/// Nobody trades with a seat that shows no more than this many points to go.
const ABOUT_TO_WIN: u32 = 2;
/// Nobody sells to a seat that is this many points ahead of them.
const CLEAR_LEAD: u32 = 2;

/// As at a table: "Who has a wheat? I can spare sheep or ore."
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Offer {
    pub wanted: Good,
    pub spare: Hand,
    /// The most cards that the bot would give, which is fewer than the bank would take.
    pub most_cards: u32,
}

impl Offer {
    /// None unless one card from another seat, and perhaps some from the bank, would make up what is missing.
    pub(super) fn of(mut missing: Hand, mut spare: Hand, income: &Income) -> Option<Self> {
        let wanted = income.slowest(missing)?;
        missing -= Hand::one(wanted);
        for _ in 0..missing.total() {
            let good = income.good_to_give(spare)?;
            spare -= Hand::one(good) * income.rates.count(good);
        }
        let most_cards = income.good_to_give(spare).map_or(2, |good| income.rates.count(good) - 1);
        (spare != Hand::NONE).then_some(Self { wanted, spare, most_cards })
    }
}

impl Bot<'_> {
    pub(super) fn is_about_to_win(&self, view: PlayerView, seat: Seat) -> bool {
        view.public().points(seat) + ABOUT_TO_WIN >= self.lookup.settings.points_to_win
    }

    /// In a duel, one seat's gain is the other's loss, so no offer is made.
    pub(super) fn may_offer(&self, view: PlayerView) -> bool {
        let settings = &self.lookup.settings;
        settings.has_trading
            && settings.seats > 2
            && self.last_offer != Some(view.public().turns)
            && !self.is_about_to_win(view, view.seat())
    }

    /// The cards for which this bot would sell the wanted one to the seat on turn. It never sells what its own goal
    /// needs. It takes one card that the goal lacks, or else one or two that are slower to come than the one that it sells.
    pub(crate) fn price(&mut self, view: PlayerView, Offer { wanted, spare, most_cards }: Offer) -> Option<Hand> {
        let hand = view.own().hand;
        let buyer = view.public().on_turn;
        let lead = view.public().points(buyer).saturating_sub(view.public().points(view.seat()));
        let is_either_about_to_win = [view.seat(), buyer].iter().any(|&seat| self.is_about_to_win(view, seat));
        if hand.count(wanted) == 0 || lead >= CLEAR_LEAD || is_either_about_to_win {
            return None;
        }
        let cost = self.saving_for(view);
        if hand.count(wanted) <= cost.count(wanted) {
            return None;
        }
        let income = &self.cache.income;
        if let Some(good) = income.slowest(cost.beyond(hand).least(spare)) {
            return Some(Hand::one(good));
        }
        let first = Hand::one(income.slowest(spare)?);
        let is_gain = |cards: Hand| cards.weighted_sum(income.waits) > Hand::one(wanted).weighted_sum(income.waits);
        // A seat that is ahead pays more.
        if lead == 0 && is_gain(first) {
            return Some(first);
        }
        let both = first + Hand::one(income.slowest(spare - first)?);
        (most_cards >= 2 && is_gain(both) && hand.total() < self.lookup.settings.safe_hand).then_some(both)
    }
}
