//! What a link asks for, and how a round stands against a friend's score.

use std::cmp::Ordering;

use super::mode::Setup;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Challenge {
    /// Every round is this one. Without it each is new.
    pub seed: Option<u64>,
    pub setup: Setup,
    pub score_to_beat: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Open,
    Won,
    Tied,
    Lost,
}

impl Standing {
    /// A higher score wins as soon as it is safe. Any other waits for the end.
    pub(crate) fn of(score: u32, score_to_beat: u32, is_over: bool, can_fall: bool) -> Self {
        match score.cmp(&score_to_beat) {
            Ordering::Greater if can_fall && !is_over => Standing::Open,
            Ordering::Greater => Standing::Won,
            Ordering::Equal | Ordering::Less if !is_over => Standing::Open,
            Ordering::Equal => Standing::Tied,
            Ordering::Less => Standing::Lost,
        }
    }
}
