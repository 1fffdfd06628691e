//! One step of play on a field.

use super::body::Body;
use super::court::{STEP_MS, STEP_SECONDS};
use super::deeds;
use super::effects::Effects;
use super::field::{Event, Field, Fuse};
use super::kinds::Power;
use super::level::places_around;
use super::perks::Stat;
use crate::engine::geometry::vec2;

const SLOWEST_KEY_SPEED: f64 = 260.0;
const FASTEST_KEY_SPEED: f64 = 680.0;
const STICK_SPEED: f64 = 900.0;
const KEY_ACCELERATION: f64 = 3200.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Steering {
    /// Left, still or right.
    Keys(i32),
    /// To this x.
    Pointer(f64),
    /// How far it leans, from -1 to 1.
    Stick(f64),
}

impl Field {
    pub(crate) fn step(&mut self, steering: Steering) {
        self.now_ms += STEP_MS;
        if !self.awaits_serve() {
            self.played_ms += STEP_MS;
            deeds::follow_clock(self);
        }
        self.move_paddle(steering);
        self.move_balls();
        self.run_powers();
        self.burn_fuses();
        if self.now_ms.is_multiple_of(100) && self.bricks.heal(self.now_ms) {
            self.events.push(Event::Healed);
        }
        self.help_with_last_bricks();
        deeds::follow_step(self);
        if self.balls.is_empty() && !self.is_cleared() {
            self.lose_ball();
        }
    }

    fn move_paddle(&mut self, steering: Steering) {
        let from = self.paddle.center.x;
        let to = match steering {
            Steering::Pointer(_) | Steering::Keys(_) | Steering::Stick(_) if self.effects.has(Power::Frozen) => from,
            Steering::Pointer(x) => x,
            Steering::Stick(lean) => from + lean.clamp(-1.0, 1.0) * STICK_SPEED * STEP_SECONDS,
            Steering::Keys(direction) => {
                // Slow at first for a nudge, then fast enough to cross the court.
                let speed = self.key_speed * f64::from(direction) + KEY_ACCELERATION * STEP_SECONDS;
                self.key_speed = speed.clamp(SLOWEST_KEY_SPEED, FASTEST_KEY_SPEED) * f64::from(direction);
                from + self.key_speed * STEP_SECONDS
            }
        };
        let inside = self.court.inside;
        self.paddle.center.x = to.clamp(inside.min.x + self.paddle.half.x, inside.max.x - self.paddle.half.x);
        let back = vec2(from - self.paddle.center.x, 0.0) / 2.0;
        self.paddle_sweep = Body { center: self.paddle.center + back, half: self.paddle.half + back.abs() };
        if self.paddle.center.x != from {
            self.paddle_moved_ms = self.now_ms;
        }
    }

    fn burn_fuses(&mut self) {
        while let Some(&Fuse { cell, .. }) = self.fuses.first().filter(|fuse| fuse.due_ms <= self.now_ms) {
            self.fuses.remove(0);
            self.events.push(Event::Explosion(self.court.body_at(cell).center));
            for neighbour in places_around(cell, 1 + self.kit.get(Stat::BlastReach)) {
                if let Some(&brick) = self.bricks.get(neighbour).filter(|brick| brick.kind.nature.is_breakable()) {
                    self.smash(&brick);
                }
            }
        }
    }

    fn help_with_last_bricks(&mut self) {
        if !self.awaits_serve() {
            self.ms_since_break += STEP_MS;
        }
        if let Some((&brick, 1.0..)) = self.lightning() {
            self.events.push(Event::Lightning(brick.body.center));
            self.break_brick(brick.cell);
        }
    }

    fn lose_ball(&mut self) {
        self.lives_lost += 1;
        self.combo = 0;
        self.rally = 0;
        self.effects = Effects::default();
        self.paddle.half.x = self.handling.paddle_width / 2.0;
        self.drops.clear();
        self.shots.clear();
        self.events.push(Event::BallLost);
    }
}
