//! The runs that another run replaced, which the player can go back to.

use serde::{Deserialize, Serialize};

use crate::breakout::rules::runs::run::Run;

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

    pub(super) fn add(&mut self, run: Run) {
        self.0.insert(0, run);
    }

    pub(super) fn take(&mut self, SuspendedIndex(index): SuspendedIndex) -> Option<Run> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }

    pub(super) fn take_newest(&mut self, is_wanted: impl Fn(&Run) -> bool) -> Option<Run> {
        let index = self.0.iter().position(is_wanted)?;
        Some(self.0.remove(index))
    }
}
