//! A run as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::level_set::StoredSetId;
use super::motion::{LARGEST_COUNTER, StoredMotion};
use crate::breakout::files::letters;
use crate::breakout::rules::VERSION;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::kinds::Behavior;
use crate::breakout::rules::levels::level::{Cell, Levels, cell_index};
use crate::breakout::rules::physics::bricks::{Brick, Bricks, MOST_HEALED_HITS};
use crate::breakout::rules::physics::field::MOST_NETS;
use crate::breakout::rules::runs::build::Build;
use crate::breakout::rules::runs::challenge::Challenge;
use crate::breakout::rules::runs::generated::{Generator, RunOptions};
use crate::breakout::rules::runs::handicaps::HIGHEST_RANK;
use crate::breakout::rules::runs::run::{MOST_LIVES, Run, RunId, Standing};
use crate::breakout::rules::runs::setup::{BuiltInLevels, Mode, RunSetup, SetId, Source};
use crate::breakout::rules::runs::stats::{MEASURES, Measure};
use crate::breakout::rules::runs::upgrades::{UPGRADES, Unlocked, Upgrade};
use crate::engine::geometry::ivec2;

const FIRST_VERSION_WITH_TWISTS: u32 = 2;

/// More than the longest run can take.
const MOST_UPGRADES: usize = 1000;

pub(crate) fn item_id(RunId(id): RunId) -> String {
    format!("run-{id}")
}

/// A run that has ended differently on two devices has two results.
pub(crate) fn result_item_id(RunId(id): RunId, score: u32) -> String {
    format!("result-{id}-{score}")
}

/// None for an item that is no run.
pub(crate) fn run_id(item_id: &str) -> Option<RunId> {
    item_id.strip_prefix("run-")?.parse().ok().map(RunId)
}

/// `first_level`, `level` and the challenge's `last_level` are level indexes.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredRun {
    pub(super) rules_version: u32,
    pub(super) source: StoredSource,
    pub(super) seed: u64,
    pub(super) first_level: usize,
    pub(super) difficulty: Difficulty,
    pub(super) challenge: Option<StoredChallenge>,
    pub(super) level: usize,
    pub(super) lives: u32,
    pub(super) score: u32,
    pub(super) score_before_level: u32,
    pub(super) has_skipped: bool,
    pub(super) final_score: Option<u32>,
    pub(super) played_ms: u32,
    pub(super) lives_lost: u32,
    pub(super) bricks: Vec<StoredBrick>,
    /// None for a run from version 2, which goes on with the ball on the paddle.
    pub(super) motion: Option<StoredMotion>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredSource {
    Campaign,
    Set(StoredSetId),
    Generated(StoredGenerated),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredGenerated {
    pub unlocked: u32,
    pub rank: usize,
    pub is_endless: bool,
    pub upgrades: Vec<String>,
    pub nets: i32,
    pub stats: BTreeMap<Measure, u32>,
}

impl StoredGenerated {
    /// None if they are damaged.
    fn options(&self) -> Option<RunOptions> {
        let &Self { unlocked, rank, is_endless, .. } = self;
        (rank <= HIGHEST_RANK).then_some(RunOptions { unlocked: Unlocked::from_bits(unlocked)?, rank, is_endless })
    }

    /// None if an upgrade is unknown, or was taken more often than it can be.
    fn build(&self) -> Option<Build> {
        let build: Build =
            self.upgrades.iter().take(MOST_UPGRADES).map(|id| Upgrade::by_id(id)).collect::<Option<_>>()?;
        UPGRADES.iter().all(|upgrade| build.times_taken(upgrade) <= upgrade.most).then_some(build)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredChallenge {
    pub score: u32,
    pub last_level: Option<usize>,
}

/// A brick's column, row, letter, hits left and bonus's letter. A run has up to 252, so the fields have no names.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct StoredBrick(pub i32, pub i32, pub char, pub u16, pub Option<char>);

impl StoredBrick {
    fn new(&Brick { cell, kind, hits_left, bonus, .. }: &Brick) -> Self {
        Self(cell.x, cell.y, letters::of_brick(kind), hits_left, bonus.map(letters::of_bonus))
    }

    /// None if the brick is damaged.
    fn add_to(self, bricks: &mut Bricks) -> Option<()> {
        let Self(column, row, letter, hits_left, bonus) = self;
        let position = ivec2(column, row);
        let cell = Cell { kind: letters::brick(letter)?, bonus: bonus.and_then(letters::bonus) };
        let is_armoured = cell.kind.behavior == Behavior::Plain;
        let most_hits = if is_armoured { u16::MAX } else { MOST_HEALED_HITS.max(cell.kind.hits.into()) };
        let is_valid = cell_index(position).is_some() && (1..=most_hits).contains(&hits_left);
        if !is_valid {
            return None;
        }
        bricks.add(position, cell, hits_left);
        Some(())
    }
}

impl StoredRun {
    /// None for a playtest, which is never stored.
    pub(crate) fn new(run: &Run) -> Option<Self> {
        let Run { setup, field, .. } = run;
        let source = match setup.source {
            Source::Campaign => StoredSource::Campaign,
            Source::Set(id) => StoredSource::Set(id.into()),
            Source::Generated(RunOptions { unlocked, rank, is_endless }) => StoredSource::Generated(StoredGenerated {
                unlocked: unlocked.bits(),
                rank,
                is_endless,
                upgrades: run.build.upgrades().map(|upgrade| upgrade.id.into()).collect(),
                nets: field.nets,
                stats: MEASURES.map(|measure| (measure, run.stats[measure])).into(),
            }),
            Source::Editor => return None,
        };
        Some(Self {
            rules_version: run.rules_version,
            source,
            seed: setup.seed,
            first_level: setup.first_level_index,
            difficulty: setup.difficulty,
            challenge: setup
                .challenge
                .map(|Challenge { score, last_level_index }| StoredChallenge { score, last_level: last_level_index }),
            level: run.level_index,
            lives: run.lives,
            score: run.score,
            score_before_level: run.score_before_level,
            has_skipped: run.has_skipped,
            final_score: run.final_score,
            played_ms: field.played_ms,
            lives_lost: field.lives_lost,
            bricks: field.bricks.iter().map(StoredBrick::new).collect(),
            motion: Some(StoredMotion::of(field)),
        })
    }

    pub(crate) fn standing(&self) -> Standing {
        let score_to_beat = self.challenge.map(|challenge| challenge.score);
        let options = if let StoredSource::Generated(generated) = &self.source { generated.options() } else { None };
        Standing {
            score: self.score,
            level_number: self.level.saturating_add(1),
            score_to_beat,
            is_daily: options.is_some_and(|options| Generator::new(self.seed, options).is_daily()),
            mode: options.map_or(Mode::Campaign, |options| Source::Generated(options).mode()),
            rank: options.map_or(0, |options| options.rank),
        }
    }

    /// None if `find_set` lacks the run's level set, or the run doesn't fit its levels. A run in motion is paused.
    pub(crate) fn to_run(&self, built_in: &BuiltInLevels, find_set: impl Fn(SetId) -> Option<Levels>) -> Option<Run> {
        let base = match self.source {
            StoredSource::Campaign => built_in.campaign.clone(),
            StoredSource::Set(ref id) => {
                let id = id.read().ok()?;
                RunSetup { levels: find_set(id)?, source: Source::Set(id), ..built_in.campaign.clone() }
            }
            StoredSource::Generated(ref generated) => built_in.generated(self.seed, generated.options()?),
        };
        let challenge = self
            .challenge
            .map(|StoredChallenge { score, last_level }| Challenge { score, last_level_index: last_level });
        let Self { seed, first_level: first_level_index, difficulty, .. } = *self;
        let predates_twists = self.rules_version < FIRST_VERSION_WITH_TWISTS;
        let setup = RunSetup { seed, first_level_index, difficulty, challenge, predates_twists, ..base };
        self.restore(setup)
    }

    fn fits(&self, setup: &RunSetup) -> bool {
        let indexes = setup.first_level_index..setup.levels.len();
        let last_level_index = setup.challenge.and_then(|challenge| challenge.last_level_index);
        // Only a generated run is stored after its last life, for its result.
        let fewest_lives = if setup.source.mode().is_generated() { 0 } else { 1 };
        self.rules_version <= VERSION
            && indexes.contains(&self.level)
            && last_level_index.is_none_or(|index| indexes.contains(&index))
            && (fewest_lives..=MOST_LIVES).contains(&self.lives)
    }

    /// None if the run is damaged.
    fn restore(&self, setup: RunSetup) -> Option<Run> {
        if !self.fits(&setup) {
            return None;
        }
        let mut run = Run::new(setup);
        let mut nets_left = 0;
        if let StoredSource::Generated(generated) = &self.source {
            run.build = generated.build()?;
            for (&measure, &value) in &generated.stats {
                run.stats[measure] = value;
            }
            nets_left = generated.nets;
        }
        run.begin_level(self.level);
        run.field.bricks = Bricks::none(run.field.dimensions);
        for brick in &self.bricks {
            brick.add_to(&mut run.field.bricks)?;
        }
        if let Some(motion) = &self.motion {
            motion.apply_to(&mut run.field)?;
        }
        run.field.played_ms = self.played_ms.min(LARGEST_COUNTER);
        run.field.lives_lost = self.lives_lost.min(LARGEST_COUNTER);
        run.field.nets = nets_left.clamp(0, MOST_NETS);
        run.rules_version = self.rules_version;
        run.lives = self.lives;
        run.score = self.score;
        run.score_before_level = self.score_before_level;
        run.has_skipped = self.has_skipped;
        run.final_score = self.final_score;
        if run.lives == 0 || (run.field.is_cleared() && run.current_level().breakable_count() > 0) {
            run.end_level();
            // The level ended on an earlier visit, so the offers or the result needn't wait for its animation.
            run.phase_ms = u32::MAX;
        }
        run.pause_if_moving();
        run.events.clear();
        Some(run)
    }
}
