//! What the front page says about past days: the best puzzle, which goes on Gaia's card as Gaia has no other scores.

use crate::daily::rules::records::Records;
use crate::daily::rules::round::Round;
use crate::engine::save_handler::SaveSummary;

pub(crate) fn summarize(records: &Records) -> SaveSummary {
    let puzzle_tries = records.days().filter_map(|(_, record)| record.first_try(Round::Gaia));
    let best = puzzle_tries.map(|first| first.score).max();
    SaveSummary { bests: best.map(|score| format!("Puzzle {score}%")).into_iter().collect(), resume: None }
}
