//! Turns what happened on the field into sound and decoration. Nothing here changes the game.

use std::collections::VecDeque;

use super::field::{Event, Field, PADDLE_TOP};
use crate::engine::outbox::{Wave, scale_hz};
use crate::engine::particles::Particles;
use crate::engine::prelude::*;

pub const GOOD: Color = Color::hex(0x5eea9a);
pub const BAD: Color = Color::hex(0xff5d73);
pub const GOLD: Color = Color::hex(0xffd257);
pub const NIGHT: Color = Color::hex(0x11132a);

const TRAIL_LENGTH: usize = 9;
const FLASH_MS: u32 = 260;
/// A chain of bombs breaks dozens of bricks at once; the ear needs only a few of them.
const MOST_SOUNDS_IN_A_FRAME: usize = 4;

#[derive(Clone, Copy)]
pub enum Flash {
    Blast(Vec2),
    Bolt(Vec2),
}

#[derive(Default)]
pub struct Show {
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
    pub fn is_moving(&self) -> bool {
        !self.particles.is_empty() || !self.flashes.is_empty() || self.shake > 0.0 || self.recoil > 0.0
    }

    pub fn advance(&mut self, elapsed_ms: u32) {
        self.now_ms = self.now_ms.wrapping_add(elapsed_ms);
        self.particles.advance(elapsed_ms);
        self.flashes.iter_mut().for_each(|(_, age_ms)| *age_ms += elapsed_ms);
        self.flashes.retain(|(_, age_ms)| *age_ms < FLASH_MS);
        for motion in [&mut self.shake, &mut self.recoil] {
            *motion = (*motion - f64::from(elapsed_ms) * 0.022).max(0.0);
        }
    }

    /// Each flash, with how far it has faded, up to 1.
    pub fn flashes(&self) -> impl Iterator<Item = (Flash, f64)> {
        self.flashes.iter().map(|&(flash, age_ms)| (flash, f64::from(age_ms) / f64::from(FLASH_MS)))
    }

    pub fn shake_offset(&self) -> Vec2 {
        Vec2::from_angle(f64::from(self.now_ms) * 0.13) * self.shake
    }

    pub fn follow_balls(&mut self, field: &Field) {
        self.trail.truncate(TRAIL_LENGTH - 1);
        let flying = field.balls.iter().filter(|ball| ball.held_at.is_none());
        self.trail.push_front(flying.map(|ball| ball.body.center).collect());
    }

    pub fn celebrate(&mut self) {
        for (x, color) in [(160.0, GOOD), (320.0, GOLD), (480.0, BAD)] {
            self.particles.burst(vec2(x, 150.0), color, 40, 320.0);
        }
    }

    pub fn present(&mut self, field: &mut Field, out: &mut Outbox) {
        let mut sounds = 0;
        for event in std::mem::take(&mut field.events) {
            self.decorate(event, field, out);
            let tone = match event {
                Event::Served | Event::PaddleHit => Wave::Triangle.slide(220, 330, 80),
                Event::WallHit => Wave::Triangle.slide(170, 150, 40),
                Event::BrickHit(_) => Wave::Square.slide(260, 200, 50),
                Event::BrickBroken(_) => Wave::Triangle.slide(scale_hz(field.combo), scale_hz(field.combo), 130),
                Event::Explosion(_) => Wave::Sawtooth.slide(140, 35, 260),
                Event::Lightning(_) => Wave::Sawtooth.slide(1500, 90, 280),
                Event::Caught(bonus) if !bonus.good => Wave::Sawtooth.slide(300, 130, 220),
                Event::Caught(_) | Event::Combo(..) | Event::BallRecalled => Wave::Sine.slide(600, 1300, 160),
                Event::Healed => Wave::Sine.slide(300, 450, 90),
                Event::Shot => Wave::Square.slide(900, 400, 50),
                Event::LifeLost => Wave::Sawtooth.slide(330, 60, 500),
            };
            sounds += 1;
            if sounds <= MOST_SOUNDS_IN_A_FRAME {
                out.sound(tone);
            }
        }
    }

    fn decorate(&mut self, event: Event, field: &Field, out: &mut Outbox) {
        let over_paddle = vec2(field.paddle.center.x.clamp(130.0, 510.0), PADDLE_TOP - 26.0);
        let pen = |size, color| Pen::bold(size, color).outlined(NIGHT);
        match event {
            Event::PaddleHit => self.recoil = 3.5,
            Event::BrickHit(brick) => self.particles.burst(brick.body.center, brick.kind.color.lighter(0.4), 4, 110.0),
            Event::BrickBroken(brick) => {
                self.particles.burst(brick.body.center, brick.kind.color, 10, 170.0);
                self.shake = self.shake.max(1.2);
            }
            Event::Explosion(at) => self.flash(Flash::Blast(at)),
            Event::Lightning(at) => self.flash(Flash::Bolt(at)),
            Event::Combo(multiplier, at) => self.particles.label(format!("Combo ×{multiplier}"), at, pen(18.0, GOLD)),
            Event::Caught(bonus) => {
                self.particles.label(bonus.label, over_paddle, pen(16.0, if bonus.good { GOOD } else { BAD }));
                out.announce(bonus.meaning);
            }
            Event::BallRecalled => self.particles.label("Ball returned", over_paddle, pen(16.0, Color::WHITE)),
            Event::LifeLost => {
                self.shake = 6.0;
                out.announce(format!("Ball lost. {} left.", field.lives));
            }
            Event::Served | Event::WallHit | Event::Healed | Event::Shot => {}
        }
    }

    fn flash(&mut self, flash: Flash) {
        self.flashes.push((flash, 0));
        self.shake = self.shake.max(3.5);
    }
}
