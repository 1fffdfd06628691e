//! What stands on the land: settlements, cities, roads and the robber, and the picks that are suggested.

use super::land::TOKEN_OFFSET;
use super::palette::{GOLD, INK, ROBBER_ROW, hexagon, highlight, seat_color, sprite};
use crate::catan::rules::board::layout::{Layout, SpotInfo};
use crate::catan::rules::board::{Board, Settlement, hex};
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::state::PublicState;
use crate::catan::rules::ids::{Seat, Spot, Tile};
use crate::catan::rules::simulation::review::PickReview;
use crate::catan::rules::simulation::search::Candidate;
use crate::catan::view::scene::Scene;
use crate::catan::view::shortlist::Shortlist;
use crate::catan::view::words::games::counted_on;
use crate::engine::prelude::*;

const HOUSE: [Vec2; 5] = [vec2(0.0, -0.34), vec2(0.26, -0.09), vec2(0.26, 0.23), vec2(-0.26, 0.23), vec2(-0.26, -0.09)];
const CITY: [Vec2; 7] = [
    vec2(-0.16, -0.44),
    vec2(0.05, -0.25),
    vec2(0.05, -0.1),
    vec2(0.37, -0.1),
    vec2(0.37, 0.27),
    vec2(-0.37, 0.27),
    vec2(-0.37, -0.25),
];
/// How far along its edge a road is tapped.
const ROAD_HANDLE: f64 = 0.6;

pub(crate) fn road_handle(layout: &Layout, from: Spot, to: Spot) -> Vec2 {
    layout.spots[from].point.lerp(layout.spots[to].point, ROAD_HANDLE)
}

/// A piece's colour, and that of its edge and its letters.
#[derive(Clone, Copy)]
struct PieceColors {
    fill: Color,
    ink: Color,
    /// A road has as many dots as its seat's number, so that colour is not all that tells it from another's.
    dots: usize,
}

const SUGGESTED: PieceColors = PieceColors { fill: GOLD, ink: INK, dots: 0 };
const ASKED: PieceColors = PieceColors { fill: Color::WHITE, ink: INK, dots: 0 };

fn seat_colors(seat: Seat) -> PieceColors {
    PieceColors { fill: seat_color(seat), ink: Color::WHITE, dots: seat.number() }
}

fn road(layout: &Layout, ends: [Spot; 2], PieceColors { fill, ink, dots }: PieceColors, painter: &mut dyn Painter) {
    let [from, to] = ends.map(|end| layout.spots[end].point);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), ink, 0.23);
    painter.line(from.lerp(to, 0.14), to.lerp(from, 0.14), fill, 0.16);
    for dot in 0..dots {
        let along = 0.57 + (dot as f64 - (dots - 1) as f64 / 2.0) * (0.6 / dots as f64).min(0.14);
        painter.fill(Shape::Circle(from.lerp(to, along), 0.042), ink);
    }
}

fn building(outline: &[Vec2], label: &str, at: Vec2, scale: f64, colors: PieceColors, painter: &mut dyn Painter) {
    painter.push(at, scale, 1.0);
    painter.fill(Shape::Polygon(outline), colors.fill);
    painter.stroke(Shape::Polygon(outline), colors.ink, 0.05);
    painter.text(label, vec2(0.0, 0.03), Pen::bold(0.32, colors.ink));
    painter.pop();
}

fn settlement(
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

fn seat_label(seat: Seat) -> String {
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
    let Some(center) = tile.map(|tile| hex::center(layout.tiles[tile].hex)) else { return };
    painter.fill(Shape::Polygon(&hexagon(center, 0.95)), INK.alpha(0.3));
    sprite(painter, ROBBER_ROW, center - vec2(0.0, 0.46), 0.8);
}

/// Under review, the pieces that came after the pick are faint, and the better pick is gold.
pub(crate) fn draft(scene: &Scene, pick_review: Option<&PickReview>, painter: &mut dyn Painter) {
    let board = &scene.board;
    let layout = &scene.board.layout;
    let landing = if painter.theme().reduced_motion { 0.0 } else { scene.landing() };
    for (turn, &pick) in board.settled.iter().enumerate() {
        let seat = board.seat(turn).unwrap_or_default();
        let is_newest = turn + 1 == board.settled.len();
        let scale = if is_newest { 1.0 + 1.2 * landing * landing } else { 1.0 };
        let is_later = pick_review.is_some_and(|review| turn >= review.turn + review.own.picks.len());
        painter.push(Vec2::ZERO, 1.0, if is_later { 0.28 } else { 1.0 });
        settlement(layout, pick, &seat_label(seat), scale, seat_colors(seat), painter);
        painter.pop();
    }
    let Some(PickReview { turn, own, best, grade }) = pick_review else { return };
    let before = board.before(*turn);
    second_spot(&before, if grade.has_better_pick() { best } else { own }, painter);
    for pick in &own.picks {
        highlight(painter, Shape::Circle(layout.spots[pick.spot].point, 0.4));
    }
    for &pick in best.picks.iter().filter(|pick| grade.has_better_pick() && !own.picks.contains(pick)) {
        settlement(layout, pick, "★", 1.1, SUGGESTED, painter);
    }
    // The player's settlements are drawn again, because a gold piece may lie on them.
    for pick in &own.picks {
        building(&HOUSE, &seat_label(own.seat), layout.spots[pick.spot].point, 1.0, seat_colors(own.seat), painter);
    }
}

/// Outlines the second spot that a first pick counts on.
fn second_spot(before: &Board, candidate: &Candidate, painter: &mut dyn Painter) {
    let Some((spot, _)) = counted_on(before, candidate) else { return };
    let at = before.layout.spots[spot].point;
    painter.stroke(Shape::Circle(at, 0.36), INK, 0.13);
    painter.stroke(Shape::Circle(at, 0.36), GOLD, 0.07);
    painter.text("next", at + vec2(0.0, 0.36), Pen::bold(0.27, Color::WHITE).outlined(INK));
}

pub(crate) fn open_spots(board: &Board, visible: Rect, painter: &mut dyn Painter) {
    for (spot, &SpotInfo { point, .. }) in Spot::enumerate(&board.layout.spots) {
        if visible.contains(point) && board.is_open(spot) {
            painter.fill(Shape::Circle(point, 0.12), INK.alpha(0.5));
            painter.fill(Shape::Circle(point, 0.095), Color::WHITE);
        }
    }
}

/// Draws each listed pick's letter. The pick that is explained is larger, and has its road and its second spot.
pub(crate) fn suggestions(board: &Board, shortlist: &Shortlist, painter: &mut dyn Painter) {
    let layout = &board.layout;
    let Some(explained) = shortlist.explained() else { return };
    let (label, colors) = explained.letter.map_or(("?", ASKED), |letter| (letter, SUGGESTED));
    // The roads come first, so that none covers a letter.
    for pick in explained.picks {
        if let Some(towards) = pick.road {
            road(layout, [pick.spot, towards], colors, painter);
        }
    }
    // Pairs share their spots, so their letters would pile up.
    let others = shortlist.listed.iter().rev().filter(|shown| shown.picks.len() == 1).chain(&shortlist.best);
    for shown in others {
        for pick in shown.picks {
            let at = layout.spots[pick.spot].point;
            building(&HOUSE, shown.letter.unwrap_or_default(), at, 0.75, SUGGESTED, painter);
        }
    }
    if let Some(result) = explained.result {
        second_spot(board, result, painter);
    }
    for pick in explained.picks {
        building(&HOUSE, label, layout.spots[pick.spot].point, 1.15, colors, painter);
    }
}

/// Draws an arrow for each way in which a settlement's road could point, and the road if it has one.
pub(crate) fn road_choices(layout: &Layout, pick: Settlement, seat: Seat, painter: &mut dyn Painter) {
    for &towards in layout.spots[pick.spot].neighbours.iter().filter(|&&towards| pick.road != Some(towards)) {
        let at = road_handle(layout, pick.spot, towards);
        let ahead = (at - layout.spots[pick.spot].point).normalize() * 0.13;
        let arrow = [at + ahead * 1.5, at - ahead + ahead.perp() * 1.3, at - ahead - ahead.perp() * 1.3];
        painter.fill(Shape::Polygon(&arrow), Color::WHITE);
        painter.stroke(Shape::Polygon(&arrow), seat_color(seat), 0.05);
    }
    if let Some(towards) = pick.road {
        road(layout, [pick.spot, towards], seat_colors(seat), painter);
    }
}

pub(crate) fn pending_pick(layout: &Layout, pick: Settlement, seat: Seat, painter: &mut dyn Painter) {
    road_choices(layout, pick, seat, painter);
    building(&HOUSE, &seat_label(seat), layout.spots[pick.spot].point, 1.1, seat_colors(seat), painter);
}

/// Draws a turn of a replay. The tiles that were rolled light up, and what has just been built is larger.
pub(crate) fn game(board: &Board, now: &PublicState, before: &PublicState, painter: &mut dyn Painter) {
    let layout = &board.layout;
    let lookup = BoardLookup::of(board);
    let is_motion_reduced = painter.theme().reduced_motion;
    for (tile, face) in layout.tiles.iter().zip(&board.faces) {
        if now.roll == Some(face.number) && face.good().is_some() && !is_motion_reduced {
            painter.stroke(Shape::Circle(hex::center(tile.hex) + TOKEN_OFFSET, 0.38), Color::WHITE, 0.09);
        }
    }
    robber(layout, now.robber, painter);
    let seats = || board.seats().zip(now.pieces.seats.iter().zip(&before.pieces.seats));
    for (seat, (pieces, _)) in seats() {
        for from in pieces.reach {
            let ends = pieces.roads[from].map(|direction| lookup.spots[from].next[direction]);
            ends.filter(|&to| to > from).for_each(|to| road(layout, [from, to], seat_colors(seat), painter));
        }
    }
    for (seat, (pieces, earlier)) in seats() {
        let kinds = [(&HOUSE[..], pieces.settlements, earlier.settlements), (&CITY, pieces.cities, earlier.cities)];
        for (outline, spots, earlier) in kinds {
            for spot in spots {
                let scale = if earlier.contains(spot) || is_motion_reduced { 1.0 } else { 1.15 };
                building(outline, &seat_label(seat), layout.spots[spot].point, scale, seat_colors(seat), painter);
            }
        }
    }
}
