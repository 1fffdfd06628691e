//! All that Breakout stores.

use serde::{Deserialize, Serialize};

use super::level_set::StoredSet;
use super::run::StoredRun;
use crate::breakout::rules::runs::records::Records;

/// `Records`, `Difficulty` and `Measure` are stored as they are, so changing one of them needs a new version too.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Save {
    pub records: Records,
    /// The unfinished runs, newest first.
    pub runs: Vec<StoredRun>,
    /// The level sets, newest first.
    pub sets: Vec<StoredSet>,
}
