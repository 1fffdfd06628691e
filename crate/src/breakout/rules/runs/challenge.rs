//! A friend's score, and how a run stands against it.

use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Challenge {
    pub score: u32,
    /// The level at whose end the friend stopped. None if they played to the end of their run.
    pub last_level_index: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Open,
    Won,
    Tied,
    Lost {
        score: u32,
    },
    /// A level was skipped, so the score doesn't count.
    Void,
}

impl Challenge {
    /// A higher score wins as soon as it is made. A tie or a loss waits until the run is where the friend stopped.
    pub(crate) fn judge(self, score: u32, is_at_finish: bool) -> Verdict {
        match score.cmp(&self.score) {
            Ordering::Greater => Verdict::Won,
            Ordering::Equal | Ordering::Less if !is_at_finish => Verdict::Open,
            Ordering::Equal => Verdict::Tied,
            Ordering::Less => Verdict::Lost { score },
        }
    }
}
