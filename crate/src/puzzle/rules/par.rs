//! The search for par. It tries one piece everywhere, keeps it where it did best, and goes on to the next.

use super::placement::{Piece, Placement};
use super::valley::Valley;
use crate::engine::clock::Budget;
use crate::engine::daily::{PERCENTS_OF_PAR, stars};
use crate::engine::geometry::IVec2;

/// Each piece's best place depends on the others', so all are tried twice. The piece that matters most goes first.
const PASSES: [Piece; 6] =
    [Piece::Blacksmith, Piece::Bridge, Piece::Tower, Piece::Blacksmith, Piece::Bridge, Piece::Tower];

/// The best placement that the search found, which a player is scored against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Par {
    pub placement: Placement,
    pub delivered: u32,
}

impl Par {
    pub(crate) fn percent(self, delivered: u32) -> u32 {
        100 * delivered / self.delivered.max(1)
    }

    pub(crate) fn stars(self, delivered: u32) -> u8 {
        stars(self.percent(delivered), PERCENTS_OF_PAR)
    }
}

#[derive(Default)]
pub(crate) struct ParSearch {
    best: Par,
    passes_begun: usize,
    /// The cells that the current pass has yet to try.
    untried: Vec<IVec2>,
}

impl ParSearch {
    /// None until the search has ended.
    pub(crate) fn par(&self) -> Option<Par> {
        (self.passes_begun == PASSES.len() && self.untried.is_empty()).then_some(self.best)
    }

    pub(crate) fn work(&mut self, valley: &Valley, budget: Budget) {
        while self.par().is_none() && budget() {
            match self.untried.pop() {
                Some(at) => self.consider(valley, PASSES[self.passes_begun - 1], at),
                None => self.begin_pass(valley),
            }
        }
    }

    fn begin_pass(&mut self, valley: &Valley) {
        let piece = PASSES[self.passes_begun];
        self.passes_begun += 1;
        self.untried = valley.allowed_cells(piece);
        self.untried.retain(|&at| self.best.placement.piece_at(at).is_none());
    }

    fn consider(&mut self, valley: &Valley, piece: Piece, at: IVec2) {
        let placement = self.best.placement.with(piece, at);
        let delivered = valley.deliveries(placement);
        // Par uses every piece, as a player must.
        if delivered > self.best.delivered || self.best.placement[piece].is_none() {
            self.best = Par { placement, delivered };
        }
    }
}
