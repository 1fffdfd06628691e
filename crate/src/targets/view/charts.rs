//! The pictures around the screen: the minimap, where shots fell, the time for each target, and past rounds.

use super::art::{self, CHALK, FLOOR, GOLD, NIGHT, RED};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;
use crate::targets::rules::arena::Arena;
use crate::targets::rules::mode::{Goal, VIEW};
use crate::targets::rules::play::Play;
use crate::targets::rules::summary::Summary;

/// In radii.
const AIM_RANGE: f64 = 2.0;
const ROUNDS_SHOWN: usize = 20;

pub(crate) fn minimap(arena: &Arena, painter: &mut dyn Painter) {
    let (whole, view) = (Rect::at(Vec2::ZERO, arena.settings.size), Rect::at(arena.view, VIEW));
    let unit = whole.size().x / 160.0;
    painter.fill(Shape::Rect(painter.bounds()), Color::BLACK);
    painter.push_fit(whole.grown(4.0 * unit));
    painter.fill(Shape::Rect(whole), FLOOR.mix(NIGHT, 0.5));
    painter.fill(Shape::Rect(Rect { min: view.min.max(whole.min), max: view.max.min(whole.max) }), FLOOR.lighter(0.12));
    painter.stroke(Shape::Rect(view), CHALK, unit);
    for disc in &arena.targets {
        painter.fill(Shape::Circle(disc.center, disc.radius * 0.6 + 1.6 * unit), RED.lighter(0.3));
    }
    painter.pop();
}

/// In a drill, every move is turned to go from left to right.
pub(crate) fn aim(summary: &Summary, is_drill: bool, painter: &mut dyn Painter) {
    painter.push_fit(Rect::around(Vec2::ZERO, Vec2::splat(AIM_RANGE + 0.1)));
    painter.fill(Shape::Circle(Vec2::ZERO, AIM_RANGE + 0.1), FLOOR);
    art::target(painter, Vec2::ZERO, 1.0);
    painter.fill(Shape::Circle(Vec2::ZERO, 1.02), FLOOR.alpha(0.6));
    if is_drill {
        painter.line(vec2(-1.9, 0.0), vec2(-1.2, 0.0), CHALK, 0.06);
        painter.stroke(Shape::Line(&[vec2(-1.4, -0.18), vec2(-1.2, 0.0), vec2(-1.4, 0.18)]), CHALK, 0.06);
    }
    for mark in summary.marks.iter().filter(|mark| mark.offset.length() <= AIM_RANGE) {
        if mark.is_hit {
            painter.fill(Shape::Circle(mark.offset, 0.065), GOLD);
        } else {
            art::cross(painter, mark.offset, 0.08, Color::WHITE);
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

pub(crate) fn history(play: &Play, painter: &mut dyn Painter) {
    let scores = play.records.scores(&play.league());
    let Some(&best) = scores.iter().max() else {
        return placeholder(painter, "Your scores will appear here.");
    };
    let unit = if play.round.goal() == Some(Goal::Follow) { 1000 } else { 1 };
    let shown = &scores[scores.len().saturating_sub(ROUNDS_SHOWN)..];
    let chart = Chart::new(painter, 4.0, shown.len().max(8), best.div_ceil(unit).into());
    let muted = painter.theme().muted();
    for (slot, &score) in shown.iter().enumerate() {
        chart.bar(painter, slot, f64::from(score) / f64::from(unit), if score == best { RED } else { muted });
        if shown.len() <= 10 || (shown.len() - slot) % 2 == 1 {
            chart.label(painter, slot, &(score / unit).to_string());
        }
    }
}
