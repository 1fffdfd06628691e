//! A drill that is played again from its record, to be watched.

use crate::engine::geometry::Vec2;
use crate::targets::rules::drill::{MOMENT_MS, Moment};
use crate::targets::rules::round::{Round, ShotResult};
use crate::targets::rules::unfinished::UnfinishedRound;

pub(crate) struct Replay {
    record: UnfinishedRound,
    pub round: Round,
    shots_made: usize,
}

impl Replay {
    pub(crate) fn new(record: UnfinishedRound) -> Self {
        Self { round: Round::new(record.info.setup, record.info.seed), record, shots_made: 0 }
    }

    /// Returns the shots that fell in this time.
    pub(crate) fn advance(&mut self, ms: u32) -> Vec<ShotResult> {
        let mut results = Vec::new();
        for _ in 0..ms.min(self.round.time_left_ms()) {
            let now_ms = self.round.elapsed_ms();
            while let Some(shot) = self.record.shots.get(self.shots_made).filter(|shot| shot.at_ms <= now_ms) {
                results.extend(self.round.shoot(shot.at));
                self.shots_made += 1;
            }
            results.extend(self.round.advance(1, self.pointer_at(now_ms)));
        }
        results
    }

    /// The score as it was recorded. In Track, the replayed round's own only comes near it.
    pub(crate) fn score(&self) -> u32 {
        self.moment_before(self.round.elapsed_ms()).map_or(0, |moment| moment.score)
    }

    /// Where the pointer has been since that time, in order. Between a finger's taps it has only the taps.
    pub(crate) fn path_since(&self, since_ms: u32) -> Vec<Vec2> {
        let now_ms = self.round.elapsed_ms();
        let moments = (since_ms..=now_ms).rev().step_by(MOMENT_MS as usize / 2);
        let mut points: Vec<_> = moments.filter_map(|ms| Some((ms, self.pointer_at(ms)?))).collect();
        let shots = self.record.shots[..self.shots_made].iter().filter(|shot| shot.at_ms >= since_ms);
        points.extend(shots.map(|shot| (shot.at_ms, shot.at)));
        points.sort_by_key(|&(ms, _)| ms);
        points.into_iter().map(|(_, at)| at).collect()
    }

    fn moment_before(&self, ms: u32) -> Option<&Moment> {
        self.record.moments.get(((ms / MOMENT_MS) as usize).checked_sub(1)?)
    }

    fn pointer_at(&self, ms: u32) -> Option<Vec2> {
        let before = self.moment_before(ms)?.pointer?;
        let after = self.moment_before(ms + MOMENT_MS).and_then(|moment| moment.pointer).unwrap_or(before);
        Some(before.lerp(after, f64::from(ms % MOMENT_MS) / f64::from(MOMENT_MS)))
    }
}
