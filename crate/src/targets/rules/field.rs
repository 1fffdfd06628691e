//! The drills' field. It lies sideways, and an upright screen shows it turned a quarter clockwise.

use serde::{Deserialize, Serialize};

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::random::Random;

pub(crate) const FIELD: Vec2 = vec2(960.0, 600.0);
/// Keeps targets off the edge of a phone, where a touch may be the system's.
const MARGIN: f64 = 16.0;

/// Where the centre of a target may be.
pub(crate) fn room_for(radius: f64) -> Rect {
    Rect::at(Vec2::ZERO, FIELD).grown(-radius - MARGIN)
}

pub(crate) fn random_place(room: Rect, random: &mut Random) -> Vec2 {
    vec2(random.between(room.min.x, room.max.x), random.between(room.min.y, room.max.y))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

/// Clockwise.
pub(crate) const DIRECTIONS: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

impl Direction {
    pub(crate) fn of(way: Vec2) -> Self {
        match (way.x.abs() >= way.y.abs(), way.x >= 0.0, way.y >= 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Turn {
    #[default]
    Sideways,
    Upright,
}

impl Turn {
    pub(crate) fn to_fit(screen: Vec2) -> Self {
        if screen.y > screen.x { Turn::Upright } else { Turn::Sideways }
    }

    pub(crate) fn size(self) -> Vec2 {
        match self {
            Turn::Sideways => FIELD,
            Turn::Upright => vec2(FIELD.y, FIELD.x),
        }
    }

    /// Where a point of the field is shown.
    pub(crate) fn show(self, point: Vec2) -> Vec2 {
        match self {
            Turn::Sideways => point,
            Turn::Upright => vec2(FIELD.y - point.y, point.x),
        }
    }

    /// The point of the field that is shown there.
    pub(crate) fn locate(self, shown: Vec2) -> Vec2 {
        match self {
            Turn::Sideways => shown,
            Turn::Upright => vec2(shown.y, FIELD.y - shown.x),
        }
    }

    pub(crate) fn show_direction(self, direction: Direction) -> Direction {
        DIRECTIONS[(direction as usize + usize::from(self == Turn::Upright)) % DIRECTIONS.len()]
    }
}
