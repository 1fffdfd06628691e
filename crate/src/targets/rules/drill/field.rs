//! The drills' field. The rules always have it in landscape, however the screen shows it.

use serde::{Deserialize, Serialize};

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::random::Random;

pub(crate) const FIELD_SIZE: Vec2 = vec2(960.0, 600.0);
/// Keeps targets off the edge of a phone, where the system may take a touch for itself.
const MARGIN: f64 = 16.0;

/// Where the centre of a target with this radius may be.
pub(crate) fn bounds_for_center(radius: f64) -> Rect {
    Rect::at(Vec2::ZERO, FIELD_SIZE).grown(-radius - MARGIN)
}

pub(crate) fn random_point(bounds: Rect, random: &mut Random) -> Vec2 {
    vec2(random.between(bounds.min.x, bounds.max.x), random.between(bounds.min.y, bounds.max.y))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

pub(crate) const DIRECTIONS: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

impl Direction {
    pub(crate) fn nearest_to(vector: Vec2) -> Self {
        if vector.x.abs() >= vector.y.abs() {
            if vector.x >= 0.0 { Direction::Right } else { Direction::Left }
        } else if vector.y >= 0.0 {
            Direction::Down
        } else {
            Direction::Up
        }
    }

    pub(crate) fn turned_clockwise(self) -> Self {
        match self {
            Direction::Right => Direction::Down,
            Direction::Down => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Up => Direction::Right,
        }
    }
}
