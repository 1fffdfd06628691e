//! A run's setup: its levels, its seed and the player's choices.

use serde::{Deserialize, Serialize};

use super::build::Build;
use super::challenge::Challenge;
use super::generated::{Generator, RunOptions};
use super::level_plans::LevelPool;
use super::stats;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::Levels;
use crate::breakout::rules::perks::ActivePerks;
use crate::breakout::rules::physics::active_bonuses::Stacking;
use crate::breakout::rules::physics::dimensions::WIDE;
use crate::breakout::rules::physics::field::Field;
use crate::engine::random::Random;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    /// The campaign, or a level set that is played instead of it.
    Campaign,
    Run,
    Endless,
    Edit,
}

impl Mode {
    pub(crate) fn is_generated(self) -> bool {
        matches!(self, Mode::Run | Mode::Endless)
    }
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
    Generated(RunOptions),
    Set(SetId),
    /// A playtest of the level that is in the editor.
    Editor,
}

impl Source {
    pub(crate) fn mode(self) -> Mode {
        match self {
            Source::Campaign | Source::Set(_) => Mode::Campaign,
            Source::Generated(options) if options.is_endless => Mode::Endless,
            Source::Generated(_) => Mode::Run,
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
    /// Only a restored run can; see `Generator`.
    pub predates_twists: bool,
}

impl RunSetup {
    pub(crate) fn is_own_campaign(&self) -> bool {
        self.source == Source::Campaign && self.challenge.is_none()
    }

    /// None for a run that is not generated.
    pub(crate) fn generator(&self) -> Option<Generator> {
        let Source::Generated(options) = self.source else { return None };
        Some(Generator { seed: self.seed, options, predates_twists: self.predates_twists })
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.generator().is_some_and(Generator::is_daily)
    }

    pub(crate) fn rank(&self) -> usize {
        self.generator().map_or(0, |generator| generator.options.rank)
    }

    pub(crate) fn is_boss(&self, level_index: usize) -> bool {
        self.generator().is_some_and(|generator| generator.length().plan(level_index).is_boss())
    }

    pub(crate) fn par_seconds(&self, level_index: usize) -> u32 {
        match self.generator() {
            Some(generator) => generator.length().plan(level_index).par_seconds,
            None => stats::par_seconds(&self.levels[level_index]),
        }
    }

    pub(super) fn field(&self, level_index: usize, build: &Build) -> Field {
        let level = &self.levels[level_index];
        let random = Random::new(self.seed, "breakout", level_index as u64);
        if let Some(generator) = self.generator() {
            return generator.field(level, level_index, build, random);
        }
        let mut field = Field::new(level, &WIDE, self.difficulty.handling(), ActivePerks::default(), random);
        // People make their sets for LBreakoutHD, where a bonus's times add up.
        field.stacking = if self.source == Source::Campaign { Stacking::Renews } else { Stacking::Adds };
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
                predates_twists: false,
            },
            level_pool,
        }
    }

    pub(crate) fn playtest(&self, levels: Levels) -> RunSetup {
        RunSetup { levels, source: Source::Editor, ..self.campaign.clone() }
    }

    pub(crate) fn generated(&self, seed: u64, options: RunOptions) -> RunSetup {
        RunSetup {
            levels: self.level_pool.pick(seed, Generator::new(seed, options).length()),
            source: Source::Generated(options),
            seed,
            ..self.campaign.clone()
        }
    }
}
