//! Merges a backup's items into one game's collection, and collects what that leaves to be written.

use serde::Serialize;

use super::contents::BackupContents;
use crate::engine::collection::Collection;
use crate::engine::collection::item::{ItemData, read_items};
use crate::engine::collection::restoring::Restored;
use crate::engine::collection::rows::{Change, StoredRows};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::stored::damaged;
use crate::saved_data::browser_data::load;

/// Each world is a write of its own, so that one for which there is no room holds up no other.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RestoreWrite {
    pub game: &'static str,
    pub change: Change,
    /// The contents of the one world that the change puts.
    pub contents: Option<BackupContents>,
}

/// A restore that is under way.
pub(crate) struct Restoring {
    pub(super) adds_earlier_versions: bool,
    /// How many of the backup's items were left out because they have been edited here since.
    pub(super) earlier_versions: usize,
    pub(super) writes: Vec<RestoreWrite>,
}

pub(crate) fn restore_game<T: ItemData>(
    restoring: &mut Restoring,
    game: &'static str,
    rows: StoredRows,
    text: &str,
) -> Outcome {
    restoring.merge(game, &mut load::<T>(rows).0, text, None)
}

impl Restoring {
    pub(super) fn merge<T: ItemData>(
        &mut self,
        game: &'static str,
        collection: &mut Collection<T>,
        text: &str,
        contents: Option<BackupContents>,
    ) -> Outcome {
        let in_game = |fault: Diagnostic| Diagnostic::new(format!("in its {game} data, {}", fault.message));
        let items = read_items(text).map_err(in_game)?;
        if contents.is_some() && items.len() != 1 {
            return Err(in_game(damaged("a world is not one item")));
        }
        for item in items {
            if collection.restore(item, self.adds_earlier_versions) == Restored::EarlierVersion {
                self.earlier_versions += 1;
            }
        }
        let change = collection.take_change();
        if !change.is_empty() {
            self.writes.push(RestoreWrite { game, change, contents });
        }
        Ok(())
    }
}
