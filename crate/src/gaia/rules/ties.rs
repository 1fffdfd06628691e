//! Breaks ties by the seed, so that no direction, and no place in the grid, is favoured.

use super::map::grid::{STEPS, Step};
use crate::engine::random::mix;

/// A random order of cells and steps. It follows from the seed and the numbers that it was made from, and uses up no
/// draw, so a search can break ties without changing the world.
#[derive(Clone, Copy, Default)]
pub(crate) struct TieBreaker(u64);

impl TieBreaker {
    pub(crate) fn new(seed: u64) -> Self {
        Self(mix(!seed))
    }

    /// Another order, which is independent of this one and of those for other numbers.
    pub(crate) fn vary(self, number: impl Into<u64>) -> Self {
        Self(self.rank(number))
    }

    /// Where a number comes in the order. Different numbers have different ranks.
    pub(crate) fn rank(self, number: impl Into<u64>) -> u64 {
        mix(self.0.wrapping_add(mix(number.into())))
    }

    pub(crate) fn first_step(self, steps: impl IntoIterator<Item = Step>) -> Option<Step> {
        steps.into_iter().min_by_key(|&step| self.rank(step as u64))
    }

    pub(crate) fn steps(self) -> [Step; 4] {
        let mut steps = STEPS;
        steps.sort_by_key(|&step| self.rank(step as u64));
        steps
    }
}
