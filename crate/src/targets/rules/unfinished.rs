//! A round that was left before its end. Its targets follow from its seed and its shots, so it can be rebuilt.

use super::drill::Moment;
use super::drill::tracking::Tracking;
use super::round::{Round, RoundInfo};
use crate::engine::geometry::Vec2;

#[derive(Clone, Copy)]
pub(crate) struct RecordedShot {
    pub at: Vec2,
    pub at_ms: u32,
}

#[derive(Clone)]
pub(crate) struct UnfinishedRound {
    pub info: RoundInfo,
    pub elapsed_ms: u32,
    pub shots: Vec<RecordedShot>,
    /// Only an arena uses this.
    pub view_corner: Vec2,
    /// Only Track uses this. The moments are too far apart to work it out from.
    pub tracking: Tracking,
    /// Only a drill has these.
    pub moments: Vec<Moment>,
}

impl UnfinishedRound {
    pub(crate) fn of(info: RoundInfo, round: &Round) -> Self {
        match round {
            Round::Arena(arena) => Self {
                info,
                elapsed_ms: arena.elapsed_ms,
                shots: arena.shots.iter().map(|shot| RecordedShot { at: shot.at, at_ms: shot.at_ms }).collect(),
                view_corner: arena.view_corner,
                tracking: Tracking::default(),
                moments: Vec::new(),
            },
            Round::Drill(drill) => Self {
                info,
                elapsed_ms: drill.elapsed_ms,
                shots: drill.shots.iter().map(|shot| RecordedShot { at: shot.at, at_ms: shot.at_ms }).collect(),
                view_corner: Vec2::ZERO,
                tracking: drill.tracking.clone(),
                moments: drill.moments.clone(),
            },
        }
    }

    /// Rises with every change: the time, each shot, and a friend's score that joins the round.
    pub(crate) fn progress(&self) -> u32 {
        self.elapsed_ms.saturating_add(self.shots.len() as u32 + u32::from(self.info.score_to_beat.is_some()))
    }

    /// Rebuilds the round as it was left. Values that are out of range, as in damaged data, are clamped.
    pub(crate) fn rebuild(&self) -> Round {
        let mut round = Round::new(self.info.setup, self.info.seed);
        for shot in &self.shots {
            round.advance(shot.at_ms.saturating_sub(round.elapsed_ms()), None);
            round.shoot(shot.at);
        }
        round.advance(self.elapsed_ms.saturating_sub(round.elapsed_ms()), None);
        match &mut round {
            Round::Arena(arena) => arena.scroll_to(self.view_corner),
            Round::Drill(drill) => {
                drill.tracking = self.tracking.clamped_to(drill.elapsed_ms);
                for (moment, &recorded) in drill.moments.iter_mut().zip(&self.moments) {
                    *moment = recorded;
                }
            }
        }
        round
    }
}
