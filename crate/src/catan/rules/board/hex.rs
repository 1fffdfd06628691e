//! The grid of hexagons, points up. A hex is in axial coordinates (q, r). A corner is on a finer lattice, so
//! that the tiles around it agree on it exactly. Sides and corners count clockwise from the top corner.

use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};

/// The step to the hex across each side.
pub(crate) const SIDES: [IVec2; 6] = [ivec2(1, -1), ivec2(1, 0), ivec2(0, 1), ivec2(-1, 1), ivec2(-1, 0), ivec2(0, -1)];
const CORNERS: [IVec2; 6] = [ivec2(0, -2), ivec2(1, -1), ivec2(1, 1), ivec2(0, 2), ivec2(-1, 1), ivec2(-1, -1)];
/// A lattice step, where a hexagon's side is 1.
const LATTICE: Vec2 = vec2(0.866_025_403_784_438_6, 0.5);

fn lattice(hex: IVec2) -> IVec2 {
    ivec2(2 * hex.x + hex.y, 3 * hex.y)
}

pub(crate) fn corner(hex: IVec2, index: usize) -> IVec2 {
    lattice(hex) + CORNERS[index % 6]
}

pub(crate) fn corner_point(corner: IVec2) -> Vec2 {
    corner.as_dvec2() * LATTICE
}

pub(crate) fn center(hex: IVec2) -> Vec2 {
    corner_point(lattice(hex))
}

pub(crate) fn distance(a: IVec2, b: IVec2) -> i32 {
    let step = a - b;
    step.abs().max_element().max((step.x + step.y).abs())
}

/// Turns a hex a sixth of a turn clockwise about the origin.
pub(crate) fn turned(hex: IVec2) -> IVec2 {
    ivec2(-hex.y, hex.x + hex.y)
}

/// Mirrors a hex from left to right.
pub(crate) fn mirrored(hex: IVec2) -> IVec2 {
    ivec2(-hex.x - hex.y, hex.y)
}
