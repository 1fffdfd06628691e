//! How the front page and backups use a game's stored data without running the game.

use serde::Serialize;

use super::diagnostic::Outcome;

pub(crate) struct SaveHandler {
    pub summarize: fn(stored: &str) -> Outcome<SaveSummary>,
    /// Combines two stored texts, within the game's limits. In a conflict, `ours` wins.
    pub merge: fn(ours: &str, theirs: &str) -> Outcome<String>,
}

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SaveSummary {
    /// The best scores as the front page lists them, such as “Classic 17”.
    pub bests: Vec<String>,
    pub resume: Option<Resume>,
}

/// An unfinished round, and the link query that continues it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Resume {
    pub summary: String,
    pub query: String,
}
