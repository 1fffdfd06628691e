//! How far a player has come, and their best scores. Records only ever rise, so they can be merged in any order.

use std::collections::BTreeMap;

use super::handicaps::HIGHEST_RANK;
use super::level_plans::FULL_RUN_LEVELS;
use super::run::{Phase, Run};
use super::set_record::SetRecord;
use super::setup::{RunSetup, SetId, Source};
use super::stats::{MEASURES, Measure};
use super::upgrades::Unlocked;
use crate::breakout::rules::difficulty::Difficulty;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Records {
    pub campaign: BTreeMap<Difficulty, CampaignRecord>,
    pub generated: GeneratedRecord,
    pub sets: BTreeMap<SetId, SetRecord>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct CampaignRecord {
    /// The number of the furthest level that may be chosen.
    pub reached: usize,
    pub best: u32,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct GeneratedRecord {
    /// The best score of a run that is not endless.
    pub best: u32,
    /// The number of the furthest level that an endless run has reached.
    pub depth: u32,
    /// The highest rank at which the finale was cleared.
    pub rank_won: u32,
    /// The highest value of each measure in any one run.
    pub most: BTreeMap<Measure, u32>,
}

fn raise<T: Ord + Copy>(record: &mut T, to: T) {
    *record = to.max(*record);
}

impl Records {
    /// The best score on that setup's levels and difficulty. For an endless run it is the best depth.
    pub(crate) fn best(&self, setup: &RunSetup) -> u32 {
        match setup.source {
            Source::Campaign => self.campaign.get(&setup.difficulty).map_or(0, |record| record.best),
            Source::Generated(options) if options.is_endless => self.generated.depth,
            Source::Generated(_) => self.generated.best,
            Source::Set(id) => self.best_in_set(id, setup.difficulty),
            Source::Editor => 0,
        }
    }

    pub(crate) fn best_in_set(&self, id: SetId, difficulty: Difficulty) -> u32 {
        self.sets.get(&id).and_then(|record| record.best.get(&difficulty)).copied().unwrap_or(0)
    }

    /// A level of the campaign that was reached at one difficulty is open at all of them.
    pub(crate) fn furthest_open_level_number(&self) -> usize {
        self.campaign.values().map(|record| record.reached).fold(1, usize::max)
    }

    /// A set that was never played has an empty record.
    pub(crate) fn of_set(&self, id: SetId) -> SetRecord {
        self.sets.get(&id).cloned().unwrap_or_default()
    }

    /// The highest value of a measure in any one generated run.
    pub(crate) fn most(&self, measure: Measure) -> u32 {
        self.generated.most.get(&measure).copied().unwrap_or(0)
    }

    pub(crate) fn unlocked(&self) -> Unlocked {
        Unlocked::earned_by(|measure| self.most(measure))
    }

    pub(crate) fn highest_open_rank(&self) -> usize {
        let has_won = self.most(Measure::Levels) as usize >= FULL_RUN_LEVELS;
        if has_won { (self.generated.rank_won as usize).min(HIGHEST_RANK - 1) + 1 } else { 0 }
    }

    /// A score counts as it is made, and clearing an open level of the campaign opens the next.
    pub(crate) fn update(&mut self, run: &Run) {
        let best = if run.score_counts() { run.score } else { 0 };
        let difficulty = run.setup.difficulty;
        match run.setup.source {
            Source::Campaign => {
                let opens_next = run.phase == Phase::Cleared && run.level_number() <= self.furthest_open_level_number();
                let reached = if opens_next { run.level_number() + 1 } else { 1 };
                self.raise_campaign(difficulty, reached, best);
            }
            Source::Generated(options) => {
                let has_won = run.stats[Measure::Levels] as usize >= FULL_RUN_LEVELS;
                self.raise_generated(GeneratedRecord {
                    best: if options.is_endless { 0 } else { best },
                    depth: if options.is_endless { run.level_number() as u32 } else { 0 },
                    rank_won: if has_won { options.rank as u32 } else { 0 },
                    most: MEASURES.map(|measure| (measure, run.stats[measure])).into(),
                });
            }
            Source::Set(id) => {
                let has_cleared = matches!(run.phase, Phase::Cleared | Phase::Won);
                // Each edit gives a set a new id, so sets that were only looked at would fill the records.
                if best > 0 || has_cleared {
                    let also_cleared = has_cleared.then_some(run.level_number()).into_iter().collect();
                    let record = SetRecord { cleared: 0, also_cleared, best: [(difficulty, best)].into() };
                    self.raise_set(id, record);
                }
            }
            Source::Editor => {}
        }
    }

    pub(crate) fn merge(&mut self, other: Records) {
        for (difficulty, record) in other.campaign {
            self.raise_campaign(difficulty, record.reached, record.best);
        }
        self.raise_generated(other.generated);
        for (id, record) in other.sets {
            self.raise_set(id, record);
        }
    }

    pub(crate) fn raise_set(&mut self, id: SetId, to: SetRecord) {
        self.sets.entry(id).or_default().merge(to);
    }

    pub(crate) fn raise_campaign(&mut self, difficulty: Difficulty, reached: usize, best: u32) {
        let record = self.campaign.entry(difficulty).or_default();
        raise(&mut record.reached, reached);
        raise(&mut record.best, best);
    }

    pub(crate) fn raise_generated(&mut self, to: GeneratedRecord) {
        raise(&mut self.generated.best, to.best);
        raise(&mut self.generated.depth, to.depth);
        raise(&mut self.generated.rank_won, to.rank_won);
        for (measure, value) in to.most {
            raise(self.generated.most.entry(measure).or_default(), value);
        }
    }
}
