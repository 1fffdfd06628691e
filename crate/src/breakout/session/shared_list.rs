//! Merges one tab's changes into a stored list that other tabs write too.

/// Remembers which items this tab has stored, to tell its own changes from another tab's.
pub(super) struct SharedList<T> {
    /// This tab's items as they were when they last reached storage.
    written: Vec<T>,
    /// This tab's items in the write that is under way, which may yet fail.
    pending: Vec<T>,
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self { written: Vec::new(), pending: Vec::new() }
    }
}

impl<T: Clone + PartialEq> SharedList<T> {
    pub(super) fn restored(items: Vec<T>) -> Self {
        Self { written: items, pending: Vec::new() }
    }

    /// The stored items that this tab didn't write.
    pub(super) fn foreign(&self, stored: &[T]) -> Vec<T> {
        stored.iter().filter(|item| !self.written.contains(item)).cloned().collect()
    }

    /// Makes the next merge treat an item as new, so that it is stored even if another tab has removed it.
    pub(super) fn mark_new(&mut self, item: &T) {
        self.written.retain(|written| written != item);
    }

    /// Returns the list to store. This tab's first item leads, then its new ones, then the stored ones.
    ///
    /// An item that this tab has left alone stays only if it is still stored, as another tab may have replaced it.
    pub(super) fn merge(&mut self, ours: Vec<T>, stored: Vec<T>) -> Vec<T> {
        let is_new = |item: &&T| !self.written.contains(item);
        let first = ours.first().filter(|item| stored.contains(item) || is_new(item));
        let lasting = stored.iter().filter(|item| is_new(item) || ours.contains(item));
        let mut merged = Vec::new();
        for item in first.into_iter().chain(ours.iter().filter(is_new)).chain(lasting) {
            if !merged.contains(item) {
                merged.push(item.clone());
            }
        }
        self.pending = ours;
        merged
    }

    pub(super) fn note_stored(&mut self) {
        self.written.clone_from(&self.pending);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tabs_additions_and_removals_both_count() {
        let mut list = SharedList::restored(vec![1, 2, 3]);
        // This tab replaced 1 with 4, and another replaced 2 with 5.
        assert_eq!(list.merge(vec![4, 2, 3], vec![5, 1, 3]), [4, 5, 3]);
        list.note_stored();
        list.mark_new(&2);
        assert_eq!(list.merge(vec![4, 2, 3], vec![4, 5, 3]), [4, 2, 5, 3]);
    }
}
