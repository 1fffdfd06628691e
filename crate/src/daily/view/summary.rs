//! What the front page says about past days: the best puzzle, which goes on Gaia's card as Gaia has no other scores.

use crate::daily::rules::records::Records;
use crate::daily::rules::round::Round;

pub(crate) fn puzzle_bests(records: &Records) -> Vec<String> {
    let puzzle_tries = records.days().filter_map(|(_, record)| record.first_try(Round::Gaia));
    let best = puzzle_tries.map(|first| first.score).max();
    best.map(|score| format!("Puzzle {score}%")).into_iter().collect()
}
