//! A collection's way into a backup and out of one.
//!
//! A backup has no deleted items, so restoring deletes nothing. What was deleted here since the backup comes
//! back, as that is what a backup is for. An earlier version of what was edited here comes back only on request.

use super::Collection;
use super::item::{Item, ItemData, ProgressWorth};
use super::revision::Replaces;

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
        if item.data.is_none() || self.is_undated_twin(&item) {
            return Restored::Known;
        }
        // An item comes back as a rival of what has replaced it. Its branch is numbered, not random, so that a second
        // restore finds the copy that the first one made.
        let original = item.revision.clone();
        let replaces = match T::PROGRESS_WORTH {
            ProgressWorth::Nothing => Replaces::Any,
            ProgressWorth::Running { .. } | ProgressWorth::Moves => Replaces::NoFurther,
        };
        let mut is_edited_here = false;
        for copy_number in 1.. {
            let later: Vec<_> = self.entries_that_include(&item.id, &item.revision).map(|entry| &entry.item).collect();
            let is_preceded = |ours: &&Item<T>| ours.revision == item.revision && ours.when() > item.when();
            if later.iter().all(is_preceded) {
                break;
            }
            let kept: Vec<_> = later.iter().filter(|ours| ours.data.is_some()).collect();
            if kept.iter().any(|ours| ours.revision.has_same_edits(&item.revision)) {
                return Restored::Known;
            }
            is_edited_here |= !kept.is_empty();
            item.revision = original.edited_on(copy_number, replaces);
        }
        let mut rivals = self.entries_of(&item.id).iter();
        let continues_a_copy = rivals.any(|ours| ours.item.revision.has_same_edits(&item.revision));
        if is_edited_here && !continues_a_copy && !adds_earlier_versions {
            return Restored::EarlierVersion;
        }
        self.merge_and_write(item);
        Restored::Added
    }
}
