//! Marks the spots that have produced the most of each resource, with its picture and its count.

use super::palette::{CREAM, INK, sprite};
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::board::face::all_goods;
use crate::catan::rules::board::hex;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::ids::{Good, Spot};
use crate::engine::diagnostic::grouped;
use crate::engine::prelude::*;

/// Half the size of a mark with a count, and the radius of one without.
const HALF_SIZE: Vec2 = vec2(0.47, 0.4);
const TIE_RADIUS: f64 = 0.19;

struct Mark {
    spot: Spot,
    good: Good,
    /// Of several spots that tie, only one shows the count.
    count: Option<String>,
}

fn short_count(count: u64) -> String {
    match count {
        ..100_000 => grouped(count),
        100_000..1_000_000 => format!("{}k", count / 1000),
        1_000_000..100_000_000 => format!("{}.{}M", count / 1_000_000, count / 100_000 % 10),
        _ => format!("{}M", count / 1_000_000),
    }
}

fn marks(analysis: &Analysis) -> Vec<Mark> {
    let marks_at = |spot: &&Spot| analysis.most.iter().filter(|leaders| leaders.contains(spot)).count();
    let mut marks = Vec::new();
    for good in all_goods() {
        let leaders = &analysis.most[good];
        let roomiest = leaders.iter().min_by_key(marks_at);
        let count = |spot: Spot| short_count(analysis.spots[spot].counts[good]);
        marks.extend(leaders.iter().map(|&spot| Mark {
            spot,
            good,
            count: (Some(&spot) == roomiest).then(|| count(spot)),
        }));
    }
    marks.sort_by_key(|mark| mark.spot);
    marks
}

/// `enlargement` keeps the marks readable on a board that is shown very small.
pub(crate) fn draw(layout: &Layout, analysis: &Analysis, enlargement: f64, painter: &mut dyn Painter) {
    for leaders in &analysis.most {
        for &spot in leaders {
            for &next in layout.spots[spot].neighbours.iter().filter(|&next| *next > spot && leaders.contains(next)) {
                painter.line(layout.spots[spot].point, layout.spots[next].point, INK, 0.06);
            }
        }
    }
    for together in marks(analysis).chunk_by(|a, b| a.spot == b.spot) {
        let spot = &layout.spots[together[0].spot];
        // Marks that share a spot line up between the tokens, which lie above it or else at its sides.
        let has_token_above = spot.tiles.iter().any(|&tile| hex::center(layout.tiles[tile].hex).y < spot.point.y - 0.9);
        let axis = if has_token_above { Vec2::X } else { Vec2::Y };
        let half_length = |mark: &Mark| if mark.count.is_some() { HALF_SIZE.dot(axis) } else { TIE_RADIUS };
        let half_row: f64 = together.iter().map(half_length).sum();
        painter.push(spot.point, enlargement * (0.85 / half_row).min(1.0), 1.0);
        let mut start = -half_row;
        for mark in together {
            draw_mark(mark, axis * (start + half_length(mark)), painter);
            start += 2.0 * half_length(mark);
        }
        painter.pop();
    }
}

fn draw_mark(mark: &Mark, at: Vec2, painter: &mut dyn Painter) {
    let row = mark.good.resource() as u32;
    let Some(count) = &mark.count else {
        painter.fill(Shape::Circle(at, TIE_RADIUS), INK);
        painter.fill(Shape::Circle(at, TIE_RADIUS - 0.025), CREAM);
        return sprite(painter, row, at, 0.27);
    };
    // A pale rim parts the mark from the tiles' own pictures.
    painter.fill(Shape::Rounded(Rect::around(at, HALF_SIZE + 0.04), 0.18), Color::WHITE);
    painter.fill(Shape::Rounded(Rect::around(at, HALF_SIZE), 0.14), INK);
    painter.fill(Shape::Rounded(Rect::around(at - vec2(0.0, 0.155), vec2(HALF_SIZE.x - 0.04, 0.205)), 0.1), CREAM);
    sprite(painter, row, at - vec2(0.0, 0.155), 0.4);
    painter.text(count, at + vec2(0.0, 0.235), Pen::bold(0.29, Color::WHITE).within(2.0 * HALF_SIZE.x - 0.08));
}
