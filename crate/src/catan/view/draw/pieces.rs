//! What stands on the land: a draft, the picks that are suggested, and a game that is being watched.

use super::land::TOKEN_OFFSET;
use super::palette::{GOLD, INK, highlight, seat_color};
use super::shapes::{ASKED, HOUSE, SUGGESTED, building, built, road, robber, seat_colors, seat_label, settlement};
use crate::catan::rules::board::layout::{Layout, SpotInfo};
use crate::catan::rules::board::{Board, Settlement, hex};
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::state::PublicState;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::simulation::review::PickReview;
use crate::catan::rules::simulation::search::Candidate;
use crate::catan::view::scene::Scene;
use crate::catan::view::shortlist::Shortlist;
use crate::catan::view::words::games::counted_on;
use crate::engine::prelude::*;

/// How far along its edge a road is tapped.
const ROAD_HANDLE: f64 = 0.6;

pub(crate) fn road_handle(layout: &Layout, from: Spot, to: Spot) -> Vec2 {
    layout.spots[from].point.lerp(layout.spots[to].point, ROAD_HANDLE)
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
    let was_there = |spot| {
        let is_city = |public: &PublicState| public.pieces.seats.iter().any(|pieces| pieces.cities.contains(spot));
        before.pieces.built.contains(spot) && is_city(before) == is_city(now)
    };
    built(layout, &lookup, &now.pieces, &|spot| if was_there(spot) || is_motion_reduced { 1.0 } else { 1.15 }, painter);
}
