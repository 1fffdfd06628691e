//! A day's stars and nothing else: all that a friend is shown.

use super::round::{ROUNDS, Round};

/// The stars of each round that has been played, in the order of `ROUNDS`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DayStars(pub [Option<u8>; ROUNDS.len()]);

impl DayStars {
    pub(crate) fn in_round(self, round: Round) -> Option<u8> {
        self.0[round.index()]
    }

    pub(crate) fn total(self) -> u8 {
        self.0.iter().flatten().sum()
    }
}
