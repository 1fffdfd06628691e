//! Responds to events with sound, vibration, sparks and announcements. Nothing here changes the game.

use super::contract::Out;
use super::draw::art::{self, GOLD, MINT, NIGHT, RED};
use super::orientation::Orientation;
use super::words;
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::sound::{Wave, scale_hz};
use crate::targets::rules::arena::Arena;
use crate::targets::rules::mode::DrillKind;
use crate::targets::rules::round::{Round, ShotResult};
use crate::targets::session::{Event, Session};

const MARKER_MS: u32 = 380;
const BONUS_LABEL_MS: u32 = 1100;
const HIT_VIBRATION_MS: u32 = 12;
/// A streak gets a label at each multiple of this.
const STREAK_LABEL_EVERY: u32 = 10;

/// The fading ring or cross that a shot leaves.
struct ShotMarker {
    /// The result's points are as they are shown, not as the rules have them.
    result: ShotResult,
    age_ms: u32,
}

#[derive(Default)]
pub(crate) struct Feedback {
    particles: Particles,
    markers: Vec<ShotMarker>,
    /// The round's time at which the player last won an extra second. Only an arena has those.
    bonus_at_ms: Option<u32>,
    is_end_tune_pending: bool,
}

impl Feedback {
    pub(super) fn advance(&mut self, elapsed_ms: u32) {
        self.particles.advance(elapsed_ms);
        for marker in &mut self.markers {
            marker.age_ms += elapsed_ms;
        }
        self.markers.retain(|marker| marker.age_ms < MARKER_MS);
    }

    pub(super) fn respond_to(&mut self, event: Event, session: &Session, orientation: Orientation, out: &mut Out) {
        let round = session.round();
        match event {
            Event::ReturnedToStart | Event::Reopened => *self = Self::default(),
            Event::Started => {
                *self = Self::default();
                out.tune(Wave::Triangle, &[392, 587], 70);
                out.announce(format!("Go. You have {} seconds.", round.time_left_ms() / 1000));
            }
            Event::Paused => out.announce("Paused."),
            Event::Shot(result) => self.respond_to_shot(result, round, orientation, out),
            Event::Countdown => out.sound(Wave::Sine.slide(880, 880, 70)),
            Event::Finished => {
                self.is_end_tune_pending = true;
                let score = words::score(session.setup().mode(), round.score());
                let challenge = words::challenge_message(session).unwrap_or_default();
                out.announce(format!("Game over. Final score {score}. {challenge}"));
            }
            Event::Resumed | Event::EndingElapsed | Event::DeviceChanged => {}
        }
    }

    /// The tune waits for the frame after the end. Only then has the session seen other tabs' rounds, and can tell
    /// whether the score is a new best.
    pub(super) fn play_pending_end_tune(&mut self, session: &Session, out: &mut Out) {
        if std::mem::take(&mut self.is_end_tune_pending) {
            let notes_hz: &[u32] = if session.is_new_best() { &[523, 659, 784, 1047] } else { &[392, 330, 262] };
            out.tune(Wave::Triangle, notes_hz, 120);
        }
    }

    pub(super) fn shows_bonus(&self, arena: &Arena) -> bool {
        self.bonus_at_ms.is_some_and(|at_ms| arena.elapsed_ms - at_ms < BONUS_LABEL_MS)
    }

    pub(super) fn draw(&self, painter: &mut dyn Painter) {
        for marker in &self.markers {
            let age = f64::from(marker.age_ms) / f64::from(MARKER_MS);
            let growth = if painter.theme().reduced_motion { 0.0 } else { 44.0 * age.sqrt() };
            match marker.result {
                ShotResult::Hit { center, radius } => {
                    painter.stroke(Shape::Circle(center, radius + growth), GOLD.alpha(1.0 - age), 7.0 - 5.0 * age);
                }
                ShotResult::Miss { at } => art::cross(painter, at, 9.0, Color::WHITE.alpha(1.0 - age)),
            }
        }
        self.particles.draw(painter);
    }

    pub(super) fn respond_to_shot(
        &mut self,
        result: ShotResult,
        round: &Round,
        orientation: Orientation,
        out: &mut Out,
    ) {
        let shown = |point| if round.is_drill() { orientation.to_shown(point) } else { point };
        let result = match result {
            ShotResult::Hit { center, radius } => ShotResult::Hit { center: shown(center), radius },
            ShotResult::Miss { at } => ShotResult::Miss { at: shown(at) },
        };
        match result {
            ShotResult::Hit { center, radius } => self.respond_to_hit(center, radius, round, out),
            ShotResult::Miss { at } => self.respond_to_miss(at, round, out),
        }
        self.markers.push(ShotMarker { result, age_ms: 0 });
    }

    fn respond_to_hit(&mut self, center: Vec2, radius: f64, round: &Round, out: &mut Out) {
        let streak = round.streak().max(1);
        let pitch_hz = scale_hz(streak - 1);
        out.sound(Wave::Triangle.slide(pitch_hz, pitch_hz * 5 / 4, 110));
        out.vibrate(HIT_VIBRATION_MS);
        if round.drill_kind() == Some(DrillKind::Track) {
            self.particles.burst(center, MINT, 12, 220.0 + 4.0 * radius);
            return;
        }
        for color in [RED.lighter(0.2), Color::WHITE] {
            self.particles.burst(center, color, 12, 170.0 + 5.0 * radius);
        }
        let above = center - vec2(0.0, radius + 14.0);
        if streak.is_multiple_of(STREAK_LABEL_EVERY) {
            self.particles.burst(center, GOLD, 24, 460.0);
            self.add_label(&format!("{streak} in a row"), above, GOLD);
        } else {
            self.add_label("+1", above, Color::WHITE);
        }
        if let Round::Arena(arena) = round
            && arena.just_earned_bonus()
        {
            self.bonus_at_ms = Some(arena.elapsed_ms);
            out.tune(Wave::Sine, &[1047, 1319], 70);
            out.announce(format!("{} hits. One more second.", arena.score));
        }
    }

    fn respond_to_miss(&mut self, at: Vec2, round: &Round, out: &mut Out) {
        if round.drill_kind() == Some(DrillKind::Flick) {
            self.add_label("−1", at - vec2(0.0, 36.0), RED.lighter(0.45));
        }
        out.sound(Wave::Triangle.slide(150, 90, 90));
    }

    fn add_label(&mut self, text: &str, at: Vec2, color: Color) {
        self.particles.label(text, at, Pen::bold(24.0, color).outlined(NIGHT).legible());
    }
}
