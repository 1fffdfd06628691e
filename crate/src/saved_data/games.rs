//! Each game's collection, as the front page and backups use it.

use super::backup::merging::{Restoring, restore_game};
use super::browser_data::{GAIA, load};
use crate::engine::collection::item::ItemData;
use crate::engine::collection::rows::{StoredRows, UnreadableRow};
use crate::engine::diagnostic::Outcome;
use crate::engine::game::Game;
use crate::engine::save_summary::SaveSummary;
use crate::{breakout, catan, daily, gaia, puzzle, targets};

pub(super) struct StoredGame {
    pub name: &'static str,
    pub summarize: Option<fn(StoredRows) -> SaveSummary>,
    /// Returns all the game's items as one text.
    pub back_up: fn(StoredRows) -> (String, Vec<UnreadableRow>),
    /// Takes the game's name, what this browser has of it, and the backup's text for it.
    pub restore: fn(&mut Restoring, &'static str, StoredRows, &str) -> Outcome,
}

const fn stored<G: Game>(name: &'static str, summarize: Option<fn(StoredRows) -> SaveSummary>) -> StoredGame {
    StoredGame { name, summarize, back_up: back_up_game::<G::ItemData>, restore: restore_game::<G::ItemData> }
}

pub(super) const STORED_GAMES: [StoredGame; 6] = [
    stored::<targets::Targets>("targets", Some(|rows| targets::summarize(&load(rows).0))),
    stored::<breakout::Breakout>("breakout", Some(|rows| breakout::summarize(&load(rows).0))),
    stored::<catan::Catan>("catan", Some(|rows| catan::summarize(&load(rows).0))),
    stored::<gaia::Gaia>(GAIA, Some(|rows| gaia::summarize(&load(rows).0))),
    stored::<puzzle::Puzzle>("puzzle", None),
    stored::<daily::Daily>("daily", None),
];

fn back_up_game<T: ItemData>(rows: StoredRows) -> (String, Vec<UnreadableRow>) {
    let (collection, unreadable) = load::<T>(rows);
    let items: Vec<_> = collection.oldest_first().into_iter().map(|kept| kept.item).collect();
    (T::FORMAT.write(&items), unreadable)
}
