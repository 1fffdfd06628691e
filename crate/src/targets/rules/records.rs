//! The records kept of past rounds.

use serde::{Deserialize, Serialize};

const ROUNDS_KEPT: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PastRound {
    /// Tells a round that is already stored from one that another tab played.
    pub id: u64,
    pub mode: String,
    pub score: u32,
}

/// The latest rounds, oldest first, and each mode's best round however old.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Records {
    rounds: Vec<PastRound>,
}

impl Records {
    pub(crate) fn scores<'a>(&'a self, mode: &'a str) -> impl Iterator<Item = u32> + 'a {
        self.rounds.iter().filter(move |round| round.mode == mode).map(|round| round.score)
    }

    pub(crate) fn best(&self, mode: &str) -> Option<u32> {
        self.scores(mode).max()
    }

    pub(crate) fn add(&mut self, round: PastRound) {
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
        for round in std::mem::replace(self, stored).rounds {
            if !self.rounds.iter().any(|known| known.id == round.id) {
                self.add(round);
            }
        }
    }
}
