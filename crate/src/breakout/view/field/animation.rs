//! Turns a run's events into animation, sound and announcements. Nothing here changes the game.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::shards::Shards;
use super::sounds;
use crate::breakout::rules::physics::field::{Event, Field};
use crate::breakout::rules::physics::triggers::COIN;
use crate::breakout::rules::runs::run::{self, Phase, Run};
use crate::breakout::view::colors::{BAD, GOLD, GOOD, NIGHT, brick_color};
use crate::breakout::view::contract::Out;
use crate::breakout::view::words::{bonus_words, ending_headline, verdict};
use crate::engine::diagnostic::{minutes, plural};
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::sound::Wave;

const TRAIL_EVERY_MS: u32 = 12;
const TRAIL_LENGTH: usize = 9;
const FLASH_MS: u32 = 260;
/// The animation runs in slow motion for this long after a level's last brick.
const SLOW_MOTION_MS: u32 = 700;
const SLOW_MOTION_FACTOR: u32 = 4;
/// A level's result has stopped moving this long after the level's end.
const ENDING_MS: u32 = 1500;
/// How many fireworks follow the last of several levels.
const FIREWORKS: u32 = 14;
const FIREWORK_MS: u32 = 300;
/// How far a ball pushes the paddle down, in the picture only.
pub(super) const PADDLE_DIP: f64 = 3.5;
const MOST_FLASHES: usize = 8;
const MOST_SHAKING_FLASHES: usize = 2;
/// Sounds that begin within this time count as at once.
const SOUND_GAP_MS: u32 = 50;
const MOST_SOUNDS_AT_ONCE: usize = 6;

#[derive(Clone, Copy)]
pub(crate) enum Flash {
    Blast(Vec2),
    Bolt(Vec2),
    Ring(Vec2),
}

#[derive(Default)]
pub(crate) struct Animation {
    pub particles: Particles,
    pub(super) shards: Shards,
    /// Where the balls were, newest first.
    pub trail: VecDeque<Vec<Vec2>>,
    flashes: Vec<(Flash, u32)>,
    shake: f64,
    /// How far the paddle is pressed down by the last ball.
    pub paddle_dip: f64,
    /// The time since the level ended. None if it hasn't, or ended on an earlier visit.
    ended_ms: Option<u32>,
    last_break: Vec2,
    /// No other combo label is shown until this time, as the two would overlap.
    next_combo_label_ms: u32,
    has_fireworks: bool,
    /// The kinds of event that have just sounded, and when.
    sounded: Vec<(Discriminant<Event>, u32)>,
    now_ms: u32,
}

impl Animation {
    pub(crate) fn is_moving(&self) -> bool {
        let has_debris = !self.particles.is_empty() || !self.shards.is_empty() || !self.flashes.is_empty();
        has_debris || self.shake > 0.0 || self.paddle_dip > 0.0 || self.ms_since_end() < ENDING_MS
    }

    pub(super) fn ms_since_end(&self) -> u32 {
        self.ended_ms.unwrap_or(ENDING_MS)
    }

    /// How many seconds of flight the balls are drawn ahead by, as they drift on in slow motion after a level's end.
    pub(super) fn drift_seconds(&self) -> f64 {
        f64::from(self.ended_ms.unwrap_or(0).min(SLOW_MOTION_MS) / SLOW_MOTION_FACTOR) / 1000.0
    }

    pub(crate) fn advance(&mut self, real_ms: u32) {
        let elapsed_ms =
            if self.ms_since_end() < SLOW_MOTION_MS { real_ms.div_ceil(SLOW_MOTION_FACTOR) } else { real_ms };
        let firework_before = self.ms_since_end() / FIREWORK_MS;
        self.ended_ms = self.ended_ms.map(|ms| ms.saturating_add(real_ms));
        let firework = self.ms_since_end() / FIREWORK_MS;
        if self.has_fireworks && firework != firework_before && firework <= FIREWORKS {
            let at = vec2(f64::from(70 + firework * 173 % 290), f64::from(70 + firework * 67 % 130));
            self.particles.burst(at, [GOOD, GOLD, BAD][firework as usize % 3], 50, 260.0);
        }
        self.shards.advance(elapsed_ms);
        self.now_ms = self.now_ms.wrapping_add(elapsed_ms);
        self.particles.advance(elapsed_ms);
        for (_, age_ms) in &mut self.flashes {
            *age_ms += elapsed_ms;
        }
        self.flashes.retain(|(_, age_ms)| *age_ms < FLASH_MS);
        for motion in [&mut self.shake, &mut self.paddle_dip] {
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
        self.trail.iter().any(|positions| !positions.is_empty())
    }

    pub(crate) fn record_trail(&mut self, field: &Field) {
        if !field.now_ms.is_multiple_of(TRAIL_EVERY_MS) {
            return;
        }
        self.trail.truncate(TRAIL_LENGTH - 1);
        let flying = field.balls.iter().filter(|ball| ball.held_at.is_none());
        self.trail.push_front(flying.map(|ball| ball.body.center).collect());
    }

    pub(crate) fn present(&mut self, events: &[run::Event], run: &Run, out: &mut Out) {
        self.sounded.retain(|&(_, at_ms)| self.now_ms.wrapping_sub(at_ms) < SOUND_GAP_MS);
        for &event in events {
            match event {
                run::Event::OnField(event) => {
                    self.animate(event, run, out);
                    self.sound(event, &run.field, out);
                }
                run::Event::LevelBegan => {
                    *self = Self::default();
                    out.announce(format!("Level {}. {}", run.level_number(), run.current_level().title));
                }
                run::Event::ChallengeBeaten => {
                    let sentence = verdict(run).unwrap_or_default();
                    self.particles.label(
                        &sentence,
                        run.field.dimensions.size * vec2(0.5, 0.69),
                        Pen::bold(24.0, GOLD).outlined(NIGHT).legible().within(400.0),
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

    /// Equal tones that start together add up and distort, and each is costly to make.
    fn sound(&mut self, event: Event, field: &Field, out: &mut Out) {
        let kind = discriminant(&event);
        let is_crowded = self.sounded.len() >= MOST_SOUNDS_AT_ONCE && !matches!(event, Event::BallLost);
        if !is_crowded && self.sounded.iter().all(|&(other, _)| other != kind) {
            self.sounded.push((kind, self.now_ms));
            sounds::play(event, field, out);
        }
    }

    fn end_level(&mut self, run: &Run, out: &mut Out) {
        self.ended_ms = Some(0);
        self.has_fireworks = run.phase == Phase::Won && run.level_index > 0;
        self.trail.clear();
        let mut result = String::new();
        if run.phase != Phase::Over {
            result = format!("{} in {}. ", plural(run.stars().count() as usize, "star"), minutes(run.level_seconds()));
            self.flashes.push((Flash::Ring(self.last_break), 0));
            for color in [GOOD, GOLD, BAD] {
                self.particles.burst(self.last_break, color, 30, 420.0);
            }
        }
        sounds::end_level(run.phase, out);
        let verdict = verdict(run).unwrap_or_default();
        out.announce(format!("{} {result}Score {}. {verdict}", ending_headline(run), run.score).trim_end());
    }

    fn animate(&mut self, event: Event, run: &Run, out: &mut Out) {
        let dimensions = run.field.dimensions;
        let label_area = dimensions.inside.grown(-60.0);
        let over_paddle =
            vec2(run.field.paddle.center.x.clamp(label_area.min.x, label_area.max.x), dimensions.paddle_top - 26.0);
        let pen = |size, color| Pen::bold(size, color).outlined(NIGHT).legible();
        match event {
            Event::PaddleHit { .. } => self.paddle_dip = PADDLE_DIP,
            Event::BrickHit(brick) => {
                self.particles.burst(brick.body.center, brick_color(brick.kind).lighter(0.4), 4, 110.0)
            }
            Event::BrickBroken { brick, .. } => {
                self.last_break = brick.body.center;
                self.shards.shatter(brick.body.rect(), brick_color(brick.kind));
                self.particles.burst(brick.body.center, brick_color(brick.kind).lighter(0.4), 4, 190.0);
                self.shake = self.shake.max(1.2);
            }
            Event::Explosion { at, .. } => self.flash(Flash::Blast(at)),
            Event::Lightning(at) => self.flash(Flash::Bolt(at)),
            Event::Combo { .. } if self.now_ms < self.next_combo_label_ms => {}
            Event::Combo { multiplier, at } => {
                self.next_combo_label_ms = self.now_ms.saturating_add(400);
                self.particles.label(
                    format!("Combo ×{multiplier}"),
                    at.clamp(label_area.min, label_area.max),
                    pen(18.0, GOLD),
                )
            }
            // Coins are too many to name.
            Event::Caught(COIN) if run.mode().is_generated() => self.particles.burst(over_paddle, GOLD, 3, 140.0),
            Event::Caught(bonus) => {
                self.particles.label(
                    bonus_words(bonus).label,
                    over_paddle,
                    pen(16.0, if bonus.is_good() { GOOD } else { BAD }),
                );
                out.announce(bonus_words(bonus).meaning);
            }
            Event::BallRecalled => self.particles.label("Ball returned", over_paddle, pen(16.0, Color::WHITE)),
            Event::BallLost => {
                self.shake = 6.0;
                out.announce(format!("Ball lost. {} left.", run.lives));
            }
            Event::Served | Event::WallHit | Event::CeilingHit(_) | Event::BallFell | Event::Healed => {}
            Event::Shot | Event::ShotHit(_) | Event::Dent(_) => {}
        }
    }

    fn flash(&mut self, flash: Flash) {
        if self.flashes.len() < MOST_FLASHES {
            self.flashes.push((flash, 0));
        }
        // In a barrage the field holds still, or the balls would be hard to follow.
        if self.flashes.len() <= MOST_SHAKING_FLASHES {
            self.shake = self.shake.max(3.5);
        }
    }
}
