//! The screens of Classic and its variants. On touch, the panel lays a button over the screen in place of a key's hint.

use super::art::{self, GOLD, MINT, NIGHT, RED};
use crate::engine::geometry::bounce;
use crate::engine::prelude::*;
use crate::targets::rules::arena::Arena;
use crate::targets::rules::mode::VIEW_SIZE;
use crate::targets::session::{Phase, Session};
use crate::targets::view::feedback::Feedback;

const BEYOND_WALL: Color = Color::hex(0x39405c);
const LOW_TIME: Color = Color::hex(0xff8078);

pub(crate) const START_TARGET_RADIUS: f64 = 50.0;
const WALL_WIDTH: f64 = 44.0;
/// If this were a multiple of the scrolling step, the floor would seem to stand still.
const TILE_SIZE: f64 = 100.0;
const SCREEN: Rect = Rect::new(0.0, 0.0, VIEW_SIZE.x, VIEW_SIZE.y);

/// Where the target that bounces around the start screen is.
pub(crate) fn start_target_center(idle_ms: u64) -> Vec2 {
    let travelled = vec2(90.0, 40.0) + vec2(0.19, 0.14) * idle_ms as f64;
    let span = VIEW_SIZE - 2.0 * START_TARGET_RADIUS;
    vec2(bounce(travelled.x, span.x), bounce(travelled.y, span.y)) + START_TARGET_RADIUS
}

pub(crate) fn screen(session: &Session, arena: &Arena, feedback: &Feedback, painter: &mut dyn Painter) {
    painter.push(Vec2::ZERO, painter.size().x / VIEW_SIZE.x, 1.0);
    match session.phase() {
        Phase::Start => start(session, painter),
        Phase::Playing => playing(arena, feedback, painter),
        Phase::Paused => art::pause_screen(painter, SCREEN, vec2(400.0, 265.0), session.device()),
        Phase::Ending | Phase::Over => over(session, painter),
    }
    painter.pop();
}

fn start(session: &Session, painter: &mut dyn Painter) {
    art::floor(painter, VIEW_SIZE, SCREEN, TILE_SIZE);
    art::target(painter, start_target_center(session.idle_ms()), START_TARGET_RADIUS);
    painter.text("Targets", vec2(400.0, 235.0), Pen::bold(116.0, Color::WHITE).outlined(NIGHT));
    if session.device() == Device::Mouse {
        painter.text("Press P to play", vec2(400.0, 370.0), Pen::bold(36.0, GOLD).outlined(NIGHT).legible());
    }
}

fn playing(arena: &Arena, feedback: &Feedback, painter: &mut dyn Painter) {
    let view = Rect::at(arena.view_corner, VIEW_SIZE);
    let bounds = Rect::at(Vec2::ZERO, arena.settings.size);
    painter.push(-arena.view_corner, 1.0, 1.0);
    if !bounds.contains(view.min) || !bounds.contains(view.max) {
        painter.fill(Shape::Rect(view), BEYOND_WALL);
        painter.fill(Shape::Rect(bounds.grown(WALL_WIDTH)), Color::BLACK);
        painter.stroke(Shape::Rect(bounds), GOLD, 6.0);
    }
    art::floor(painter, bounds.size(), view, TILE_SIZE);
    // The readouts go under the targets, so that they hide none.
    readouts(arena, feedback, painter);
    for target in arena.targets.iter().filter(|target| view.grown(target.radius + 30.0).contains(target.center)) {
        art::ripple(painter, target.center, target.radius, arena.elapsed_ms - target.spawned_at_ms);
        art::target_with_shadow(painter, target.center, target.radius);
    }
    feedback.draw(painter);
    painter.pop();
}

fn readouts(arena: &Arena, feedback: &Feedback, painter: &mut dyn Painter) {
    let mut write = |text: &str, x, y, color| {
        painter.text(text, arena.view_corner + vec2(x, y), Pen::bold(34.0, color).left().outlined(NIGHT).legible());
    };
    let seconds = arena.time_left_ms() / 1000;
    write(&format!("Time: {seconds}"), 28.0, 42.0, if seconds < 5 { LOW_TIME } else { Color::WHITE });
    write(&format!("Score: {}", arena.score), 28.0, 558.0, Color::WHITE);
    if feedback.shows_bonus(arena) {
        write("+1 s", 220.0, 42.0, MINT);
    }
}

fn over(session: &Session, painter: &mut dyn Painter) {
    let center = vec2(400.0, 260.0);
    painter.fill(Shape::Rect(SCREEN), RED);
    if session.is_new_best() {
        art::rays(painter, center, session.idle_ms(), GOLD.alpha(0.16));
        art::celebration(painter, VIEW_SIZE, vec2(400.0, 85.0), session.idle_ms());
    } else {
        for radius in [170.0, 290.0, 410.0] {
            painter.stroke(Shape::Circle(center, radius), Color::BLACK.alpha(0.07), 60.0);
        }
    }
    let score = session.round().score();
    painter.text("Game over", vec2(400.0, 200.0), Pen::bold(92.0, Color::WHITE));
    painter.text(&format!("Final score: {score}"), vec2(400.0, 315.0), Pen::bold(52.0, Color::WHITE));
    if session.device() == Device::Mouse {
        painter.text("Press S to play again", vec2(400.0, 420.0), Pen::new(32.0, Color::WHITE).legible());
    }
}
