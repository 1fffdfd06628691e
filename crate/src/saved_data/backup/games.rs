//! The games whose items a backup holds as one text each. Gaia's have contents beside them, and are kept apart.

use super::merging::{Restoring, restore_game};
use crate::engine::collection::item::ItemData;
use crate::engine::collection::rows::{StoredRows, UnreadableRow};
use crate::engine::diagnostic::Outcome;
use crate::engine::game::Game;
use crate::saved_data::browser_data::load;
use crate::{breakout, catan, catan_play, daily, puzzle, targets};

pub(super) struct StoredGame {
    pub name: &'static str,
    /// What a notice calls its data.
    pub title: &'static str,
    /// Returns all the game's items as one text.
    pub back_up: fn(StoredRows) -> (String, Vec<UnreadableRow>),
    /// Takes the game's name, what this browser has of it, and the backup's text for it.
    pub restore: fn(&mut Restoring, &'static str, StoredRows, &str) -> Outcome,
}

const fn stored<G: Game>(name: &'static str, title: &'static str) -> StoredGame {
    StoredGame { name, title, back_up: back_up_game::<G::ItemData>, restore: restore_game::<G::ItemData> }
}

pub(super) const STORED_GAMES: [StoredGame; 6] = [
    stored::<targets::Targets>("targets", "Targets"),
    stored::<breakout::Breakout>("breakout", "Breakout"),
    stored::<catan::Catan>("catan", "Catan's boards"),
    stored::<catan_play::CatanPlay>("catan_play", "Catan's games"),
    stored::<puzzle::Puzzle>("puzzle", "Gaia's puzzle"),
    stored::<daily::Daily>("daily", "the Daily"),
];

fn back_up_game<T: ItemData>(rows: StoredRows) -> (String, Vec<UnreadableRow>) {
    let (collection, unreadable) = load::<T>(rows);
    let items: Vec<_> = collection.oldest_first().into_iter().map(|kept| kept.item).collect();
    (T::FORMAT.write(&items), unreadable)
}
