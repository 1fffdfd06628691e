//! What games share with the Daily: a date's seed and twists, and how a round reports its progress.

#[cfg(test)]
pub(crate) mod calibration;
pub(crate) mod day;
pub(crate) mod twists;

use serde::{Deserialize, Serialize};

/// A date's seed is this plus the date as YYYYMMDD. The seeds that games draw for themselves are all lower.
pub(crate) const DAILY_SEEDS_FROM: u64 = 1_000_000_000;
pub(crate) const MOST_STARS: u8 = 3;
/// A try in motion is stored this often, for a tab that is killed, or opened beside it without a pause.
pub(crate) const STORE_EVERY_MS: u32 = 500;

/// The score that earns each star.
pub(crate) type StarThresholds = [u32; MOST_STARS as usize];

pub(crate) fn is_daily_seed(seed: u64) -> bool {
    (DAILY_SEEDS_FROM + 2000_0101..=DAILY_SEEDS_FROM + 9999_1231).contains(&seed)
}

/// A report's `progress` in a game of motion. As among the stored tries, the longer is the further. The time is rounded,
/// so that not every frame makes a report, and `hits` lets the score's changes through in between.
pub(crate) fn report_progress(played_ms: u32, hits: u32) -> u32 {
    (played_ms / STORE_EVERY_MS * STORE_EVERY_MS).saturating_add(hits)
}

/// One star for each threshold that the score reaches.
pub(crate) fn stars(score: u32, thresholds: StarThresholds) -> u8 {
    thresholds.into_iter().filter(|&threshold| score >= threshold).count() as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoundStatus {
    /// Nothing has been played yet.
    Fresh,
    /// The round has begun, and has no score until its end.
    Unscored,
    UnderWay,
    /// Play has ended, and the score is being worked out. A try that is revisited passes through this again.
    Scoring,
    /// The score is settled, but the player has yet to see it.
    Decided,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundReport {
    pub seed: u64,
    /// A game offers no other try at a day's round until the first has ended, wherever that was begun.
    pub is_first_try: bool,
    /// False for a try that was begun under earlier rules, which gave its day another round.
    pub has_twist: bool,
    pub status: RoundStatus,
    /// A count that never falls within a try, so that a report from a tab that is behind changes nothing.
    pub progress: u32,
    pub score: u32,
    pub stars: u8,
}
