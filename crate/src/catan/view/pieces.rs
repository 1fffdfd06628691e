//! What stands on the land: settlements, cities, roads and the robber, and the picks that are suggested.

use super::palette::{GOLD, INK, ROBBER_ROW, hexagon, highlight, seat_color, sprite};
use super::scene::Scene;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::island::Island;
use crate::catan::rules::game::state::Open;
use crate::catan::rules::hex;
use crate::catan::rules::layout::Layout;
use crate::catan::rules::review::Verdict;
use crate::engine::prelude::*;

const HOUSE: [Vec2; 5] = [vec2(0.0, -0.34), vec2(0.26, -0.09), vec2(0.26, 0.23), vec2(-0.26, 0.23), vec2(-0.26, -0.09)];
const CITY: [Vec2; 7] = [
    vec2(-0.16, -0.48),
    vec2(0.05, -0.25),
    vec2(0.05, -0.1),
    vec2(0.37, -0.1),
    vec2(0.37, 0.27),
    vec2(-0.37, 0.27),
    vec2(-0.37, -0.25),
];
/// How far along its side a road is tapped.
const ROAD_HANDLE: f64 = 0.6;

pub(crate) fn road_handle(layout: &Layout, from: usize, to: usize) -> Vec2 {
    layout.spots[from].point.lerp(layout.spots[to].point, ROAD_HANDLE)
}

/// A piece's colour, and that of its edge and its letters.
#[derive(Clone, Copy)]
struct Livery {
    fill: Color,
    ink: Color,
}

const SUGGESTED: Livery = Livery { fill: GOLD, ink: INK };

fn livery(seat: usize) -> Livery {
    Livery { fill: seat_color(seat), ink: Color::WHITE }
}

fn road(layout: &Layout, ends: [usize; 2], Livery { fill, ink }: Livery, painter: &mut dyn Painter) {
    let [from, to] = ends.map(|end| layout.spots[end].point);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), ink, 0.21);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), fill, 0.14);
}

fn building(outline: &[Vec2], label: &str, at: Vec2, scale: f64, livery: Livery, painter: &mut dyn Painter) {
    painter.push(at, scale, 1.0);
    painter.fill(Shape::Polygon(outline), livery.fill);
    painter.stroke(Shape::Polygon(outline), livery.ink, 0.05);
    painter.text(label, vec2(0.0, 0.03), Pen::bold(0.32, livery.ink));
    painter.pop();
}

fn settlement(layout: &Layout, pick: Settlement, label: &str, scale: f64, livery: Livery, painter: &mut dyn Painter) {
    if let Some(towards) = pick.road {
        road(layout, [pick.spot, towards], livery, painter);
    }
    building(&HOUSE, label, layout.spots[pick.spot].point, scale, livery, painter);
}

fn seat_label(seat: usize) -> String {
    (seat + 1).to_string()
}

pub(crate) fn seat_icon(seat: usize, painter: &mut dyn Painter) {
    let size = painter.size();
    building(&HOUSE, &seat_label(seat % 6), size * vec2(0.5, 0.58), size.y * 1.5, livery(seat), painter);
}

pub(crate) fn robber(layout: &Layout, tile: Option<usize>, painter: &mut dyn Painter) {
    let Some(center) = tile.map(|tile| hex::center(layout.tiles[tile].hex)) else { return };
    painter.fill(Shape::Polygon(&hexagon(center, 0.95)), INK.alpha(0.45));
    sprite(painter, ROBBER_ROW, center - vec2(0.0, 0.25), 0.95);
}

/// Under review, the pieces that came after the pick are faint, and the better pick is gold.
pub(crate) fn draft(scene: &Scene, verdict: Option<&Verdict>, painter: &mut dyn Painter) {
    let (board, layout) = (&scene.board, &scene.board.layout);
    let landing = if painter.theme().reduced_motion { 0.0 } else { scene.landing() };
    for (turn, &pick) in board.settled.iter().enumerate() {
        let (seat, is_newest) = (board.seat(turn).unwrap_or(0), turn + 1 == board.settled.len());
        let scale = if is_newest { 1.0 + 1.2 * landing * landing } else { 1.0 };
        painter.push(Vec2::ZERO, 1.0, if verdict.is_some_and(|verdict| turn > verdict.turn) { 0.28 } else { 1.0 });
        settlement(layout, pick, &seat_label(seat), scale, livery(seat), painter);
        painter.pop();
    }
    let Some(verdict) = verdict else { return };
    let (own, best) = (board.settled[verdict.turn], verdict.best_pick);
    highlight(painter, Shape::Circle(layout.spots[own.spot].point, 0.46));
    match best.road.filter(|_| verdict.grade.has_a_better()) {
        Some(towards) if best.spot == own.spot => road(layout, [own.spot, towards], SUGGESTED, painter),
        Some(_) => settlement(layout, best, "★", 1.2, SUGGESTED, painter),
        None => {}
    }
    // The gold road may end on it.
    let seat = board.seat(verdict.turn).unwrap_or(0);
    building(&HOUSE, &seat_label(seat), layout.spots[own.spot].point, 1.0, livery(seat), painter);
}

pub(crate) fn open_spots(board: &Board, visible: Rect, painter: &mut dyn Painter) {
    for (index, spot) in board.layout.spots.iter().enumerate() {
        if visible.contains(spot.point) && board.is_open(index) {
            painter.fill(Shape::Circle(spot.point, 0.12), INK.alpha(0.5));
            painter.fill(Shape::Circle(spot.point, 0.095), Color::WHITE);
        }
    }
}

/// The lesser picks are smaller, and leave their roads to the panel.
pub(crate) fn suggestions(layout: &Layout, picks: &[Settlement], painter: &mut dyn Painter) {
    for pick in picks.iter().take(3) {
        pick.road.inspect(|&towards| road(layout, [pick.spot, towards], SUGGESTED, painter));
    }
    for (rank, (pick, letter)) in picks.iter().zip(["A", "B", "C", "D", "E"]).enumerate().rev() {
        let scale = if rank < 3 { 0.9 } else { 0.72 };
        building(&HOUSE, letter, layout.spots[pick.spot].point, scale, SUGGESTED, painter);
    }
}

/// The places for a settlement's road, and the settlement over them.
pub(crate) fn road_choices(layout: &Layout, pick: Settlement, seat: usize, painter: &mut dyn Painter) {
    for &towards in layout.spots[pick.spot].neighbours.iter().filter(|&&towards| pick.road != Some(towards)) {
        let at = road_handle(layout, pick.spot, towards);
        let ahead = (at - layout.spots[pick.spot].point).normalize() * 0.13;
        let arrow = [at + ahead * 1.5, at - ahead + ahead.perp() * 1.3, at - ahead - ahead.perp() * 1.3];
        painter.fill(Shape::Polygon(&arrow), Color::WHITE);
        painter.stroke(Shape::Polygon(&arrow), seat_color(seat), 0.05);
    }
    if let Some(towards) = pick.road {
        road(layout, [pick.spot, towards], livery(seat), painter);
    }
}

pub(crate) fn in_hand(layout: &Layout, pick: Settlement, seat: usize, painter: &mut dyn Painter) {
    road_choices(layout, pick, seat, painter);
    building(&HOUSE, &seat_label(seat), layout.spots[pick.spot].point, 1.1, livery(seat), painter);
}

/// A turn of a game. The tiles that were rolled light up, and what has just been built is large.
pub(crate) fn game(board: &Board, now: &Open, before: &Open, painter: &mut dyn Painter) {
    let (layout, island, is_calm) = (&board.layout, Island::of(board), painter.theme().reduced_motion);
    for (tile, face) in layout.tiles.iter().zip(&board.faces) {
        if now.roll == Some(face.number) && face.good().is_some() && !is_calm {
            painter.stroke(Shape::Circle(hex::center(tile.hex) + vec2(0.0, 0.27), 0.38), Color::WHITE, 0.09);
        }
    }
    robber(layout, now.robber, painter);
    let seats = || now.land.seats.iter().zip(&before.land.seats).take(board.players).enumerate();
    for (seat, (pieces, _)) in seats() {
        for from in pieces.reach {
            let ends = pieces.roads[from].map(|way| island.sites[from].next[way]);
            ends.filter(|&to| to > from).for_each(|to| road(layout, [from, to], livery(seat), painter));
        }
    }
    for (seat, (pieces, earlier)) in seats() {
        let kinds = [(&HOUSE[..], pieces.settlements, earlier.settlements), (&CITY, pieces.cities, earlier.cities)];
        for (outline, spots, earlier) in kinds {
            for spot in spots {
                let scale = if earlier.has(spot) || is_calm { 1.0 } else { 1.35 };
                building(outline, &seat_label(seat), layout.spots[spot].point, scale, livery(seat), painter);
            }
        }
    }
}
