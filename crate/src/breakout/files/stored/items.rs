//! The kinds of item.

use serde::{Deserialize, Serialize};

use super::level_set::StoredSet;
use super::record::StoredRecord;
use super::run::StoredRun;

pub(crate) const NEXT_RUN_ID: &str = "next-run";

/// `Difficulty` and `Measure` are stored as they are, so changing one of them needs a new version too.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Run(Box<StoredRun>),
    /// What is left of a run that can't be gone back to. It stops an earlier state of the run from returning.
    ClosedRun,
    /// A generated run as it ended. It is an item of its own, as the run may have been played on elsewhere.
    Result(Box<StoredRun>),
    /// A run of the campaign that is yet to be played, for its level and difficulty.
    NextRun(Box<StoredRun>),
    Set(StoredSet),
    Record(StoredRecord),
}
