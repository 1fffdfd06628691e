//! A drill's target. It heads for a random point at a random speed, and usually picks another before it arrives.

use super::field::random_point;
use crate::engine::geometry::{Rect, Vec2};
use crate::engine::random::Random;

/// A pointer that is more radii than this from a target was not aimed at it, and is left out of the analysis.
pub(crate) const AIMED_WITHIN_RADII: f64 = 3.0;

const SHORTEST_COURSE_MS: u32 = 350;
const LONGEST_COURSE_MS: u32 = 1100;
/// How long a target takes to turn most of the way to a new course.
const INERTIA_MS: f64 = 140.0;
const ARRIVAL_DISTANCE: f64 = 40.0;

pub(crate) struct Target {
    pub center: Vec2,
    /// The velocity, in units a second.
    pub velocity: Vec2,
    pub spawned_at_ms: u32,
    destination: Vec2,
    /// The speed on the current course, as a factor of the round's speed.
    speed_factor: f64,
    course_left_ms: u32,
    random: Random,
}

impl Target {
    pub(crate) fn new(center: Vec2, spawned_at_ms: u32, random: Random) -> Self {
        Self {
            center,
            velocity: Vec2::ZERO,
            spawned_at_ms,
            destination: center,
            speed_factor: 0.0,
            course_left_ms: 0,
            random,
        }
    }

    /// Moves the target for one millisecond.
    pub(crate) fn step(&mut self, bounds: Rect, speed: f64) {
        if self.course_left_ms == 0 || self.center.distance(self.destination) < ARRIVAL_DISTANCE {
            self.destination = random_point(bounds, &mut self.random);
            self.speed_factor = self.random.between(0.7, 1.3);
            self.course_left_ms = SHORTEST_COURSE_MS + self.random.below(LONGEST_COURSE_MS - SHORTEST_COURSE_MS);
        }
        self.course_left_ms -= 1;
        let wanted_velocity = (self.destination - self.center).normalize_or_zero() * speed * self.speed_factor;
        self.velocity += (wanted_velocity - self.velocity) / INERTIA_MS;
        self.center = (self.center + self.velocity / 1000.0).clamp(bounds.min, bounds.max);
    }
}
