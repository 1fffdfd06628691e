//! The upgrades of a run, and the feats that unlock some.

use super::perks::Perk::{self, Add, Every};
use super::perks::{Cue, Deed, Stat};
use super::tally::Measure;

/// To be reached in one run.
#[derive(Clone, Copy)]
pub(crate) struct Feat {
    pub measure: Measure,
    pub goal: u32,
}

pub(crate) struct Upgrade {
    /// What stored runs, the snapshot and the page's pictures know it by.
    pub id: &'static str,
    pub perks: &'static [Perk],
    pub feat: Option<Feat>,
}

const fn open(id: &'static str, perks: &'static [Perk]) -> Upgrade {
    Upgrade { id, perks, feat: None }
}

const fn locked(id: &'static str, measure: Measure, goal: u32, perks: &'static [Perk]) -> Upgrade {
    Upgrade { id, perks, feat: Some(Feat { measure, goal }) }
}

const LOCKED: usize = 7;

/// A seed deals these by place, and a link names the locked ones by place, so their order is part of the rules.
pub(crate) static UPGRADES: [Upgrade; 28] = [
    locked("swarm", Measure::MostBalls, 5, &[Add(Stat::ExtraBalls, 3), Add(Stat::PaddlePercent, -15)]),
    locked("shockwave", Measure::Levels, 4, &[Add(Stat::BlastReach, 1)]),
    locked(
        "fork",
        Measure::Bricks,
        300,
        &[Every(2, Cue::Lightning, Deed::Lightning), Every(16, Cue::BrickBroken, Deed::Lightning)],
    ),
    locked("fireworks", Measure::LongestCombo, 30, &[Every(2, Cue::Explosion, Deed::LaunchBall)]),
    locked(
        "gambler",
        Measure::Drops,
        40,
        &[Every(5, Cue::BrickBroken, Deed::DropGood), Every(7, Cue::BrickBroken, Deed::DropBad)],
    ),
    locked("medal", Measure::Stars, 15, &[Add(Stat::LivesForStars, 1)]),
    locked("glass", Measure::Levels, 8, &[Every(4, Cue::BrickBroken, Deed::Explode), Add(Stat::Lives, -2)]),
    open("reach", &[Add(Stat::PaddlePercent, 25)]),
    open("twins", &[Add(Stat::ExtraBalls, 1)]),
    open("drill", &[Add(Stat::Pierces, 1)]),
    open("hammer", &[Add(Stat::ExtraHits, 2), Add(Stat::SpeedPercent, 8)]),
    open("spark", &[Every(6, Cue::BrickBroken, Deed::Lightning)]),
    open("powder", &[Every(10, Cue::BrickBroken, Deed::Explode)]),
    open("recoil", &[Every(1, Cue::PaddleHit, Deed::Shoot)]),
    open("turret", &[Every(2, Cue::HalfSecond, Deed::Shoot), Add(Stat::PaddlePercent, -10)]),
    open("barrels", &[Add(Stat::ExtraBarrels, 1), Every(1, Cue::Caught, Deed::Shoot)]),
    open("net", &[Add(Stat::Nets, 1)]),
    open("hearts", &[Add(Stat::Lives, 2)]),
    open("magnet", &[Add(Stat::Magnet, 1)]),
    open("clover", &[Every(10, Cue::BrickBroken, Deed::DropGood), Add(Stat::DurationPercent, 25)]),
    open("feather", &[Add(Stat::CushionPercent, 25)]),
    open("homing", &[Add(Stat::Homing, 150), Add(Stat::HelpSoonerMs, 1000)]),
    open("tractor", &[Add(Stat::Tractor, 20)]),
    open("sweet", &[Every(1, Cue::SweetSpot, Deed::Flare)]),
    open("bank", &[Add(Stat::BankPierces, 2)]),
    open("greed", &[Add(Stat::ScorePercent, 100), Add(Stat::SpeedPercent, 10)]),
    open("streak", &[Add(Stat::ComboPercent, 60), Every(1, Cue::BrickBroken, Deed::GrowPaddle)]),
    open("thunder", &[Every(1, Cue::CeilingHit, Deed::Lightning), Every(1, Cue::BallFell, Deed::Lightning)]),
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

    pub(crate) fn by(reached: &dyn Fn(Measure) -> u32) -> Self {
        let is_earned = |&place: &usize| UPGRADES[place].feat.is_some_and(|feat| reached(feat.measure) >= feat.goal);
        Self((0..LOCKED).filter(is_earned).map(|place| 1 << place).sum())
    }

    pub(crate) fn has(self, upgrade: &Upgrade) -> bool {
        upgrade.feat.is_none() || self.0 & 1 << upgrade.place() != 0
    }
}

impl Upgrade {
    pub(crate) fn named(id: &str) -> Option<&'static Self> {
        UPGRADES.iter().find(|upgrade| upgrade.id == id)
    }

    pub(crate) fn place(&self) -> usize {
        UPGRADES.element_offset(self).expect("every upgrade is in the table")
    }
}
