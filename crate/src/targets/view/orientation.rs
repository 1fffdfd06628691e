//! How a drill's field lies on the screen. A portrait screen shows it turned a quarter clockwise.

use crate::engine::prelude::*;
use crate::targets::rules::drill::field::{Direction, FIELD_SIZE};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Orientation {
    #[default]
    Landscape,
    Portrait,
}

impl Orientation {
    pub(crate) fn of_screen(size: Vec2) -> Self {
        if size.y > size.x { Orientation::Portrait } else { Orientation::Landscape }
    }

    /// The size of the field as it is shown, in the field's units.
    pub(crate) fn shown_size(self) -> Vec2 {
        match self {
            Orientation::Landscape => FIELD_SIZE,
            Orientation::Portrait => vec2(FIELD_SIZE.y, FIELD_SIZE.x),
        }
    }

    /// Where a point of the field is shown.
    pub(crate) fn to_shown(self, point: Vec2) -> Vec2 {
        match self {
            Orientation::Landscape => point,
            Orientation::Portrait => vec2(FIELD_SIZE.y - point.y, point.x),
        }
    }

    /// The inverse of `to_shown`.
    pub(crate) fn to_field(self, shown: Vec2) -> Vec2 {
        match self {
            Orientation::Landscape => shown,
            Orientation::Portrait => vec2(shown.y, FIELD_SIZE.y - shown.x),
        }
    }

    pub(crate) fn shown_direction(self, direction: Direction) -> Direction {
        match self {
            Orientation::Landscape => direction,
            Orientation::Portrait => direction.turned_clockwise(),
        }
    }
}
