//! Answers what happens with sound, sparks and words. Nothing here changes the game.

use super::art::{self, GOLD, MINT, NIGHT, RED};
use super::contract::Out;
use super::words;
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::sound::{Wave, scale_hz};
use crate::targets::rules::field::Turn;
use crate::targets::rules::mode::Goal;
use crate::targets::rules::play::{Event, Play};
use crate::targets::rules::round::{Round, Stroke};

const TRACE_MS: u32 = 380;
const HIT_VIBRATION_MS: u32 = 12;
/// A streak is called out at each multiple of this.
const STREAK_STEP: u32 = 10;

/// What a stroke leaves on the floor for a moment.
struct Trace {
    stroke: Stroke,
    age_ms: u32,
}

#[derive(Default)]
pub(crate) struct Show {
    /// When in the round a second was last won.
    pub bonus_at_ms: Option<u32>,
    particles: Particles,
    traces: Vec<Trace>,
    owes_closing_tune: bool,
}

impl Show {
    pub(crate) fn advance(&mut self, elapsed_ms: u32) {
        self.particles.advance(elapsed_ms);
        self.traces.iter_mut().for_each(|trace| trace.age_ms += elapsed_ms);
        self.traces.retain(|trace| trace.age_ms < TRACE_MS);
    }

    /// A frame after the end, when storing has brought in other tabs' rounds, and a new best is known to be one.
    pub(crate) fn play_closing_tune(&mut self, play: &Play, out: &mut Out) {
        if std::mem::take(&mut self.owes_closing_tune) {
            out.tune(Wave::Triangle, if play.is_new_best() { &[523, 659, 784, 1047] } else { &[392, 330, 262] }, 120);
        }
    }

    pub(crate) fn present(&mut self, event: Event, play: &Play, turn: Turn, out: &mut Out) {
        match event {
            Event::BackAtStart | Event::WentBack => *self = Self::default(),
            Event::Started => {
                *self = Self::default();
                out.tune(Wave::Triangle, &[392, 587], 70);
                out.announce(format!("Go. You have {} seconds.", play.round.time_left_ms() / 1000));
            }
            Event::Paused => out.announce("Paused."),
            Event::Stroke(stroke) => self.answer(stroke, &play.round, turn, out),
            Event::Countdown => out.sound(Wave::Sine.slide(880, 880, 70)),
            Event::Finished => {
                self.owes_closing_tune = true;
                let score = words::score(play.setup.mode(), play.round.score());
                out.announce(format!("Game over. Final score {score}. {}", words::verdict(play).unwrap_or_default()));
            }
            Event::Resumed | Event::Settled | Event::ChangedDevice => {}
        }
    }

    fn answer(&mut self, stroke: Stroke, round: &Round, turn: Turn, out: &mut Out) {
        let shown = |point| if round.goal().is_some() { turn.show(point) } else { point };
        let stroke = match stroke {
            Stroke::Hit { center, radius } => {
                self.hit(shown(center), radius, round, out);
                Stroke::Hit { center: shown(center), radius }
            }
            Stroke::Miss { at } => {
                if round.goal() == Some(Goal::Hit) {
                    self.label("−1", shown(at) - vec2(0.0, 36.0), RED.lighter(0.45));
                }
                out.sound(Wave::Triangle.slide(150, 90, 90));
                Stroke::Miss { at: shown(at) }
            }
        };
        self.traces.push(Trace { stroke, age_ms: 0 });
    }

    fn hit(&mut self, center: Vec2, radius: f64, round: &Round, out: &mut Out) {
        let (streak, above) = (round.streak().max(1), center - vec2(0.0, radius + 14.0));
        let pitch = scale_hz(streak - 1);
        out.sound(Wave::Triangle.slide(pitch, pitch * 5 / 4, 110));
        out.vibrate(HIT_VIBRATION_MS);
        if round.goal() == Some(Goal::Follow) {
            return self.particles.burst(center, MINT, 12, 220.0 + 4.0 * radius);
        }
        for color in [RED.lighter(0.2), Color::WHITE] {
            self.particles.burst(center, color, 12, 170.0 + 5.0 * radius);
        }
        if streak.is_multiple_of(STREAK_STEP) {
            self.particles.burst(center, GOLD, 24, 460.0);
            self.label(&format!("{streak} in a row"), above, GOLD);
        } else {
            self.label("+1", above, Color::WHITE);
        }
        if let Round::Arena(arena) = round
            && arena.just_earned_bonus()
        {
            self.bonus_at_ms = Some(arena.elapsed_ms);
            out.tune(Wave::Sine, &[1047, 1319], 70);
            out.announce(format!("{} hits. One more second.", arena.score));
        }
    }

    fn label(&mut self, text: &str, at: Vec2, color: Color) {
        self.particles.label(text, at, Pen::bold(24.0, color).outlined(NIGHT).legible());
    }

    pub(crate) fn draw(&self, painter: &mut dyn Painter) {
        for Trace { stroke, age_ms } in &self.traces {
            let age = f64::from(*age_ms) / f64::from(TRACE_MS);
            let spread = if painter.theme().reduced_motion { 0.0 } else { 44.0 * age.sqrt() };
            match *stroke {
                Stroke::Hit { center, radius } => {
                    painter.stroke(Shape::Circle(center, radius + spread), GOLD.alpha(1.0 - age), 7.0 - 5.0 * age);
                }
                Stroke::Miss { at } => art::cross(painter, at, 9.0, Color::WHITE.alpha(1.0 - age)),
            }
        }
        self.particles.draw(painter);
    }
}
