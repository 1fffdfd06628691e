//! What a seat's houses collect, in dots of each good: for the pick in hand, or for a pick beside the best one.

use crate::catan::rules::board::face::{all_goods, pips_of};
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::{Good, Seat};
use crate::catan::rules::simulation::review::PickReview;

/// For each good, the pips of the seat's earlier houses and those of the picks.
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
        let held: Vec<_> = board.turns_of(seat).iter().filter_map(|&turn| board.settled.get(turn).copied()).collect();
        Self { held: sum(&held), added: sum(picks) }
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

/// The good with the fewest pips on the board, if it has under two thirds of an even share.
pub(crate) fn scarce_good(board: &Board) -> Option<Good> {
    let pips = |good| -> u32 {
        board.faces.iter().filter(|face| face.good() == Some(good)).map(|face| pips_of(face.number)).sum()
    };
    let all: u32 = all_goods().map(pips).sum();
    all_goods().min_by_key(|&good| pips(good)).filter(|&good| 15 * pips(good) < 2 * all)
}
