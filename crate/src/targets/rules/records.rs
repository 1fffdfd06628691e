//! The records kept of past rounds, and the rounds that wait to be finished.

use serde::{Deserialize, Serialize};

use super::unfinished::Unfinished;

const ROUNDS_KEPT: usize = 200;
const UNFINISHED_KEPT: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastRound {
    /// Tells a round that is already stored from one that another tab played.
    pub id: u64,
    pub mode: String,
    pub score: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Records {
    /// The latest, oldest first, and each mode's best however old.
    rounds: Vec<PastRound>,
    /// Oldest first.
    #[serde(default)]
    unfinished: Vec<Unfinished>,
}

impl Records {
    pub(crate) fn scores<'a>(&'a self, mode: &'a str) -> impl Iterator<Item = u32> + 'a {
        self.rounds.iter().filter(move |round| round.mode == mode).map(|round| round.score)
    }

    pub(crate) fn best(&self, mode: &str) -> Option<u32> {
        self.scores(mode).max()
    }

    /// Whether it beats every other round of its mode.
    pub(crate) fn is_sole_best(&self, round: &PastRound) -> bool {
        let mut others = self.rounds.iter().filter(|other| other.mode == round.mode && *other != round);
        round.score > 0 && others.all(|other| other.score < round.score)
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
            self.unfinished.remove(earlier.min_by_key(|&place| self.unfinished[place].replay().score).unwrap_or(0));
        }
    }

    pub(crate) fn add(&mut self, round: PastRound) {
        self.unfinished.retain(|waiting| waiting.ticket.id != round.id);
        self.rounds.push(round);
        let is_matched = |old: &PastRound| self.scores(&old.mode).filter(|&score| score >= old.score).count() > 1;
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
