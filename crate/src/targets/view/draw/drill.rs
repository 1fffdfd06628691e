//! The screens of Flick and Track, in the units of the field as it is shown.

use super::art::{self, GOLD, MINT, NIGHT, PALE_BLUE, RED};
use crate::engine::geometry::bounce;
use crate::engine::prelude::*;
use crate::targets::rules::drill::Drill;
use crate::targets::rules::ghost::replay::Replay;
use crate::targets::rules::mode::{DrillKind, DrillSettings};
use crate::targets::rules::round::Round;
use crate::targets::session::{Phase, Session};
use crate::targets::view::feedback::Feedback;
use crate::targets::view::orientation::Orientation;
use crate::targets::view::race::Race;
use crate::targets::view::words;

const TILE_SIZE: f64 = 60.0;
/// How long a new target takes to grow to its full size.
const GROW_MS: f64 = 110.0;
/// The hold ring lies this far outside its target, so that it shows around a fingertip.
const HOLD_RING_GAP: f64 = 34.0;
const HOLD_RING_FULL_MS: f64 = 4000.0;
const PATH_LENGTHS_MS: [u32; 3] = [2400, 1200, 500];

pub(crate) fn screen(
    session: &Session,
    drill: &Drill,
    orientation: Orientation,
    feedback: &Feedback,
    race: &Race,
    painter: &mut dyn Painter,
) {
    let area = Rect::at(Vec2::ZERO, orientation.shown_size());
    // Text is laid out around this point. In portrait, the menu covers the lower half between rounds.
    let anchor = vec2(area.center().x, if orientation == Orientation::Portrait { 215.0 } else { 290.0 });
    painter.push(Vec2::ZERO, painter.size().x / area.size().x, 1.0);
    art::floor(painter, area.size(), area, TILE_SIZE);
    match session.phase() {
        Phase::Start => start(session, drill.settings, anchor, painter),
        Phase::Playing => {
            race.draw(session.round(), area.size().x, painter);
            playing(drill, orientation, feedback, painter);
        }
        Phase::Paused => art::pause_screen(painter, area, anchor - vec2(0.0, 30.0), session.device()),
        Phase::Ending | Phase::Over => over(session, area, anchor, painter),
    }
    painter.pop();
}

pub(crate) fn replay(
    replay: &Replay,
    orientation: Orientation,
    feedback: &Feedback,
    device: Device,
    painter: &mut dyn Painter,
) {
    let Round::Drill(drill) = &replay.round else { return };
    let area = Rect::at(Vec2::ZERO, orientation.shown_size());
    painter.push(Vec2::ZERO, painter.size().x / area.size().x, 1.0);
    art::floor(painter, area.size(), area, TILE_SIZE);
    let caption = format!("Replay. {}", device.hint("to stop"));
    painter.text(&caption, vec2(area.center().x, 40.0), Pen::bold(24.0, PALE_BLUE).legible().within(570.0));
    playing(drill, orientation, feedback, painter);
    // The newer parts of the path are drawn over the older, so it fades towards its tail.
    let mut tip = None;
    for length_ms in PATH_LENGTHS_MS {
        let path = replay.path_since(drill.elapsed_ms.saturating_sub(length_ms));
        let path: Vec<_> = path.into_iter().map(|at| orientation.to_shown(at)).collect();
        painter.stroke(Shape::Line(&path), GOLD.alpha(0.35), 4.0);
        tip = tip.or(path.last().copied());
    }
    if let Some(tip) = tip {
        painter.fill(Shape::Circle(tip, 11.0), NIGHT);
        painter.fill(Shape::Circle(tip, 8.0), GOLD);
    }
    painter.pop();
}

fn start(session: &Session, settings: DrillSettings, anchor: Vec2, painter: &mut dyn Painter) {
    preview_targets(settings, anchor + vec2(0.0, 15.0), session.idle_ms(), painter);
    let title_pen = Pen::bold(96.0, Color::WHITE).outlined(NIGHT).within(560.0);
    painter.text(&words::round_name(session), anchor - vec2(0.0, 120.0), title_pen);
    hint(&session.device().hint("to start"), anchor, painter);
}

/// Draws a swaying row of targets that are as many, as large and as fast as the round's.
fn preview_targets(settings: DrillSettings, center: Vec2, idle_ms: u64, painter: &mut dyn Painter) {
    let idle_ms = if painter.theme().reduced_motion { 0 } else { idle_ms };
    let radius = settings.radius();
    let gaps = f64::from(settings.count - 1);
    let width = 540.0 - 2.0 * radius;
    let spacing = (3.0 * radius).min(width / gaps.max(1.0));
    let slack = (width - spacing * gaps).max(1.0);
    let sway = bounce(slack / 2.0 + f64::from(settings.speed) * idle_ms as f64 / 1000.0, slack) - slack / 2.0;
    for index in 0..settings.count {
        let x = sway + (f64::from(index) - gaps / 2.0) * spacing;
        art::target_with_shadow(painter, center + vec2(x, 0.0), radius);
    }
}

fn playing(drill: &Drill, orientation: Orientation, feedback: &Feedback, painter: &mut dyn Painter) {
    time_bar(drill, orientation.shown_size().x, painter);
    feedback.draw(painter);
    let radius = drill.settings.radius();
    for target in &drill.targets {
        let center = orientation.to_shown(target.center);
        let age_ms = drill.elapsed_ms - target.spawned_at_ms;
        if drill.kind == DrillKind::Track {
            hold_ring(center, radius + HOLD_RING_GAP, drill.tracking.hold_ms, painter);
        }
        let scale =
            if painter.theme().reduced_motion { 1.0 } else { (0.6 + 0.4 * f64::from(age_ms) / GROW_MS).min(1.0) };
        art::ripple(painter, center, radius, age_ms);
        art::target_with_shadow(painter, center, radius * scale);
    }
}

fn time_bar(drill: &Drill, full_width: f64, painter: &mut dyn Painter) {
    let fraction_left = f64::from(drill.time_left_ms()) / f64::from(drill.duration_ms());
    let color = if drill.time_left_ms() < 5000 { RED } else { PALE_BLUE.alpha(0.7) };
    painter.fill(Shape::Rect(Rect::new(0.0, 0.0, full_width * fraction_left, 6.0)), color);
}

/// The ring is thin while the pointer is off the target, and fills up as a hold goes on.
fn hold_ring(center: Vec2, radius: f64, hold_ms: u32, painter: &mut dyn Painter) {
    let ring = Shape::Circle(center, radius);
    if hold_ms == 0 {
        painter.stroke(ring, Color::WHITE.alpha(0.4), 2.0);
    } else {
        painter.fill(ring, MINT.alpha(0.25));
        painter.stroke(ring, MINT, 4.0);
        painter.stroke(Shape::Arc(center, radius, (f64::from(hold_ms) / HOLD_RING_FULL_MS).min(1.0)), MINT, 12.0);
    }
}

fn over(session: &Session, area: Rect, anchor: Vec2, painter: &mut dyn Painter) {
    painter.fill(Shape::Rect(area), NIGHT.alpha(0.6));
    let heading_at = anchor - vec2(0.0, 130.0);
    if session.is_new_best() {
        art::rays(painter, anchor, session.idle_ms(), PALE_BLUE.alpha(0.1));
        art::celebration(painter, area.size(), heading_at, session.idle_ms());
    } else {
        painter.text("Time is up", heading_at, Pen::bold(46.0, PALE_BLUE));
    }
    let score = words::score(session.setup().mode(), session.round().score());
    painter.text(&score, anchor, Pen::bold(140.0, Color::WHITE).outlined(NIGHT).within(560.0));
    if session.phase() == Phase::Over {
        let purpose = if session.next_routine_round().is_some() { "for the next step" } else { "to go again" };
        hint(&session.device().hint(purpose), anchor, painter);
    }
}

fn hint(text: &str, anchor: Vec2, painter: &mut dyn Painter) {
    painter.text(text, anchor + vec2(0.0, 135.0), Pen::bold(32.0, GOLD).outlined(NIGHT).legible().within(570.0));
}
