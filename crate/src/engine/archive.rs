//! What the front page can do with a game's stored text, without running the game.

use serde::Serialize;

use super::diagnostic::Outcome;

pub(crate) struct Archive {
    pub glance: fn(stored: &str) -> Outcome<Glance>,
    /// Keeps both, within the game's limits. Where they differ, `ours` leads.
    pub merge: fn(ours: &str, theirs: &str) -> Outcome<String>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Glance {
    /// Each names its mode.
    pub bests: Vec<String>,
    pub resume: Option<Resume>,
}

/// What was left unfinished.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Resume {
    pub summary: String,
    pub query: String,
}
