//! What the front page says of past days. It shows that on Gaia's card, which has no other records.

use crate::daily::files;
use crate::daily::rules::round::Round;
use crate::engine::diagnostic::Outcome;
use crate::engine::save_handler::{SaveHandler, SaveSummary};

pub(crate) const SAVE_HANDLER: SaveHandler = SaveHandler { summarize, merge: files::merge };

fn summarize(stored: &str) -> Outcome<SaveSummary> {
    let best =
        files::read(stored)?.0.values().filter_map(|entry| entry.try_at(Round::Gaia)).map(|first| first.score).max();
    let in_words = best.map(|score| format!("Puzzle {score}%"));
    Ok(SaveSummary { bests: in_words.into_iter().collect(), resume: None })
}
