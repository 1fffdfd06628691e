//! The pictures around the screen: the minimap, where shots fell, the time for each target, past rounds and past days.

use super::art::{self, FLOOR, GOLD, MINT, NIGHT, PALE_BLUE, RED};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;
use crate::targets::rules::analysis::AimPoint;
use crate::targets::rules::arena::Arena;
use crate::targets::rules::mode::{DrillKind, VIEW_SIZE};
use crate::targets::rules::training::ranks::{Ladder, RANKS};
use crate::targets::session::Session;
use crate::targets::view::ranks;

/// The aim chart leaves out shots that are further than this from the centre.
const AIM_RANGE_IN_RADII: f64 = 2.0;
const ROUNDS_SHOWN: usize = 20;
const DAYS_SHOWN: usize = 30;

pub(crate) fn minimap(arena: &Arena, painter: &mut dyn Painter) {
    let bounds = Rect::at(Vec2::ZERO, arena.settings.size);
    let view = Rect::at(arena.view_corner, VIEW_SIZE);
    let unit = bounds.size().x / 160.0;
    painter.fill(Shape::Rect(painter.bounds()), Color::BLACK);
    painter.push_fit(bounds.grown(4.0 * unit));
    painter.fill(Shape::Rect(bounds), FLOOR.mix(NIGHT, 0.5));
    let floor_in_view = Rect { min: view.min.max(bounds.min), max: view.max.min(bounds.max) };
    painter.fill(Shape::Rect(floor_in_view), FLOOR.lighter(0.12));
    painter.stroke(Shape::Rect(view), PALE_BLUE, unit);
    for target in &arena.targets {
        painter.fill(Shape::Circle(target.center, target.radius * 0.6 + 1.6 * unit), RED.lighter(0.3));
    }
    painter.pop();
}

/// A drill's points are turned so that every move goes from left to right, which an arrow shows.
pub(crate) fn aim(points: &[AimPoint], is_drill: bool, painter: &mut dyn Painter) {
    painter.push_fit(Rect::around(Vec2::ZERO, Vec2::splat(AIM_RANGE_IN_RADII + 0.1)));
    painter.fill(Shape::Circle(Vec2::ZERO, AIM_RANGE_IN_RADII + 0.1), FLOOR);
    art::target(painter, Vec2::ZERO, 1.0);
    painter.fill(Shape::Circle(Vec2::ZERO, 1.02), FLOOR.alpha(0.6));
    if is_drill {
        painter.line(vec2(-1.9, 0.0), vec2(-1.2, 0.0), PALE_BLUE, 0.06);
        painter.stroke(Shape::Line(&[vec2(-1.4, -0.18), vec2(-1.2, 0.0), vec2(-1.4, 0.18)]), PALE_BLUE, 0.06);
    }
    for point in points.iter().filter(|point| point.offset.length() <= AIM_RANGE_IN_RADII) {
        if point.is_hit {
            painter.fill(Shape::Circle(point.offset, 0.065), GOLD);
        } else {
            art::cross(painter, point.offset, 0.08, Color::WHITE);
        }
    }
    painter.pop();
}

pub(crate) fn times(times_ms: &[u32], painter: &mut dyn Painter) {
    let Some(&longest) = times_ms.iter().max() else {
        return placeholder(painter, "No target was hit.");
    };
    let chart = Chart::new(painter, 4.0, times_ms.len().max(8), longest.into());
    let muted = painter.theme().muted();
    for (slot, &ms) in times_ms.iter().enumerate() {
        chart.bar(painter, slot, ms.into(), muted);
    }
}

pub(crate) fn history(session: &Session, painter: &mut dyn Painter) {
    let scores = session.records().scores(session.category());
    let Some(&best) = scores.iter().max() else {
        return placeholder(painter, "Your scores will appear here.");
    };
    let score_per_unit = score_per_unit(session);
    let shown = &scores[scores.len().saturating_sub(ROUNDS_SHOWN)..];
    let chart = Chart::new(painter, 4.0, shown.len().max(8), best.div_ceil(score_per_unit).into());
    let muted = painter.theme().muted();
    for (slot, &score) in shown.iter().enumerate() {
        let height = f64::from(score) / f64::from(score_per_unit);
        chart.bar(painter, slot, height, if score == best { RED } else { muted });
        // Where the bars are narrow, only every other one has a label, counting from the newest.
        if shown.len() <= 10 || (shown.len() - slot) % 2 == 1 {
            chart.label(painter, slot, &(score / score_per_unit).to_string());
        }
    }
}

/// The best score of each of the last days on which there was a round, with the ranks that are near.
pub(crate) fn days(session: &Session, utc_offset_minutes: i32, painter: &mut dyn Painter) {
    let Some(ladder) = Ladder::of(session.category()) else { return };
    let days: Vec<_> = session.records().best_by_day(session.category(), utc_offset_minutes).into_iter().collect();
    let shown = &days[days.len().saturating_sub(DAYS_SHOWN)..];
    let best = shown.iter().map(|&(_, score)| score).max().unwrap_or(0);
    let next_rank = ladder.earned(best).min(RANKS - 1);
    let score_per_unit = score_per_unit(session);
    let slots = shown.len().max(7);
    let chart = Chart::new(painter, 58.0, slots, best.max(ladder.0[next_rank]).div_ceil(score_per_unit).into());
    let point = |slot, score: u32| chart.point(slot, f64::from(score) / f64::from(score_per_unit));
    let mut lowest_label_y = f64::MIN;
    for rank in (0..=next_rank).rev() {
        let [from, to] = [0, slots - 1].map(|slot| point(slot, ladder.0[rank]));
        painter.line(from, to, ranks::color(rank).alpha(0.6), 1.0);
        if to.y > lowest_label_y + 11.0 {
            painter.text(ranks::NAMES[rank], vec2(painter.size().x, to.y), Pen::new(11.0, ranks::color(rank)).right());
            lowest_label_y = to.y;
        }
    }
    let line: Vec<_> = shown.iter().enumerate().map(|(slot, &(_, score))| point(slot, score)).collect();
    painter.stroke(Shape::Line(&line), MINT, 2.0);
    for (slot, (day, _)) in shown.iter().enumerate() {
        painter.fill(Shape::Circle(line[slot], 3.5), MINT);
        if (shown.len() - 1 - slot).is_multiple_of(slots.div_ceil(5)) {
            chart.label(painter, slot, &day.short_name());
        }
    }
}

/// Track scores milliseconds, and is charted in seconds.
fn score_per_unit(session: &Session) -> u32 {
    if session.round().drill_kind() == Some(DrillKind::Track) { 1000 } else { 1 }
}
