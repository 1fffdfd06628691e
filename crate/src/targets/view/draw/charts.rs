//! The pictures around the screen: the minimap, where shots fell, the time for each target, and past rounds.

use super::art::{self, FLOOR, GOLD, NIGHT, PALE_BLUE, RED};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;
use crate::targets::rules::analysis::AimPoint;
use crate::targets::rules::arena::Arena;
use crate::targets::rules::mode::{DrillKind, VIEW_SIZE};
use crate::targets::session::Session;

/// The aim chart leaves out shots that are further than this from the centre.
const AIM_RANGE_IN_RADII: f64 = 2.0;
const ROUNDS_SHOWN: usize = 20;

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
    // Track scores milliseconds, and is charted in seconds.
    let score_per_unit = if session.round().drill_kind() == Some(DrillKind::Track) { 1000 } else { 1 };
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
