//! How the pointer has kept to the target in a Track round.

use serde::{Deserialize, Serialize};

use super::field::Direction;
use super::habits::AIMED;
use super::wanderer::Wanderer;
use crate::engine::geometry::{Vec2, vec2};

/// A hold is answered so often.
const BEAT_MS: u32 = 400;
const GLANCE_EVERY_MS: u32 = 200;

/// Where the pointer was at one moment, in hundredths of the target's radius.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Glance {
    heading: Direction,
    ahead: i16,
    aside: i16,
}

impl Glance {
    /// From the target's centre, in radii: x ahead of it, and y to the right of its way.
    pub(crate) fn offset(self) -> Vec2 {
        vec2(self.ahead.into(), self.aside.into()) / 100.0
    }

    pub(crate) fn is_on_target(self) -> bool {
        self.offset().length() <= 1.0
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tracking {
    pub on_target_ms: u32,
    /// Since the pointer last came onto the target.
    pub hold_ms: u32,
    pub longest_hold_ms: u32,
    /// Only while the pointer was after a moving target.
    pub glances: Vec<Glance>,
}

impl Tracking {
    /// A millisecond has passed, with the pointer there and nearest to that target, or lifted.
    pub(crate) fn note(&mut self, now_ms: u32, pursuit: Option<(Vec2, &Wanderer)>, radius: f64) {
        let is_on_target = pursuit.is_some_and(|(at, target)| at.distance(target.center) <= radius);
        self.on_target_ms += u32::from(is_on_target);
        self.hold_ms = if is_on_target { self.hold_ms + 1 } else { 0 };
        self.longest_hold_ms = self.longest_hold_ms.max(self.hold_ms);

        let Some((at, target)) = pursuit.filter(|_| now_ms.is_multiple_of(GLANCE_EVERY_MS)) else { return };
        let error = (at - target.center) / radius;
        if let Some(axis) = target.velocity.try_normalize().filter(|_| error.length() <= AIMED) {
            let [ahead, aside] = [axis.dot(error), axis.perp_dot(error)].map(|radii| (100.0 * radii).round() as i16);
            self.glances.push(Glance { heading: Direction::of(axis), ahead, aside });
        }
    }

    pub(crate) fn beats(&self) -> u32 {
        self.hold_ms / BEAT_MS
    }

    /// With no more time on target than has passed, which damaged data may claim.
    pub(crate) fn within(&self, elapsed_ms: u32) -> Self {
        Self {
            on_target_ms: self.on_target_ms.min(elapsed_ms),
            hold_ms: self.hold_ms.min(elapsed_ms),
            longest_hold_ms: self.longest_hold_ms.min(elapsed_ms),
            glances: self.glances.clone(),
        }
    }

    /// By what share each glance was further from the centre than the usual one.
    pub(crate) fn losses(&self) -> Vec<(Direction, f64)> {
        let distance = |glance: &Glance| glance.offset().length();
        let usual = self.glances.iter().map(distance).sum::<f64>() / self.glances.len() as f64;
        self.glances.iter().map(|glance| (glance.heading, (distance(glance) - usual) / usual.max(0.1))).collect()
    }
}
