//! Bonuses: how they fall, what catching one does, and the gun.

use super::active_bonuses::ActiveBonuses;
use super::ball::Ball;
use super::body::Body;
use super::dimensions::{STEP_MS, STEP_SECONDS};
use super::field::{Event, Field, SHOT_HALF};
use crate::breakout::rules::levels::kinds::{BONUSES, Bonus};
use crate::breakout::rules::perks::Modifier;
use crate::engine::geometry::{Vec2, vec2};

const DROP_SPEED: f64 = 120.0;
const MAGNET_SPEED: f64 = 200.0;
const SHOT_SPEED: f64 = 620.0;
const RELOAD_MS: u32 = 240;
const BARREL_GAP: f64 = 32.0;
const VOLLEY_GAP: f64 = 3.0 * SHOT_HALF.y;
const PADDLE_GROWTH: f64 = 12.0;
const NARROWEST_HALF: f64 = 20.0;
const WIDEST_HALF: f64 = 90.0;
const MOST_BALLS: usize = 12;
const MORE_TIME_MS: u32 = 7000;

impl Field {
    pub(super) fn update_bonuses(&mut self) {
        self.active_bonuses.count_down(STEP_MS);
        self.move_drops();
        self.fire_gun();
    }

    fn move_drops(&mut self) {
        let paddle = self.paddle;
        let is_solid = self.paddle_is_solid();
        for drop in &mut self.drops {
            let magnet = if drop.bonus.is_good() { Bonus::GoodMagnet } else { Bonus::BadMagnet };
            let by_perks = if drop.bonus.is_good() { self.perks.get(Modifier::Magnet) } else { 0 };
            let pull = f64::from(by_perks.max(self.active_bonuses.has(magnet).into())) * MAGNET_SPEED * STEP_SECONDS;
            let sideways = (paddle.center.x - drop.body.center.x).clamp(-pull, pull);
            drop.body.center += vec2(sideways, DROP_SPEED * STEP_SECONDS);
        }
        self.drops.retain(|drop| drop.body.rect().min.y < self.dimensions.size.y);
        while let Some(caught) = self.drops.iter().position(|drop| is_solid && drop.body.overlaps(paddle)) {
            let bonus = self.drops.remove(caught).bonus;
            self.catch(bonus);
        }
    }

    pub(crate) fn catch(&mut self, bonus: Bonus) {
        use Bonus::*;
        match bonus {
            Any => {
                let any = BONUSES[self.random.index(BONUSES.len())].bonus;
                return self.catch(any);
            }
            // The run counts points and lives, from the event.
            Points(_) | Life => {}
            Longer => self.resize_paddle(PADDLE_GROWTH),
            Shorter => self.resize_paddle(-PADDLE_GROWTH),
            ExtraBall => self.launch_ball(),
            Joker => {
                for drop in std::mem::take(&mut self.drops).into_iter().filter(|drop| drop.bonus.is_good()) {
                    self.catch(drop.bonus);
                }
            }
            MoreTime => self.active_bonuses.lengthen(MORE_TIME_MS),
            Cancel => self.active_bonuses = ActiveBonuses::default(),
            Gold | Sticky | Blaze | Floor | Gun | Slow | Explosive | GoodMagnet | Frozen | Fast | Dark | Chaos
            | Ghost | BadMagnet | Weak => {
                let ms = f64::from(bonus.seconds() * 1000) * self.perks.factor(Modifier::DurationPercent);
                self.active_bonuses.start(bonus, ms as u32, self.stacking);
            }
        }
        self.events.push(Event::Caught(bonus));
    }

    fn has_room_for_ball(&self) -> bool {
        self.balls.len() < MOST_BALLS + self.perks.get(Modifier::RoomForBalls) as usize
    }

    pub(super) fn launch_ball(&mut self) {
        if self.has_room_for_ball() {
            let ball = self.new_held_ball();
            self.balls.push(Ball { held_at: None, ..ball });
        }
    }

    /// `at` is the middle of a cell, which a growing brick may have filled again.
    pub(super) fn split_ball(&mut self, at: Vec2) {
        if self.has_room_for_ball() && self.bricks.get(self.dimensions.cell_at(at)).is_none() {
            let heading = self.new_held_ball().heading;
            self.balls.push(Ball::new(at, heading));
        }
    }

    /// The x of each barrel.
    pub(crate) fn barrels(&self) -> impl Iterator<Item = f64> + use<> {
        let extra = self.perks.get(Modifier::ExtraBarrels);
        let lane = self.dimensions.inside.grown(-SHOT_HALF.x);
        let first = self.paddle.center.x - BARREL_GAP * f64::from(extra) / 2.0;
        (0..=extra).map(move |barrel| (first + BARREL_GAP * f64::from(barrel)).clamp(lane.min.x, lane.max.x))
    }

    pub(super) fn shoot(&mut self) {
        // A volley that is fired with another follows it, so that both can be seen.
        let muzzle = self.dimensions.paddle_top - SHOT_HALF.y;
        let y = self.shots.last().map_or(muzzle, |last| muzzle.max(last.center.y + VOLLEY_GAP));
        let y = y.min(self.dimensions.size.y);
        self.shots.extend(self.barrels().map(|x| Body { center: vec2(x, y), half: SHOT_HALF }));
        self.events.push(Event::Shot);
    }

    pub(super) fn resize_paddle(&mut self, by: f64) {
        self.paddle.half.x = (self.paddle.half.x + by).clamp(NARROWEST_HALF, WIDEST_HALF);
    }

    /// The gun fires by itself, so that one thumb is enough to play.
    fn fire_gun(&mut self) {
        if self.active_bonuses.has(Bonus::Gun) && self.now_ms.is_multiple_of(RELOAD_MS) {
            self.shoot();
        }
        let motion = vec2(0.0, -SHOT_SPEED * STEP_SECONDS);
        for shot in std::mem::take(&mut self.shots) {
            let in_the_way = self.bricks.near(shot, motion).map(|brick| (brick.cell, brick.body));
            if let Some(&(cell, _)) = shot.first_contacts(motion, in_the_way).first() {
                self.hit_brick(cell, 1 + self.perks.get(Modifier::ShotHits) as u16);
                self.events.push(Event::ShotHit(self.dimensions.body_at(cell).center));
            } else if shot.rect().min.y > self.dimensions.inside.min.y {
                self.shots.push(Body { center: shot.center + motion, ..shot });
            }
        }
    }
}
