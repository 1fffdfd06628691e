//! A round of Flick or Track. Positions are in the field's units.

pub(crate) mod field;
pub(crate) mod target;
pub(crate) mod tracking;

use super::mode::{DrillKind, DrillSettings};
use crate::engine::geometry::Vec2;
use crate::engine::random::Random;
use field::{Direction, FIELD_SIZE, bounds_for_center, random_point};
use target::Target;
use tracking::Tracking;

pub(crate) const MOMENT_MS: u32 = 50;
/// A miss this soon after a start or a resume is the second half of a double tap, as nobody has aimed by then.
const DOUBLE_TAP_MS: u32 = 300;
/// Targets get up to speed over this time, so that the pointer can catch them.
const ACCELERATION_MS: u32 = 1200;
/// The targets' speed at the start of a round and at its end, as a factor of the speed in the settings.
const FIRST_SPEED_FACTOR: f64 = 0.7;
const LAST_SPEED_FACTOR: f64 = 1.3;
/// How far a new target's centre keeps from the others, and from the target that it replaces.
const SPACING_IN_RADII: f64 = 3.0;
/// A field that is full of large targets may have no point that keeps the spacing, so the search has a limit.
const MOST_SPAWN_TRIES: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Shot {
    pub at: Vec2,
    pub at_ms: u32,
    /// The centre of the target that the shot hit or came nearest.
    pub target: Vec2,
    pub is_hit: bool,
}

/// The pointer and the score at one time.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// None while no finger is down.
    pub pointer: Option<Vec2>,
    pub score: u32,
}

pub(crate) struct Drill {
    pub kind: DrillKind,
    pub settings: DrillSettings,
    pub elapsed_ms: u32,
    /// The targets, oldest first. There is always at least one.
    pub targets: Vec<Target>,
    pub shots: Vec<Shot>,
    pub tracking: Tracking,
    /// One for each `MOMENT_MS` that has passed.
    pub moments: Vec<Moment>,
    /// Flick's score.
    points: u32,
    resumed_at_ms: u32,
    seed: u64,
    targets_spawned: u64,
}

impl Drill {
    pub(crate) fn new(kind: DrillKind, settings: DrillSettings, seed: u64) -> Self {
        let mut drill = Self {
            kind,
            settings,
            elapsed_ms: 0,
            targets: Vec::new(),
            shots: Vec::new(),
            tracking: Tracking::default(),
            moments: Vec::new(),
            points: 0,
            resumed_at_ms: 0,
            seed,
            targets_spawned: 0,
        };
        for _ in 0..settings.count {
            drill.spawn();
        }
        if kind == DrillKind::Track {
            drill.targets[0].center = FIELD_SIZE / 2.0;
        }
        drill
    }

    /// Flick scores hits less misses. Track scores milliseconds on target, cut to the hundredths that are shown.
    pub(crate) fn score(&self) -> u32 {
        match self.kind {
            DrillKind::Flick => self.points,
            DrillKind::Track => self.tracking.on_target_ms / 10 * 10,
        }
    }

    pub(crate) fn duration_ms(&self) -> u32 {
        self.settings.seconds * 1000
    }

    pub(crate) fn time_left_ms(&self) -> u32 {
        self.duration_ms() - self.elapsed_ms
    }

    /// Flick counts the hits since the last miss, and Track the steps of the current hold.
    pub(crate) fn streak(&self) -> u32 {
        match self.kind {
            DrillKind::Flick => self.shots.iter().rev().take_while(|shot| shot.is_hit).count() as u32,
            DrillKind::Track => self.tracking.hold_steps(),
        }
    }

    pub(crate) fn nearest(&self, at: Vec2) -> &Target {
        &self.targets[self.index_of_nearest(at)]
    }

    /// Whether a tap now would be the second half of a double tap that started or resumed the round.
    pub(crate) fn is_within_double_tap(&self) -> bool {
        self.elapsed_ms - self.resumed_at_ms < DOUBLE_TAP_MS
    }

    pub(crate) fn note_resumed(&mut self) {
        self.resumed_at_ms = self.elapsed_ms;
    }

    /// Steps a millisecond at a time, so that the frame rate changes nothing.
    pub(crate) fn advance(&mut self, ms: u32, pointer: Option<Vec2>) {
        let is_still = self.kind == DrillKind::Flick && self.settings.speed == 0;
        for _ in 0..ms.min(self.time_left_ms()) {
            self.elapsed_ms += 1;
            if !is_still {
                self.step(pointer);
            }
            if self.elapsed_ms.is_multiple_of(MOMENT_MS) {
                self.moments.push(Moment { pointer, score: self.score() });
            }
        }
    }

    /// Returns None for a shot that is ignored: any in Track, and a miss that is part of a double tap.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<Shot> {
        let index = self.index_of_nearest(at);
        let target = self.targets[index].center;
        let is_hit = at.distance(target) <= self.settings.radius();
        if self.kind == DrillKind::Track || (!is_hit && self.is_within_double_tap()) {
            return None;
        }
        if is_hit {
            // The new target comes first, so that it keeps its distance from the one that was hit.
            self.spawn();
            self.targets.remove(index);
            self.points += 1;
        } else {
            self.points = self.points.saturating_sub(1);
        }
        let shot = Shot { at, at_ms: self.elapsed_ms, target, is_hit };
        self.shots.push(shot);
        Some(shot)
    }

    fn step(&mut self, pointer: Option<Vec2>) {
        let radius = self.settings.radius();
        let speed = f64::from(self.settings.speed) * self.speed_factor();
        for target in &mut self.targets {
            target.step(bounds_for_center(radius), speed);
        }
        if self.kind == DrillKind::Track {
            match pointer {
                Some(at) => {
                    let target = &self.targets[self.index_of_nearest(at)];
                    self.tracking.step(self.elapsed_ms, at, target, radius);
                }
                None => self.tracking.end_hold(),
            }
        }
    }

    fn speed_factor(&self) -> f64 {
        let progress_through = |whole_ms: u32| (f64::from(self.elapsed_ms) / f64::from(whole_ms)).min(1.0);
        let rise = (LAST_SPEED_FACTOR - FIRST_SPEED_FACTOR) * progress_through(self.duration_ms());
        progress_through(ACCELERATION_MS) * (FIRST_SPEED_FACTOR + rise)
    }

    fn index_of_nearest(&self, at: Vec2) -> usize {
        let distance = |index: usize| self.targets[index].center.distance(at);
        (0..self.targets.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).expect("a drill has a target")
    }

    /// Each target has its own random stream. Two friends who hit the targets in a different order therefore get the
    /// same new ones, except where those would be too close to another.
    fn spawn(&mut self) {
        let mut random = Random::new(self.seed, "drill", self.targets_spawned);
        let radius = self.settings.radius();
        let bounds = bounds_for_center(radius);
        let is_free =
            |point| self.targets.iter().all(|other| other.center.distance(point) >= SPACING_IN_RADII * radius);
        let mut find = |is_wanted: &dyn Fn(Vec2) -> bool| {
            (0..MOST_SPAWN_TRIES)
                .map(|_| random_point(bounds, &mut random))
                .find(|&point| is_free(point) && is_wanted(point))
        };
        let steered = self.settings.towards.zip(self.targets.last());
        let center = steered
            .and_then(|(direction, last)| find(&|point| Direction::nearest_to(point - last.center) == direction))
            .or_else(|| find(&|_| true))
            .unwrap_or_else(|| random_point(bounds, &mut random));
        self.targets.push(Target::new(center, self.elapsed_ms, random));
        self.targets_spawned += 1;
    }
}
