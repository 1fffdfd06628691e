//! The Daily's round: a standard Flick, on the day's seed.

use super::mode::{Mode, Setup};
use super::round::Round;
use crate::engine::daily::{FLICK_POINTS, RoundReport, RoundStatus, is_daily_seed, stars};

pub(crate) fn is_daily(seed: u64, setup: Setup) -> bool {
    is_daily_seed(seed) && setup == Setup::new(Mode::Flick, None)
}

/// A miss takes a point away, but not a hit.
pub(super) fn hits(round: &Round) -> u32 {
    let Round::Drill(drill) = round else { return 0 };
    drill.shots.iter().filter(|shot| shot.is_hit).count() as u32
}

pub(super) fn report(seed: u64, round: &Round) -> RoundReport {
    let (progress, score) = (hits(round), round.score());
    let status = match (round.time_left_ms(), progress) {
        (0, _) => RoundStatus::Over,
        (_, 0) => RoundStatus::Fresh,
        _ => RoundStatus::UnderWay,
    };
    RoundReport { seed, status, progress, score, stars: stars(score, FLICK_POINTS) }
}
