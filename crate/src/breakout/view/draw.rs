//! The field and its messages.

use super::icons;
use super::looks::{BAD, GOLD, GOOD, NIGHT};
use super::show::{Flash, Show};
use crate::breakout::rules::ball::RADIUS;
use crate::breakout::rules::court::WIDE;
use crate::breakout::rules::field::Field;
use crate::breakout::rules::kinds::{Nature, Power};
use crate::breakout::rules::run::{Phase, Run};
use crate::engine::diagnostic::grouped;
use crate::engine::paint::Layer;
use crate::engine::prelude::*;

const FRAME: Color = Color::hex(0x262b4f);
const PALE: Color = Color::hex(0xc9cdea);
const AREA: Rect = Rect::new(0.0, 0.0, WIDE.size.x, WIDE.size.y);

pub(crate) fn screen(run: &Run, show: &Show, device: Device, painter: &mut dyn Painter) {
    let shake = if painter.look().calm { Vec2::ZERO } else { show.shake_offset() };
    painter.push(Vec2::ZERO, painter.size().x / WIDE.size.x, 1.0);
    backdrop(painter);
    painter.push(shake, 1.0, 1.0);
    field(&run.field, show, run.seconds_since_step(), painter);
    painter.pop();
    message(run, device, painter);
    show.particles.draw(painter);
    painter.pop();
}

fn backdrop(painter: &mut dyn Painter) {
    painter.layer(Layer { name: "court", index: 0, version: 0 }, AREA, &|painter| {
        painter.fill(Shape::Rect(AREA), FRAME);
        painter.gradient(WIDE.inside, NIGHT, Color::hex(0x231a4a));
        let mut stars = Random::new(0, "stars", 0);
        for _ in 0..70 {
            let at = WIDE.inside.min + WIDE.inside.size() * vec2(stars.between(0.0, 1.0), stars.between(0.0, 1.0));
            painter.fill(Shape::Circle(at, 0.8), PALE.alpha(stars.between(0.08, 0.27)));
        }
        let Rect { min, max } = WIDE.inside.grown(1.0);
        painter.stroke(Shape::Line(&[vec2(min.x, max.y), min, vec2(max.x, min.y), max]), Color::hex(0x6f78c8), 2.0);
    });
}

fn field(field: &Field, show: &Show, ahead_seconds: f64, painter: &mut dyn Painter) {
    let is_dark = field.effects.has(Power::Dark);
    let is_lit = |at: Vec2| !is_dark || field.balls.iter().any(|ball| ball.body.center.distance(at) < 70.0);
    if is_dark {
        painter.fill(Shape::Rect(WIDE.inside), Color::BLACK);
    }
    for brick in field.bricks.iter().filter(|brick| is_lit(brick.body.center)) {
        let look = brick.kind.worn_to(brick.hits_left);
        if look.nature != Nature::Hidden {
            icons::brick(painter, look, brick.body.center);
        }
    }
    if let Some((brick, charge @ 0.3..)) = field.lightning() {
        painter.stroke(Shape::Arc(brick.body.center, 25.0, (charge - 0.3) / 0.7), GOLD, 2.5);
    }
    if field.effects.has(Power::Floor) {
        painter.fill(Shape::Rect(Rect::new(WIDE.inside.min.x, WIDE.floor_top, WIDE.inside.size().x, 4.0)), GOOD);
    }
    for shot in &field.shots {
        painter.fill(Shape::Rounded(shot.rect(), 2.0), GOLD);
    }
    // On a small screen a drop is drawn larger than it is, so that its label can be read.
    let enlargement = (WIDE.size.x / painter.size().x).clamp(1.0, 1.6);
    for drop in &field.drops {
        painter.push(drop.body.center, enlargement, 1.0);
        icons::bonus(painter, drop.power, Vec2::ZERO);
        painter.pop();
    }
    paddle(field, show, painter);
    balls(field, show, ahead_seconds, painter);
    for (flash, faded) in show.flashes() {
        match flash {
            Flash::Blast(at) => painter.fill(Shape::Circle(at, 22.0 + 30.0 * faded), GOLD.alpha(0.45 * (1.0 - faded))),
            Flash::Bolt(at) => {
                let joints = [(0.0, 8.0), (0.3, -12.0), (0.45, 9.0), (0.75, -8.0), (1.0, 0.0)];
                let bolt = joints
                    .map(|(share, swerve)| vec2(at.x + swerve, WIDE.inside.min.y + (at.y - WIDE.inside.min.y) * share));
                painter.stroke(Shape::Line(&bolt), Color::WHITE.alpha(1.0 - faded), 4.0);
            }
        }
    }
}

fn paddle(field: &Field, show: &Show, painter: &mut dyn Painter) {
    let has = |power| field.effects.has(power);
    let rect = field.paddle.rect().moved(vec2(0.0, if painter.look().calm { 0.0 } else { show.recoil }));
    if !field.paddle_is_solid() {
        return painter.stroke(Shape::Rounded(rect, 6.0), PALE.alpha(0.35), 1.0);
    }
    if has(Power::Gun) {
        painter.fill(Shape::Rounded(Rect::around(rect.center() - vec2(0.0, 8.0), vec2(4.0, 6.0)), 2.0), GOLD);
    }
    let color = if has(Power::Frozen) {
        Color::hex(0x9be7ff)
    } else if has(Power::Sticky) {
        GOOD
    } else {
        Color::WHITE
    };
    painter.fill(Shape::Rounded(rect.grown(3.0), 9.0), Color::hex(0x8b7cf6).alpha(0.25));
    painter.fill(Shape::Rounded(rect, 6.0), Color::hex(0x8b7cf6));
    painter.fill(Shape::Rounded(Rect::around(rect.center(), field.paddle.half - vec2(11.0, 0.0)), 2.0), color);
}

fn balls(field: &Field, show: &Show, ahead_seconds: f64, painter: &mut dyn Painter) {
    let has = |power| field.effects.has(power);
    let glow = Color::hex(if has(Power::Energy) {
        0xff8a2b
    } else if has(Power::Explosive) {
        0xff5d73
    } else {
        0x7cc4ff
    });
    let calm = painter.look().calm;
    for (age, places) in show.trail.iter().enumerate().filter(|_| !calm) {
        let fade = 1.0 - age as f64 / 10.0;
        places.iter().for_each(|&at| painter.fill(Shape::Circle(at, RADIUS * fade), glow.alpha(0.28 * fade)));
    }
    for ball in &field.balls {
        let mut at = ball.body.center;
        if ball.held_at.is_some() {
            for dot in 1..=4 {
                painter.fill(Shape::Circle(at + ball.heading * f64::from(dot) * 13.0, 1.5), PALE.alpha(0.6));
            }
        } else {
            at += ball.heading * field.ball_speed() * ahead_seconds;
        }
        painter.fill(Shape::Circle(at, RADIUS + 3.0), glow.alpha(0.35));
        painter.fill(Shape::Circle(at, RADIUS), if has(Power::Energy) { GOLD } else { Color::WHITE });
    }
}

fn message(run: &Run, device: Device, painter: &mut dyn Painter) {
    let over_field = Pen::bold(20.0, PALE).outlined(NIGHT).legible().within(540.0);
    let score = format!("Score {}", grouped(run.score.into()));
    let (title, color, detail, hint) = match run.phase {
        Phase::Playing if run.field.awaits_serve() => {
            return painter.text(&device.hint("to serve"), vec2(320.0, 352.0), over_field);
        }
        Phase::Playing => return,
        Phase::Scenery => {
            return painter.text(
                &format!("Nothing to break. {}", device.hint("to go on")),
                vec2(320.0, 405.0),
                over_field,
            );
        }
        Phase::Paused => ("Paused", Color::WHITE, score, device.hint_to_resume().into()),
        Phase::Cleared => ("Level cleared. Well done!", GOOD, score, device.hint("for the next level")),
        Phase::Won => {
            ("Congratulations!", GOLD, format!("That was the last level. {score}"), device.hint("to play again"))
        }
        Phase::Over => ("Game over", BAD, score, device.hint("to play again")),
    };
    painter.fill(Shape::Rect(WIDE.inside), NIGHT.alpha(0.8));
    painter.text(title, vec2(320.0, 190.0), Pen::bold(42.0, color).within(520.0));
    painter.text(&detail, vec2(320.0, 252.0), Pen::bold(22.0, Color::WHITE).legible().within(540.0));
    painter.text(&hint, vec2(320.0, 310.0), Pen::new(20.0, PALE).legible().within(540.0));
}
