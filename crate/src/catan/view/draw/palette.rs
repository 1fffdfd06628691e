//! The colours and sprites that the board's layers share.

use crate::catan::rules::board::hex;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::ids::Seat;
use crate::engine::paint::{self, Sprite};
use crate::engine::prelude::*;

pub(crate) const INK: Color = paint::INK;
pub(crate) const CREAM: Color = Color::hex(0xfffaf0);
pub(crate) const GOLD: Color = Color::hex(0xffd23f);
pub(crate) const FOCUS: Color = Color::hex(0xe0218a);
/// The sprite sheet has the resources in its first rows, then the robber.
pub(crate) const ROBBER_ROW: u32 = 6;

pub(crate) fn seat_color(seat: Seat) -> Color {
    Color::hex([0xc81e1e, 0x1d4ed8, 0xb45309, 0x4b5563, 0x15803d, 0x7e22ce][seat.0 % MOST_SEATS])
}

pub(crate) fn sprite(painter: &mut dyn Painter, row: u32, center: Vec2, side: f64) {
    painter.sprite(Sprite::Sheet { row, frame: 0 }, Rect::around(center, Vec2::splat(side / 2.0)), false);
}

pub(crate) fn hexagon(center: Vec2, size: f64) -> [Vec2; 6] {
    std::array::from_fn(|corner| center + hex::corner_point(hex::corner(IVec2::ZERO, corner)) * size)
}

pub(crate) fn highlight(painter: &mut dyn Painter, shape: Shape) {
    painter.stroke(shape, Color::WHITE, 0.15);
    painter.stroke(shape, FOCUS, 0.08);
}
