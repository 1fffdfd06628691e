//! How long a seat takes to get each good.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::game::cards::{Hand, Weighting};
use crate::catan::rules::ids::Good;
use crate::catan::rules::score::scorer::Holdings;

/// Waits are capped at this many rolls, so that the dearest purchase stays within the range of `Hand::weighted_sum`.
const LONGEST_WAIT: f32 = 150.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Income {
    pub rates: Hand,
    /// For each good: the rolls until its next card, whether it is produced or traded for.
    pub waits: Weighting,
}

impl Income {
    pub(crate) fn of(holdings: &Holdings, rates: Hand) -> Self {
        let traded: f32 = all_goods().map(|good| holdings.pips[good] as f32 / rates.count(good) as f32).sum();
        // Most of what is produced is needed, and only the rest is traded.
        let wait = |good: Good| (36.0 / (holdings.pips[good] as f32 + traded / 3.0)).min(LONGEST_WAIT) as u32 + 1;
        Self { rates, waits: Weighting::of(wait) }
    }

    /// Among the goods in `among`, the one that is slowest to come.
    pub(crate) fn slowest(&self, among: Hand) -> Option<Good> {
        all_goods().filter(|&good| among.count(good) > 0).max_by_key(|&good| Hand::one(good).weighted_sum(self.waits))
    }

    /// The good that is best given to the bank, if there is enough of any.
    pub(crate) fn good_to_give(&self, spare: Hand) -> Option<Good> {
        let enough = all_goods().filter(|&good| spare.count(good) >= self.rates.count(good));
        enough.min_by_key(|&good| self.rates.count(good) * Hand::one(good).weighted_sum(self.waits))
    }

    /// Chooses half of a hand to discard. It prefers cards that `cost` doesn't need, and among those the most
    /// plentiful.
    pub(crate) fn discard(&self, hand: Hand, cost: Hand) -> Hand {
        let mut kept = hand;
        for _ in 0..hand.total() / 2 {
            let spare = Some(kept.beyond(cost)).filter(|&spare| spare != Hand::NONE).unwrap_or(kept);
            let excess = |&good: &Good| 1000 * spare.count(good) / Hand::one(good).weighted_sum(self.waits);
            kept -= Hand::one(all_goods().max_by_key(excess).unwrap_or_default());
        }
        hand - kept
    }
}
