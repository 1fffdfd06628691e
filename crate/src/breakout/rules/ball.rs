//! How balls fly and bounce.

use std::f64::consts::FRAC_PI_2;

use super::body::{Body, Contact};
use super::field::{COURT, Event, Field, PADDLE_TOP, SIZE, STEP_MS, STEP_SECONDS};
use super::kinds::{Nature, Power};
use crate::engine::prelude::*;

pub const RADIUS: f64 = 6.0;
pub const FLOOR: Body = Body::filling(0.0, 472.0, SIZE.x, 100.0);
const WALLS: [Body; 3] = [
    Body::filling(COURT.min.x - 100.0, -100.0, 100.0, 800.0),
    Body::filling(COURT.max.x, -100.0, 100.0, 800.0),
    Body::filling(-100.0, COURT.min.y - 100.0, 900.0, 100.0),
];

/// A ball's angle from the vertical stays in this range, so that no rally is flat or straight up and down.
const STEEPEST: f64 = 8f64.to_radians();
const FLATTEST: f64 = 70f64.to_radians();
const FROM_PADDLE_END: f64 = 62f64.to_radians();
const HITS_TO_TOP_SPEED: u32 = 70;
/// A ball that has met neither paddle nor breakable brick for so long is nudged at each bounce, then recalled.
const NUDGE_MS: u32 = 4000;
const RECALL_MS: u32 = 9000;
const MOST_BOUNCES_IN_A_STEP: usize = 6;

#[derive(Clone, Copy)]
pub struct Ball {
    pub body: Body,
    /// A unit vector: the field sets the speed.
    pub heading: Vec2,
    /// How far from the paddle's middle it sits, until it is served.
    pub held_at: Option<f64>,
    idle_ms: u32,
}

impl Ball {
    pub fn new(center: Vec2, heading: Vec2) -> Self {
        Self { body: Body { center, half: Vec2::splat(RADIUS) }, heading, held_at: None, idle_ms: 0 }
    }

    /// Sets the angle from the vertical, and keeps the ball going to the same sides.
    fn set_slant(&mut self, angle: f64) {
        let (sin, cos) = libm::sincos(angle.clamp(STEEPEST, FLATTEST));
        self.heading = vec2(sin, cos) * self.heading.signum();
    }

    fn slant(&self) -> f64 {
        libm::atan2(self.heading.x.abs(), self.heading.y.abs())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Wall,
    Paddle,
    Brick(IVec2),
}

impl Field {
    pub fn ball_speed(&self) -> f64 {
        let (slowest, fastest) = self.difficulty.speeds;
        if self.effects.has(Power::Slow) {
            slowest * 0.8
        } else if self.effects.has(Power::Fast) {
            fastest * 1.1
        } else {
            slowest + (fastest - slowest) * f64::from(self.rally.min(HITS_TO_TOP_SPEED)) / f64::from(HITS_TO_TOP_SPEED)
        }
    }

    pub fn paddle_is_solid(&self) -> bool {
        !self.effects.has(Power::Ghost) || self.now_ms - self.paddle_moved_ms < 250
    }

    pub fn held_ball(&mut self) -> Ball {
        let offset = self.paddle.half.x * self.random.between(0.15, 0.4) * self.random.pick(&[-1.0, 1.0]);
        let mut ball = Ball::new(vec2(self.paddle.center.x + offset, PADDLE_TOP - RADIUS), Vec2::NEG_Y);
        self.steer(&mut ball);
        Ball { held_at: Some(offset), ..ball }
    }

    pub fn add_held_ball(&mut self) {
        let ball = self.held_ball();
        self.balls.push(ball);
    }

    pub fn serve(&mut self) {
        for ball in self.balls.iter_mut().filter(|ball| ball.held_at.is_some()) {
            ball.held_at = None;
            self.events.push(Event::Served);
        }
    }

    pub fn move_balls(&mut self) {
        // By index, because a growing brick must see where the other balls are.
        for index in 0..self.balls.len() {
            if let Some(offset) = self.balls[index].held_at {
                let reach = self.paddle.half.x - RADIUS;
                self.balls[index].body.center =
                    vec2(self.paddle.center.x + offset.clamp(-reach, reach), PADDLE_TOP - RADIUS);
                continue;
            }
            self.fly(index);
            self.balls[index].idle_ms += STEP_MS;
            if self.balls[index].idle_ms > RECALL_MS {
                self.balls[index] = self.held_ball();
                self.events.push(Event::BallRecalled);
            }
        }
        self.balls.retain(|ball| ball.body.center.y < SIZE.y + RADIUS);
    }

    fn fly(&mut self, index: usize) {
        // The paddle can jump, so it may have swept into the ball. Up is the one way out that a wall never shuts.
        if self.paddle_is_solid() && self.balls[index].body.overlaps(self.paddle_sweep) {
            self.bounce_off_paddle(index);
        }
        let mut distance = self.ball_speed() * STEP_SECONDS;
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
        let floor = self.effects.has(Power::Floor).then_some(FLOOR);
        let walls = WALLS.into_iter().chain(floor).map(|wall| (Obstacle::Wall, wall));
        let paddle = self.paddle_is_solid().then_some((Obstacle::Paddle, self.paddle));
        walls.chain(paddle).chain(self.bricks.near(body, motion).map(|brick| (Obstacle::Brick(brick.cell), brick.body)))
    }

    fn collide(&mut self, index: usize, contacts: &[(Obstacle, Contact)]) {
        let mut scatters = self.effects.has(Power::Chaos);
        for &(obstacle, Contact { normal, .. }) in contacts {
            match obstacle {
                Obstacle::Paddle => return self.bounce_off_paddle(index),
                Obstacle::Wall => self.events.push(Event::WallHit),
                Obstacle::Brick(cell) => {
                    let nature = self.bricks.get(cell).map_or(Nature::Wall, |brick| brick.kind.nature);
                    scatters |= nature == Nature::Bumper;
                    if self.effects.has(Power::Energy) && nature != Nature::Wall {
                        self.balls[index].idle_ms = 0;
                        self.break_brick(cell);
                        continue;
                    }
                    self.strike(index, cell);
                }
            }
            // Turned away rather than flipped, so that two bricks hit at once reflect once.
            let heading = &mut self.balls[index].heading;
            *heading -= 2.0 * heading.dot(normal).min(0.0) * normal;
        }
        let ball = &mut self.balls[index];
        let turn = if scatters {
            FRAC_PI_2 / 2.0
        } else if ball.idle_ms > NUDGE_MS {
            0.25
        } else {
            0.0
        };
        ball.set_slant(ball.slant() + self.random.between(-turn, turn));
    }

    fn strike(&mut self, index: usize, cell: IVec2) {
        if self.effects.has(Power::Weak) && self.random.below(5) < 2 {
            return self.events.push(Event::WallHit);
        }
        if self.hit_brick(cell) {
            self.balls[index].idle_ms = 0;
            self.rally += 1;
        }
        if self.effects.has(Power::Explosive) && self.bricks.get(cell).is_none() {
            self.light_fuse(cell);
        }
    }

    /// The further from the paddle's middle, the flatter the ball leaves towards that side.
    fn steer(&self, ball: &mut Ball) {
        let offset = (ball.body.center.x - self.paddle.center.x) / (self.paddle.half.x + RADIUS);
        ball.heading = vec2(if offset == 0.0 { ball.heading.x } else { offset }, -1.0);
        ball.set_slant(STEEPEST + offset.abs() * (FROM_PADDLE_END - STEEPEST));
    }

    fn bounce_off_paddle(&mut self, index: usize) {
        let mut ball = self.balls[index];
        ball.body.center.y = PADDLE_TOP - RADIUS;
        self.steer(&mut ball);
        let held_at = self.effects.has(Power::Sticky).then_some(ball.body.center.x - self.paddle.center.x);
        self.balls[index] = Ball { held_at, idle_ms: 0, ..ball };
        (self.combo, self.rally) = (0, self.rally + 1);
        self.events.push(Event::PaddleHit);
    }
}
