//! A round of Flick or Track. Positions are in the field's units.

use super::field::{FIELD, random_place, room_for};
use super::flicking::Shot;
use super::mode::{Goal, Tuning};
use super::tracking::Tracking;
use super::wanderer::Wanderer;
use crate::engine::geometry::Vec2;
use crate::engine::random::Random;

/// Nobody has aimed by then, so a miss is the second half of the double tap that started or resumed the round.
const FALSE_START_MS: u32 = 300;
/// Targets get up to speed over this time, so that the pointer can catch them.
const RUN_UP_MS: u32 = 1200;
/// A round's speed rises from the first of these shares to the second.
const SPEED_UP: [f64; 2] = [0.7, 1.3];
/// In radii, between a new target's centre and those of the others and of the one that it replaces.
const SPACING: f64 = 3.0;
/// A field that is full of large targets may have no place so far from them all.
const MOST_TRIES: usize = 40;

pub(crate) struct Drill {
    pub goal: Goal,
    pub tuning: Tuning,
    pub elapsed_ms: u32,
    pub resumed_at_ms: u32,
    /// Oldest first.
    pub targets: Vec<Wanderer>,
    pub shots: Vec<Shot>,
    pub tracking: Tracking,
    points: u32,
    seed: u64,
    targets_made: u64,
}

impl Drill {
    pub(crate) fn new(goal: Goal, tuning: Tuning, seed: u64) -> Self {
        let mut drill = Self {
            goal,
            tuning,
            elapsed_ms: 0,
            resumed_at_ms: 0,
            targets: Vec::new(),
            shots: Vec::new(),
            tracking: Tracking::default(),
            points: 0,
            seed,
            targets_made: 0,
        };
        (0..tuning.count).for_each(|_| drill.add_target());
        if goal == Goal::Follow {
            drill.targets[0].center = FIELD / 2.0;
        }
        drill
    }

    /// Hits less misses, or milliseconds on target to the hundredth of a second that is shown.
    pub(crate) fn score(&self) -> u32 {
        match self.goal {
            Goal::Hit => self.points,
            Goal::Follow => self.tracking.on_target_ms / 10 * 10,
        }
    }

    pub(crate) fn length_ms(&self) -> u32 {
        self.tuning.seconds * 1000
    }

    pub(crate) fn time_left_ms(&self) -> u32 {
        self.length_ms() - self.elapsed_ms
    }

    pub(crate) fn has_just_begun(&self) -> bool {
        self.elapsed_ms - self.resumed_at_ms < FALSE_START_MS
    }

    /// Hits since the last miss, or beats of the hold.
    pub(crate) fn streak(&self) -> u32 {
        match self.goal {
            Goal::Hit => self.shots.iter().rev().take_while(|shot| shot.is_hit).count() as u32,
            Goal::Follow => self.tracking.beats(),
        }
    }

    /// A millisecond at a time, so that the frame rate changes nothing.
    pub(crate) fn advance(&mut self, ms: u32, pointer: Option<Vec2>) {
        let (ms, radius, [first, last]) = (ms.min(self.time_left_ms()), self.tuning.radius(), SPEED_UP);
        if self.goal == Goal::Hit && self.tuning.speed == 0 {
            self.elapsed_ms += ms;
            return;
        }
        for _ in 0..ms {
            self.elapsed_ms += 1;
            let share_of = |whole_ms: u32| (f64::from(self.elapsed_ms) / f64::from(whole_ms)).min(1.0);
            let pace = share_of(RUN_UP_MS) * (first + (last - first) * share_of(self.length_ms()));
            for target in &mut self.targets {
                target.step(room_for(radius), f64::from(self.tuning.speed) * pace);
            }
            if self.goal == Goal::Follow {
                let pursuit = pointer.map(|at| (at, self.nearest(at))).map(|(at, place)| (at, &self.targets[place]));
                self.tracking.note(self.elapsed_ms, pursuit, radius);
            }
        }
    }

    /// None where it counts for nothing.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<Shot> {
        let aimed_at = self.nearest(at);
        let target = self.targets[aimed_at].center;
        let is_hit = at.distance(target) <= self.tuning.radius();
        if self.goal == Goal::Follow || (!is_hit && self.has_just_begun()) {
            return None;
        }
        if is_hit {
            self.add_target();
            self.targets.remove(aimed_at);
        }
        self.points = self.points.saturating_add_signed(if is_hit { 1 } else { -1 });
        self.shots.push(Shot { at, at_ms: self.elapsed_ms, target, is_hit });
        self.shots.last().copied()
    }

    /// Its place among the targets.
    pub(crate) fn nearest(&self, at: Vec2) -> usize {
        let distance = |&place: &usize| self.targets[place].center.distance(at);
        (0..self.targets.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a drill always has a target")
    }

    /// Each has its own stream, so that the order in which two friends hit them moves only those that would collide.
    fn add_target(&mut self) {
        let (radius, mut random) = (self.tuning.radius(), Random::new(self.seed, "drill", self.targets_made));
        let is_free = |place: Vec2| self.targets.iter().all(|other| other.center.distance(place) >= SPACING * radius);
        let mut places = std::iter::repeat_with(|| random_place(room_for(radius), &mut random)).take(MOST_TRIES);
        let center =
            places.find(|&place| is_free(place)).unwrap_or_else(|| random_place(room_for(radius), &mut random));
        self.targets.push(Wanderer::new(center, self.elapsed_ms, random));
        self.targets_made += 1;
    }
}
