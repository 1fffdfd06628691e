//! The records of finished rounds, and the rounds that can still be finished.

use super::analysis::Figures;
use super::mode::Setup;
use super::round::RoundId;
use super::unfinished::UnfinishedRound;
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

/// Both lists are oldest first.
#[derive(Default)]
pub(crate) struct Records {
    finished: Vec<FinishedRound>,
    unfinished: Vec<UnfinishedRound>,
}

impl Records {
    pub(crate) fn new(finished: Vec<FinishedRound>, unfinished: Vec<UnfinishedRound>) -> Self {
        Self { finished, unfinished }
    }

    /// Two devices can each finish one round. This is the earlier result, and `latest_result` gives the later.
    pub(crate) fn earliest_result(&self, id: RoundId) -> Option<&FinishedRound> {
        self.finished.iter().find(|round| round.id == id)
    }

    pub(crate) fn latest_result(&self, id: RoundId) -> Option<&FinishedRound> {
        self.finished.iter().rfind(|round| round.id == id)
    }

    pub(crate) fn unfinished(&self) -> &[UnfinishedRound] {
        &self.unfinished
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
