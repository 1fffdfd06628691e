//! The measures of the field, and the length of a step of play.

use super::body::Body;
use crate::engine::geometry::{Rect, Vec2, vec2};

pub(crate) const SIZE: Vec2 = vec2(640.0, 480.0);
/// Between the walls.
pub(crate) const COURT: Rect = Rect::new(40.0, 20.0, 560.0, 460.0);
pub(crate) const PADDLE_TOP: f64 = 446.0;
pub(crate) const WALLS: [Body; 3] = [
    Body::filling(COURT.min.x - 100.0, -100.0, 100.0, 800.0),
    Body::filling(COURT.max.x, -100.0, 100.0, 800.0),
    Body::filling(-100.0, COURT.min.y - 100.0, 900.0, 100.0),
];
/// There only while a bonus lasts.
pub(crate) const FLOOR: Body = Body::filling(0.0, 472.0, SIZE.x, 100.0);

pub(crate) const STEP_MS: u32 = 4;
pub(crate) const STEP_SECONDS: f64 = STEP_MS as f64 / 1000.0;
