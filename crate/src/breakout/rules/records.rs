//! How far a player has come, and their best scores. Records only ever rise, so tabs can add theirs in any order.

use serde::{Deserialize, Serialize};

use super::run::{Phase, Run};
use super::tally::{MEASURES, Measure};
use super::terms::{Source, Terms};
use super::upgrades::Unlocked;

/// Of the campaign, at one difficulty.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    difficulty: String,
    /// The furthest level, counted from 1.
    reached: usize,
    best: u32,
}

/// Any other record, by name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Best(String, u32);

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Records {
    pub campaign: Vec<Record>,
    pub bests: Vec<Best>,
}

const RUN_SCORE: &str = "score";

fn of_set(id: u64, what: &str) -> String {
    format!("{id} {what}")
}

impl Records {
    /// The score to beat on those terms.
    pub(crate) fn best(&self, terms: &Terms) -> u32 {
        let difficulty = terms.difficulty.id();
        match terms.source {
            Source::Campaign => {
                self.campaign.iter().find(|record| record.difficulty == difficulty).map_or(0, |record| record.best)
            }
            Source::Drawn(_) => self.named(RUN_SCORE),
            Source::Set(id) => self.named(&of_set(id, difficulty)),
            Source::Draft => 0,
        }
    }

    /// In the campaign. A level reached at one difficulty is open at all of them.
    pub(crate) fn reached(&self) -> usize {
        self.campaign.iter().map(|record| record.reached).fold(1, usize::max)
    }

    /// Counted from 1.
    pub(crate) fn furthest_cleared(&self, set: u64) -> usize {
        self.named(&of_set(set, "cleared")) as usize
    }

    /// In any one drawn run.
    pub(crate) fn most(&self, measure: Measure) -> u32 {
        self.named(MEASURES[measure as usize].1)
    }

    pub(crate) fn unlocked(&self) -> Unlocked {
        Unlocked::by(&|measure| self.most(measure))
    }

    /// A score counts as it is made, and clearing an open level of the campaign opens the next.
    pub(crate) fn note(&mut self, run: &Run) {
        let (score, difficulty) = (if run.score_counts() { run.score } else { 0 }, run.terms.difficulty.id());
        match run.terms.source {
            Source::Campaign => {
                let opens_next = run.phase == Phase::Cleared && run.level < self.reached();
                let reached = if opens_next { run.level + 2 } else { 1 };
                self.raise_campaign(Record { difficulty: difficulty.into(), reached, best: score });
            }
            Source::Drawn(_) => {
                self.raise(RUN_SCORE, score);
                MEASURES.iter().for_each(|&(measure, name)| self.raise(name, run.tally[measure]));
            }
            Source::Set(id) => {
                self.raise(&of_set(id, difficulty), score);
                if matches!(run.phase, Phase::Cleared | Phase::Won) {
                    self.raise(&of_set(id, "cleared"), run.level as u32 + 1);
                }
            }
            Source::Draft => {}
        }
    }

    pub(crate) fn merge(&mut self, stored: Records) {
        stored.campaign.into_iter().for_each(|record| self.raise_campaign(record));
        stored.bests.iter().for_each(|Best(name, value)| self.raise(name, *value));
    }

    fn named(&self, wanted: &str) -> u32 {
        self.bests.iter().find(|Best(name, _)| name == wanted).map_or(0, |&Best(_, value)| value)
    }

    fn raise(&mut self, wanted: &str, to: u32) {
        match self.bests.iter_mut().find(|Best(name, _)| name == wanted) {
            Some(Best(_, value)) => *value = to.max(*value),
            None if to > 0 => self.bests.push(Best(wanted.into(), to)),
            None => {}
        }
    }

    fn raise_campaign(&mut self, new: Record) {
        match self.campaign.iter_mut().find(|record| record.difficulty == new.difficulty) {
            Some(record) => {
                record.reached = record.reached.max(new.reached);
                record.best = record.best.max(new.best);
            }
            None => self.campaign.push(new),
        }
    }
}
