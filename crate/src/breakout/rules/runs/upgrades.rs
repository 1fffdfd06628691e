//! The upgrades of a run, and the feats that unlock some.

use super::stats::Measure;
use crate::breakout::rules::perks::Perk::{self, Add, Every};
use crate::breakout::rules::perks::{Modifier, Reaction, Trigger};

/// A goal that unlocks an upgrade once it is reached within one run.
#[derive(Clone, Copy)]
pub(crate) struct Feat {
    pub measure: Measure,
    pub goal: u32,
}

pub(crate) struct Upgrade {
    /// The upgrade's name in stored runs, the snapshot and `upgrades.svg`.
    pub id: &'static str,
    pub perks: &'static [Perk],
    pub feat: Option<Feat>,
}

const fn basic(id: &'static str, perks: &'static [Perk]) -> Upgrade {
    Upgrade { id, perks, feat: None }
}

const fn locked(id: &'static str, measure: Measure, goal: u32, perks: &'static [Perk]) -> Upgrade {
    Upgrade { id, perks, feat: Some(Feat { measure, goal }) }
}

/// This many upgrades have a feat. They come first in `UPGRADES`.
const LOCKED: usize = 7;

/// A seed picks upgrades by index, and a link names the locked ones by index, so this order is part of the rules.
pub(crate) static UPGRADES: [Upgrade; 28] = [
    locked("swarm", Measure::MostBalls, 5, &[Add(Modifier::ExtraBalls, 3), Add(Modifier::PaddlePercent, -15)]),
    locked("shockwave", Measure::Levels, 4, &[Add(Modifier::BlastReach, 1)]),
    locked(
        "fork",
        Measure::Bricks,
        300,
        &[Every(2, Trigger::Lightning, Reaction::Lightning), Every(16, Trigger::BrickBroken, Reaction::Lightning)],
    ),
    locked("fireworks", Measure::LongestCombo, 30, &[Every(2, Trigger::Explosion, Reaction::LaunchBall)]),
    locked(
        "gambler",
        Measure::Drops,
        40,
        &[Every(5, Trigger::BrickBroken, Reaction::DropGood), Every(7, Trigger::BrickBroken, Reaction::DropBad)],
    ),
    locked("medal", Measure::Stars, 15, &[Add(Modifier::LivesForStars, 1)]),
    locked("glass", Measure::Levels, 8, &[Every(4, Trigger::BrickBroken, Reaction::Explode), Add(Modifier::Lives, -2)]),
    basic("reach", &[Add(Modifier::PaddlePercent, 25)]),
    basic("twins", &[Add(Modifier::ExtraBalls, 1)]),
    basic("drill", &[Add(Modifier::Pierces, 1)]),
    basic("hammer", &[Add(Modifier::ExtraHits, 2), Add(Modifier::SpeedPercent, 8)]),
    basic("spark", &[Every(6, Trigger::BrickBroken, Reaction::Lightning)]),
    basic("powder", &[Every(10, Trigger::BrickBroken, Reaction::Explode)]),
    basic("recoil", &[Every(1, Trigger::PaddleHit, Reaction::Shoot)]),
    basic("turret", &[Every(2, Trigger::HalfSecond, Reaction::Shoot), Add(Modifier::PaddlePercent, -10)]),
    basic("barrels", &[Add(Modifier::ExtraBarrels, 1), Every(1, Trigger::Caught, Reaction::Shoot)]),
    basic("net", &[Add(Modifier::Nets, 1)]),
    basic("hearts", &[Add(Modifier::Lives, 2)]),
    basic("magnet", &[Add(Modifier::Magnet, 1)]),
    basic("clover", &[Every(10, Trigger::BrickBroken, Reaction::DropGood), Add(Modifier::DurationPercent, 25)]),
    basic("feather", &[Add(Modifier::CushionPercent, 25)]),
    basic("homing", &[Add(Modifier::Homing, 150), Add(Modifier::HelpSoonerMs, 1000)]),
    basic("tractor", &[Add(Modifier::Tractor, 20)]),
    basic("sweet", &[Every(1, Trigger::SweetSpot, Reaction::Blaze)]),
    basic("bank", &[Add(Modifier::BankPierces, 2)]),
    basic("greed", &[Add(Modifier::ScorePercent, 100), Add(Modifier::SpeedPercent, 10)]),
    basic("streak", &[Add(Modifier::ComboPercent, 60), Every(1, Trigger::BrickBroken, Reaction::GrowPaddle)]),
    basic(
        "thunder",
        &[Every(1, Trigger::CeilingHit, Reaction::Lightning), Every(1, Trigger::BallFell, Reaction::Lightning)],
    ),
];

/// Which of the locked upgrades a run may offer: a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Unlocked(u32);

impl Unlocked {
    pub(crate) fn from_bits(bits: u32) -> Option<Self> {
        (bits < 1 << LOCKED).then_some(Self(bits))
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    pub(crate) fn earned_by(reached: impl Fn(Measure) -> u32) -> Self {
        let is_earned = |&index: &usize| UPGRADES[index].feat.is_some_and(|feat| reached(feat.measure) >= feat.goal);
        Self((0..LOCKED).filter(is_earned).map(|index| 1 << index).sum())
    }

    pub(crate) fn has(self, upgrade: &Upgrade) -> bool {
        upgrade.feat.is_none() || self.0 & (1 << upgrade.index()) != 0
    }
}

impl Upgrade {
    pub(crate) fn by_id(id: &str) -> Option<&'static Self> {
        UPGRADES.iter().find(|upgrade| upgrade.id == id)
    }

    pub(crate) fn index(&self) -> usize {
        UPGRADES.element_offset(self).expect("every upgrade is in the table")
    }
}
