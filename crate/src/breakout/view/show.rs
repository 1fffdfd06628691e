//! Turns what happened on the field into sound and decoration. Nothing here changes the game.

use std::collections::VecDeque;

use super::contract::Out;
use super::looks::{BAD, GOLD, GOOD, NIGHT, brick_color, words};
use super::words::verdict;
use crate::breakout::rules::field::{Event, Field};
use crate::breakout::rules::run::{self, Phase, Run};
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::sound::{Tone, Wave, scale_hz};

const TRAIL_EVERY_MS: u32 = 12;
const TRAIL_LENGTH: usize = 9;
const FLASH_MS: u32 = 260;
/// A chain of bombs breaks dozens of bricks at once; the ear needs only a few of them.
const MOST_SOUNDS_IN_A_FRAME: usize = 4;

#[derive(Clone, Copy)]
pub(crate) enum Flash {
    Blast(Vec2),
    Bolt(Vec2),
}

fn tone(event: Event, combo: u32) -> Tone {
    match event {
        Event::Served | Event::PaddleHit => Wave::Triangle.slide(220, 330, 80),
        Event::WallHit => Wave::Triangle.slide(170, 150, 40),
        Event::BrickHit(_) => Wave::Square.slide(260, 200, 50),
        Event::BrickBroken { .. } => Wave::Triangle.slide(scale_hz(combo), scale_hz(combo), 130),
        Event::Explosion(_) => Wave::Sawtooth.slide(140, 35, 260),
        Event::Lightning(_) => Wave::Sawtooth.slide(1500, 90, 280),
        Event::Caught(power) if !power.is_good() => Wave::Sawtooth.slide(300, 130, 220),
        Event::Caught(_) | Event::Combo { .. } | Event::BallRecalled => Wave::Sine.slide(600, 1300, 160),
        Event::Healed => Wave::Sine.slide(300, 450, 90),
        Event::Shot => Wave::Square.slide(900, 400, 50),
        Event::BallLost => Wave::Sawtooth.slide(330, 60, 500),
    }
}

#[derive(Default)]
pub(crate) struct Show {
    pub particles: Particles,
    /// Where the balls were, newest first.
    pub trail: VecDeque<Vec<Vec2>>,
    flashes: Vec<(Flash, u32)>,
    shake: f64,
    /// How far the paddle is pressed down by the last ball.
    pub recoil: f64,
    now_ms: u32,
}

impl Show {
    pub(crate) fn is_moving(&self) -> bool {
        !self.particles.is_empty() || !self.flashes.is_empty() || self.shake > 0.0 || self.recoil > 0.0
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32) {
        self.now_ms = self.now_ms.wrapping_add(elapsed_ms);
        self.particles.advance(elapsed_ms);
        self.flashes.iter_mut().for_each(|(_, age_ms)| *age_ms += elapsed_ms);
        self.flashes.retain(|(_, age_ms)| *age_ms < FLASH_MS);
        for motion in [&mut self.shake, &mut self.recoil] {
            *motion = (*motion - f64::from(elapsed_ms) * 0.022).max(0.0);
        }
    }

    /// Each flash, with how far it has faded, up to 1.
    pub(crate) fn flashes(&self) -> impl Iterator<Item = (Flash, f64)> {
        self.flashes.iter().map(|&(flash, age_ms)| (flash, f64::from(age_ms) / f64::from(FLASH_MS)))
    }

    pub(crate) fn shake_offset(&self) -> Vec2 {
        Vec2::from_angle(f64::from(self.now_ms) * 0.13) * self.shake
    }

    pub(crate) fn has_trail(&self) -> bool {
        self.trail.iter().any(|places| !places.is_empty())
    }

    pub(crate) fn follow_balls(&mut self, field: &Field) {
        if !field.now_ms.is_multiple_of(TRAIL_EVERY_MS) {
            return;
        }
        self.trail.truncate(TRAIL_LENGTH - 1);
        let flying = field.balls.iter().filter(|ball| ball.held_at.is_none());
        self.trail.push_front(flying.map(|ball| ball.body.center).collect());
    }

    pub(crate) fn present(&mut self, events: &[run::Event], run: &Run, out: &mut Out) {
        for (index, &event) in events.iter().enumerate() {
            match event {
                run::Event::OnField(event) => {
                    self.decorate(event, run, out);
                    if index < MOST_SOUNDS_IN_A_FRAME {
                        out.sound(tone(event, run.field.combo));
                    }
                }
                run::Event::LevelBegan => {
                    *self = Self::default();
                    out.announce(format!("Level {}. {}", run.level + 1, run.current_level().title));
                }
                run::Event::PassedRival => {
                    let sentence = verdict(run).unwrap_or_default();
                    self.particles.label(
                        &sentence,
                        vec2(320.0, 330.0),
                        Pen::bold(24.0, GOLD).outlined(NIGHT).legible(),
                    );
                    out.tune(Wave::Sine, &[784, 1047, 1319], 80);
                    out.announce(sentence);
                }
                run::Event::Paused => out.announce("Paused."),
                run::Event::Resumed => {}
                run::Event::LevelEnded => self.end_level(run, out),
            }
        }
    }

    fn end_level(&mut self, run: &Run, out: &mut Out) {
        let (words, tune): (_, &[u32]) = if run.phase == Phase::Over {
            ("Game over", &[262, 220, 175, 131])
        } else if run.phase == Phase::Cleared {
            ("Level cleared. Well done", &[523, 659, 784, 1047])
        } else {
            ("Congratulations! That was the last level", &[523, 659, 784, 1047, 784, 1047, 1319])
        };
        if run.phase != Phase::Over {
            for (x, color) in [(160.0, GOOD), (320.0, GOLD), (480.0, BAD)] {
                self.particles.burst(vec2(x, 150.0), color, 40, 320.0);
            }
        }
        out.tune(Wave::Triangle, tune, 110);
        out.announce(format!("{words}. Score {}. {}", run.score, verdict(run).unwrap_or_default()).trim_end());
    }

    fn decorate(&mut self, event: Event, run: &Run, out: &mut Out) {
        let over_paddle = vec2(run.field.paddle.center.x.clamp(130.0, 510.0), run.field.court.paddle_top - 26.0);
        let pen = |size, color| Pen::bold(size, color).outlined(NIGHT).legible();
        match event {
            Event::PaddleHit => self.recoil = 3.5,
            Event::BrickHit(brick) => {
                self.particles.burst(brick.body.center, brick_color(brick.kind).lighter(0.4), 4, 110.0)
            }
            Event::BrickBroken { brick, .. } => {
                self.particles.burst(brick.body.center, brick_color(brick.kind), 10, 170.0);
                self.shake = self.shake.max(1.2);
            }
            Event::Explosion(at) => self.flash(Flash::Blast(at)),
            Event::Lightning(at) => self.flash(Flash::Bolt(at)),
            Event::Combo { multiplier, at } => {
                self.particles.label(format!("Combo ×{multiplier}"), at, pen(18.0, GOLD))
            }
            Event::Caught(power) => {
                self.particles.label(
                    words(power).label,
                    over_paddle,
                    pen(16.0, if power.is_good() { GOOD } else { BAD }),
                );
                out.announce(words(power).meaning);
            }
            Event::BallRecalled => self.particles.label("Ball returned", over_paddle, pen(16.0, Color::WHITE)),
            Event::BallLost => {
                self.shake = 6.0;
                out.announce(format!("Ball lost. {} left.", run.lives));
            }
            Event::Served | Event::WallHit | Event::Healed | Event::Shot => {}
        }
    }

    fn flash(&mut self, flash: Flash) {
        self.flashes.push((flash, 0));
        self.shake = self.shake.max(3.5);
    }
}
