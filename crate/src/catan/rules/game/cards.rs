//! Resource cards, what they buy, and development cards.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::catan::rules::board::face::{GOODS, all_goods};
use crate::catan::rules::ids::Good;

/// A count of each good. The counts are lanes of one word, so that hands are added and compared in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[u8; 5]", into = "[u8; 5]")]
pub(crate) struct Hand(u64);

impl From<[u8; 5]> for Hand {
    fn from(counts: [u8; 5]) -> Self {
        Self::of(counts.map(u64::from))
    }
}

impl From<Hand> for [u8; 5] {
    fn from(hand: Hand) -> Self {
        GOODS.map(|good| hand.count(good) as u8)
    }
}

const LANE: usize = 12;
const FULL_LANE: u64 = (1 << LANE) - 1;
const ONES: u64 = Hand::of([1; 5]).0;
/// No count reaches its lane's top bit, so a subtraction that borrows from it has gone below zero.
const TOPS: u64 = ONES << (LANE - 1);

pub(crate) const ROAD: Hand = Hand::of([1, 1, 0, 0, 0]);
pub(crate) const SETTLEMENT: Hand = Hand::of([1, 1, 0, 1, 1]);
pub(crate) const CITY: Hand = Hand::of([0, 0, 3, 0, 2]);
pub(crate) const CARD: Hand = Hand::of([0, 0, 1, 1, 1]);

impl Hand {
    pub(crate) const NONE: Hand = Hand(0);

    pub(crate) const fn of([brick, forest, ore, sheep, wheat]: [u64; 5]) -> Self {
        Self(brick | forest << LANE | ore << (2 * LANE) | sheep << (3 * LANE) | wheat << (4 * LANE))
    }

    pub(crate) fn one(good: Good) -> Self {
        Self::one_in_lane(good.0)
    }

    pub(crate) fn count(self, good: Good) -> u32 {
        self.lane(good.0)
    }

    fn one_in_lane(lane: usize) -> Self {
        Self(1 << (lane * LANE))
    }

    fn lane(self, lane: usize) -> u32 {
        (self.0 >> (lane * LANE) & FULL_LANE) as u32
    }

    pub(crate) fn total(self) -> u32 {
        Self(self.0.wrapping_mul(ONES)).lane(4)
    }

    /// The sum of each good's count times its weight, which must come to less than 4,096.
    pub(crate) fn weighted_sum(self, weights: Weighting) -> u32 {
        Self(self.0.wrapping_mul(weights.0)).lane(4)
    }

    /// Sets the top bit of each lane in which this hand has at least as many cards as `other`.
    fn reaches(self, other: Hand) -> u64 {
        ((self.0 | TOPS) - other.0) & TOPS
    }

    pub(crate) fn covers(self, cost: Hand) -> bool {
        self.reaches(cost) == TOPS
    }

    pub(crate) fn covers_any_of(self, amounts: Hand) -> bool {
        self.reaches(amounts) != 0
    }

    /// The cards that this hand has beyond those of `other`.
    pub(crate) fn beyond(self, other: Hand) -> Hand {
        let kept = self.reaches(other);
        Self(((self.0 | TOPS) - other.0) & (kept - (kept >> (LANE - 1))))
    }

    /// How many trades this hand can pay for, where `sizes` is the number of cards of each good that a trade takes.
    pub(crate) fn trades(mut self, sizes: Hand) -> u32 {
        let mut trades = Hand::NONE;
        while self.covers_any_of(sizes) {
            let ones = self.reaches(sizes) >> (LANE - 1);
            trades += Self(ones);
            self -= Self(sizes.0 & (ones * FULL_LANE));
        }
        trades.total()
    }

    /// The smaller count of each good.
    pub(crate) fn least(self, other: Hand) -> Hand {
        self - self.beyond(other)
    }

    /// Every way to choose so many of the cards.
    pub(crate) fn choices(self, size: u32) -> Vec<Hand> {
        let mut choices = vec![Hand::NONE];
        for good in all_goods() {
            let with_good = |chosen: Hand| {
                (0..=self.count(good).min(size - chosen.total())).map(move |count| chosen + Hand::one(good) * count)
            };
            choices = choices.into_iter().flat_map(with_good).collect();
        }
        choices.retain(|chosen| chosen.total() == size);
        choices
    }

    /// The good of each card, in the order of the goods.
    pub(crate) fn cards(self) -> impl Iterator<Item = Good> {
        (0..self.total()).map(move |index| self.card_at(index))
    }

    /// The good of the card at that index, if the cards are laid out in the order of the goods.
    pub(crate) fn card_at(self, index: u32) -> Good {
        Good(self.lane_of_card(index))
    }

    fn lane_of_card(self, index: u32) -> usize {
        let running_totals = Self(self.0.wrapping_mul(ONES));
        (0..4).filter(|&lane| running_totals.lane(lane) <= index).count()
    }
}

/// A weight for each good, with the lanes reversed: one lane of a product is then the weighted sum.
#[derive(Clone, Copy, Default)]
pub(crate) struct Weighting(u64);

impl Weighting {
    pub(crate) fn of(weight: impl Fn(Good) -> u32) -> Self {
        Self(all_goods().fold(0, |lanes, good| lanes << LANE | u64::from(weight(good))))
    }
}

impl Add for Hand {
    type Output = Hand;

    fn add(self, other: Hand) -> Hand {
        Hand(self.0 + other.0)
    }
}

impl Sub for Hand {
    type Output = Hand;

    fn sub(self, other: Hand) -> Hand {
        debug_assert!(self.covers(other));
        Hand(self.0 - other.0)
    }
}

impl Mul<u32> for Hand {
    type Output = Hand;

    fn mul(self, times: u32) -> Hand {
        Hand(self.0 * u64::from(times))
    }
}

impl AddAssign for Hand {
    fn add_assign(&mut self, other: Hand) {
        *self = *self + other;
    }
}

impl SubAssign for Hand {
    fn sub_assign(&mut self, other: Hand) {
        *self = *self - other;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Card {
    Knight,
    Point,
    #[serde(rename = "roads")]
    RoadBuilding,
    Plenty,
    Monopoly,
}

impl Card {
    pub(crate) const KINDS: [Card; 5] = [Card::Knight, Card::Point, Card::RoadBuilding, Card::Plenty, Card::Monopoly];
}

/// Development cards. There are five kinds of these too, so they are counted as a hand is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Cards(Hand);

impl Cards {
    pub(crate) const BASE_DECK: Cards = Cards::of([14, 5, 2, 2, 2]);
    pub(crate) const LARGE_DECK: Cards = Cards::of([20, 5, 3, 3, 3]);

    /// So many of each of `Card::KINDS`.
    pub(crate) const fn of(counts: [u64; 5]) -> Self {
        Self(Hand::of(counts))
    }

    pub(crate) fn count(self, card: Card) -> u32 {
        self.0.lane(card as usize)
    }

    pub(crate) fn total(self) -> u32 {
        self.0.total()
    }

    pub(crate) fn card_at(self, index: u32) -> Card {
        Card::KINDS[self.0.lane_of_card(index)]
    }

    pub(crate) fn add(&mut self, card: Card) {
        self.0 += Hand::one_in_lane(card as usize);
    }

    pub(crate) fn remove(&mut self, card: Card) {
        self.0 -= Hand::one_in_lane(card as usize);
    }
}

impl AddAssign for Cards {
    fn add_assign(&mut self, other: Cards) {
        self.0 += other.0;
    }
}
