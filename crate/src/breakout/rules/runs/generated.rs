//! Generated runs: the seed picks the levels and the upgrades on offer, and each level is harder than the last.

use std::rc::Rc;

use super::upgrades::{UPGRADES, Unlocked, Upgrade};
use crate::breakout::rules::difficulty::Handling;
use crate::breakout::rules::levels::kinds::Behavior;
use crate::breakout::rules::levels::level::{Level, Levels};
use crate::breakout::rules::perks::Perk::{self, Add, Every};
use crate::breakout::rules::perks::{ActivePerks, Modifier, Reaction, Trigger};
use crate::breakout::rules::physics::dimensions::UPRIGHT;
use crate::breakout::rules::physics::field::Field;
use crate::engine::daily::is_daily_seed;
use crate::engine::random::Random;

pub(crate) const OFFERS: usize = 3;
pub(crate) const TIERS: usize = 5;

struct LevelPlan {
    /// The tier of the level pool to pick from, counted from 0.
    tier: usize,
    serving_speed: f64,
    /// How many of the lowest rows have armour, and how many have it twice. Each adds a hit to a plain brick.
    armoured_rows: [i32; 2],
    par_seconds: u32,
    perks: &'static [Perk],
}

const SOME_BAD_DROPS: &[Perk] = &[Every(22, Trigger::BrickBroken, Reaction::DropBad)];
/// The last level drops bad bonuses on a timer.
const FINALE: &[Perk] = &[Every(6, Trigger::HalfSecond, Reaction::DropBad)];

const fn plan(
    tier: usize,
    serving_speed: f64,
    armoured_rows: [i32; 2],
    par_seconds: u32,
    perks: &'static [Perk],
) -> LevelPlan {
    LevelPlan { tier, serving_speed, armoured_rows, par_seconds, perks }
}

static FULL_RUN: [LevelPlan; 8] = [
    plan(0, 320.0, [0, 0], 35, &[]),
    plan(0, 340.0, [2, 0], 35, &[]),
    plan(1, 360.0, [2, 0], 35, &[]),
    plan(1, 380.0, [4, 0], 35, SOME_BAD_DROPS),
    plan(2, 400.0, [5, 0], 35, SOME_BAD_DROPS),
    plan(2, 420.0, [7, 0], 35, SOME_BAD_DROPS),
    plan(3, 445.0, [12, 6], 35, SOME_BAD_DROPS),
    plan(4, 470.0, [12, 12], 40, FINALE),
];
static DAILY_RUN: [LevelPlan; 3] =
    [plan(0, 330.0, [0, 0], 35, &[]), plan(1, 380.0, [2, 0], 35, &[]), plan(2, 430.0, [5, 0], 35, SOME_BAD_DROPS)];

fn level_plans(seed: u64) -> &'static [LevelPlan] {
    if is_daily_seed(seed) { &DAILY_RUN } else { &FULL_RUN }
}

/// The perks of every generated level, which keep it short.
const PACE: &[Perk] = &[
    Every(1, Trigger::Opening, Reaction::DropGood),
    Every(10, Trigger::BrickBroken, Reaction::DropGood),
    Every(1, Trigger::Overtime, Reaction::PiercingLightning),
    Add(Modifier::DurationPercent, -50),
    Add(Modifier::HelpSoonerMs, 4500),
];
const PADDLE_WIDTH: f64 = 80.0;
/// How far a ball's top speed is above its serving speed.
const SPEED_GAIN: f64 = 90.0;

/// The levels that generated runs pick from, easiest tier first.
#[derive(Default)]
pub(crate) struct LevelPool(pub [Vec<Rc<Level>>; TIERS]);

impl LevelPool {
    pub(crate) fn pick(&self, seed: u64) -> Levels {
        let mut random = Random::new(seed, "breakout levels", 0);
        let mut unpicked = self.0.clone();
        let pick = |plan: &LevelPlan| {
            let tier = &mut unpicked[plan.tier];
            tier.remove(random.index(tier.len()))
        };
        level_plans(seed).iter().map(pick).collect()
    }
}

/// The upgrades are shuffled once for a run, so none comes twice and no choice changes a later offer.
pub(crate) fn offers(seed: u64, unlocked: Unlocked, cleared_level_index: usize) -> Vec<&'static Upgrade> {
    let mut shuffled: Vec<_> = UPGRADES.iter().collect();
    Random::new(seed, "breakout offers", 0).shuffle(&mut shuffled);
    shuffled
        .into_iter()
        .filter(|upgrade| unlocked.has(upgrade))
        .skip(cleared_level_index * OFFERS)
        .take(OFFERS)
        .collect()
}

pub(crate) fn par_seconds(seed: u64, level_index: usize) -> u32 {
    level_plans(seed)[level_index].par_seconds
}

pub(crate) fn field(level: &Level, seed: u64, level_index: usize, upgrades: &[&Upgrade], random: Random) -> Field {
    let LevelPlan { serving_speed, armoured_rows, perks: level_perks, .. } = level_plans(seed)[level_index];
    let mut perks = ActivePerks::default();
    perks.add(PACE);
    perks.add(level_perks);
    for upgrade in upgrades {
        perks.add(upgrade.perks);
    }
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
            brick.hits_left += armoured_rows.iter().filter(|&&rows| lowest_row - at.y < rows).count() as u8;
        }
    }
    field
}
