//! The records of finished rounds, and the rounds that can still be finished.

use std::collections::BTreeMap;

use super::analysis::Figures;
use super::ghost::pace::Pace;
use super::mode::Setup;
use super::round::RoundId;
use super::training::routine::{Routine, STEPS};
use super::unfinished::UnfinishedRound;
use crate::engine::daily::day::Day;
use crate::engine::device::Device;

/// A player's usual figures are the mean of this many rounds.
const ROUNDS_IN_USUAL: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FinishedRound {
    pub id: RoundId,
    pub setup: Setup,
    pub score: u32,
    /// A round whose device is unknown counts for both.
    pub device: Option<Device>,
    /// A round whose figures are unknown is left out of the usual figures.
    pub figures: Option<Figures>,
    /// In milliseconds since 1970, or 0 for a round from a format without dates.
    pub saved_at: u64,
}

impl FinishedRound {
    fn is_in(&self, category: Category) -> bool {
        self.setup == category.setup && self.device.is_none_or(|device| device == category.device)
    }
}

/// The rounds that compete for one best score.
#[derive(Clone, Copy)]
pub(crate) struct Category {
    pub setup: Setup,
    pub device: Device,
}

/// Each list is oldest first.
#[derive(Default)]
pub(crate) struct Records {
    pub finished: Vec<FinishedRound>,
    pub unfinished: Vec<UnfinishedRound>,
    /// The pace of each round that was a best when it ended.
    pub paces: Vec<(RoundId, Pace)>,
    pub routines: Vec<Routine>,
}

impl Records {
    /// Two devices can each finish one round. This is the earlier result, and `latest_result` gives the later.
    pub(crate) fn earliest_result(&self, id: RoundId) -> Option<&FinishedRound> {
        self.finished.iter().find(|round| round.id == id)
    }

    pub(crate) fn latest_result(&self, id: RoundId) -> Option<&FinishedRound> {
        self.finished.iter().rfind(|round| round.id == id)
    }

    pub(crate) fn find_unfinished(&self, id: RoundId) -> Option<&UnfinishedRound> {
        self.unfinished.iter().find(|round| round.info.id == id)
    }

    pub(crate) fn scores(&self, category: Category) -> Vec<u32> {
        self.rounds_in(category).map(|round| round.score).collect()
    }

    pub(crate) fn best(&self, category: Category) -> Option<u32> {
        self.rounds_in(category).map(|round| round.score).max()
    }

    /// None if no pace was kept for the best score.
    pub(crate) fn pace_of_best(&self, category: Category) -> Option<&Pace> {
        let best = self.best(category)?;
        let mut rounds = self.rounds_in(category).filter(|round| round.score == best);
        let kept =
            rounds.find_map(|round| self.paces.iter().find(|(id, pace)| *id == round.id && pace.final_score() == best));
        kept.map(|(_, pace)| pace)
    }

    pub(crate) fn best_by_day(&self, category: Category, utc_offset_minutes: i32) -> BTreeMap<Day, u32> {
        let mut bests = BTreeMap::new();
        for round in self.rounds_in(category) {
            if let Some(day) = Day::from_time(round.saved_at, utc_offset_minutes) {
                bests.entry(day).and_modify(|best| *best = round.score.max(*best)).or_insert(round.score);
            }
        }
        bests
    }

    /// The index of the routine's first step that has no result. None once all have one.
    pub(crate) fn next_step_index(&self, routine: &Routine) -> Option<usize> {
        (0..STEPS).find(|&index| self.latest_result(routine.round_id(index)).is_none())
    }

    pub(crate) fn best_on_any_device(&self, setup: Setup) -> Option<u32> {
        self.finished.iter().filter(|round| round.setup == setup).map(|round| round.score).max()
    }

    /// Whether `round` has scored, and beats every other round of the category.
    pub(crate) fn is_sole_best(&self, category: Category, round: &FinishedRound) -> bool {
        round.score > 0 && self.rounds_in(category).all(|other| other == round || other.score < round.score)
    }

    /// The rounded mean of one figure over the latest rounds that have it, other than `except`.
    pub(crate) fn usual(
        &self,
        category: Category,
        except: &FinishedRound,
        figure: fn(Figures) -> Option<u32>,
    ) -> Option<u32> {
        let others = self.rounds_in(category).rev().filter(|round| *round != except);
        let values: Vec<u64> =
            others.filter_map(|round| figure(round.figures?)).take(ROUNDS_IN_USUAL).map(u64::from).collect();
        let count = values.len() as u64;
        (values.iter().sum::<u64>() + count / 2).checked_div(count).map(|mean| mean as u32)
    }

    fn rounds_in(&self, category: Category) -> impl DoubleEndedIterator<Item = &FinishedRound> {
        self.finished.iter().filter(move |round| round.is_in(category))
    }
}
