//! How far a player has come in the campaign, and their best scores, for each difficulty.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub difficulty: String,
    /// The furthest level, counted from 1.
    pub reached: usize,
    pub best: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Records {
    campaign: Vec<Record>,
}

impl Records {
    pub(crate) fn best(&self, difficulty: &str) -> u32 {
        self.campaign.iter().find(|record| record.difficulty == difficulty).map_or(0, |record| record.best)
    }

    /// A level reached at one difficulty is open at all of them.
    pub(crate) fn reached(&self) -> usize {
        self.campaign.iter().map(|record| record.reached).fold(1, usize::max)
    }

    /// Records only ever rise, so tabs can add theirs in any order.
    pub(crate) fn raise(&mut self, new: Record) {
        match self.campaign.iter_mut().find(|record| record.difficulty == new.difficulty) {
            Some(record) => {
                record.reached = record.reached.max(new.reached);
                record.best = record.best.max(new.best);
            }
            None => self.campaign.push(new),
        }
    }

    pub(crate) fn merge(&mut self, stored: Records) {
        stored.campaign.into_iter().for_each(|record| self.raise(record));
    }
}
