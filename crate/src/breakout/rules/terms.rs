//! What a run is played on, and by which rules.

use super::challenge::Rival;
use super::court::WIDE;
use super::difficulty::Difficulty;
use super::drawn::{self, Pictures};
use super::effects::Repeat;
use super::field::Field;
use super::level::Levels;
use super::perks::Kit;
use super::tally;
use super::upgrades::{Unlocked, Upgrade};
use crate::engine::daily::is_daily_seed;
use crate::engine::random::Random;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// Or a set in its place.
    Campaign,
    Run,
    Edit,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Campaign,
    /// By the seed, with upgrades between the levels.
    Drawn(Unlocked),
    /// By its id.
    Set(u64),
    /// The level in the editor, on trial.
    Draft,
}

impl Source {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Source::Campaign | Source::Set(_) => Mode::Campaign,
            Source::Drawn(_) => Mode::Run,
            Source::Draft => Mode::Edit,
        }
    }
}

/// All that a friend needs to play the same run.
#[derive(Clone)]
pub(crate) struct Terms {
    pub levels: Levels,
    pub source: Source,
    pub first_level: usize,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub rival: Option<Rival>,
}

impl Terms {
    pub(crate) fn is_own_campaign(&self) -> bool {
        self.source == Source::Campaign && self.rival.is_none()
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.source == Source::Drawn(Unlocked::default()) && is_daily_seed(self.seed)
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let choices = |terms: &Self| (terms.source, terms.first_level, terms.difficulty, terms.seed, terms.rival);
        choices(self) == choices(other)
    }

    pub(crate) fn par_seconds(&self, level: usize) -> u32 {
        if self.source.mode() == Mode::Run {
            drawn::par_seconds(self.seed, level)
        } else {
            tally::par_seconds(&self.levels[level])
        }
    }

    pub(super) fn field(&self, place: usize, upgrades: &[&Upgrade]) -> Field {
        let (level, random) = (&self.levels[place], Random::new(self.seed, "breakout", place as u64));
        // People make their sets for LBreakoutHD, and links pin the campaign's own rule.
        let repeat = match self.source {
            Source::Drawn(_) => return drawn::field(level, self.seed, place, upgrades, random),
            Source::Campaign => Repeat::Renews,
            Source::Set(_) | Source::Draft => Repeat::Adds,
        };
        Field { repeat, ..Field::new(level, &WIDE, self.difficulty.handling(), Kit::default(), random) }
    }
}

/// The levels that come with the game.
pub(crate) struct Stock {
    /// From its start, with this visit's seed.
    pub campaign: Terms,
    pictures: Pictures,
}

impl Stock {
    pub(crate) fn new(levels: Levels, pictures: Pictures, seed: u64) -> Self {
        let difficulty = Difficulty::Normal;
        Self {
            campaign: Terms { levels, source: Source::Campaign, first_level: 0, difficulty, seed, rival: None },
            pictures,
        }
    }

    pub(crate) fn trial(&self, levels: Levels) -> Terms {
        Terms { levels, source: Source::Draft, ..self.campaign.clone() }
    }

    pub(crate) fn drawn(&self, seed: u64, unlocked: Unlocked) -> Terms {
        Terms { levels: self.pictures.draw(seed), source: Source::Drawn(unlocked), seed, ..self.campaign.clone() }
    }
}
