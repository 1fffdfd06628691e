//! What a round tells players about themselves.

use serde::Serialize;

use super::round::Round;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tally {
    hit: usize,
    appeared: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    score: u32,
    accuracy_percent: Option<u32>,
    /// The mean time from one hit to the next.
    ms_between_hits: Option<u32>,
    best_streak: usize,
    /// Small, medium and large.
    sizes: [Tally; 3],
}

impl Summary {
    pub(crate) fn of(round: &Round) -> Self {
        let clicks = &round.clicks;
        let hit_times: Vec<u32> = clicks.iter().filter(|click| click.hit.is_some()).map(|click| click.at_ms).collect();
        let hits_of = |size| clicks.iter().filter(|click| click.hit == Some(size)).count();
        Self {
            score: round.score,
            accuracy_percent: (100 * round.score + clicks.len() as u32 / 2).checked_div(clicks.len() as u32),
            ms_between_hits: match hit_times[..] {
                [first, .., last] => Some((last - first) / (round.score - 1)),
                _ => None,
            },
            best_streak: clicks.split(|click| click.hit.is_none()).map(<[_]>::len).max().unwrap_or(0),
            sizes: [0, 1, 2].map(|size| Tally { hit: hits_of(size), appeared: round.spawned_by_size[size] }),
        }
    }
}
