//! A level set's best scores, and which of its levels were cleared.
//!
//! Levels can be played in any order, and some are pictures with nothing to break, which need no clearing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::Level;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct SetRecord {
    /// Every level up to the one with this number was cleared.
    pub cleared: usize,
    /// The numbers of the levels that were cleared beyond a gap.
    pub also_cleared: BTreeSet<usize>,
    pub best: BTreeMap<Difficulty, u32>,
}

impl SetRecord {
    pub(super) fn merge(&mut self, other: Self) {
        for (difficulty, score) in other.best {
            let best = self.best.entry(difficulty).or_default();
            *best = score.max(*best);
        }
        self.cleared = self.cleared.max(other.cleared);
        self.also_cleared.extend(other.also_cleared);
        self.also_cleared.retain(|&number| number > self.cleared);
        while self.also_cleared.remove(&self.cleared.saturating_add(1)) {
            self.cleared += 1;
        }
    }

    pub(crate) fn cleared_count(&self) -> usize {
        self.cleared.saturating_add(self.also_cleared.len())
    }

    /// 0 if no level was cleared.
    pub(crate) fn furthest_level_number(&self) -> usize {
        self.also_cleared.last().copied().unwrap_or(self.cleared)
    }

    /// The indexes of the levels that have something to break and were never cleared, in order.
    pub(crate) fn levels_left(&self, levels: &[Rc<Level>]) -> impl Iterator<Item = usize> {
        let is_left = |&index: &usize| !self.also_cleared.contains(&(index + 1)) && levels[index].breakable_count() > 0;
        (self.cleared..levels.len()).filter(is_left)
    }

    /// Where a new run begins: after the furthest cleared level if any is left there, or else at the first that was
    /// passed over. A finished set begins again.
    pub(crate) fn next_level_index(&self, levels: &[Rc<Level>]) -> usize {
        // A level's number is the next level's index.
        let after_furthest = self.furthest_level_number();
        if self.levels_left(levels).any(|index| index >= after_furthest) {
            after_furthest
        } else {
            self.levels_left(levels).next().unwrap_or(0)
        }
    }
}
