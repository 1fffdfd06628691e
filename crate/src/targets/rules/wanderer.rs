//! A drill's target. It makes for a random place at a random pace, and changes its mind before it is there.

use super::field::random_place;
use crate::engine::geometry::{Rect, Vec2};
use crate::engine::random::Random;

const SHORTEST_WHIM_MS: u32 = 350;
const LONGEST_WHIM_MS: u32 = 1100;
/// How long it takes to swing most of the way round to a new course.
const INERTIA_MS: f64 = 140.0;
const ARRIVED: f64 = 40.0;

pub(crate) struct Wanderer {
    pub center: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    pub born_ms: u32,
    destination: Vec2,
    /// As a share of the round's speed.
    pace: f64,
    whim_left_ms: u32,
    random: Random,
}

impl Wanderer {
    pub(crate) fn new(center: Vec2, born_ms: u32, random: Random) -> Self {
        Self { center, velocity: Vec2::ZERO, born_ms, destination: center, pace: 0.0, whim_left_ms: 0, random }
    }

    /// By a millisecond.
    pub(crate) fn step(&mut self, room: Rect, speed: f64) {
        if self.whim_left_ms == 0 || self.center.distance(self.destination) < ARRIVED {
            self.destination = random_place(room, &mut self.random);
            self.pace = self.random.between(0.7, 1.3);
            self.whim_left_ms = SHORTEST_WHIM_MS + self.random.below(LONGEST_WHIM_MS - SHORTEST_WHIM_MS);
        }
        self.whim_left_ms -= 1;
        let wanted = (self.destination - self.center).normalize_or_zero() * speed * self.pace;
        self.velocity += (wanted - self.velocity) / INERTIA_MS;
        self.center = (self.center + self.velocity / 1000.0).clamp(room.min, room.max);
    }
}
