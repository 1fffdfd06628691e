//! The Daily's round: a standard Flick, on the day's seed.

use super::mode::{Mode, Setup};
use super::round::{Round, RoundInfo};
use crate::engine::daily::{FLICK_POINTS, RoundReport, RoundStatus, is_daily_seed, stars};

pub(crate) fn is_daily(info: RoundInfo) -> bool {
    is_daily_seed(info.seed) && info.setup == Setup::standard(Mode::Flick)
}

/// Returns None for a round that is not the Daily's.
pub(crate) fn report(info: RoundInfo, round: &Round) -> Option<RoundReport> {
    let Round::Drill(drill) = round else { return None };
    if !is_daily(info) {
        return None;
    }
    // Progress must never fall, so it counts hits: a miss lowers the score.
    let progress = drill.shots.iter().filter(|shot| shot.is_hit).count() as u32;
    let status = if round.is_over() {
        RoundStatus::Over
    } else if progress == 0 {
        RoundStatus::Fresh
    } else {
        RoundStatus::UnderWay
    };
    let score = round.score();
    Some(RoundReport { seed: info.seed, status, progress, score, stars: stars(score, FLICK_POINTS) })
}
