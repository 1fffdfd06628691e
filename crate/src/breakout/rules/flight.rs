//! How balls fly and bounce.

use std::f64::consts::FRAC_PI_2;

use super::ball::{Ball, RADIUS};
use super::body::{Body, Contact};
use super::court::{STEP_MS, STEP_SECONDS};
use super::field::{Event, Field};
use super::kinds::{Nature, Power};
use crate::engine::geometry::{IVec2, Vec2, vec2};

/// A ball that has met neither paddle nor breakable brick for so long is nudged at each bounce, then recalled.
const NUDGE_MS: u32 = 4000;
const RECALL_MS: u32 = 9000;
const MOST_BOUNCES_IN_A_STEP: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Wall,
    Paddle,
    Brick(IVec2),
}

impl Field {
    pub(super) fn move_balls(&mut self) {
        // By index, because a growing brick must see where the other balls are.
        for index in 0..self.balls.len() {
            if let Some(offset) = self.balls[index].held_at {
                let reach = self.paddle.half.x - RADIUS;
                self.balls[index].body.center =
                    vec2(self.paddle.center.x + offset.clamp(-reach, reach), self.court.paddle_top - RADIUS);
                continue;
            }
            self.fly(index);
            self.balls[index].idle_ms += STEP_MS;
            if self.balls[index].idle_ms > RECALL_MS {
                self.balls[index] = self.held_ball();
                self.events.push(Event::BallRecalled);
            }
        }
        self.balls.retain(|ball| ball.body.center.y < self.court.size.y + RADIUS);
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
        let floor = self.effects.has(Power::Floor).then(|| self.court.floor());
        let walls = self
            .court
            .side_walls()
            .into_iter()
            .chain([self.court.ceiling()])
            .chain(floor)
            .map(|wall| (Obstacle::Wall, wall));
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
        ball.turn(self.random.between(-turn, turn));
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

    fn bounce_off_paddle(&mut self, index: usize) {
        let mut ball = self.balls[index];
        ball.body.center.y = self.court.paddle_top - RADIUS;
        ball.leave(self.paddle);
        let held_at = self.effects.has(Power::Sticky).then_some(ball.body.center.x - self.paddle.center.x);
        self.balls[index] = Ball { held_at, idle_ms: 0, ..ball };
        self.combo = 0;
        self.rally += 1;
        self.events.push(Event::PaddleHit);
    }
}
