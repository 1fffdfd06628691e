//! A ball, and the directions that it may take.

use super::body::Body;
use crate::engine::geometry::{Vec2, vec2};

pub(crate) const RADIUS: f64 = 6.0;
/// A ball's angle from the vertical stays in this range, so that no rally is flat or straight up and down.
const STEEPEST: f64 = 8f64.to_radians();
const FLATTEST: f64 = 70f64.to_radians();
/// The angle at which a ball leaves the paddle's very end.
const FROM_PADDLE_END: f64 = 62f64.to_radians();

#[derive(Clone, Copy)]
pub(crate) struct Ball {
    pub body: Body,
    /// A unit vector: the field sets the speed.
    pub heading: Vec2,
    /// How far from the paddle's middle the ball sits, until it is served.
    pub held_at: Option<f64>,
    /// The time since the ball last met the paddle or a breakable brick.
    pub idle_ms: u32,
    /// How many more bricks the ball goes through, if it breaks them.
    pub pierces: i32,
    /// When the ball last bounced.
    pub bounced_ms: u32,
}

impl Ball {
    pub(crate) fn new(center: Vec2, heading: Vec2) -> Self {
        Self {
            body: Body { center, half: Vec2::splat(RADIUS) },
            heading,
            held_at: None,
            idle_ms: 0,
            pierces: 0,
            bounced_ms: 0,
        }
    }

    /// Sets the angle from the vertical, without reversing the ball in either axis.
    fn set_slant(&mut self, angle: f64) {
        let (sin, cos) = libm::sincos(angle.clamp(STEEPEST, FLATTEST));
        self.heading = vec2(sin, cos) * self.heading.signum();
    }

    pub(crate) fn turn(&mut self, by: f64) {
        self.set_slant(libm::atan2(self.heading.x.abs(), self.heading.y.abs()) + by);
    }

    /// Turns towards `target` by at most the angle `most`, and goes on up or down as before.
    pub(crate) fn bend_to(&mut self, target: Vec2, most: f64) {
        let slant = |direction: Vec2| libm::atan2(direction.x, direction.y.abs());
        let now = slant(self.heading);
        let turned = now + (slant(target - self.body.center) - now).clamp(-most, most);
        let (sin, cos) = libm::sincos(turned.clamp(-FLATTEST, FLATTEST));
        self.heading = vec2(sin, cos.copysign(self.heading.y));
    }

    /// The further from the paddle's middle, the flatter the ball leaves towards that side.
    pub(crate) fn bounce_off(&mut self, paddle: Body) {
        let offset = (self.body.center.x - paddle.center.x) / (paddle.half.x + RADIUS);
        self.heading = vec2(if offset == 0.0 { self.heading.x } else { offset }, -1.0);
        self.set_slant(STEEPEST + offset.abs() * (FROM_PADDLE_END - STEEPEST));
    }
}
