//! The screens of Flick and Track, in the units of the field as it is turned.

use super::art::{self, CHALK, GOLD, MINT, NIGHT, RED};
use super::show::Show;
use super::words;
use crate::engine::geometry::bounce;
use crate::engine::prelude::*;
use crate::targets::rules::drill::Drill;
use crate::targets::rules::field::Turn;
use crate::targets::rules::mode::{Goal, Tuning};
use crate::targets::rules::play::{Phase, Play};

const TILE: f64 = 60.0;
const GROWING_MS: f64 = 110.0;
/// Wide enough to show around a fingertip.
const HALO: f64 = 34.0;

pub(crate) fn screen(play: &Play, drill: &Drill, turn: Turn, show: &Show, painter: &mut dyn Painter) {
    let area = Rect::at(Vec2::ZERO, turn.size());
    // Upright, the panel covers the lower half between rounds.
    let focus = vec2(area.center().x, if turn == Turn::Upright { 215.0 } else { 290.0 });
    painter.push(Vec2::ZERO, painter.size().x / area.size().x, 1.0);
    art::floor(painter, area.size(), area, TILE);
    match play.phase {
        Phase::Start => start(play, drill.tuning, focus, painter),
        Phase::Playing if play.paused => art::pause(painter, area, focus - vec2(0.0, 30.0), play.device),
        Phase::Playing => playing(drill, turn, show, painter),
        Phase::Over => over(play, area, focus, painter),
    }
    painter.pop();
}

fn hint(painter: &mut dyn Painter, focus: Vec2, device: Device, purpose: &str) {
    let text = device.hint(purpose);
    painter.text(&text, focus + vec2(0.0, 135.0), Pen::bold(32.0, GOLD).outlined(NIGHT).legible().within(570.0));
}

/// Its targets are as many, as large and as fast as the round's.
fn start(play: &Play, tuning: Tuning, focus: Vec2, painter: &mut dyn Painter) {
    let (radius, gaps) = (tuning.radius(), f64::from(tuning.count - 1));
    let width = 540.0 - 2.0 * radius;
    let spacing = (3.0 * radius).min(width / gaps.max(1.0));
    let (slack, idle_ms) =
        ((width - spacing * gaps).max(1.0), if painter.theme().reduced_motion { 0 } else { play.idle_ms });
    let sway = bounce(slack / 2.0 + f64::from(tuning.speed) * idle_ms as f64 / 1000.0, slack) - slack / 2.0;
    for place in 0..tuning.count {
        art::standing_target(painter, focus + vec2(sway + (f64::from(place) - gaps / 2.0) * spacing, 15.0), radius);
    }
    let title = Pen::bold(96.0, Color::WHITE).outlined(NIGHT).within(560.0);
    painter.text(&words::name(play.setup), focus - vec2(0.0, 120.0), title);
    hint(painter, focus, play.device, "to start");
}

fn playing(drill: &Drill, turn: Turn, show: &Show, painter: &mut dyn Painter) {
    let time_left = f64::from(drill.time_left_ms()) / f64::from(drill.length_ms());
    let color = if drill.time_left_ms() < 5000 { RED } else { CHALK.alpha(0.7) };
    painter.fill(Shape::Rect(Rect::new(0.0, 0.0, turn.size().x * time_left, 6.0)), color);
    show.draw(painter);
    let radius = drill.tuning.radius();
    for target in &drill.targets {
        let (center, age_ms) = (turn.show(target.center), drill.elapsed_ms - target.born_ms);
        if drill.goal == Goal::Follow {
            halo(painter, center, radius, drill.tracking.hold_ms);
        }
        let grown =
            if painter.theme().reduced_motion { 1.0 } else { (0.6 + 0.4 * f64::from(age_ms) / GROWING_MS).min(1.0) };
        art::ripple(painter, center, radius, age_ms);
        art::standing_target(painter, center, radius * grown);
    }
}

/// Thin while the pointer is off the target. It fills up as a hold goes on.
fn halo(painter: &mut dyn Painter, center: Vec2, radius: f64, hold_ms: u32) {
    let ring = Shape::Circle(center, radius + HALO);
    if hold_ms == 0 {
        return painter.stroke(ring, Color::WHITE.alpha(0.4), 2.0);
    }
    painter.fill(ring, MINT.alpha(0.25));
    painter.stroke(ring, MINT, 4.0);
    painter.stroke(Shape::Arc(center, radius + HALO, (f64::from(hold_ms) / 4000.0).min(1.0)), MINT, 12.0);
}

fn over(play: &Play, area: Rect, focus: Vec2, painter: &mut dyn Painter) {
    painter.fill(Shape::Rect(area), NIGHT.alpha(0.6));
    let top = focus - vec2(0.0, 130.0);
    if play.is_new_best() {
        art::rays(painter, focus, play.idle_ms, CHALK.alpha(0.1));
        art::celebration(painter, area.size(), top, play.idle_ms);
    } else {
        painter.text("Time is up", top, Pen::bold(46.0, CHALK));
    }
    let score = words::score(play.setup.mode(), play.round.score());
    painter.text(&score, focus, Pen::bold(140.0, Color::WHITE).outlined(NIGHT).within(560.0));
    if !play.is_settling() {
        hint(painter, focus, play.device, "to go again");
    }
}
