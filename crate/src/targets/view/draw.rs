//! The three screens.

use super::palette::{FLOOR, INK, RED};
use super::show::Show;
use crate::engine::prelude::*;
use crate::targets::rules::mode::VIEW;
use crate::targets::rules::play::{BOUNCER_RADIUS, Phase, Play};
use crate::targets::rules::round::Round;

const FLOOR_TILE: Color = Color::hex(0xdfe6ec);
const BEYOND_WALL: Color = Color::hex(0x6b7280);
const GREEN: Color = Color::hex(0x15803d);

const WALL: f64 = 44.0;
/// Not a multiple of a scrolling step, or the floor would seem to stand still.
const TILE: f64 = 100.0;
const VIEW_AREA: Rect = Rect::new(0.0, 0.0, VIEW.x, VIEW.y);

pub(crate) fn target(painter: &mut dyn Painter, center: Vec2, radius: f64) {
    for (ring, color) in (1..=5).rev().zip([RED, Color::WHITE].into_iter().cycle()) {
        painter.fill(Shape::Circle(center, radius * f64::from(ring) / 5.0), color);
    }
}

/// Chequered, so that the view is seen to move even where there is no target.
fn floor(painter: &mut dyn Painter, arena: Vec2, view: Rect) {
    painter.fill(Shape::Rect(Rect::at(Vec2::ZERO, arena)), FLOOR);
    let (first, last) = ((view.min / TILE).max(Vec2::ZERO).as_ivec2(), (view.max.min(arena) / TILE).ceil().as_ivec2());
    for y in first.y..last.y {
        for x in (first.x..last.x).filter(|x| (x + y) % 2 == 0) {
            painter.fill(Shape::Rect(Rect::at(ivec2(x, y).as_dvec2() * TILE, Vec2::splat(TILE))), FLOOR_TILE);
        }
    }
}

pub(crate) fn screen(play: &Play, show: &Show, painter: &mut dyn Painter) {
    painter.push(Vec2::ZERO, painter.size().x / VIEW.x, 1.0);
    match play.phase {
        Phase::Start => start(play, painter),
        Phase::Playing => arena(play, show, painter),
        Phase::Over => over(play, painter),
    }
    painter.pop();
}

fn start(play: &Play, painter: &mut dyn Painter) {
    floor(painter, VIEW, VIEW_AREA);
    target(painter, play.bouncer(), BOUNCER_RADIUS);
    painter.text("Targets", vec2(400.0, 255.0), Pen::bold(108.0, INK).outlined(FLOOR));
    painter.text("Press P to play", vec2(400.0, 370.0), Pen::bold(36.0, RED).outlined(FLOOR));
}

fn over(play: &Play, painter: &mut dyn Painter) {
    painter.fill(Shape::Rect(VIEW_AREA), RED);
    painter.text("Game over", vec2(400.0, 195.0), Pen::bold(92.0, Color::WHITE));
    painter.text(&format!("Final score: {}", play.round.score), vec2(400.0, 315.0), Pen::bold(52.0, Color::WHITE));
    painter.text("Press S to play again", vec2(400.0, 420.0), Pen::new(32.0, Color::WHITE));
}

fn arena(play: &Play, show: &Show, painter: &mut dyn Painter) {
    let round = &play.round;
    let view = Rect::at(round.view, VIEW);
    painter.push(-round.view, 1.0, 1.0);
    if view.min.min_element() < 0.0 || view.max.cmpgt(round.mode.arena()).any() {
        painter.fill(Shape::Rect(view), BEYOND_WALL);
        painter.fill(Shape::Rect(Rect::at(Vec2::ZERO, round.mode.arena()).grown(WALL)), Color::BLACK);
    }
    floor(painter, round.mode.arena(), view);
    for disc in round.targets.iter().filter(|disc| view.grown(disc.radius + 30.0).contains(disc.center)) {
        // A ripple draws the eye to a new target, which may be only ten units wide.
        let age = f64::from(round.elapsed_ms - disc.born_ms) / 450.0;
        if age < 1.0 && !painter.look().calm {
            painter.stroke(Shape::Circle(disc.center, disc.radius + 26.0 * age), RED.alpha(0.5 - 0.5 * age), 2.0);
        }
        target(painter, disc.center, disc.radius);
    }
    misses(round, painter);
    show.particles.draw(painter);
    painter.pop();

    readouts(round, show, painter);
    if play.paused {
        painter.fill(Shape::Rect(VIEW_AREA), INK.alpha(0.9));
        painter.text("Paused", vec2(400.0, 265.0), Pen::bold(72.0, Color::WHITE));
        painter.text("Click or press any key to go on", vec2(400.0, 350.0), Pen::new(30.0, Color::WHITE));
    }
}

fn misses(round: &Round, painter: &mut dyn Painter) {
    for click in round.clicks.iter().rev().take(8).filter(|click| click.hit.is_none()) {
        let opacity = 1.0 - f64::from(round.elapsed_ms - click.at_ms) / 600.0;
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)].into_iter().filter(|_| opacity > 0.0) {
            painter.line(click.at - arm, click.at + arm, INK.alpha(opacity), 3.0);
        }
    }
}

/// Outlined, not boxed: they read over the wall and hide little of a target.
fn readouts(round: &Round, show: &Show, painter: &mut dyn Painter) {
    let pen = |color| Pen::bold(30.0, color).left().outlined(Color::WHITE);
    let seconds = round.time_left_ms() / 1000;
    painter.text(&format!("Time: {seconds}"), vec2(18.0, 30.0), pen(if seconds < 5 { RED } else { INK }));
    painter.text(&format!("Score: {}", round.score), vec2(18.0, 570.0), pen(INK));
    if show.bonus_at_ms.is_some_and(|at_ms| round.elapsed_ms - at_ms < 1100) {
        painter.text("+1 s", vec2(172.0, 30.0), pen(GREEN));
    }
}
