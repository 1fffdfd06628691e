//! What a game tells the front page of its stored items.

use serde::Serialize;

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
