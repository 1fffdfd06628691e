//! The search for par. It tries one piece everywhere, keeps it where it did best, and goes on to the next.

use super::placing::{Piece, Placing};
use super::valley::Valley;
use crate::engine::clock::Budget;
use crate::engine::daily::{PERCENTS_OF_PAR, stars};
use crate::engine::geometry::IVec2;

/// Each piece's best place depends on the others', so all are tried twice. The one that matters most goes first.
const SWEEPS: [Piece; 6] =
    [Piece::Blacksmith, Piece::Bridge, Piece::Tower, Piece::Blacksmith, Piece::Bridge, Piece::Tower];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Par {
    pub placing: Placing,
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
pub(crate) struct Search {
    best: Par,
    sweeps_begun: usize,
    /// In the sweep that is under way.
    untried: Vec<IVec2>,
}

impl Search {
    /// None until the search has ended.
    pub(crate) fn par(&self) -> Option<Par> {
        (self.sweeps_begun == SWEEPS.len() && self.untried.is_empty()).then_some(self.best)
    }

    pub(crate) fn work(&mut self, valley: &Valley, budget: Budget) {
        while self.par().is_none() && budget() {
            match self.untried.pop() {
                Some(at) => self.consider(valley, SWEEPS[self.sweeps_begun - 1], at),
                None => self.begin_sweep(valley),
            }
        }
    }

    fn begin_sweep(&mut self, valley: &Valley) {
        let piece = SWEEPS[self.sweeps_begun];
        self.sweeps_begun += 1;
        self.untried = valley.places(piece);
        self.untried.retain(|&at| self.best.placing.piece_at(at).is_none());
    }

    fn consider(&mut self, valley: &Valley, piece: Piece, at: IVec2) {
        let placing = self.best.placing.with(piece, at);
        let delivered = valley.yield_of(placing);
        // Par uses every piece, as a player must.
        if delivered > self.best.delivered || self.best.placing[piece].is_none() {
            self.best = Par { placing, delivered };
        }
    }
}
