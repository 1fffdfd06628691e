//! A round's score over its time.

use crate::targets::rules::drill::MOMENT_MS;
use crate::targets::rules::round::Round;

/// The score at the end of each second.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pace(pub Vec<u32>);

impl Pace {
    pub(crate) fn of(round: &Round) -> Self {
        let at = |ms: u32| match round {
            Round::Arena(arena) => {
                arena.shots.iter().filter(|shot| shot.hit.is_some() && shot.at_ms <= ms).count() as u32
            }
            Round::Drill(drill) => drill.moments[(ms / MOMENT_MS) as usize - 1].score,
        };
        Self((1..=round.elapsed_ms() / 1000).map(|second| at(second * 1000)).collect())
    }

    /// Stands in for a round of which only the score is known.
    pub(crate) fn even(score: u32, seconds: u32) -> Self {
        Self((1..=u64::from(seconds)).map(|second| (u64::from(score) * second / u64::from(seconds)) as u32).collect())
    }

    pub(crate) fn final_score(&self) -> u32 {
        self.0.last().copied().unwrap_or(0)
    }

    /// Goes evenly from each second's score to the next, and stays at the last.
    pub(crate) fn score_at(&self, ms: u32) -> f64 {
        let after = |seconds: usize| match seconds.checked_sub(1) {
            Some(index) => f64::from(self.0.get(index).copied().unwrap_or(self.final_score())),
            None => 0.0,
        };
        let seconds = (ms / 1000) as usize;
        after(seconds) + (after(seconds + 1) - after(seconds)) * f64::from(ms % 1000) / 1000.0
    }
}
