//! How a bot judges an exchange of given cards, such as a person offers it.

use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::income::Income;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::Hand;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::game::view::PlayerView;
use crate::catan::rules::ids::Seat;

/// A card is worth this, and one more for each roll that it would take to come, up to `MOST_FOR_WAIT`.
const CARD_WORTH: i32 = 10;
const MOST_FOR_WAIT: i32 = 14;
/// A bot wants to gain this much more for each point that its partner is ahead of it.
const WORTH_PER_POINT_OF_LEAD: i32 = 7;

/// Cards that change hands, as one side sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    pub give: Hand,
    pub take: Hand,
}

impl Exchange {
    /// As the other side sees it.
    pub(crate) fn reversed(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    pub(crate) fn is_valid(self) -> bool {
        self.give != Hand::NONE && self.take != Hand::NONE && self.give.least(self.take) == Hand::NONE
    }

    /// The move of the seat on turn, with a partner or else with the bank.
    pub(crate) fn with(self, partner: Option<Seat>) -> Move {
        Move::Trade { give: self.give, take: self.take, with: partner }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Accept,
    /// What the bot would do instead, as the one who made the offer sees it.
    Counter(Exchange),
    Decline,
    /// The bot won't help this partner at any price.
    Refuse,
}

/// What hands are worth to one bot, until it next builds.
pub(crate) struct Bargainer<'a> {
    view: PlayerView<'a>,
    income: Income,
    goal_cost: Hand,
    /// For each seat, the least gain for which the bot trades with it, if it does so at all.
    least_gains: Vec<Option<i32>>,
}

impl Bot<'_> {
    pub(crate) fn bargainer<'a>(&mut self, view: PlayerView<'a>) -> Bargainer<'a> {
        let goal_cost = self.saving_for(view);
        let points = |seat| view.public().points(seat) as i32;
        let least_gain = |partner| {
            let is_willing = self.lookup.settings.seats > 2 && !self.is_about_to_win(view, partner);
            is_willing.then(|| 1 + WORTH_PER_POINT_OF_LEAD * (points(partner) - points(view.seat())).max(0))
        };
        let least_gains = self.lookup.seats().map(least_gain).collect();
        Bargainer { view, income: self.cache.income, goal_cost, least_gains }
    }
}

impl Bargainer<'_> {
    /// A card that the bot's goal needs counts twice.
    fn worth(&self, hand: Hand) -> i32 {
        let counted = hand + hand.least(self.goal_cost);
        let wait = |good| (Hand::one(good).weighted_sum(self.income.waits) as i32).min(MOST_FOR_WAIT);
        all_goods().map(|good| counted.count(good) as i32 * (CARD_WORTH + wait(good))).sum()
    }

    /// What the bot gains by its side of an exchange. None if it wouldn't make it with that partner.
    pub(crate) fn gain(&self, exchange @ Exchange { give, take }: Exchange, partner: Seat) -> Option<i32> {
        let hand = self.view.own().hand;
        let is_possible = exchange.is_valid() && hand.covers(give) && give.total() <= take.total() + 1;
        let gain = is_possible.then(|| self.worth(hand - give + take) - self.worth(hand))?;
        (gain >= self.least_gains[partner.0]?).then_some(gain)
    }

    /// Answers an offer, which is given as its maker sees it. A counter asks only for cards in `makers_cards`.
    pub(crate) fn answer(&self, offer: Exchange, maker: Seat, makers_cards: Hand) -> Answer {
        if self.least_gains[maker.0].is_none() {
            return Answer::Refuse;
        }
        if self.gain(offer.reversed(), maker).is_some() {
            return Answer::Accept;
        }
        let payable = makers_cards + offer.give.beyond(makers_cards);
        let take = offer.take.least(self.view.own().hand);
        let counters = one_or_two_cards(payable).into_iter().map(|give| Exchange { give, take });
        // The counter that is nearest to the offer is the likeliest to be taken.
        let distance = |give: Hand| 2 * give.beyond(offer.give).total() + give.total();
        let liked = counters.filter(|counter| self.gain(counter.reversed(), maker).is_some());
        liked.min_by_key(|counter| distance(counter.give)).map_or(Answer::Decline, Answer::Counter)
    }
}

/// Every way to pay one card of a hand, and then every way to pay two.
pub(crate) fn one_or_two_cards(hand: Hand) -> Vec<Hand> {
    [hand.choices(1), hand.choices(2)].concat()
}
