//! What a round tells players about themselves, and the records kept of past rounds.

use serde::{Deserialize, Serialize};

use super::rules::Round;
use crate::engine::stored::Format;

#[derive(Serialize)]
pub struct Summary {
    score: u32,
    clicks: usize,
    accuracy_percent: Option<u32>,
    /// The mean time from one hit to the next.
    ms_between_hits: Option<u32>,
    best_streak: usize,
    /// Small, medium and large: how many were hit, and how many appeared.
    sizes: [(usize, u32); 3],
}

impl Summary {
    pub fn of(round: &Round) -> Self {
        let clicks = &round.clicks;
        let hit_times: Vec<u32> = clicks.iter().filter(|click| click.hit.is_some()).map(|click| click.at_ms).collect();
        let hits_of = |size| clicks.iter().filter(|click| click.hit == Some(size)).count();
        Self {
            score: round.score,
            clicks: clicks.len(),
            accuracy_percent: (100 * round.score + clicks.len() as u32 / 2).checked_div(clicks.len() as u32),
            ms_between_hits: match hit_times[..] {
                [first, .., last] => Some((last - first) / (round.score - 1)),
                _ => None,
            },
            best_streak: clicks.split(|click| click.hit.is_none()).map(<[_]>::len).max().unwrap_or(0),
            sizes: [0, 1, 2].map(|size| (hits_of(size), round.spawned_by_size[size])),
        }
    }
}

pub const RECORDS: Format = Format { name: "quad-targets", migrations: &[] };
const ROUNDS_KEPT: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct PastRound {
    /// Tells a round that is already stored from one that another tab played.
    pub id: u64,
    pub mode: String,
    pub score: u32,
}

/// The latest rounds, oldest first, and each mode's best round however old.
#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    rounds: Vec<PastRound>,
}

impl Records {
    pub fn scores<'a>(&'a self, mode: &'a str) -> impl Iterator<Item = u32> + 'a {
        self.rounds.iter().filter(move |round| round.mode == mode).map(|round| round.score)
    }

    pub fn best(&self, mode: &str) -> Option<u32> {
        self.scores(mode).max()
    }

    pub fn add(&mut self, round: PastRound) {
        self.rounds.push(round);
        let is_matched = |old: &PastRound| self.scores(&old.mode).filter(|&score| score >= old.score).count() > 1;
        if self.rounds.len() > ROUNDS_KEPT
            && let Some(oldest) = self.rounds.iter().position(is_matched)
        {
            self.rounds.remove(oldest);
        }
    }

    /// Takes `stored` as the truth, and adds what only we have.
    pub fn merge(&mut self, stored: Records) {
        for round in std::mem::replace(self, stored).rounds {
            if !self.rounds.iter().any(|known| known.id == round.id) {
                self.add(round);
            }
        }
    }
}
