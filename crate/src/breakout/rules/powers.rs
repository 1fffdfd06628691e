//! Bonuses: how they fall, what catching one does, and the gun.

use super::ball::Ball;
use super::body::Body;
use super::bricks::Brick;
use super::field::{COURT, Event, Field, PADDLE_TOP, SIZE, STEP_MS, STEP_SECONDS};
use super::kinds::{BONUSES, Bonus, Power};
use crate::engine::prelude::*;

pub const DROP_HALF: Vec2 = vec2(22.0, 9.0);
const DROP_SPEED: f64 = 120.0;
const MAGNET_SPEED: f64 = 200.0;
const SHOT_SPEED: f64 = 620.0;
const RELOAD_MS: u32 = 240;
const PADDLE_GROWTH: f64 = 12.0;
const PADDLE_HALVES: (f64, f64) = (20.0, 90.0);
const MOST_BALLS: usize = 12;
const MOST_LIVES: u32 = 9;
const MORE_TIME_MS: u32 = 7000;

pub struct Drop {
    pub body: Body,
    pub bonus: &'static Bonus,
}

/// The bonuses in force, oldest first, with the milliseconds that each has left.
#[derive(Default)]
pub struct Effects(pub Vec<(&'static Bonus, u32)>);

impl Effects {
    pub fn has(&self, power: Power) -> bool {
        self.0.iter().any(|(bonus, _)| bonus.power == power)
    }

    fn start(&mut self, bonus: &'static Bonus) {
        let opposite = match bonus.power {
            Power::Slow => Power::Fast,
            Power::Fast => Power::Slow,
            Power::GoodMagnet => Power::BadMagnet,
            Power::BadMagnet => Power::GoodMagnet,
            same => same,
        };
        self.0.retain(|(other, _)| other.power != bonus.power && other.power != opposite);
        self.0.push((bonus, bonus.seconds * 1000));
    }
}

impl Field {
    pub fn drop_bonus(&mut self, brick: &Brick) {
        let gold = || BONUSES.iter().find(|bonus| bonus.power == Power::Points(1000));
        if let Some(bonus) = brick.bonus.or_else(|| self.effects.has(Power::Gold).then(gold)?) {
            self.drops.push(Drop { body: Body { center: brick.body.center, half: DROP_HALF }, bonus });
        }
    }

    pub fn run_powers(&mut self) {
        self.effects.0.retain_mut(|(_, left_ms)| {
            *left_ms = left_ms.saturating_sub(STEP_MS);
            *left_ms > 0
        });
        self.move_drops();
        self.fire_gun();
    }

    fn move_drops(&mut self) {
        let (paddle, is_solid) = (self.paddle, self.paddle_is_solid());
        for drop in &mut self.drops {
            let magnet = if drop.bonus.good { Power::GoodMagnet } else { Power::BadMagnet };
            let pull = if self.effects.has(magnet) { MAGNET_SPEED * STEP_SECONDS } else { 0.0 };
            let sideways = (paddle.center.x - drop.body.center.x).clamp(-pull, pull);
            drop.body.center += vec2(sideways, DROP_SPEED * STEP_SECONDS);
        }
        self.drops.retain(|drop| drop.body.rect().min.y < SIZE.y);
        while let Some(caught) = self.drops.iter().position(|drop| is_solid && drop.body.overlaps(paddle)) {
            let bonus = self.drops.remove(caught).bonus;
            self.catch(bonus);
        }
    }

    pub fn catch(&mut self, bonus: &'static Bonus) {
        match bonus.power {
            Power::Any => {
                let any = &BONUSES[self.random.index(BONUSES.len())];
                return self.catch(any);
            }
            Power::Points(points) => self.score = self.score.saturating_add(points),
            Power::Life => self.lives = (self.lives + 1).min(MOST_LIVES),
            Power::Longer => self.resize_paddle(PADDLE_GROWTH),
            Power::Shorter => self.resize_paddle(-PADDLE_GROWTH),
            Power::ExtraBall if self.balls.len() < MOST_BALLS => {
                let ball = self.held_ball();
                self.balls.push(Ball::new(ball.body.center, ball.heading));
            }
            Power::ExtraBall => {}
            Power::Joker => {
                for drop in std::mem::take(&mut self.drops).into_iter().filter(|drop| drop.bonus.good) {
                    self.catch(drop.bonus);
                }
            }
            Power::MoreTime => self.effects.0.iter_mut().for_each(|(_, left_ms)| *left_ms += MORE_TIME_MS),
            Power::Cancel => self.effects = Effects::default(),
            _ => self.effects.start(bonus),
        }
        self.events.push(Event::Caught(bonus));
    }

    fn resize_paddle(&mut self, by: f64) {
        self.paddle.half.x = (self.paddle.half.x + by).clamp(PADDLE_HALVES.0, PADDLE_HALVES.1);
    }

    /// The gun fires by itself, so that one thumb is enough to play.
    fn fire_gun(&mut self) {
        if self.effects.has(Power::Gun) && self.now_ms.is_multiple_of(RELOAD_MS) {
            self.shots.push(Body { center: vec2(self.paddle.center.x, PADDLE_TOP - 6.0), half: vec2(2.0, 6.0) });
            self.events.push(Event::Shot);
        }
        let motion = vec2(0.0, -SHOT_SPEED * STEP_SECONDS);
        for shot in std::mem::take(&mut self.shots) {
            let in_the_way = self.bricks.near(shot, motion).map(|brick| (brick.cell, brick.body));
            if let Some(&(cell, _)) = shot.first_contacts(motion, in_the_way).first() {
                self.hit_brick(cell);
            } else if shot.rect().min.y > COURT.min.y {
                self.shots.push(Body { center: shot.center + motion, ..shot });
            }
        }
    }
}
