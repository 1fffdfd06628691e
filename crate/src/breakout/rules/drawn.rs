//! What a seed draws for a run: its levels, how hard each is, and the upgrades on offer between them.

use std::rc::Rc;

use super::court::UPRIGHT;
use super::difficulty::Handling;
use super::field::Field;
use super::kinds::Nature;
use super::level::{Level, Levels};
use super::perks::Perk::{self, Add, Every};
use super::perks::{Cue, Deed, Kit, Stat};
use super::upgrades::{UPGRADES, Unlocked, Upgrade};
use crate::engine::daily::is_daily_seed;
use crate::engine::random::Random;

pub(crate) const OFFERS: usize = 3;
pub(crate) const TIERS: usize = 5;

struct Rung {
    /// Of the pictures, counted from 0.
    tier: usize,
    serving_speed: f64,
    /// For each coat, how many of the lowest rows have it. A coat adds a hit to a plain brick.
    armour: [i32; 2],
    par_seconds: u32,
    perks: &'static [Perk],
}

const SOME_BAD_DROPS: &[Perk] = &[Every(22, Cue::BrickBroken, Deed::DropBad)];
/// The last picture fights back.
const FINALE: &[Perk] = &[Every(6, Cue::HalfSecond, Deed::DropBad)];

const fn rung(tier: usize, serving_speed: f64, armour: [i32; 2], par_seconds: u32, perks: &'static [Perk]) -> Rung {
    Rung { tier, serving_speed, armour, par_seconds, perks }
}

static LADDER: [Rung; 8] = [
    rung(0, 320.0, [0, 0], 35, &[]),
    rung(0, 340.0, [2, 0], 35, &[]),
    rung(1, 360.0, [2, 0], 35, &[]),
    rung(1, 380.0, [4, 0], 35, SOME_BAD_DROPS),
    rung(2, 400.0, [5, 0], 35, SOME_BAD_DROPS),
    rung(2, 420.0, [7, 0], 35, SOME_BAD_DROPS),
    rung(3, 445.0, [12, 6], 35, SOME_BAD_DROPS),
    rung(4, 470.0, [12, 12], 40, FINALE),
];

/// The Daily's run.
static SHORT_LADDER: [Rung; 3] =
    [rung(0, 330.0, [0, 0], 35, &[]), rung(1, 380.0, [2, 0], 35, &[]), rung(2, 430.0, [5, 0], 35, SOME_BAD_DROPS)];

fn ladder(seed: u64) -> &'static [Rung] {
    if is_daily_seed(seed) { &SHORT_LADDER } else { &LADDER }
}

/// What keeps every level short.
const PACE: &[Perk] = &[
    Every(1, Cue::Opening, Deed::DropGood),
    Every(10, Cue::BrickBroken, Deed::DropGood),
    Every(1, Cue::Overtime, Deed::Smite),
    Add(Stat::DurationPercent, -50),
    Add(Stat::HelpSoonerMs, 4500),
];
const PADDLE_WIDTH: f64 = 80.0;
const SPEED_GAIN: f64 = 90.0;

/// The levels to draw from, easiest tier first.
#[derive(Default)]
pub(crate) struct Pictures(pub [Vec<Rc<Level>>; TIERS]);

impl Pictures {
    pub(crate) fn draw(&self, seed: u64) -> Levels {
        let mut random = Random::new(seed, "breakout levels", 0);
        let mut left = self.0.clone();
        let mut draw = |rung: &Rung| {
            let tier = &mut left[rung.tier];
            tier.remove(random.index(tier.len()))
        };
        ladder(seed).iter().map(&mut draw).collect()
    }
}

/// One deck is dealt through the run, so no upgrade comes twice and what is chosen never changes a later offer.
pub(crate) fn offers(seed: u64, unlocked: Unlocked, after_level: usize) -> Vec<&'static Upgrade> {
    let mut deck: Vec<_> = UPGRADES.iter().collect();
    Random::new(seed, "breakout offers", 0).shuffle(&mut deck);
    deck.into_iter().filter(|upgrade| unlocked.has(upgrade)).skip(after_level * OFFERS).take(OFFERS).collect()
}

pub(crate) fn par_seconds(seed: u64, place: usize) -> u32 {
    ladder(seed)[place].par_seconds
}

pub(crate) fn field(level: &Level, seed: u64, place: usize, upgrades: &[&Upgrade], random: Random) -> Field {
    let Rung { serving_speed, armour, perks, .. } = ladder(seed)[place];
    let mut kit = Kit::default();
    kit.add(PACE);
    kit.add(perks);
    upgrades.iter().for_each(|upgrade| kit.add(upgrade.perks));
    let speed = kit.factor(Stat::SpeedPercent);
    let handling = Handling {
        paddle_width: PADDLE_WIDTH * kit.factor(Stat::PaddlePercent),
        serving_speed: serving_speed * speed,
        top_speed: (serving_speed + SPEED_GAIN) * speed,
    };
    let mut field = Field::new(level, &UPRIGHT, handling, kit, random);
    let lowest_row = field.bricks.iter().next_back().map_or(0, |brick| brick.cell.y);
    for (at, cell) in level.bricks() {
        if let (Nature::Plain, Some(brick)) = (cell.kind.nature, field.bricks.get_mut(at)) {
            brick.hits_left += armour.iter().filter(|&&rows| lowest_row - at.y < rows).count() as u8;
        }
    }
    field
}
