//! The search for par. From the best of some first guesses, it tries one piece everywhere, keeps it where it did
//! best, and goes on to the next.

use super::piece::SLOTS;
use super::placement::Placement;
use super::valley::Valley;
use crate::engine::clock::Budget;
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;

const RANDOM_STARTS: usize = 30;
/// Each piece's best place depends on the others', so all are tried twice.
const PASSES: usize = 2 * SLOTS;

/// The best placement that the search found, which a player is scored against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Par {
    pub placement: Placement,
    pub score: u32,
}

impl Par {
    pub(crate) fn percent(self, score: u32) -> u32 {
        100 * score / self.score.max(1)
    }
}

pub(crate) struct ParSearch {
    best: Par,
    passes_begun: usize,
    untried: Vec<Placement>,
}

impl ParSearch {
    pub(crate) fn new(valley: &Valley) -> Self {
        let random = &mut Random::new(valley.id.seed, "par", 0);
        let mut untried: Vec<_> = (0..RANDOM_STARTS).map(|_| valley.random_placement(random)).collect();
        // Pieces that work only together would never find a better spot by moving one at a time.
        untried.extend(valley.allowed_cells(valley.pieces()[0]).iter().map(|&at| huddled_at(at, valley)));
        // Par uses every piece, as a player must, even if no placement scores.
        Self { best: Par { placement: untried[0], score: 0 }, passes_begun: 0, untried }
    }

    /// None until the search has ended.
    pub(crate) fn par(&self) -> Option<Par> {
        (self.passes_begun == PASSES && self.untried.is_empty()).then_some(self.best)
    }

    pub(crate) fn work(&mut self, valley: &Valley, budget: Budget) {
        while self.par().is_none() && budget() {
            match self.untried.pop() {
                Some(placement) => self.consider(Par { placement, score: valley.score(placement) }),
                None => self.begin_pass(valley),
            }
        }
    }

    fn begin_pass(&mut self, valley: &Valley) {
        let piece = valley.pieces()[self.passes_begun % SLOTS];
        let best = self.best.placement;
        self.untried = valley.free_cells(piece, best).map(|at| best.with(piece, at)).collect();
        self.passes_begun += 1;
    }

    fn consider(&mut self, tried: Par) {
        if tried.score > self.best.score {
            self.best = tried;
        }
    }
}

/// Puts each piece on the free cell that is nearest to `center`.
fn huddled_at(center: IVec2, valley: &Valley) -> Placement {
    valley.pieces().into_iter().fold(Placement::default(), |placement, piece| {
        let nearest = valley.free_cells(piece, placement).min_by_key(|at| at.distance_squared(center));
        placement.with(piece, nearest.expect("each piece has many cells"))
    })
}
