//! The three screens of Classic and its variants. On touch, a button over the screen takes the place of a key's hint.

use super::art::{self, GOLD, MINT, NIGHT, RED};
use super::show::Show;
use crate::engine::prelude::*;
use crate::targets::rules::arena::{Arena, BOUNCER_RADIUS, bouncer};
use crate::targets::rules::mode::VIEW;
use crate::targets::rules::play::{Phase, Play};

const BEYOND_WALL: Color = Color::hex(0x39405c);
const ALARM: Color = Color::hex(0xff8078);

const WALL: f64 = 44.0;
/// Not a multiple of a scrolling step, or the floor would seem to stand still.
const TILE: f64 = 100.0;
const VIEW_AREA: Rect = Rect::new(0.0, 0.0, VIEW.x, VIEW.y);

pub(crate) fn screen(play: &Play, arena: &Arena, show: &Show, painter: &mut dyn Painter) {
    painter.push(Vec2::ZERO, painter.size().x / VIEW.x, 1.0);
    match play.phase {
        Phase::Start => start(play, painter),
        Phase::Playing if play.paused => art::pause(painter, VIEW_AREA, vec2(400.0, 265.0), play.device),
        Phase::Playing => playing(arena, show, painter),
        Phase::Over => over(play, painter),
    }
    painter.pop();
}

fn start(play: &Play, painter: &mut dyn Painter) {
    art::floor(painter, VIEW, VIEW_AREA, TILE);
    art::target(painter, bouncer(play.idle_ms), BOUNCER_RADIUS);
    painter.text("Targets", vec2(400.0, 235.0), Pen::bold(116.0, Color::WHITE).outlined(NIGHT));
    if play.device == Device::Mouse {
        painter.text("Press P to play", vec2(400.0, 370.0), Pen::bold(36.0, GOLD).outlined(NIGHT).legible());
    }
}

fn over(play: &Play, painter: &mut dyn Painter) {
    painter.fill(Shape::Rect(VIEW_AREA), RED);
    if play.is_new_best() {
        art::rays(painter, vec2(400.0, 260.0), play.idle_ms, GOLD.alpha(0.16));
        art::celebration(painter, VIEW, vec2(400.0, 85.0), play.idle_ms);
    } else {
        for radius in [170.0, 290.0, 410.0] {
            painter.stroke(Shape::Circle(vec2(400.0, 260.0), radius), Color::BLACK.alpha(0.07), 60.0);
        }
    }
    painter.text("Game over", vec2(400.0, 200.0), Pen::bold(92.0, Color::WHITE));
    painter.text(&format!("Final score: {}", play.round.score()), vec2(400.0, 315.0), Pen::bold(52.0, Color::WHITE));
    if play.device == Device::Mouse {
        painter.text("Press S to play again", vec2(400.0, 420.0), Pen::new(32.0, Color::WHITE).legible());
    }
}

fn playing(arena: &Arena, show: &Show, painter: &mut dyn Painter) {
    let (view, whole) = (Rect::at(arena.view, VIEW), Rect::at(Vec2::ZERO, arena.settings.size));
    painter.push(-arena.view, 1.0, 1.0);
    if !whole.contains(view.min) || !whole.contains(view.max) {
        painter.fill(Shape::Rect(view), BEYOND_WALL);
        painter.fill(Shape::Rect(whole.grown(WALL)), Color::BLACK);
        painter.stroke(Shape::Rect(whole), GOLD, 6.0);
    }
    art::floor(painter, whole.size(), view, TILE);
    readouts(arena, show, painter);
    for disc in arena.targets.iter().filter(|disc| view.grown(disc.radius + 30.0).contains(disc.center)) {
        art::ripple(painter, disc.center, disc.radius, arena.elapsed_ms - disc.born_ms);
        art::standing_target(painter, disc.center, disc.radius);
    }
    show.draw(painter);
    painter.pop();
}

/// Under the targets, so that they hide none.
fn readouts(arena: &Arena, show: &Show, painter: &mut dyn Painter) {
    let mut write = |text: &str, x, y, color| {
        painter.text(text, arena.view + vec2(x, y), Pen::bold(34.0, color).left().outlined(NIGHT).legible());
    };
    let seconds = arena.time_left_ms() / 1000;
    write(&format!("Time: {seconds}"), 28.0, 42.0, if seconds < 5 { ALARM } else { Color::WHITE });
    write(&format!("Score: {}", arena.score), 28.0, 558.0, Color::WHITE);
    if show.bonus_at_ms.is_some_and(|at_ms| arena.elapsed_ms - at_ms < 1100) {
        write("+1 s", 220.0, 42.0, MINT);
    }
}
