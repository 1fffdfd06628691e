//! The pictures around the screen: the minimap, where clicks fell, and past rounds.

use super::draw::target;
use super::palette::{FLOOR, INK, RED};
use crate::engine::chart::{Chart, placeholder};
use crate::engine::prelude::*;
use crate::targets::rules::mode::{Mode, VIEW};
use crate::targets::rules::records::Records;
use crate::targets::rules::round::{Click, Round};

/// A miss further from a target than this many radii was not aimed at it.
const AIM_RANGE: f64 = 2.0;
const ROUNDS_SHOWN: usize = 20;

pub(crate) fn minimap(round: &Round, painter: &mut dyn Painter) {
    let (arena, view) = (Rect::at(Vec2::ZERO, round.mode.arena()), Rect::at(round.view, VIEW));
    let unit = arena.size().x / 160.0;
    painter.fill(Shape::Rect(painter.bounds()), Color::BLACK);
    painter.push_fit(arena.grown(4.0 * unit));
    painter.fill(Shape::Rect(arena), FLOOR.darker(0.14));
    painter.fill(Shape::Rect(Rect { min: view.min.max(arena.min), max: view.max.min(arena.max) }), Color::WHITE);
    painter.stroke(Shape::Rect(view), INK, unit);
    for disc in &round.targets {
        painter.fill(Shape::Circle(disc.center, disc.radius * 0.6 + 1.6 * unit), RED);
    }
    painter.pop();
}

pub(crate) fn aim(clicks: &[Click], painter: &mut dyn Painter) {
    painter.push_fit(Rect::around(Vec2::ZERO, Vec2::splat(AIM_RANGE + 0.1)));
    painter.fill(Shape::Circle(Vec2::ZERO, AIM_RANGE), FLOOR);
    target(painter, Vec2::ZERO, 1.0);
    painter.fill(Shape::Circle(Vec2::ZERO, 1.02), FLOOR.alpha(0.55));
    for click in clicks {
        let Some(at) = click.offset.filter(|offset| offset.length() <= AIM_RANGE) else { continue };
        if click.hit.is_some() {
            painter.fill(Shape::Circle(at, 0.085), INK);
        } else {
            for arm in [vec2(0.08, 0.08), vec2(0.08, -0.08)] {
                painter.line(at - arm, at + arm, INK, 0.05);
            }
        }
    }
    painter.pop();
}

pub(crate) fn history(records: &Records, mode: Mode, painter: &mut dyn Painter) {
    let Some(best) = records.best(mode.id()) else {
        return placeholder(painter, "Your scores will appear here.");
    };
    let scores: Vec<u32> = records.scores(mode.id()).collect();
    let shown = &scores[scores.len().saturating_sub(ROUNDS_SHOWN)..];
    let chart = Chart::new(painter, 4.0, shown.len().max(8), best.into());
    let muted = painter.look().muted();
    for (slot, &score) in shown.iter().enumerate() {
        chart.bar(painter, slot, score.into(), if score == best { RED } else { muted });
        if shown.len() <= 14 || (shown.len() - slot) % 2 == 1 {
            chart.label(painter, slot, &score.to_string());
        }
    }
}
