//! What a browser has stored, as the shell reads it.

use std::collections::BTreeMap;

use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemData;
use crate::engine::collection::rows::{StoredRows, UnreadableRow};

/// What a browser has stored, or has yet to store, by the game's name.
pub(crate) type BrowserData = BTreeMap<String, StoredRows>;

pub(super) const GAIA: &str = "gaia";

/// Leaves the tidying of storage to the game.
pub(super) fn load<T: ItemData>(rows: StoredRows) -> (Collection<T>, Vec<UnreadableRow>) {
    let mut collection = Collection::new(0);
    let unreadable = collection.load(rows);
    collection.take_change();
    (collection, unreadable)
}
