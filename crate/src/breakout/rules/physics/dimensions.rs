//! The dimensions of the two fields, and the length of a step of play.

use super::body::Body;
use crate::engine::geometry::{IVec2, Rect, Vec2, vec2};

pub(crate) const STEP_MS: u32 = 4;
pub(crate) const STEP_SECONDS: f64 = STEP_MS as f64 / 1000.0;

const WALL_THICKNESS: f64 = 100.0;

pub(crate) struct Dimensions {
    pub size: Vec2,
    /// The area between the walls.
    pub inside: Rect,
    /// The top left of the first cell.
    pub grid_origin: Vec2,
    pub cell_size: Vec2,
    pub paddle_top: f64,
    pub floor_top: f64,
}

/// LBreakout's field, for the campaign and for level sets.
pub(crate) static WIDE: Dimensions = Dimensions {
    size: vec2(640.0, 480.0),
    inside: Rect::new(40.0, 20.0, 560.0, 460.0),
    grid_origin: vec2(40.0, 20.0),
    cell_size: vec2(40.0, 20.0),
    paddle_top: 446.0,
    floor_top: 472.0,
};

/// The field of generated runs: eleven columns, a gap for the ball on each side, and room for a thumb under the paddle.
pub(crate) static UPRIGHT: Dimensions = Dimensions {
    size: vec2(420.0, 560.0),
    inside: Rect::new(8.0, 8.0, 404.0, 552.0),
    grid_origin: vec2(34.0, 46.0),
    cell_size: vec2(32.0, 26.0),
    paddle_top: 506.0,
    floor_top: 534.0,
};

impl Dimensions {
    pub(crate) fn side_walls(&self) -> [Body; 2] {
        [self.inside.min.x - WALL_THICKNESS, self.inside.max.x]
            .map(|left| Body::from_corner(left, -WALL_THICKNESS, WALL_THICKNESS, 800.0))
    }

    pub(crate) fn ceiling(&self) -> Body {
        Body::from_corner(-WALL_THICKNESS, self.inside.min.y - WALL_THICKNESS, 900.0, WALL_THICKNESS)
    }

    /// The floor is solid only while a bonus or a net provides it.
    pub(crate) fn floor(&self) -> Body {
        Body::from_corner(0.0, self.floor_top, self.size.x, WALL_THICKNESS)
    }

    pub(crate) fn body_at(&self, cell: IVec2) -> Body {
        Body { center: self.grid_origin + (cell.as_dvec2() + 0.5) * self.cell_size, half: self.cell_size / 2.0 }
    }

    pub(crate) fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.grid_origin) / self.cell_size).floor().as_ivec2()
    }
}
