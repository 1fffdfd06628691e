//! One thing that a user keeps, such as a round, a level set or a world.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::revision::{FINISHED, Revision};
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, damaged};

/// What an item's progress is worth against an edit or a deletion that was made elsewhere, without knowing of it.
/// Where it is worth more, both are kept.
#[derive(Clone, Copy)]
pub(crate) enum ProgressWorth {
    /// It only says when the item was last used, or the item is never edited or deleted.
    Nothing,
    /// The item runs by itself. An edit may undo this much of that, and a deletion all of it, unless the item has rivals.
    Running { most_undone: u64 },
    /// It is the user's own moves, and none may be undone.
    Moves,
}

/// What a game's items hold.
pub(crate) trait ItemData: Serialize + DeserializeOwned + 'static {
    /// The format's data is a list of `Item`s.
    const FORMAT: Format;
    const PROGRESS_WORTH: ProgressWorth = ProgressWorth::Nothing;

    /// Refuses data that is well formed but breaks the game's rules.
    fn check(&self) -> Outcome {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item<T> {
    pub id: String,
    pub revision: Revision,
    /// In milliseconds since 1970, or 0 for an item from a format without dates.
    pub saved_at: u64,
    /// Sorts the items from oldest to newest. It follows the date, but never falls when a clock is set back.
    pub order: u64,
    /// None once the item is deleted. The rest stays, so that no older copy brings it back.
    pub data: Option<T>,
}

/// An item as it was when it was last looked at. `Collection::successor` finds what has become of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ItemRef {
    pub id: String,
    pub revision: Revision,
}

impl ItemRef {
    pub(crate) fn with_progress(&self, progress: u64) -> Self {
        Self { id: self.id.clone(), revision: self.revision.with_progress(progress) }
    }
}

impl<T> Item<T> {
    /// An item for a migration. Its id must follow from the older data alone, so that migrating twice adds nothing.
    pub(crate) fn migrated(id: String, progress: u64, order: u64, data: T) -> Self {
        Self { id, revision: Revision::default().with_progress(progress), saved_at: 0, order, data: Some(data) }
    }

    pub(super) fn when(&self) -> (u64, u64) {
        (self.saved_at, self.order)
    }

    pub(crate) fn to_ref(&self) -> ItemRef {
        ItemRef { id: self.id.clone(), revision: self.revision.clone() }
    }
}

/// Reads and checks all the items of a stored text, of any version.
pub(crate) fn read_items<T: ItemData>(text: &str) -> Outcome<Vec<Item<T>>> {
    let items: Vec<Item<T>> = T::FORMAT.read(text)?;
    if items.iter().any(|item| item.revision.progress().max(item.order) > FINISHED) {
        return Err(damaged("a number is too large"));
    }
    items.iter().flat_map(|item| &item.data).try_for_each(T::check)?;
    Ok(items)
}
