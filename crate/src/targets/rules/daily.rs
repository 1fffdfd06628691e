//! The Daily's round: the drill of the day's twist, on the day's seed.

use super::mode::{DrillSettings, Mode, Setup};
use super::records::Records;
use super::round::{Round, RoundId, RoundInfo};
use crate::engine::daily::twists::Twist;
use crate::engine::daily::twists::targets::{DailyDrill, DrillMode, TARGETS};
use crate::engine::daily::{RoundReport, RoundStatus, StarThresholds, is_daily_seed, report_progress, stars};

/// For a first try that was begun before days had twists, which is a standard Flick.
const STARS_WITHOUT_TWIST: StarThresholds = [20, 35, 50];

pub(crate) fn setup_of(twist: &Twist<DailyDrill>) -> Setup {
    let DailyDrill { mode, size, count, speed, seconds } = twist.change;
    let mode = if mode == DrillMode::Flick { Mode::Flick } else { Mode::Track };
    Setup::new(mode, Some(DrillSettings { size, count, speed, seconds, towards: None }))
}

/// The day's twist, if the round is played by it.
pub(crate) fn twist(seed: u64, setup: Setup) -> Option<&'static Twist<DailyDrill>> {
    TARGETS.of_seed(seed).filter(|twist| setup_of(twist) == setup)
}

/// A first try keeps the drill that it began with, even if a release has changed its day's.
pub(crate) fn is_daily(info: RoundInfo) -> bool {
    is_first_try(info) || twist(info.seed, info.setup).is_some()
}

/// A day's first try has the same id in every tab and on every device, so that they all go on with one round.
pub(crate) fn first_try_id(seed: u64) -> RoundId {
    RoundId(seed)
}

pub(crate) fn is_first_try(info: RoundInfo) -> bool {
    is_daily_seed(info.seed) && info.id == first_try_id(info.seed)
}

/// The result of a day's first try, if that has ended.
pub(crate) fn first_result(seed: u64, records: &Records) -> Option<RoundReport> {
    let result = records.earliest_result(first_try_id(seed))?;
    Some(RoundReport { is_first_try: true, ..scored(seed, result.setup, result.score) })
}

/// The report of a later try that has ended with this score.
fn scored(seed: u64, setup: Setup, score: u32) -> RoundReport {
    let twist = twist(seed, setup);
    RoundReport {
        seed,
        is_first_try: false,
        has_twist: twist.is_some(),
        status: RoundStatus::Over,
        progress: 0,
        score,
        stars: stars(score, twist.map_or(STARS_WITHOUT_TWIST, |twist| twist.stars)),
    }
}

/// Returns None for a round that is not the Daily's.
pub(crate) fn report(info: RoundInfo, round: &Round) -> Option<RoundReport> {
    let Round::Drill(drill) = round else { return None };
    let status = if round.is_over() {
        RoundStatus::Over
    } else if drill.score() == 0 && !drill.shots.iter().any(|shot| shot.is_hit) {
        RoundStatus::Fresh
    } else {
        RoundStatus::UnderWay
    };
    // Track's score rises in every frame, and a report for each would be stored.
    let score = if status == RoundStatus::UnderWay && drill.shots.is_empty() {
        round.score() / 1000 * 1000
    } else {
        round.score()
    };
    is_daily(info).then(|| RoundReport {
        is_first_try: is_first_try(info),
        status,
        progress: report_progress(round.elapsed_ms(), drill.shots.len() as u32),
        ..scored(info.seed, info.setup, score)
    })
}
