//! Answers what happens with sound, sparks and words. Nothing here changes the game.

use super::contract::Out;
use super::palette::{INK, RED};
use super::panel;
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::sound::{Wave, scale_hz};
use crate::targets::rules::play::{Event, Play};

#[derive(Default)]
pub(crate) struct Show {
    pub particles: Particles,
    /// When in the round a second was last won.
    pub bonus_at_ms: Option<u32>,
    owes_closing_tune: bool,
}

impl Show {
    /// A frame after the end, when storing has brought in other tabs' rounds, and a new best is known to be one.
    pub(crate) fn play_closing_tune(&mut self, play: &Play, out: &mut Out) {
        if std::mem::take(&mut self.owes_closing_tune) {
            out.tune(Wave::Triangle, if play.is_new_best() { &[523, 659, 784, 1047] } else { &[392, 330, 262] }, 120);
        }
    }

    pub(crate) fn present(&mut self, event: Event, play: &Play, out: &mut Out) {
        let round = &play.round;
        match event {
            Event::BackAtStart | Event::WentBack => {
                *self = Self::default();
                panel::publish(play, out);
            }
            Event::Started => {
                out.tune(Wave::Triangle, &[392, 587], 70);
                out.announce("Go. You have 20 seconds.");
                panel::publish(play, out);
            }
            Event::Paused => {
                out.announce("Paused. Press any key to go on.");
                panel::publish(play, out);
            }
            Event::Hit { at } => {
                self.particles.burst(at, RED, 14, 190.0);
                self.particles.label("+1", at - vec2(0.0, 14.0), Pen::bold(20.0, INK).outlined(Color::WHITE));
                let pitch = scale_hz(round.streak() as u32 - 1);
                out.sound(Wave::Triangle.slide(pitch, pitch * 5 / 4, 110));
                if round.just_earned_bonus() {
                    self.bonus_at_ms = Some(round.elapsed_ms);
                    out.tune(Wave::Sine, &[1047, 1319], 70);
                    out.announce(format!("{} hits. One more second.", round.score));
                }
                if play.ticket.score_to_beat == Some(round.score - 1) {
                    panel::publish(play, out);
                }
            }
            Event::Missed => out.sound(Wave::Triangle.slide(150, 90, 90)),
            Event::Countdown => out.sound(Wave::Sine.slide(880, 880, 70)),
            Event::Finished => {
                self.owes_closing_tune = true;
                out.announce(format!("Game over. Final score {}. Press S to play again.", round.score));
                panel::publish(play, out);
            }
        }
    }
}
