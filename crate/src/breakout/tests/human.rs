//! An automatic player with a person's limits: a reaction time, errors of judgement and a top speed.

use std::collections::VecDeque;

use crate::breakout::files::level_pool;
use crate::breakout::rules::physics::ball::{Ball, RADIUS};
use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::run::{Phase, Run};
use crate::breakout::rules::runs::setup::BuiltInLevels;
use crate::engine::geometry::bounce;
use crate::engine::prelude::*;

const FRAME_MS: u32 = 16;
const SERVING_MS: u32 = 1000;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub name: &'static str,
    /// The time between seeing the ball and moving the hand.
    delay_ms: u32,
    /// The standard deviation, in units, of where it puts the paddle under a ball of speed 400.
    error: f64,
    /// The paddle's top speed, in units a second.
    hand_speed: f64,
}

pub(super) const SKILLS: [Skill; 3] = [
    Skill { name: "novice", delay_ms: 280, error: 29.0, hand_speed: 900.0 },
    Skill { name: "regular", delay_ms: 220, error: 21.0, hand_speed: 1200.0 },
    Skill { name: "expert", delay_ms: 170, error: 16.0, hand_speed: 1600.0 },
];

pub(super) fn built_in() -> BuiltInLevels {
    BuiltInLevels::new([].into(), level_pool::read(), 0)
}

pub(super) struct Human {
    skill: Skill,
    random: Random,
    /// The positions that it has decided on, oldest first. Each is acted on after its reaction time.
    intents: VecDeque<f64>,
    /// The error, in standard deviations, and the aim, from -1 to 1, are chosen anew for each ball that comes down.
    misjudgement: f64,
    aim: f64,
    landing_ms: f64,
    waited_ms: u32,
}

impl Human {
    pub(super) fn new(skill: Skill, seed: u64) -> Self {
        let random = Random::new(seed, "human", 0);
        Self { skill, random, intents: VecDeque::new(), misjudgement: 0.0, aim: 0.0, landing_ms: 0.0, waited_ms: 0 }
    }

    /// Plays to the level's end. `watch` sees the field after every step.
    pub(super) fn play_level(&mut self, run: &mut Run, watch: &mut dyn FnMut(&Field)) {
        while run.phase == Phase::Playing {
            self.waited_ms = if run.field.awaits_serve() { self.waited_ms + FRAME_MS } else { 0 };
            if self.waited_ms >= SERVING_MS {
                run.field.serve();
            }
            let steering = self.steer(&run.field);
            run.advance(FRAME_MS, steering, watch);
            run.events.clear();
        }
    }

    fn steer(&mut self, field: &Field) -> Steering {
        let here = field.paddle.center.x;
        let intent = self.intent(field);
        self.intents.push_back(intent);
        let is_due = self.intents.len() as u32 * FRAME_MS > self.skill.delay_ms;
        let goal = self.intents.pop_front_if(|_| is_due).unwrap_or(here);
        let reach = self.skill.hand_speed * f64::from(FRAME_MS) / 1000.0;
        Steering::Pointer(goal.clamp(here - reach, here + reach))
    }

    /// The x to move to: under the ball that will land first, or under a good drop while there is time for that.
    fn intent(&mut self, field: &Field) -> f64 {
        let fall = |ball: &Ball| field.dimensions.paddle_top - RADIUS - ball.body.center.y;
        let seconds = |ball: &Ball| fall(ball) / ball.heading.y / field.speed_of(ball);
        let falling = field.balls.iter().filter(|ball| ball.heading.y > 0.0 && fall(ball) > 0.0);
        let next = falling.min_by(|a, b| seconds(a).total_cmp(&seconds(b)));
        let Some(ball) = next.filter(|ball| seconds(ball) < 1.1) else {
            let mut near =
                field.drops.iter().filter(|drop| (380.0..field.dimensions.paddle_top).contains(&drop.body.center.y));
            let drop = near.find(|drop| drop.bonus.is_good()).map(|drop| drop.body);
            return drop.or(field.balls.first().map(|ball| ball.body)).map_or(0.0, |body| body.center.x);
        };
        let landing_ms = f64::from(field.now_ms) + 1000.0 * seconds(ball);
        if (landing_ms - std::mem::replace(&mut self.landing_ms, landing_ms)).abs() > 250.0 {
            self.misjudgement = (0..12).map(|_| self.random.between(-0.5, 0.5)).sum();
            self.aim = self.random.between(-1.0, 1.0);
        }
        let lane = field.dimensions.inside.grown(-RADIUS);
        let unfolded = ball.body.center.x + fall(ball) * ball.heading.x / ball.heading.y;
        let landing = lane.min.x + bounce(unfolded - lane.min.x, lane.size().x);
        // A far ball, a fast one and several at once are each harder to judge.
        let error_factor =
            (1.0 + fall(ball) / 1000.0) * field.speed_of(ball) / 400.0 * (field.balls.len() as f64).powf(0.2);
        landing + self.misjudgement * self.skill.error * error_factor + self.aim * 0.3 * field.paddle.half.x
    }
}
