//! The shapes of roads, settlements, cities and the robber.

use super::palette::{CREAM, GOLD, INK, ROBBER_ROW, hexagon, seat_color, sprite};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::{Settlement, hex};
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::pieces::{Pieces, SeatPieces};
use crate::catan::rules::ids::{Seat, Spot, Tile};
use crate::engine::prelude::*;

pub(crate) const HOUSE: [Vec2; 5] =
    [vec2(0.0, -0.34), vec2(0.26, -0.09), vec2(0.26, 0.23), vec2(-0.26, 0.23), vec2(-0.26, -0.09)];
pub(crate) const CITY: [Vec2; 7] = [
    vec2(-0.16, -0.44),
    vec2(0.05, -0.25),
    vec2(0.05, -0.1),
    vec2(0.37, -0.1),
    vec2(0.37, 0.27),
    vec2(-0.37, 0.27),
    vec2(-0.37, -0.25),
];

/// A piece's colour, and that of its edge and its letters.
#[derive(Clone, Copy)]
pub(crate) struct PieceColors {
    pub fill: Color,
    ink: Color,
    /// A road has as many dots as its seat's number, so that colour is not all that tells it from another's.
    dots: usize,
}

pub(crate) const SUGGESTED: PieceColors = PieceColors { fill: GOLD, ink: INK, dots: 0 };
pub(crate) const ASKED: PieceColors = PieceColors { fill: Color::WHITE, ink: INK, dots: 0 };

pub(crate) fn seat_colors(seat: Seat) -> PieceColors {
    PieceColors { fill: seat_color(seat), ink: Color::WHITE, dots: seat.number() }
}

pub(crate) fn road(
    layout: &Layout,
    ends: [Spot; 2],
    PieceColors { fill, ink, dots }: PieceColors,
    painter: &mut dyn Painter,
) {
    let [from, to] = ends.map(|end| layout.spots[end].point);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), ink, 0.23);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), fill, 0.16);
    for dot in 0..dots {
        let along = 0.57 + (dot as f64 - (dots - 1) as f64 / 2.0) * (0.6 / dots as f64).min(0.14);
        painter.fill(Shape::Circle(from.lerp(to, along), 0.042), ink);
    }
}

pub(crate) fn building(
    outline: &[Vec2],
    label: &str,
    at: Vec2,
    scale: f64,
    colors: PieceColors,
    painter: &mut dyn Painter,
) {
    painter.push(at, scale, 1.0);
    painter.fill(Shape::Polygon(outline), colors.fill);
    painter.stroke(Shape::Polygon(outline), colors.ink, 0.05);
    painter.text(label, vec2(0.0, 0.03), Pen::bold(0.32, colors.ink));
    painter.pop();
}

pub(crate) fn settlement(
    layout: &Layout,
    pick: Settlement,
    label: &str,
    scale: f64,
    colors: PieceColors,
    painter: &mut dyn Painter,
) {
    if let Some(towards) = pick.road {
        road(layout, [pick.spot, towards], colors, painter);
    }
    building(&HOUSE, label, layout.spots[pick.spot].point, scale, colors, painter);
}

pub(crate) fn seat_label(seat: Seat) -> String {
    seat.number().to_string()
}

pub(crate) fn seat_icon(seat: Seat, painter: &mut dyn Painter) {
    let size = painter.size();
    building(
        &HOUSE,
        &seat_label(Seat(seat.0 % MOST_SEATS)),
        size * vec2(0.5, 0.58),
        size.y * 1.5,
        seat_colors(seat),
        painter,
    );
}

pub(crate) fn robber(layout: &Layout, tile: Option<Tile>, painter: &mut dyn Painter) {
    if let Some(tile) = tile {
        robber_at(hex::center(layout.tiles[tile].hex), painter);
    }
}

pub(crate) fn robber_at(center: Vec2, painter: &mut dyn Painter) {
    painter.fill(Shape::Polygon(&hexagon(center, 0.95)), INK.alpha(0.45));
    // The dark figure needs a light ground, on a tile that has just been darkened.
    let at = center - vec2(0.0, 0.46);
    painter.fill(Shape::Circle(at, 0.4), CREAM);
    sprite(painter, ROBBER_ROW, at, 0.8);
}

/// The two ends of each of a seat's roads.
pub(crate) fn road_ends(pieces: &SeatPieces, lookup: &BoardLookup) -> impl Iterator<Item = [Spot; 2]> {
    let ends_from =
        move |from: Spot| pieces.roads[from].map(move |direction| [from, lookup.spots[from].next[direction]]);
    pieces.reach.into_iter().flat_map(ends_from).filter(|[from, to]| from < to)
}

/// Draws all that has been built. `scale` gives the size of the building on a spot.
pub(crate) fn built(
    layout: &Layout,
    lookup: &BoardLookup,
    pieces: &Pieces,
    scale: &dyn Fn(Spot) -> f64,
    painter: &mut dyn Painter,
) {
    for seat in lookup.seats() {
        road_ends(&pieces.seats[seat], lookup).for_each(|ends| road(layout, ends, seat_colors(seat), painter));
    }
    for seat in lookup.seats() {
        for (outline, spots) in [(&HOUSE[..], pieces.seats[seat].settlements), (&CITY, pieces.seats[seat].cities)] {
            for spot in spots {
                building(outline, &seat_label(seat), layout.spots[spot].point, scale(spot), seat_colors(seat), painter);
            }
        }
    }
}
