//! What a seat's houses collect, in dots of each good: for the pick in hand, or for a pick beside the best one.

use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::{Good, Seat};
use crate::catan::rules::simulation::review::PickReview;

/// For each good, the pips of the seat's earlier house and those of the picks.
#[derive(Clone, Copy)]
pub(crate) struct Yield {
    pub held: [u32; 5],
    pub added: [u32; 5],
}

impl Yield {
    /// `board` is the position before the picks.
    pub(crate) fn of(board: &Board, seat: Seat, picks: &[Settlement]) -> Self {
        let sum = |picks: &[Settlement]| {
            std::array::from_fn(|good| picks.iter().map(|pick| board.pips(pick.spot)[good]).sum())
        };
        let first = board.turns_of(seat)[0];
        Self { held: sum(board.settled.get(first..=first).unwrap_or_default()), added: sum(picks) }
    }

    /// That of the reviewed pick, and that of the best.
    pub(crate) fn of_review(drafted: &Board, review: &PickReview) -> [Self; 2] {
        [&review.own, &review.best]
            .map(|candidate| Self::of(&drafted.before(review.turn), candidate.seat, &candidate.picks))
    }

    pub(crate) fn pips(self, good: Good) -> u32 {
        self.held[good] + self.added[good]
    }

    pub(crate) fn total(self) -> u32 {
        all_goods().map(|good| self.pips(good)).sum()
    }

    pub(crate) fn goods(self) -> usize {
        all_goods().filter(|&good| self.pips(good) > 0).count()
    }
}
