//! What a link asks the player to play, and whether a round beats a friend's score.

use std::cmp::Ordering;

use super::daily::is_daily;
use super::mode::{DrillKind, Setup};
use super::round::{Round, RoundInfo};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Challenge {
    pub setup: Setup,
    /// With a seed every round is the same, and without one each is new.
    pub seed: Option<u64>,
    pub score_to_beat: Option<u32>,
}

impl Challenge {
    /// New rounds of a setup, with no score to beat.
    pub(crate) fn free_play(setup: Setup) -> Self {
        Self { setup, seed: None, score_to_beat: None }
    }

    /// The challenge that would give exactly this round.
    pub(crate) fn of_round(info: RoundInfo) -> Self {
        Self { setup: info.setup, seed: Some(info.seed), score_to_beat: info.score_to_beat }
    }

    /// What the rounds after this one are made from: a challenge stays, and free play stays free.
    pub(crate) fn after_round(info: RoundInfo) -> Self {
        let stays = info.has_fixed_seed || info.score_to_beat.is_some() || is_daily(info);
        if stays { Self::of_round(info) } else { Self::free_play(info.setup) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChallengeStatus {
    Undecided,
    Won,
    Tied,
    Lost,
}

impl ChallengeStatus {
    /// A higher score wins at once, except in Flick, where a miss could still lower it.
    pub(crate) fn of(round: &Round, score_to_beat: u32) -> Self {
        let can_fall = round.drill_kind() == Some(DrillKind::Flick);
        match round.score().cmp(&score_to_beat) {
            Ordering::Greater if round.is_over() || !can_fall => ChallengeStatus::Won,
            Ordering::Equal if round.is_over() => ChallengeStatus::Tied,
            Ordering::Less if round.is_over() => ChallengeStatus::Lost,
            Ordering::Greater | Ordering::Equal | Ordering::Less => ChallengeStatus::Undecided,
        }
    }
}
