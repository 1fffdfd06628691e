//! Generated runs: the seed picks the levels and the upgrades on offer, and each level is harder than the last.

use super::build::Build;
use super::handicaps::{HANDICAPS, Handicap};
use super::level_plans::{Length, LevelPlan};
use super::upgrades::{Family, UPGRADES, Unlocked, Upgrade};
use crate::breakout::rules::difficulty::Handling;
use crate::breakout::rules::levels::kinds::Behavior;
use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::perks::Perk::{self, Add, Every};
use crate::breakout::rules::perks::{ActivePerks, Modifier, Reaction, Trigger};
use crate::breakout::rules::physics::dimensions::UPRIGHT;
use crate::breakout::rules::physics::field::Field;
use crate::engine::daily::is_daily_seed;
use crate::engine::daily::twists::Twist;
use crate::engine::daily::twists::breakout::{BREAKOUT, Start};
use crate::engine::random::Random;

const OFFERS: usize = 3;
/// The perks of every generated level. Most are there to keep it short.
const PACE: &[Perk] = &[
    Every(1, Trigger::Opening, Reaction::DropGood),
    Every(10, Trigger::BrickBroken, Reaction::DropGood),
    Every(1, Trigger::Overtime, Reaction::PiercingLightning),
    Add(Modifier::DurationPercent, -50),
    Add(Modifier::HelpSoonerMs, 4500),
    Add(Modifier::RoomForBalls, 8),
];
const PADDLE_WIDTH: f64 = 80.0;
/// How far a ball's top speed is above its serving speed.
const SPEED_GAIN: f64 = 90.0;

/// What a generated run follows from, besides its seed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct RunOptions {
    pub unlocked: Unlocked,
    /// From 0 to `HIGHEST_RANK`.
    pub rank: usize,
    pub is_endless: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Generator {
    pub seed: u64,
    pub options: RunOptions,
    /// A Daily's run that was stored before days had twists goes on without one.
    pub predates_twists: bool,
}

impl Generator {
    pub(crate) fn new(seed: u64, options: RunOptions) -> Self {
        Self { seed, options, predates_twists: false }
    }

    pub(crate) fn length(self) -> Length {
        match (self.options.is_endless, is_daily_seed(self.seed)) {
            (true, _) => Length::Endless,
            (false, true) => Length::Short,
            (false, false) => Length::Full,
        }
    }

    pub(crate) fn is_daily(self) -> bool {
        self.options == RunOptions::default() && is_daily_seed(self.seed)
    }

    pub(crate) fn twist(self) -> Option<&'static Twist<Start>> {
        BREAKOUT.of_seed(self.seed).filter(|_| self.is_daily() && !self.predates_twists)
    }

    pub(crate) fn first_build(self) -> Build {
        let ids = self.twist().map_or(&[][..], |twist| twist.change.upgrades);
        ids.iter().map(|id| Upgrade::by_id(id).expect("a test plays every twist")).collect()
    }

    /// The perks that every level has with this build.
    pub(crate) fn perks(self, build: &Build) -> ActivePerks {
        let ids = self.twist().map_or(&[][..], |twist| twist.change.handicaps);
        let of_twist = ids.iter().map(|id| Handicap::by_id(id).expect("a test plays every twist"));
        let mut perks = ActivePerks::default();
        perks.add(PACE);
        for handicap in HANDICAPS[..self.options.rank].iter().chain(of_twist) {
            perks.add(handicap.perks);
        }
        build.add_perks_to(&mut perks);
        perks
    }

    /// Each offer is from another family. A choice changes later offers only by using an upgrade up.
    pub(crate) fn offers(self, build: &Build, cleared_level_index: usize) -> Vec<&'static Upgrade> {
        let random = &mut Random::new(self.seed, "breakout offers", cleared_level_index as u64);
        let mut families = Family::ALL;
        let mut upgrades = UPGRADES.each_ref();
        random.shuffle(&mut families);
        random.shuffle(&mut upgrades);
        let available =
            upgrades.into_iter().filter(|upgrade| self.options.unlocked.has(upgrade) && build.can_take(upgrade));
        let offers =
            families.into_iter().filter_map(|family| available.clone().find(|upgrade| upgrade.family == family));
        offers.take(OFFERS).collect()
    }

    pub(crate) fn field(self, level: &Level, level_index: usize, build: &Build, random: Random) -> Field {
        let LevelPlan { serving_speed, armoured_rows, armour, perks: level_perks, .. } =
            self.length().plan(level_index);
        let mut perks = self.perks(build);
        perks.add(level_perks);
        let armoured_rows = [armoured_rows[0], armoured_rows[1], perks.get(Modifier::ArmouredRows)];
        let speed = perks.factor(Modifier::SpeedPercent);
        let handling = Handling {
            paddle_width: PADDLE_WIDTH * perks.factor(Modifier::PaddlePercent),
            serving_speed: serving_speed * speed,
            top_speed: (serving_speed + SPEED_GAIN) * speed,
        };
        let mut field = Field::new(level, &UPRIGHT, handling, perks, random);
        let lowest_row = field.bricks.iter().next_back().map_or(0, |brick| brick.cell.y);
        for (at, cell) in level.bricks() {
            if let (Behavior::Plain, Some(brick)) = (cell.kind.behavior, field.bricks.get_mut(at)) {
                brick.hits_left +=
                    armour + armoured_rows.iter().filter(|&&rows| lowest_row - at.y < rows).count() as u16;
            }
        }
        field
    }
}
