//! The Daily's round: a standard Flick, on the day's seed.

use super::mode::{Mode, Setup};
use super::round::Round;
use crate::engine::daily::{Moment, Report, is_days_seed, stars};

const STAR_STEPS: [u32; 3] = [20, 35, 50];

pub(crate) fn is_daily(seed: u64, setup: Setup) -> bool {
    is_days_seed(seed) && setup == Setup::new(Mode::Flick, None)
}

pub(super) fn report(seed: u64, round: &Round) -> Option<Report> {
    let Round::Drill(drill) = round else { return None };
    let score = round.score();
    let moment = match (round.time_left_ms(), score) {
        (0, _) => Moment::Over,
        (_, 0) => Moment::Fresh,
        _ => Moment::UnderWay(drill.shots.len() as u32),
    };
    Some(Report { seed, moment, score, stars: stars(score, STAR_STEPS) })
}
