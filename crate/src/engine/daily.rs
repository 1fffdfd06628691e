//! What a game knows of the Daily: that some seeds are a day's, and how to say where such a round stands.

use serde::{Deserialize, Serialize};

/// A day's seed is this and its date, as YYYYMMDD. The seeds that games draw for themselves are all lower.
pub(crate) const DAYS_SEEDS_FROM: u64 = 1_000_000_000;
pub(crate) const MOST_STARS: u8 = 3;

/// What earns each star. Breakout's are its levels.
pub(crate) const FLICK_POINTS: Steps = [20, 35, 50];
pub(crate) const PERCENTS_OF_PAR: Steps = [65, 78, 90];
/// A draft earns one for each that its loss stays under.
pub(crate) const TENTHS_LOST: Steps = [70, 35, 15];

pub(crate) type Steps = [u32; MOST_STARS as usize];

pub(crate) fn is_days_seed(seed: u64) -> bool {
    (DAYS_SEEDS_FROM + 2000_0101..=DAYS_SEEDS_FROM + 9999_1231).contains(&seed)
}

/// One for each of those scores that has been reached.
pub(crate) fn stars(score: u32, steps: Steps) -> u8 {
    steps.into_iter().filter(|&step| score >= step).count() as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Moment {
    /// Nothing has been played yet.
    Fresh,
    /// It has been begun, and has no score until its end.
    Unscored,
    UnderWay,
    /// The score is settled, but the player has yet to see it.
    Decided,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Report {
    pub seed: u64,
    pub moment: Moment,
    /// A count that never falls within a try, so that a lower one shows another try.
    pub progress: u32,
    pub score: u32,
    pub stars: u8,
}
