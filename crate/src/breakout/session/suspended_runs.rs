//! The runs that another run replaced, which the player can go back to.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::breakout::rules::runs::run::Run;

/// The limit for each kind of source: the campaign, level sets and generated runs, whose scores can't be compared.
pub(super) const MOST_SUSPENDED: usize = 5;

/// A position in the list of suspended runs, where 0 is the newest.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SuspendedIndex(usize);

#[derive(Default)]
pub(crate) struct SuspendedRuns(Vec<Run>);

impl SuspendedRuns {
    /// Newest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (SuspendedIndex, &Run)> {
        self.0.iter().enumerate().map(|(index, run)| (SuspendedIndex(index), run))
    }

    /// Over the limit, an older run is dropped: the lowest score among those that a better try at the same setup has
    /// beaten, or else the lowest of all.
    pub(crate) fn add(&mut self, run: Run) {
        let source = discriminant(&run.setup.source);
        self.0.insert(0, run);
        let older = (1..self.0.len()).rev().filter(|&index| discriminant(&self.0[index].setup.source) == source);
        let is_best_try =
            |run: &Run| !self.0.iter().any(|other| other.setup.is_same_as(&run.setup) && other.score > run.score);
        if older.clone().count() >= MOST_SUSPENDED
            && let Some(least) = older.min_by_key(|&index| (is_best_try(&self.0[index]), self.0[index].score))
        {
            self.0.remove(least);
        }
    }

    pub(super) fn take(&mut self, SuspendedIndex(index): SuspendedIndex) -> Option<Run> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }

    pub(super) fn take_newest(&mut self, is_wanted: impl Fn(&Run) -> bool) -> Option<Run> {
        let index = self.0.iter().position(is_wanted)?;
        Some(self.0.remove(index))
    }
}
