//! The records kept of past rounds, and the rounds that wait to be finished.

use serde::{Deserialize, Serialize};

use super::summary::Figures;
use super::unfinished::Unfinished;
use crate::engine::device::Device;

const ROUNDS_KEPT: usize = 200;
const UNFINISHED_KEPT: usize = 3;
/// A player's usual figures are the mean of so many rounds.
const ROUNDS_IN_TREND: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastRound {
    /// Tells a round that is already stored from one that another tab played.
    pub id: u64,
    /// The id of its setup.
    pub mode: String,
    pub score: u32,
    /// The first release kept neither of these. Its rounds count for both devices.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<Device>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub figures: Option<Figures>,
}

/// The rounds that compete for a best.
pub(crate) struct League {
    pub mode: String,
    pub device: Device,
}

impl League {
    fn has(&self, round: &PastRound) -> bool {
        round.mode == self.mode && round.device.is_none_or(|device| device == self.device)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Records {
    /// The latest, oldest first, and each league's best however old.
    rounds: Vec<PastRound>,
    /// Oldest first.
    #[serde(default)]
    unfinished: Vec<Unfinished>,
}

impl Records {
    fn rounds<'a>(&'a self, league: &'a League) -> impl DoubleEndedIterator<Item = &'a PastRound> {
        self.rounds.iter().filter(|round| league.has(round))
    }

    pub(crate) fn scores(&self, league: &League) -> Vec<u32> {
        self.rounds(league).map(|round| round.score).collect()
    }

    pub(crate) fn best(&self, league: &League) -> Option<u32> {
        self.scores(league).into_iter().max()
    }

    /// On either device.
    pub(crate) fn best_of_mode(&self, mode: &str) -> Option<u32> {
        self.rounds.iter().filter(|round| round.mode == mode).map(|round| round.score).max()
    }

    /// Whether it beats every other round of the league.
    pub(crate) fn is_sole_best(&self, league: &League, round: &PastRound) -> bool {
        round.score > 0 && self.rounds(league).all(|other| other == round || other.score < round.score)
    }

    /// The mean of a figure over the latest rounds that have it, other than `round`.
    pub(crate) fn usual(&self, league: &League, round: &PastRound, figure: fn(Figures) -> Option<u32>) -> Option<u32> {
        let others = self.rounds(league).rev().filter(|other| *other != round);
        let values: Vec<u64> =
            others.filter_map(|other| figure(other.figures?)).take(ROUNDS_IN_TREND).map(u64::from).collect();
        let count = values.len() as u64;
        (values.iter().sum::<u64>() + count / 2).checked_div(count).map(|mean| mean as u32)
    }

    pub(crate) fn unfinished(&self) -> &[Unfinished] {
        &self.unfinished
    }

    /// It takes the place of an earlier moment of itself, but not of a later one or of its end. One too many
    /// displaces the lowest score.
    pub(crate) fn set_aside(&mut self, round: Unfinished) {
        let id = round.ticket.id;
        let is_later = |known: &Unfinished| known.ticket.id == id && known.elapsed_ms > round.elapsed_ms;
        if self.rounds.iter().any(|past| past.id == id) || self.unfinished.iter().any(is_later) {
            return;
        }
        self.unfinished.retain(|known| known.ticket.id != id);
        self.unfinished.push(round);
        while self.unfinished.len() > UNFINISHED_KEPT {
            let earlier = 0..self.unfinished.len() - 1;
            self.unfinished.remove(earlier.min_by_key(|&place| self.unfinished[place].replay().worth()).unwrap_or(0));
        }
    }

    pub(crate) fn add(&mut self, round: PastRound) {
        self.unfinished.retain(|waiting| waiting.ticket.id != round.id);
        self.rounds.push(round);
        let is_matched = |old: &PastRound| {
            let is_rival = |other: &PastRound| other.mode == old.mode && [None, old.device].contains(&other.device);
            self.rounds.iter().filter(|other| is_rival(other) && other.score >= old.score).count() > 1
        };
        if self.rounds.len() > ROUNDS_KEPT
            && let Some(oldest) = self.rounds.iter().position(is_matched)
        {
            self.rounds.remove(oldest);
        }
    }

    /// Takes `stored` as the truth, and adds what only we have.
    pub(crate) fn merge(&mut self, stored: Records) {
        let Records { rounds, unfinished } = std::mem::replace(self, stored);
        for round in rounds {
            if !self.rounds.contains(&round) {
                self.add(round);
            }
        }
        unfinished.into_iter().for_each(|round| self.set_aside(round));
    }
}
