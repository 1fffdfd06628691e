//! A round of any mode.

use serde::{Deserialize, Serialize};

use super::arena::Arena;
use super::drill::Drill;
use super::mode::{DrillKind, Settings, Setup};
use crate::engine::device::Device;
use crate::engine::geometry::Vec2;

/// Identifies a round across tabs and visits, from its start to its place in the records.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoundId(pub u64);

/// The facts about a round that are not part of its play.
#[derive(Clone, Copy)]
pub(crate) struct RoundInfo {
    pub id: RoundId,
    pub setup: Setup,
    pub seed: u64,
    /// Whether a link gave the seed, which the rounds that follow this one then have too.
    pub has_fixed_seed: bool,
    pub score_to_beat: Option<u32>,
    /// The device whose records the round counts for, or None before the first hit.
    pub device: Option<Device>,
}

impl RoundInfo {
    /// One hit by a finger makes a touch round, even if a mouse makes all the other hits.
    pub(crate) fn note_hit_by(&mut self, device: Device) {
        if self.device != Some(Device::Touch) {
            self.device = Some(device);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum ShotResult {
    Hit { center: Vec2, radius: f64 },
    Miss { at: Vec2 },
}

pub(crate) enum Round {
    Arena(Arena),
    Drill(Drill),
}

impl Round {
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        match setup.settings() {
            Settings::Arena(settings) => Round::Arena(Arena::new(settings, seed)),
            Settings::Drill(kind, settings) => Round::Drill(Drill::new(kind, settings, seed)),
        }
    }

    /// Returns None for an arena.
    pub(crate) fn drill_kind(&self) -> Option<DrillKind> {
        match self {
            Round::Arena(_) => None,
            Round::Drill(drill) => Some(drill.kind),
        }
    }

    pub(crate) fn is_drill(&self) -> bool {
        self.drill_kind().is_some()
    }

    pub(crate) fn score(&self) -> u32 {
        match self {
            Round::Arena(arena) => arena.score,
            Round::Drill(drill) => drill.score(),
        }
    }

    pub(crate) fn streak(&self) -> u32 {
        match self {
            Round::Arena(arena) => arena.streak(),
            Round::Drill(drill) => drill.streak(),
        }
    }

    pub(crate) fn elapsed_ms(&self) -> u32 {
        match self {
            Round::Arena(arena) => arena.elapsed_ms,
            Round::Drill(drill) => drill.elapsed_ms,
        }
    }

    pub(crate) fn time_left_ms(&self) -> u32 {
        match self {
            Round::Arena(arena) => arena.time_left_ms(),
            Round::Drill(drill) => drill.time_left_ms(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.time_left_ms() == 0
    }

    /// Track has no shots, so it returns a hit here whenever a hold on the target grows by another step.
    pub(crate) fn advance(&mut self, ms: u32, pointer: Option<Vec2>) -> Option<ShotResult> {
        match self {
            Round::Arena(arena) => {
                arena.advance(ms);
                None
            }
            Round::Drill(drill) => {
                let steps_before = drill.tracking.hold_steps();
                drill.advance(ms, pointer);
                let hit = ShotResult::Hit { center: drill.nearest(pointer?).center, radius: drill.settings.radius() };
                (drill.tracking.hold_steps() > steps_before).then_some(hit)
            }
        }
    }

    /// Shoots at a point of the arena or the field. Returns None for a shot that the drill ignores.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<ShotResult> {
        let hit = match self {
            Round::Arena(arena) => {
                arena.shoot(at).map(|target| ShotResult::Hit { center: target.center, radius: target.radius })
            }
            Round::Drill(drill) => {
                let shot = drill.shoot(at)?;
                shot.is_hit.then_some(ShotResult::Hit { center: shot.target, radius: drill.settings.radius() })
            }
        };
        Some(hit.unwrap_or(ShotResult::Miss { at }))
    }
}
