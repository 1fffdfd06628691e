//! What the front page says of past days. It shows that on Gaia's card, which has no other records.

use crate::daily::files;
use crate::daily::rules::round::Round;
use crate::engine::archive::{Archive, Glance};
use crate::engine::diagnostic::Outcome;

pub(crate) const ARCHIVE: Archive = Archive { glance, merge: files::merge };

fn glance(stored: &str) -> Outcome<Glance> {
    let best =
        files::read(stored)?.0.values().filter_map(|entry| entry.try_at(Round::Gaia)).map(|first| first.score).max();
    let in_words = best.map(|score| format!("Puzzle {score}%"));
    Ok(Glance { bests: in_words.into_iter().collect(), resume: None })
}
