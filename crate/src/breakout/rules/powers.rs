//! Bonuses: how they fall, what catching one does, and the gun.

use super::ball::Ball;
use super::body::Body;
use super::court::{STEP_MS, STEP_SECONDS};
use super::effects::Effects;
use super::field::{Event, Field};
use super::kinds::{BONUSES, Power};
use super::perks::Stat;
use crate::engine::geometry::vec2;

const DROP_SPEED: f64 = 120.0;
const MAGNET_SPEED: f64 = 200.0;
const SHOT_SPEED: f64 = 620.0;
const RELOAD_MS: u32 = 240;
const BARREL_GAP: f64 = 32.0;
const PADDLE_GROWTH: f64 = 12.0;
const NARROWEST_HALF: f64 = 20.0;
const WIDEST_HALF: f64 = 90.0;
const MOST_BALLS: usize = 12;
const MORE_TIME_MS: u32 = 7000;

impl Field {
    pub(super) fn run_powers(&mut self) {
        self.effects.run_down(STEP_MS);
        self.move_drops();
        self.fire_gun();
    }

    fn move_drops(&mut self) {
        let (paddle, is_solid) = (self.paddle, self.paddle_is_solid());
        for drop in &mut self.drops {
            let magnet = if drop.power.is_good() { Power::GoodMagnet } else { Power::BadMagnet };
            let is_pulled = self.effects.has(magnet) || (drop.power.is_good() && self.kit.get(Stat::Magnet) > 0);
            let pull = if is_pulled { MAGNET_SPEED * STEP_SECONDS } else { 0.0 };
            let sideways = (paddle.center.x - drop.body.center.x).clamp(-pull, pull);
            drop.body.center += vec2(sideways, DROP_SPEED * STEP_SECONDS);
        }
        self.drops.retain(|drop| drop.body.rect().min.y < self.court.size.y);
        while let Some(caught) = self.drops.iter().position(|drop| is_solid && drop.body.overlaps(paddle)) {
            let power = self.drops.remove(caught).power;
            self.catch(power);
        }
    }

    pub(crate) fn catch(&mut self, power: Power) {
        use Power::*;
        match power {
            Any => {
                let any = BONUSES[self.random.index(BONUSES.len())].power;
                return self.catch(any);
            }
            // These are the run's to count.
            Points(_) | Life => {}
            Longer => self.resize_paddle(PADDLE_GROWTH),
            Shorter => self.resize_paddle(-PADDLE_GROWTH),
            ExtraBall => self.launch_ball(),
            Joker => {
                for drop in std::mem::take(&mut self.drops).into_iter().filter(|drop| drop.power.is_good()) {
                    self.catch(drop.power);
                }
            }
            MoreTime => self.effects.lengthen(MORE_TIME_MS),
            Cancel => self.effects = Effects::default(),
            Gold | Sticky | Energy | Floor | Gun | Slow | Explosive | GoodMagnet | Frozen | Fast | Dark | Chaos
            | Ghost | BadMagnet | Weak => {
                let ms = f64::from(power.seconds() * 1000) * self.kit.factor(Stat::DurationPercent);
                self.effects.start(power, ms as u32, self.repeat);
            }
        }
        self.events.push(Event::Caught(power));
    }

    pub(super) fn launch_ball(&mut self) {
        if self.balls.len() < MOST_BALLS {
            let ball = self.held_ball();
            self.balls.push(Ball { held_at: None, ..ball });
        }
    }

    pub(super) fn shoot(&mut self) {
        let extra_barrels = self.kit.get(Stat::ExtraBarrels);
        for barrel in 0..=extra_barrels {
            let x = self.paddle.center.x + BARREL_GAP * (f64::from(barrel) - f64::from(extra_barrels) / 2.0);
            self.shots.push(Body { center: vec2(x, self.court.paddle_top - 6.0), half: vec2(2.0, 6.0) });
        }
        self.events.push(Event::Shot);
    }

    pub(super) fn resize_paddle(&mut self, by: f64) {
        self.paddle.half.x = (self.paddle.half.x + by).clamp(NARROWEST_HALF, WIDEST_HALF);
    }

    /// The gun fires by itself, so that one thumb is enough to play.
    fn fire_gun(&mut self) {
        if self.effects.has(Power::Gun) && self.now_ms.is_multiple_of(RELOAD_MS) {
            self.shoot();
        }
        let motion = vec2(0.0, -SHOT_SPEED * STEP_SECONDS);
        for shot in std::mem::take(&mut self.shots) {
            let in_the_way = self.bricks.near(shot, motion).map(|brick| (brick.cell, brick.body));
            if let Some(&(cell, _)) = shot.first_contacts(motion, in_the_way).first() {
                self.hit_brick(cell, 1);
            } else if shot.rect().min.y > self.court.inside.min.y {
                self.shots.push(Body { center: shot.center + motion, ..shot });
            }
        }
    }
}
