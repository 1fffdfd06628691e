//! Items as the page stores them, and as tabs send them to each other.
//!
//! Each revision of an item has a row with a key of its own. So a write needs no read first and overwrites nothing,
//! and whatever mix of rows a race or a closed tab leaves behind, merging them gives the right items.

use serde::{Deserialize, Serialize};

use super::item::{Item, ItemData};
use crate::engine::random::hash;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Row {
    pub key: String,
    /// A list of items in the game's format. A row that is not temporary has exactly one.
    pub text: String,
}

impl Row {
    pub(super) fn of<T: ItemData>(item: &Item<T>) -> Self {
        let text = T::FORMAT.write(&[item]);
        Self { key: format!("{}/{:016x}", item.id, hash(&text)), text }
    }
}

/// All that a browser has stored for one game.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StoredRows {
    pub settled: Vec<Row>,
    /// Rows whose items have yet to move into the database: an earlier release's data, and writes that were cut off.
    pub temporary: Vec<Row>,
}

/// What the page must write. No row may be removed before all have been put, unless it is among `deleted`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Change {
    pub put: Vec<Row>,
    pub remove: Vec<String>,
    /// Those of `remove` whose items have been deleted. On full storage they can go first, to make room.
    pub deleted: Vec<String>,
}

impl Change {
    pub(crate) fn is_empty(&self) -> bool {
        self.put.is_empty() && self.remove.is_empty()
    }
}

/// A row that is damaged or of a newer version. It is left as it is.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UnreadableRow {
    pub key: String,
    pub reason: String,
}
