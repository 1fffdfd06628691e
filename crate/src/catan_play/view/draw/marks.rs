//! Marks on the board: the places that are lit, and a choice that has yet to be made or could have been.

use crate::catan::rules::board::hex;
use crate::catan::rules::game::moves::Move;
use crate::catan::rules::ids::Spot;
use crate::catan::view::draw::palette::{GOLD, INK, hexagon, highlight};
use crate::catan::view::draw::shapes::{CITY, HOUSE, PieceColors, building, road, robber_at, settlement};
use crate::catan_play::rules::table::Table;
use crate::catan_play::session::choices::Choice;
use crate::catan_play::view::scene::point_of;
use crate::engine::prelude::*;

fn ring(at: Vec2, radius: f64, painter: &mut dyn Painter) {
    painter.stroke(Shape::Circle(at, radius), INK, 0.13);
    painter.stroke(Shape::Circle(at, radius), GOLD, 0.08);
}

pub(super) fn lit(choice: Choice, table: &Table, painter: &mut dyn Painter) {
    let Some(at) = point_of(choice, table.board(), table.lookup()) else { return };
    let point = |spot: Spot| table.board().layout.spots[spot].point;
    let dash = |ends: [Spot; 2], painter: &mut dyn Painter| {
        let half = (point(ends[1]) - point(ends[0])) * 0.17;
        painter.line(at - half, at + half, INK, 0.2);
        painter.line(at - half, at + half, GOLD, 0.14);
    };
    match choice {
        Choice::Spot(_) => {
            painter.fill(Shape::Circle(at, 0.14), INK.alpha(0.7));
            painter.fill(Shape::Circle(at, 0.11), Color::WHITE);
        }
        Choice::Pick(pick) => dash([pick.spot, pick.road.unwrap_or(pick.spot)], painter),
        Choice::Move(Move::Road(edge)) => dash([edge.from, table.lookup().far_end(edge)], painter),
        Choice::Move(Move::Settle(_)) => {
            painter.fill(Shape::Circle(at, 0.23), INK);
            painter.fill(Shape::Circle(at, 0.19), GOLD);
            painter.text("+", at, Pen::bold(0.34, INK));
        }
        Choice::Move(Move::City(_)) => ring(at, 0.42, painter),
        Choice::Move(_) => painter.stroke(Shape::Polygon(&hexagon(at, 0.74)), Color::WHITE.alpha(0.75), 0.05),
    }
}

/// Draws the piece that a choice would place.
pub(super) fn piece(choice: Choice, label: &str, colors: PieceColors, table: &Table, painter: &mut dyn Painter) {
    let layout = &table.board().layout;
    match choice {
        Choice::Spot(spot) | Choice::Move(Move::Settle(spot)) => {
            building(&HOUSE, label, layout.spots[spot].point, 1.1, colors, painter)
        }
        Choice::Move(Move::City(spot)) => building(&CITY, label, layout.spots[spot].point, 1.1, colors, painter),
        Choice::Pick(pick) => settlement(layout, pick, label, 1.1, colors, painter),
        Choice::Move(Move::Road(edge)) => road(layout, [edge.from, table.lookup().far_end(edge)], colors, painter),
        Choice::Move(Move::Rob { tile, .. }) => robber_at(hex::center(layout.tiles[tile].hex), painter),
        Choice::Move(_) => {}
    }
}

/// A ring round a tile stays clear of the buildings on its corners.
fn ring_radius(choice: Choice) -> f64 {
    if matches!(choice, Choice::Move(Move::Rob { .. })) { 0.68 } else { 0.5 }
}

pub(super) fn selection(choice: Choice, table: &Table, painter: &mut dyn Painter) {
    let at = match choice {
        Choice::Pick(pick) => Some(table.board().layout.spots[pick.spot].point),
        _ => point_of(choice, table.board(), table.lookup()),
    };
    if let Some(at) = at {
        highlight(painter, Shape::Circle(at, ring_radius(choice)));
    }
}

pub(super) fn better(chosen: Move, table: &Table, painter: &mut dyn Painter) {
    if let Some(at) = point_of(Choice::Move(chosen), table.board(), table.lookup()) {
        ring(at, ring_radius(Choice::Move(chosen)), painter);
        painter.text("★", at + vec2(0.42, -0.42), Pen::bold(0.55, GOLD).outlined(INK));
    }
}
