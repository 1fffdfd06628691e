//! The Daily's round: a standard Flick, on the day's seed.

use super::mode::{Mode, Setup};
use super::records::Records;
use super::round::{Round, RoundId, RoundInfo};
use crate::engine::daily::{FLICK_POINTS, RoundReport, RoundStatus, is_daily_seed, report_progress, stars};

pub(crate) fn is_daily(info: RoundInfo) -> bool {
    is_daily_seed(info.seed) && info.setup == Setup::standard(Mode::Flick)
}

/// A day's first try has the same id in every tab and on every device, so that they all go on with one round.
pub(crate) fn first_try_id(seed: u64) -> RoundId {
    RoundId(seed)
}

pub(crate) fn is_first_try(info: RoundInfo) -> bool {
    is_daily(info) && info.id == first_try_id(info.seed)
}

/// The result of a day's first try, if that has ended.
pub(crate) fn first_result(seed: u64, records: &Records) -> Option<RoundReport> {
    let score = records.earliest_result(first_try_id(seed))?.score;
    let stars = stars(score, FLICK_POINTS);
    Some(RoundReport { seed, is_first_try: true, status: RoundStatus::Over, progress: 0, score, stars })
}

/// Returns None for a round that is not the Daily's.
pub(crate) fn report(info: RoundInfo, round: &Round) -> Option<RoundReport> {
    let Round::Drill(drill) = round else { return None };
    if !is_daily(info) {
        return None;
    }
    let progress = report_progress(round.elapsed_ms(), drill.shots.len() as u32);
    let status = if round.is_over() {
        RoundStatus::Over
    } else if !drill.shots.iter().any(|shot| shot.is_hit) {
        RoundStatus::Fresh
    } else {
        RoundStatus::UnderWay
    };
    let score = round.score();
    Some(RoundReport {
        seed: info.seed,
        is_first_try: is_first_try(info),
        status,
        progress,
        score,
        stars: stars(score, FLICK_POINTS),
    })
}
