//! A run's setup: its levels, its seed and the player's choices.

use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::generated::{self, LevelPool};
use super::stats;
use super::upgrades::{Unlocked, Upgrade};
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::Levels;
use crate::breakout::rules::perks::ActivePerks;
use crate::breakout::rules::physics::active_bonuses::Stacking;
use crate::breakout::rules::physics::dimensions::WIDE;
use crate::breakout::rules::physics::field::Field;
use crate::engine::daily::is_daily_seed;
use crate::engine::random::Random;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// The campaign, or a level set that is played instead of it.
    Campaign,
    /// A generated run, which players know as “Run”.
    #[serde(rename = "run")]
    Generated,
    Edit,
}

/// Names a level set in links, records and runs. It changes with the set's bricks and bonuses, but not with its names.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct SetId(pub u64);

/// Where a run's levels come from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Campaign,
    /// Levels that the seed picks, with upgrades between them.
    Generated(Unlocked),
    Set(SetId),
    /// A playtest of the level that is in the editor.
    Editor,
}

impl Source {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Source::Campaign | Source::Set(_) => Mode::Campaign,
            Source::Generated(_) => Mode::Generated,
            Source::Editor => Mode::Edit,
        }
    }
}

/// All that a friend needs to play the same run.
#[derive(Clone)]
pub(crate) struct RunSetup {
    pub levels: Levels,
    pub source: Source,
    pub first_level_index: usize,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub challenge: Option<Challenge>,
}

impl RunSetup {
    pub(crate) fn is_own_campaign(&self) -> bool {
        self.source == Source::Campaign && self.challenge.is_none()
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.source == Source::Generated(Unlocked::default()) && is_daily_seed(self.seed)
    }

    pub(crate) fn par_seconds(&self, level_index: usize) -> u32 {
        if self.source.mode() == Mode::Generated {
            generated::par_seconds(self.seed, level_index)
        } else {
            stats::par_seconds(&self.levels[level_index])
        }
    }

    pub(super) fn field(&self, level_index: usize, upgrades: &[&Upgrade]) -> Field {
        let level = &self.levels[level_index];
        let random = Random::new(self.seed, "breakout", level_index as u64);
        // People make their sets for LBreakoutHD, where a bonus's times add up.
        let stacking = match self.source {
            Source::Generated(_) => return generated::field(level, self.seed, level_index, upgrades, random),
            Source::Campaign => Stacking::Renews,
            Source::Set(_) | Source::Editor => Stacking::Adds,
        };
        let mut field = Field::new(level, &WIDE, self.difficulty.handling(), ActivePerks::default(), random);
        field.stacking = stacking;
        field
    }
}

/// The levels that come with the game.
pub(crate) struct BuiltInLevels {
    /// The campaign from its first level, with this visit's seed.
    pub campaign: RunSetup,
    level_pool: LevelPool,
}

impl BuiltInLevels {
    pub(crate) fn new(levels: Levels, level_pool: LevelPool, seed: u64) -> Self {
        let difficulty = Difficulty::Normal;
        Self {
            campaign: RunSetup {
                levels,
                source: Source::Campaign,
                first_level_index: 0,
                difficulty,
                seed,
                challenge: None,
            },
            level_pool,
        }
    }

    pub(crate) fn playtest(&self, levels: Levels) -> RunSetup {
        RunSetup { levels, source: Source::Editor, ..self.campaign.clone() }
    }

    pub(crate) fn generated(&self, seed: u64, unlocked: Unlocked) -> RunSetup {
        RunSetup {
            levels: self.level_pool.pick(seed),
            source: Source::Generated(unlocked),
            seed,
            ..self.campaign.clone()
        }
    }
}
