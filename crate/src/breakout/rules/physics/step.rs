//! One step of play on a field.

use super::active_bonuses::ActiveBonuses;
use super::body::Body;
use super::dimensions::{STEP_MS, STEP_SECONDS};
use super::field::{Event, Field, Fuse};
use super::triggers;
use crate::breakout::rules::levels::kinds::Bonus;
use crate::breakout::rules::levels::level::positions_around;
use crate::breakout::rules::perks::Modifier;
use crate::engine::geometry::vec2;

const SLOWEST_KEY_SPEED: f64 = 260.0;
const FASTEST_KEY_SPEED: f64 = 680.0;
const STICK_SPEED: f64 = 900.0;
const KEY_ACCELERATION: f64 = 3200.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Steering {
    /// -1 for left, 0 for still and 1 for right.
    Keys(i32),
    /// The x that the paddle moves to.
    Pointer(f64),
    /// How far a gamepad's stick leans, from -1 to 1.
    Stick(f64),
}

impl Field {
    pub(crate) fn step(&mut self, steering: Steering) {
        self.now_ms += STEP_MS;
        if !self.awaits_serve() {
            self.played_ms += STEP_MS;
            triggers::fire_timed_triggers(self);
        }
        self.move_paddle(steering);
        self.move_balls();
        self.update_bonuses();
        self.burn_fuses();
        if self.now_ms.is_multiple_of(100) && self.bricks.heal(self.now_ms) {
            self.events.push(Event::Healed);
        }
        self.help_with_last_bricks();
        triggers::fire_event_triggers(self);
        if self.balls.is_empty() && !self.is_cleared() {
            self.lose_ball();
        }
    }

    fn move_paddle(&mut self, steering: Steering) {
        let from = self.paddle.center.x;
        let to = match steering {
            Steering::Pointer(_) | Steering::Keys(_) | Steering::Stick(_) if self.active_bonuses.has(Bonus::Frozen) => {
                from
            }
            Steering::Pointer(x) => x,
            Steering::Stick(lean) => from + lean.clamp(-1.0, 1.0) * STICK_SPEED * STEP_SECONDS,
            Steering::Keys(direction) => {
                // A key moves the paddle slowly at first, for a nudge, and then fast enough to cross the field.
                let speed = self.key_speed * f64::from(direction) + KEY_ACCELERATION * STEP_SECONDS;
                self.key_speed = speed.clamp(SLOWEST_KEY_SPEED, FASTEST_KEY_SPEED) * f64::from(direction);
                from + self.key_speed * STEP_SECONDS
            }
        };
        let inside = self.dimensions.inside;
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
            let bricks_before = self.bricks.breakable_count();
            for neighbour in positions_around(cell, 1 + self.perks.get(Modifier::BlastReach)) {
                if let Some(&brick) = self.bricks.get(neighbour).filter(|brick| brick.kind.behavior.is_breakable()) {
                    self.blast_brick(&brick);
                }
            }
            let has_broken_brick = self.bricks.breakable_count() < bricks_before;
            self.events.push(Event::Explosion { at: self.dimensions.body_at(cell).center, has_broken_brick });
        }
    }

    fn help_with_last_bricks(&mut self) {
        if !self.awaits_serve() {
            self.ms_since_break += STEP_MS;
        }
        if let Some((&brick, charge)) = self.pending_lightning()
            && charge >= 1.0
        {
            self.events.push(Event::Lightning(brick.body.center));
            self.break_brick(brick.cell);
        }
    }

    fn lose_ball(&mut self) {
        self.lives_lost += 1;
        self.combo = 0;
        self.rally = 0;
        self.active_bonuses = ActiveBonuses::default();
        self.paddle.half.x = self.handling.paddle_width / 2.0;
        self.drops.clear();
        self.shots.clear();
        self.events.push(Event::BallLost);
    }
}
