//! Draws the field and all that is on it.

use super::animation::{Animation, Flash, PADDLE_DIP};
use super::{backdrop, overlay};
use crate::breakout::rules::levels::kinds::{Behavior, Bonus};
use crate::breakout::rules::perks::Reaction;
use crate::breakout::rules::physics::ball::{Ball, RADIUS};
use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::physics::triggers::COIN;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::upgrades::Family;
use crate::breakout::view::colors::{BAD, GOLD, GOOD, PALE, family_color};
use crate::breakout::view::controls::Controls;
use crate::breakout::view::icons::{self, Wear};
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;

const LIGHT_RADIUS: f64 = 84.0;
/// Only this many balls cast light, as each light is a large image to copy in every frame.
const MOST_LIGHTS: usize = 3;
/// The more balls there are, the shorter their trails.
const MOST_TRAIL_DOTS: usize = 27;
const SQUASH_MS: f64 = 110.0;

/// The hint to serve is left out while the menu is open, as the menu has its own button to go on.
pub(crate) fn screen(
    run: &Run,
    animation: &Animation,
    controls: &Controls,
    is_menu_open: bool,
    painter: &mut dyn Painter,
) {
    let reduced_motion = painter.theme().reduced_motion;
    painter.push(Vec2::ZERO, painter.size().x / run.field.dimensions.size.x, 1.0);
    backdrop::draw(run.field.dimensions, run.level_index, painter);
    painter.push(if reduced_motion { Vec2::ZERO } else { animation.shake_offset() }, 1.0, 1.0);
    field(
        run,
        animation,
        run.seconds_since_step() + if reduced_motion { 0.0 } else { animation.drift_seconds() },
        painter,
    );
    painter.pop();
    if run.setup.is_boss(run.level_index) && run.phase == Phase::Playing && !run.field.awaits_serve() {
        boss_progress(run, painter);
    }
    if !(is_menu_open && run.phase == Phase::Playing) {
        overlay::draw(run, animation.ms_since_end(), controls, painter);
    }
    animation.particles.draw(painter);
    painter.pop();
}

/// A bar above a boss, which shows how much of it still stands.
fn boss_progress(run: &Run, painter: &mut dyn Painter) {
    let share = run.field.bricks.breakable_count() as f64 / run.current_level().breakable_count() as f64;
    for (share, color) in [(1.0, PALE.alpha(0.2)), (share.min(1.0), BAD)] {
        painter.fill(Shape::Rounded(Rect::new(35.0, 22.0, 350.0 * share, 10.0), 5.0), color);
    }
}

/// Balls are drawn `ahead_seconds` past their last step, so that they move smoothly at any frame rate.
fn field(run: &Run, animation: &Animation, ahead_seconds: f64, painter: &mut dyn Painter) {
    let field = &run.field;
    let family = run.build.leading_family();
    let dimensions = field.dimensions;
    let is_dark = field.active_bonuses.has(Bonus::Dark);
    let is_lit = |at: Vec2| !is_dark || field.balls.iter().any(|ball| ball.body.center.distance(at) < 70.0);
    if is_dark {
        painter.fill(Shape::Rect(dimensions.inside), Color::BLACK);
    }
    for brick in field.bricks.iter().filter(|brick| is_lit(brick.body.center)) {
        let kind = brick.kind.with_hits_left(brick.hits_left);
        if kind.behavior != Behavior::Hidden {
            icons::draw_brick(painter, kind, Wear::of(brick), brick.body.rect());
        }
    }
    if let Some((brick, charge @ 0.3..)) = field.pending_lightning().filter(|_| !field.balls.is_empty()) {
        painter.stroke(Shape::Arc(brick.body.center, 25.0, (charge - 0.3) / 0.7), GOLD, 2.5);
    }
    if field.has_floor() {
        painter.fill(
            Shape::Rect(Rect::new(dimensions.inside.min.x, dimensions.floor_top, dimensions.inside.size().x, 4.0)),
            GOOD,
        );
    }
    if !painter.theme().reduced_motion {
        animation.shards.draw(painter);
    }
    for shot in &field.shots {
        painter.fill(Shape::Rect(shot.rect()), GOLD);
    }
    // On a small screen a drop is drawn larger than it is, so that its label can be read.
    let enlargement = (dimensions.size.x / painter.size().x).clamp(1.0, 1.6);
    for drop in field.drops.iter().filter(|_| !field.is_cleared()) {
        if drop.bonus == COIN && run.mode().is_generated() {
            icons::draw_coin(painter, drop.body.center);
            continue;
        }
        painter.push(drop.body.center, enlargement, 1.0);
        icons::draw_bonus(painter, drop.bonus, Vec2::ZERO);
        painter.pop();
    }
    for (flash, faded) in animation.flashes() {
        match flash {
            Flash::Blast(at) => painter.fill(Shape::Circle(at, 22.0 + 30.0 * faded), GOLD.alpha(0.45 * (1.0 - faded))),
            Flash::Ring(at) => painter.stroke(Shape::Circle(at, 260.0 * faded), Color::WHITE.alpha(1.0 - faded), 5.0),
            Flash::Bolt(at) => {
                let joints = [(0.0, 8.0), (0.3, -12.0), (0.45, 9.0), (0.75, -8.0), (1.0, 0.0)];
                let bolt = joints.map(|(share, swerve)| {
                    vec2(at.x + swerve, dimensions.inside.min.y + (at.y - dimensions.inside.min.y) * share)
                });
                painter.stroke(Shape::Line(&bolt), Color::WHITE.alpha(1.0 - faded), 4.0);
            }
        }
    }
    // What the player must follow is drawn over all the rest.
    paddle(field, family, animation, painter);
    balls(field, family, animation, ahead_seconds, painter);
}

fn paddle(field: &Field, family: Option<Family>, animation: &Animation, painter: &mut dyn Painter) {
    let has = |bonus| field.active_bonuses.has(bonus);
    let dip = if painter.theme().reduced_motion { 0.0 } else { animation.paddle_dip };
    let half = field.paddle.half + vec2(5.0, -2.0) * dip / PADDLE_DIP;
    let rect = Rect::around(field.paddle.center + vec2(0.0, dip), half);
    if !field.paddle_is_solid() {
        return painter.stroke(Shape::Rounded(rect, 6.0), PALE.alpha(0.35), 1.0);
    }
    if has(Bonus::Gun) || field.perks.has_reaction(Reaction::Shoot) {
        for x in field.barrels() {
            painter.fill(Shape::Rounded(Rect::around(vec2(x, rect.center().y - 8.0), vec2(4.0, 6.0)), 2.0), GOLD);
        }
    }
    let ends = family.map_or(Color::hex(0x8b7cf6), family_color);
    let color = if has(Bonus::Frozen) {
        Color::hex(0x9be7ff)
    } else if has(Bonus::Sticky) {
        GOOD
    } else {
        Color::WHITE
    };
    painter.fill(Shape::Rounded(rect.grown(3.0), 9.0), ends.alpha(0.25));
    painter.fill(Shape::Rounded(rect, 6.0), ends);
    painter.fill(Shape::Rounded(Rect::around(rect.center(), half - vec2(11.0, 0.0)), 2.0), color);
}

fn balls(field: &Field, family: Option<Family>, animation: &Animation, ahead_seconds: f64, painter: &mut dyn Painter) {
    let has = |bonus| field.active_bonuses.has(bonus);
    let glow = if has(Bonus::Blaze) {
        Color::hex(0xff8a2b)
    } else if has(Bonus::Explosive) {
        BAD
    } else {
        family_color(family.unwrap_or(Family::Balls))
    };
    let reduced_motion = painter.theme().reduced_motion;
    let trail_length = if reduced_motion { 0 } else { MOST_TRAIL_DOTS / field.balls.len().max(1) };
    for (age, positions) in animation.trail.iter().take(trail_length).enumerate() {
        let fade = 1.0 - age as f64 / 10.0;
        for &at in positions {
            painter.fill(Shape::Circle(at, RADIUS * fade), glow.alpha(0.28 * fade));
        }
    }
    for (index, ball) in field.balls.iter().enumerate() {
        let mut at = ball.body.center;
        if ball.held_at.is_some() {
            for dot in 1..=4 {
                painter.fill(Shape::Circle(at + ball.heading * f64::from(dot) * 13.0, 1.5), PALE.alpha(0.6));
            }
        } else {
            let bounds = field.dimensions.inside.grown(-RADIUS);
            at = (at + ball.heading * field.speed_of(ball) * ahead_seconds)
                .clamp(bounds.min, vec2(bounds.max.x, f64::MAX));
        }
        if index < MOST_LIGHTS {
            light(at, glow, painter);
        }
        painter.fill(Shape::Circle(at, RADIUS + 3.0), glow.alpha(0.35));
        let squash = if reduced_motion || field.is_cleared() { 0.0 } else { squash(ball, field.now_ms) };
        let color = if has(Bonus::Blaze) || ball.pierces > 0 { GOLD } else { Color::WHITE };
        if squash > 0.0 {
            let half = vec2(1.0 - squash, 1.0 + squash) * RADIUS;
            let rim = |step| Vec2::from_angle(f64::from(step) * std::f64::consts::FRAC_PI_6) * half;
            let outline: Vec<_> = (0..12).map(|step| at + ball.heading.rotate(rim(step))).collect();
            painter.fill(Shape::Polygon(&outline), color);
        } else {
            painter.fill(Shape::Circle(at, RADIUS), color);
        }
    }
}

/// The share by which a ball is flattened along its heading, just after a bounce.
fn squash(ball: &Ball, now_ms: u32) -> f64 {
    let has_bounced = ball.bounced_ms > 0 && ball.held_at.is_none();
    if has_bounced { 0.4 * (1.0 - f64::from(now_ms - ball.bounced_ms) / SQUASH_MS) } else { 0.0 }
}

fn light(at: Vec2, color: Color, painter: &mut dyn Painter) {
    let half = Vec2::splat(LIGHT_RADIUS);
    painter.cached(CacheKey { name: "light", index: color.0, version: 0 }, Rect::around(at, half), &|painter| {
        for ring in 1..=28 {
            let share = f64::from(ring) / 28.0;
            painter
                .fill(Shape::Circle(half, LIGHT_RADIUS * share * (0.4 + 0.6 * share)), color.lighter(0.3).alpha(0.016));
        }
    });
}
