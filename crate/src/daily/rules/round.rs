//! The four rounds of every day, each named after its game.

use serde::{Deserialize, Serialize};

use crate::engine::daily::MOST_STARS;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Round {
    Targets,
    Breakout,
    Catan,
    Gaia,
}

/// The rounds in the order in which they are played.
pub(crate) const ROUNDS: [Round; 4] = [Round::Targets, Round::Breakout, Round::Catan, Round::Gaia];
pub(crate) const STARS_IN_A_DAY: u32 = MOST_STARS as u32 * ROUNDS.len() as u32;

impl Round {
    /// The round's place in `ROUNDS`.
    pub(crate) fn index(self) -> usize {
        self as usize
    }
}
