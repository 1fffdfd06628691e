//! A collection's way into a backup and out of one.
//!
//! A backup has no deleted items, so restoring deletes nothing. What was deleted here since the backup comes
//! back, as that is what a backup is for. An earlier version of what was edited here comes back only on request.

use super::item::{Item, ItemData};
use super::{Collection, Entry};

/// Ends the id of an item that was restored beside the one that it would have replaced.
const FORK_SUFFIX: char = '+';

#[derive(Debug, PartialEq)]
pub(crate) enum Restored {
    /// The item is new here, or further on.
    Added,
    /// This browser has the item, or has only played on from it.
    Known,
    /// This browser has edited the item since.
    EarlierVersion,
}

impl<T: ItemData> Collection<T> {
    pub(crate) fn restore(&mut self, mut item: Item<T>, adds_earlier_versions: bool) -> Restored {
        if item.data.is_none() || self.is_undated_twin(&item) || self.is_known_across_a_fork(&item) {
            return Restored::Known;
        }
        while self.would_undo_progress(&item) || self.continues_a_fork(&item) {
            item.id.push(FORK_SUFFIX);
        }
        // An item comes back as a rival of what has replaced it. Its branch is numbered, not random, so that a second
        // restore finds the copy that the first one made.
        let original = item.revision.clone();
        let mut is_edited_here = false;
        for copy_number in 1.. {
            let later: Vec<_> = self.entries_that_include(&item.id, &item.revision).map(|entry| &entry.item).collect();
            let is_preceded = |ours: &&Item<T>| ours.revision == item.revision && ours.when() > item.when();
            if later.iter().all(is_preceded) {
                break;
            }
            let mut kept = later.iter().filter(|ours| ours.data.is_some());
            is_edited_here |= kept.clone().any(|ours| !undoes_much(ours, &item));
            if kept.any(|ours| ours.revision.has_same_edits(&item.revision)) {
                return Restored::Known;
            }
            item.revision = original.copied_on(copy_number);
        }
        let mut rivals = self.entries_of(&item.id).iter();
        let continues_a_copy = rivals.any(|ours| ours.item.revision.has_same_edits(&item.revision));
        if is_edited_here && !continues_a_copy && !adds_earlier_versions {
            return Restored::EarlierVersion;
        }
        self.merge_and_write(item);
        Restored::Added
    }

    /// Whether `item` is an edit that would replace one of ours that has been played much further.
    fn would_undo_progress(&self, item: &Item<T>) -> bool {
        let mut kept = self.entries_of(&item.id).iter().filter_map(Entry::kept);
        kept.any(|ours| item.revision.includes(&ours.item.revision) && undoes_much(item, ours.item))
    }

    /// Whether `item` follows from one that an earlier restore has put beside ours.
    fn continues_a_fork(&self, item: &Item<T>) -> bool {
        let mut forked = self.entries_of(&format!("{}{FORK_SUFFIX}", item.id)).iter().filter_map(Entry::kept);
        forked.any(|ours| item.revision.includes(&ours.item.revision))
    }

    /// Whether this browser has the item under the id that a fork has given it, here or on the other device.
    fn is_known_across_a_fork(&self, item: &Item<T>) -> bool {
        let is_known_as = |id: &str| {
            let mut later = self.entries_that_include(id, &item.revision).filter_map(Entry::kept);
            later.any(|ours| ours.item.revision.has_same_edits(&item.revision))
        };
        is_known_as(&format!("{}{FORK_SUFFIX}", item.id)) || item.id.strip_suffix(FORK_SUFFIX).is_some_and(is_known_as)
    }
}

fn undoes_much<T: ItemData>(edited: &Item<T>, earlier: &Item<T>) -> bool {
    edited.revision.progress_undone(&earlier.revision) > T::MOST_UNDONE_PROGRESS
}
