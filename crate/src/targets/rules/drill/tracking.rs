//! How well the pointer has kept to the target in a round of Track.

use super::field::Direction;
use super::target::{AIMED_WITHIN_RADII, Target};
use crate::engine::geometry::{Vec2, vec2};

/// A hold counts as one more hit of a streak each time that it grows by this much.
const HOLD_STEP_MS: u32 = 400;
const SAMPLE_EVERY_MS: u32 = 200;

/// Where the pointer was at one moment, from the target's centre and in hundredths of its radius.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// The direction in which the target was moving.
    pub heading: Direction,
    pub ahead: i16,
    /// The distance to the right of the target's path.
    pub aside: i16,
}

impl Sample {
    /// The pointer's offset in radii: x ahead of the target, and y to the right of its path.
    pub(crate) fn offset(self) -> Vec2 {
        vec2(self.ahead.into(), self.aside.into()) / 100.0
    }

    pub(crate) fn is_on_target(self) -> bool {
        self.offset().length() <= 1.0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Tracking {
    pub on_target_ms: u32,
    /// The time since the pointer last came onto the target, or 0 while it is off.
    pub hold_ms: u32,
    pub longest_hold_ms: u32,
    /// Samples are taken only while the pointer is aimed at a moving target.
    pub samples: Vec<Sample>,
}

impl Tracking {
    pub(crate) fn hold_steps(&self) -> u32 {
        self.hold_ms / HOLD_STEP_MS
    }

    /// A copy in which no time is longer than `elapsed_ms`.
    pub(crate) fn clamped_to(&self, elapsed_ms: u32) -> Self {
        Self {
            on_target_ms: self.on_target_ms.min(elapsed_ms),
            hold_ms: self.hold_ms.min(elapsed_ms),
            longest_hold_ms: self.longest_hold_ms.min(elapsed_ms),
            samples: self.samples.clone(),
        }
    }

    /// Counts one millisecond. `target` is the one nearest to the pointer.
    pub(super) fn step(&mut self, now_ms: u32, pointer: Vec2, target: &Target, radius: f64) {
        if pointer.distance(target.center) <= radius {
            self.on_target_ms += 1;
            self.hold_ms += 1;
            self.longest_hold_ms = self.longest_hold_ms.max(self.hold_ms);
        } else {
            self.end_hold();
        }
        let error = (pointer - target.center) / radius;
        if now_ms.is_multiple_of(SAMPLE_EVERY_MS)
            && error.length() <= AIMED_WITHIN_RADII
            && let Some(axis) = target.velocity.try_normalize()
        {
            let hundredths = |radii: f64| (100.0 * radii).round() as i16;
            self.samples.push(Sample {
                heading: Direction::nearest_to(axis),
                ahead: hundredths(axis.dot(error)),
                aside: hundredths(axis.perp_dot(error)),
            });
        }
    }

    pub(super) fn end_hold(&mut self) {
        self.hold_ms = 0;
    }
}
