//! How balls fly and bounce.

use std::f64::consts::FRAC_PI_4;

use super::ball::{Ball, RADIUS};
use super::body::{Body, Contact};
use super::dimensions::{STEP_MS, STEP_SECONDS};
use super::field::{Event, Field};
use crate::breakout::rules::levels::kinds::{Behavior, Bonus};
use crate::breakout::rules::perks::Modifier;
use crate::engine::geometry::{IVec2, Vec2, vec2};

/// A ball that has met neither paddle nor breakable brick for this long is nudged at each bounce, then recalled.
const NUDGE_MS: u32 = 4000;
const RECALL_MS: u32 = 9000;
const MOST_BOUNCES_IN_A_STEP: usize = 6;
/// The share of the paddle, about its middle, that is its sweet spot.
const SWEET_SHARE: f64 = 0.3;
/// Homing begins at this few bricks. Among more, a ball breaks them faster by getting above them.
const MOST_BRICKS_FOR_HOMING: usize = 14;
/// How far above the paddle `Modifier::CushionPercent` begins to slow a ball.
const CUSHION_DEPTH: f64 = 150.0;

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Side,
    Ceiling,
    Floor,
    Paddle,
    Brick(IVec2),
}

impl Field {
    pub(super) fn move_balls(&mut self) {
        // The loop is by index because a brick that grows must see where the other balls are.
        for index in 0..self.balls.len() {
            if let Some(offset) = self.balls[index].held_at {
                let reach = self.paddle.half.x - RADIUS;
                self.balls[index].body.center =
                    vec2(self.paddle.center.x + offset.clamp(-reach, reach), self.dimensions.paddle_top - RADIUS);
                continue;
            }
            self.bend(index);
            self.fly(index);
            self.balls[index].idle_ms += STEP_MS;
            if self.balls[index].idle_ms > RECALL_MS {
                self.balls[index] = self.new_held_ball();
                self.events.push(Event::BallRecalled);
            }
        }
        let fallen = self.balls.extract_if(.., |ball| ball.body.center.y >= self.dimensions.size.y + RADIUS);
        self.events.extend(fallen.map(|_| Event::BallFell));
    }

    pub(crate) fn speed_of(&self, ball: &Ball) -> f64 {
        let is_landing = ball.heading.y > 0.0 && ball.body.center.y > self.dimensions.paddle_top - CUSHION_DEPTH;
        let cushion = if is_landing { self.perks.get(Modifier::CushionPercent) } else { 0 };
        self.ball_speed() * (1.0 - f64::from(cushion) / 100.0)
    }

    /// Turns a rising ball towards the nearest brick, or a falling one towards the paddle, if a perk does that.
    fn bend(&mut self, index: usize) {
        let Ball { body: Body { center, .. }, heading, .. } = self.balls[index];
        let is_rising = heading.y < 0.0;
        let degrees = self.perks.get(if is_rising { Modifier::Homing } else { Modifier::Tractor });
        if degrees == 0 || (is_rising && self.bricks.breakable_count() > MOST_BRICKS_FOR_HOMING) {
            return;
        }
        let above =
            self.bricks.iter().filter(|brick| brick.kind.behavior.is_breakable() && brick.body.center.y < center.y);
        let nearest = || above.map(|brick| brick.body.center).min_by_key(|at| at.distance_squared(center) as u32);
        if let Some(goal) = if is_rising { nearest() } else { Some(self.paddle.center) } {
            self.balls[index].bend_to(goal, f64::from(degrees).to_radians() * STEP_SECONDS);
        }
    }

    fn fly(&mut self, index: usize) {
        // The paddle can jump, so it may have swept into the ball. The ball goes up, as a wall may be beside it.
        if self.paddle_is_solid() && self.balls[index].body.overlaps(self.paddle_sweep) {
            self.bounce_off_paddle(index);
        }
        let mut distance = self.speed_of(&self.balls[index]) * STEP_SECONDS;
        for _ in 0..MOST_BOUNCES_IN_A_STEP {
            let Ball { body, heading, held_at: None, .. } = self.balls[index] else { return };
            let motion = heading * distance;
            let contacts = body.first_contacts(motion, self.obstacles(body, motion));
            let time = contacts.iter().map(|(_, contact)| contact.time).fold(1.0, f64::min);
            self.balls[index].body.center += motion * time;
            if contacts.is_empty() {
                return;
            }
            distance *= 1.0 - time;
            self.collide(index, &contacts);
        }
    }

    fn obstacles(&self, body: Body, motion: Vec2) -> impl Iterator<Item = (Obstacle, Body)> {
        let dimensions = self.dimensions;
        let [left, right] = dimensions.side_walls();
        let fixed = [
            Some((Obstacle::Side, left)),
            Some((Obstacle::Side, right)),
            Some((Obstacle::Ceiling, dimensions.ceiling())),
            self.has_floor().then(|| (Obstacle::Floor, dimensions.floor())),
            self.paddle_is_solid().then_some((Obstacle::Paddle, self.paddle)),
        ];
        let bricks = self.bricks.near(body, motion).map(|brick| (Obstacle::Brick(brick.cell), brick.body));
        fixed.into_iter().flatten().chain(bricks)
    }

    fn collide(&mut self, index: usize, contacts: &[(Obstacle, Contact)]) {
        let mut scatters = self.active_bonuses.has(Bonus::Chaos);
        for &(obstacle, Contact { normal, .. }) in contacts {
            match obstacle {
                Obstacle::Paddle => return self.bounce_off_paddle(index),
                Obstacle::Side => {
                    let ball = &mut self.balls[index];
                    ball.pierces = ball.pierces.max(self.perks.get(Modifier::BankPierces));
                    self.events.push(Event::WallHit);
                }
                Obstacle::Ceiling => self.events.push(Event::CeilingHit(self.balls[index].body.center)),
                Obstacle::Floor => {
                    if !self.active_bonuses.has(Bonus::Floor) {
                        self.nets -= 1;
                    }
                    self.events.push(Event::WallHit);
                }
                Obstacle::Brick(cell) => {
                    let behavior = self.bricks.get(cell).map_or(Behavior::Wall, |brick| brick.kind.behavior);
                    scatters |= behavior == Behavior::Bumper;
                    let is_armoured = self.bricks.get(cell).is_some_and(|brick| brick.armour() > 0);
                    if self.active_bonuses.has(Bonus::Blaze) && behavior != Behavior::Wall && !is_armoured {
                        self.balls[index].idle_ms = 0;
                        self.break_brick(cell);
                        continue;
                    }
                    self.strike(index, cell);
                    if self.balls[index].pierces > 0 && self.bricks.get(cell).is_none() {
                        self.balls[index].pierces -= 1;
                        continue;
                    }
                }
            }
            // The ball is turned away rather than flipped, so that two bricks hit at once reflect it once.
            let ball = &mut self.balls[index];
            ball.heading -= 2.0 * ball.heading.dot(normal).min(0.0) * normal;
            ball.bounced_ms = self.now_ms;
        }
        let ball = &mut self.balls[index];
        let most_turn = if scatters {
            FRAC_PI_4
        } else if ball.idle_ms > NUDGE_MS {
            0.25
        } else {
            0.0
        };
        ball.turn(self.random.between(-most_turn, most_turn));
    }

    fn strike(&mut self, index: usize, cell: IVec2) {
        if self.active_bonuses.has(Bonus::Weak) && self.random.below(5) < 2 {
            return self.events.push(Event::WallHit);
        }
        if self.hit_brick(cell, 1 + self.perks.get(Modifier::ExtraHits) as u16) {
            self.balls[index].idle_ms = 0;
            self.rally += 1;
        }
        match self.bricks.get(cell) {
            Some(brick) if brick.kind.behavior.is_breakable() => self.events.push(Event::Dent(brick.body.center)),
            None if self.active_bonuses.has(Bonus::Explosive) => self.light_fuse(cell),
            Some(_) | None => {}
        }
    }

    fn bounce_off_paddle(&mut self, index: usize) {
        let mut ball = self.balls[index];
        ball.body.center.y = self.dimensions.paddle_top - RADIUS;
        ball.bounce_off(self.paddle);
        let offset = ball.body.center.x - self.paddle.center.x;
        let held_at = self.active_bonuses.has(Bonus::Sticky).then_some(offset);
        let pierces = self.perks.get(Modifier::Pierces);
        self.balls[index] = Ball { held_at, idle_ms: 0, pierces, bounced_ms: self.now_ms, ..ball };
        self.combo = self.combo * self.perks.get(Modifier::ComboPercent) as u32 / 100;
        self.rally += 1;
        self.events.push(Event::PaddleHit { is_centred: offset.abs() < self.paddle.half.x * SWEET_SHARE });
    }
}
