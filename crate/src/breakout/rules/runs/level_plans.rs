//! How hard each level of a generated run is, and which levels a seed picks.

use std::rc::Rc;

use crate::breakout::rules::levels::level::{Level, Levels};
use crate::breakout::rules::perks::Perk::{self, Every};
use crate::breakout::rules::perks::{Reaction, Trigger};
use crate::engine::random::Random;

const TIERS: usize = 5;
const BOSS_TIER: usize = TIERS - 1;
/// A run is won by clearing this many levels.
pub(crate) const FULL_RUN_LEVELS: usize = FULL_RUN.len();
/// Far more than anyone can clear.
const ENDLESS_LEVELS: usize = 999;
/// Beyond the finale the tiers go round in this order.
const ENDLESS_TIERS: [usize; 4] = [1, 2, 3, BOSS_TIER];
const FASTEST_SERVE: f64 = 1500.0;
/// Upgrades multiply each other, so only armour that grows by a factor outlasts every build.
const ENDLESS_ARMOUR_GROWTH: f64 = 1.4;
const MOST_ARMOUR: f64 = 60_000.0;

#[derive(Clone, Copy)]
pub(crate) struct LevelPlan {
    /// The tier of the level pool to pick from, counted from 0.
    tier: usize,
    pub serving_speed: f64,
    /// How many of the lowest rows have armour, and how many have it twice. Each adds a hit to a plain brick.
    pub armoured_rows: [i32; 2],
    /// Further armour, on every plain brick.
    pub armour: u16,
    pub par_seconds: u32,
    pub perks: &'static [Perk],
}

impl LevelPlan {
    pub(crate) fn is_boss(self) -> bool {
        self.tier == BOSS_TIER
    }
}

const SOME_BAD_DROPS: &[Perk] = &[Every(22, Trigger::BrickBroken, Reaction::DropBad)];
/// A boss drops bad bonuses on a timer.
const BOSS: &[Perk] = &[Every(6, Trigger::HalfSecond, Reaction::DropBad)];

const fn plan(
    tier: usize,
    serving_speed: f64,
    armoured_rows: [i32; 2],
    par_seconds: u32,
    perks: &'static [Perk],
) -> LevelPlan {
    LevelPlan { tier, serving_speed, armoured_rows, armour: 0, par_seconds, perks }
}

const FINALE: LevelPlan = LevelPlan { armour: 1, ..plan(BOSS_TIER, 470.0, [12, 12], 40, BOSS) };
const FULL_RUN: [LevelPlan; 8] = [
    plan(0, 320.0, [0, 0], 35, &[]),
    plan(0, 340.0, [2, 0], 35, &[]),
    plan(1, 360.0, [2, 0], 35, &[]),
    plan(1, 380.0, [4, 0], 35, SOME_BAD_DROPS),
    plan(2, 400.0, [6, 0], 35, SOME_BAD_DROPS),
    plan(2, 420.0, [12, 2], 35, SOME_BAD_DROPS),
    plan(3, 445.0, [12, 8], 35, SOME_BAD_DROPS),
    FINALE,
];
const SHORT_RUN: [LevelPlan; 3] =
    [plan(0, 330.0, [0, 0], 35, &[]), plan(1, 380.0, [2, 0], 35, &[]), plan(2, 430.0, [5, 0], 35, SOME_BAD_DROPS)];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Length {
    /// The Daily's.
    Short,
    Full,
    /// The levels of a full run, and then ever harder ones.
    Endless,
}

impl Length {
    fn level_count(self) -> usize {
        match self {
            Length::Short => SHORT_RUN.len(),
            Length::Full => FULL_RUN_LEVELS,
            Length::Endless => ENDLESS_LEVELS,
        }
    }

    pub(crate) fn plan(self, level_index: usize) -> LevelPlan {
        match (self, level_index.checked_sub(FULL_RUN_LEVELS)) {
            (Length::Short, _) => SHORT_RUN[level_index],
            (_, None) => FULL_RUN[level_index],
            (_, Some(index)) => beyond_finale(index),
        }
    }
}

fn beyond_finale(index: usize) -> LevelPlan {
    let tier = ENDLESS_TIERS[index % ENDLESS_TIERS.len()];
    let depth = (index + 1) as f64;
    // The speed rises gently at first, and then so fast that no build makes up for it.
    let extra_speed = 2.0 * depth + 0.55 * depth * depth;
    LevelPlan {
        tier,
        serving_speed: (FINALE.serving_speed + extra_speed).min(FASTEST_SERVE),
        armour: (1.6 * libm::pow(ENDLESS_ARMOUR_GROWTH, depth)).min(MOST_ARMOUR) as u16,
        perks: if tier == BOSS_TIER { BOSS } else { SOME_BAD_DROPS },
        ..FINALE
    }
}

/// The levels that generated runs pick from, easiest tier first.
#[derive(Default)]
pub(crate) struct LevelPool(pub [Vec<Rc<Level>>; TIERS]);

impl LevelPool {
    /// No level comes again until all of its tier have come.
    pub(crate) fn pick(&self, seed: u64, length: Length) -> Levels {
        let mut random = Random::new(seed, "breakout levels", 0);
        let mut unpicked = Self::default().0;
        let pick = |level_index| {
            let tier = length.plan(level_index).tier;
            let levels = &mut unpicked[tier];
            if levels.is_empty() {
                levels.clone_from(&self.0[tier]);
            }
            levels.remove(random.index(levels.len()))
        };
        (0..length.level_count()).map(pick).collect()
    }
}
