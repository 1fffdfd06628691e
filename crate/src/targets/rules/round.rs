//! A round of any mode.

use super::arena::Arena;
use super::drill::Drill;
use super::mode::{Goal, Plan, Setup};
use crate::engine::geometry::Vec2;

pub(crate) enum Round {
    Arena(Arena),
    Drill(Drill),
}

/// How a shot or a moment of tracking went.
#[derive(Clone, Copy)]
pub(crate) enum Stroke {
    Hit { center: Vec2, radius: f64 },
    Miss { at: Vec2 },
}

impl Round {
    pub(crate) fn new(setup: Setup, seed: u64) -> Self {
        match setup.plan() {
            Plan::Arena(settings) => Round::Arena(Arena::new(settings, seed)),
            Plan::Drill(goal, tuning) => Round::Drill(Drill::new(goal, tuning, seed)),
        }
    }

    /// None in an arena.
    pub(crate) fn goal(&self) -> Option<Goal> {
        match self {
            Round::Arena(_) => None,
            Round::Drill(drill) => Some(drill.goal),
        }
    }

    pub(crate) fn score(&self) -> u32 {
        match self {
            Round::Arena(arena) => arena.score,
            Round::Drill(drill) => drill.score(),
        }
    }

    /// Its score in a measure that compares across modes, where a second on target is as good as a hit.
    pub(crate) fn worth(&self) -> u32 {
        if self.goal() == Some(Goal::Follow) { self.score() / 1000 } else { self.score() }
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

    /// Each beat of a hold is a hit.
    pub(crate) fn advance(&mut self, ms: u32, pointer: Option<Vec2>) -> Option<Stroke> {
        match self {
            Round::Arena(arena) => {
                arena.advance(ms);
                None
            }
            Round::Drill(drill) => {
                let beats_before = drill.tracking.beats();
                drill.advance(ms, pointer);
                let held = &drill.targets[drill.nearest(pointer?)];
                let hit = Stroke::Hit { center: held.center, radius: drill.tuning.radius() };
                (drill.tracking.beats() > beats_before).then_some(hit)
            }
        }
    }

    /// At a point of the arena or the field.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<Stroke> {
        let hit = match self {
            Round::Arena(arena) => arena.click(at).map(|hit| Stroke::Hit { center: hit.center, radius: hit.radius }),
            Round::Drill(drill) => {
                let shot = drill.shoot(at)?;
                shot.is_hit.then_some(Stroke::Hit { center: shot.target, radius: drill.tuning.radius() })
            }
        };
        Some(hit.unwrap_or(Stroke::Miss { at }))
    }
}
