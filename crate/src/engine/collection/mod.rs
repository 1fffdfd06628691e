//! All that a user keeps in one game. Reloads, other tabs and backups all bring their items in through `merge`.

pub(crate) mod item;
pub(crate) mod restoring;
pub(crate) mod revision;
pub(crate) mod rows;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::mem::take;

use super::random::mix;
use item::{Item, ItemData, ItemRef, ProgressWorth, read_items};
use revision::{Branch, FINISHED, Replaces, Revision};
use rows::{Change, Row, StoredRows, UnreadableRow};

pub(crate) struct Collection<T> {
    /// By id. An id has several entries only after rival edits, and then none of them replaces another.
    entries: BTreeMap<String, Vec<Entry<T>>>,
    /// The rows that the page has yet to be told to write, each with its item's id.
    to_put: Vec<(String, Row)>,
    /// These two become the next `Change`'s `remove` and `deleted`.
    to_remove: Vec<String>,
    deleted: Vec<String>,
    /// The branches that this tab has begun, each at its full length. Its edits may lengthen only these.
    own_branches: Vec<Branch>,
    date_ms: u64,
    highest_order: u64,
    id_state: u64,
}

struct Entry<T> {
    item: Item<T>,
    /// The key of the row that holds the item.
    key: String,
}

impl<T> Entry<T> {
    /// Of two entries at one revision the earlier stays, so the first try to finish is the one that counts.
    fn replaces(&self, other: &Self) -> bool {
        if self.item.revision == other.item.revision {
            (self.item.when(), &self.key) <= (other.item.when(), &other.key)
        } else {
            self.item.revision.includes(&other.item.revision)
        }
    }
}

/// An item that is not deleted.
pub(crate) struct Kept<'a, T> {
    pub item: &'a Item<T>,
    pub data: &'a T,
    pub key: &'a str,
}

/// Reading.
impl<T: ItemData> Collection<T> {
    /// `seed` is the visit's, and sets this tab's new ids apart from those of other tabs.
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            entries: BTreeMap::new(),
            to_put: Vec::new(),
            to_remove: Vec::new(),
            deleted: Vec::new(),
            own_branches: Vec::new(),
            date_ms: 0,
            highest_order: 0,
            id_state: seed,
        }
    }

    /// In the order of their ids, which no change to an item disturbs.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Kept<'_, T>> {
        self.entries.values().flatten().filter_map(Entry::kept)
    }

    pub(crate) fn oldest_first(&self) -> Vec<Kept<'_, T>> {
        let mut kept: Vec<_> = self.iter().collect();
        kept.sort_by_key(|kept| kept.item.order);
        kept
    }

    /// The item with this id, for the kinds of item that are never edited and so have no rivals.
    pub(crate) fn get(&self, id: &str) -> Option<Kept<'_, T>> {
        self.rivals(id).next()
    }

    /// Every item with this id. None of them replaces another.
    pub(crate) fn rivals(&self, id: &str) -> impl Iterator<Item = Kept<'_, T>> + use<'_, T> {
        self.entries_of(id).iter().filter_map(Entry::kept)
    }

    /// The item as it is now, or None if it has been deleted.
    pub(crate) fn successor(&self, earlier: &ItemRef) -> Option<Kept<'_, T>> {
        self.entries_that_include(&earlier.id, &earlier.revision).find_map(Entry::kept)
    }

    /// What is written now is saved at this time, in milliseconds since 1970.
    pub(crate) fn date_ms(&self) -> u64 {
        self.date_ms
    }

    /// An item from the future, by a clock that was wrong, is as far from now as one from the past.
    pub(crate) fn age_ms(&self, item: &Item<T>) -> u64 {
        self.date_ms.abs_diff(item.saved_at)
    }

    fn entries_of(&self, id: &str) -> &[Entry<T>] {
        self.entries.get(id).map_or(&[], Vec::as_slice)
    }

    fn entries_that_include<'a>(&'a self, id: &str, revision: &Revision) -> impl Iterator<Item = &'a Entry<T>> {
        self.entries_of(id).iter().filter(|entry| entry.item.revision.includes(revision))
    }
}

impl<T> Entry<T> {
    fn kept(&self) -> Option<Kept<'_, T>> {
        Some(Kept { item: &self.item, data: self.item.data.as_ref()?, key: &self.key })
    }
}

/// The changes that a game makes. Each is merged like any other, and written if it replaces what was there.
impl<T: ItemData> Collection<T> {
    /// A number that no other tab or device has used. It stays under 2^53, so that JavaScript holds it exactly.
    pub(crate) fn new_id(&mut self) -> u64 {
        self.id_state = mix(self.id_state.wrapping_add(1) ^ mix(self.date_ms));
        self.id_state >> 16
    }

    /// Keeps a state of something that only ever goes forward, unless one as far or further is known.
    pub(crate) fn advance(&mut self, id: &str, progress: u64, data: T) {
        self.advance_item(&ItemRef { id: id.into(), revision: Revision::default() }, progress, data);
    }

    /// Like `advance`, for an item that can be edited too. Returns None if another tab has edited it or come as far.
    pub(crate) fn advance_item(&mut self, item: &ItemRef, progress: u64, data: T) -> Option<ItemRef> {
        let revision = item.revision.with_progress(progress);
        let is_known = self.entries_that_include(&item.id, &revision).next().is_some();
        (!is_known).then(|| self.write(&item.id, revision, Some(data)))
    }

    /// Keeps a choice of which only the latest matters, such as which board is open.
    pub(crate) fn set_latest(&mut self, id: &str, data: T) {
        self.advance(id, self.next_order(), data);
    }

    /// Adds an item that can be edited. Its id is new, so no deletion that this tab has yet to read can be meant for it.
    pub(crate) fn add(&mut self, id_prefix: &str, data: T) -> ItemRef {
        let id = format!("{id_prefix}-{}", self.new_id());
        self.write(&id, Revision::default(), Some(data))
    }

    /// If another tab has edited or deleted the item meanwhile, the result is kept beside what that tab made.
    pub(crate) fn edit(&mut self, item: &ItemRef, data: T) -> ItemRef {
        let replaces = match T::PROGRESS_WORTH {
            ProgressWorth::Nothing => Replaces::Any,
            ProgressWorth::Running { most_undone } => item.revision.limit_of_next_edit(most_undone),
            ProgressWorth::Moves => Replaces::NoFurther,
        };
        let revision = self.next_edit(&item.revision, replaces);
        self.write(&item.id, revision, Some(data))
    }

    /// Editing the result brings the item back.
    pub(crate) fn delete(&mut self, item: &ItemRef) -> ItemRef {
        // A rival that is further on must stay, whatever its progress is worth.
        let spares_further = matches!(T::PROGRESS_WORTH, ProgressWorth::Moves) || self.rivals(&item.id).count() > 1;
        let replaces = if spares_further { Replaces::NoFurther } else { Replaces::Any };
        let revision = self.next_edit(&item.revision, replaces);
        let removed_before = self.to_remove.len();
        let deletion = self.write(&item.id, revision, None);
        self.deleted.extend_from_slice(&self.to_remove[removed_before..]);
        deletion
    }

    fn next_edit(&mut self, revision: &Revision, replaces: Replaces) -> Revision {
        let own_branch = self.own_branches.extract_if(.., |&mut branch| Some(branch) == revision.last_branch()).next();
        let lengthened = own_branch.filter(|branch| branch.replaces == replaces);
        let edited = revision.edited_on(lengthened.map_or_else(|| self.new_id(), |branch| branch.id), replaces);
        self.own_branches.extend(edited.last_branch());
        edited
    }

    /// Later than any known item, so that the order holds within one millisecond and after a clock is set back.
    fn next_order(&self) -> u64 {
        self.date_ms.max(self.highest_order + 1).min(FINISHED)
    }

    fn write(&mut self, id: &str, revision: Revision, data: Option<T>) -> ItemRef {
        let item = Item { id: id.into(), revision, saved_at: self.date_ms, order: self.next_order(), data };
        let written = item.to_ref();
        self.merge_and_write(item);
        written
    }
}

/// Merging, and the exchange of rows with the page.
impl<T: ItemData> Collection<T> {
    /// The one merge. Returns the keys of the rows that it has made needless, which may be the entry's own.
    fn merge(&mut self, entry: Entry<T>) -> Vec<String> {
        self.highest_order = self.highest_order.max(entry.item.order);
        let rivals = self.entries.entry(entry.item.id.clone()).or_default();
        if let Some(known) = rivals.iter().find(|known| known.replaces(&entry)) {
            return if known.key == entry.key { Vec::new() } else { vec![entry.key] };
        }
        let replaced = rivals.extract_if(.., |known| entry.replaces(known)).map(|known| known.key).collect();
        let index = rivals.partition_point(|known| known.item.revision < entry.item.revision);
        rivals.insert(index, entry);
        replaced
    }

    /// Merges an item that has no row yet.
    fn merge_and_write(&mut self, item: Item<T>) {
        let row = Row::of(&item);
        let key = row.key.clone();
        self.to_put.push((item.id.clone(), row));
        let needless = self.merge(Entry { item, key });
        self.to_remove.extend(needless);
    }

    /// An item without a date counts as the earliest once it is here. But as it arrives, nothing shows that it came
    /// before an item of the same revision: a tab of an earlier release may have stayed open and made it just now.
    fn is_undated_twin(&self, item: &Item<T>) -> bool {
        item.saved_at == 0 && self.entries_of(&item.id).iter().any(|ours| ours.item.revision == item.revision)
    }

    /// Merges rows that others are in charge of writing. Returns the keys that this has made needless.
    fn merge_each(&mut self, rows: Vec<Row>, unreadable: &mut Vec<UnreadableRow>) -> Vec<String> {
        let mut needless = Vec::new();
        for Row { key, text } in rows {
            match read_items(&text).map(<[Item<T>; 1]>::try_from) {
                Ok(Ok([item])) => needless.extend(self.merge(Entry { item, key })),
                Ok(Err(_)) => unreadable.push(UnreadableRow { key, reason: "it is not one item".into() }),
                Err(fault) => unreadable.push(UnreadableRow { key, reason: fault.to_string() }),
            }
        }
        needless
    }

    /// Takes in rows from another tab, or from storage that is read again. This writes nothing: the row that would
    /// make another needless may not have reached the database.
    pub(crate) fn merge_rows(&mut self, rows: Vec<Row>) -> Vec<UnreadableRow> {
        let mut unreadable = Vec::new();
        self.merge_each(rows, &mut unreadable);
        unreadable
    }

    /// Takes in what is stored, at the start of a visit. The next change then tidies storage up.
    pub(crate) fn load(&mut self, StoredRows { settled, temporary }: StoredRows) -> Vec<UnreadableRow> {
        let mut unreadable = Vec::new();
        self.to_remove = self.merge_each(settled, &mut unreadable);
        for Row { key, text } in temporary {
            match read_items(&text) {
                Ok(items) => {
                    for item in items {
                        if !self.is_undated_twin(&item) {
                            self.merge_and_write(item);
                        }
                    }
                    self.to_remove.push(key);
                }
                Err(fault) => unreadable.push(UnreadableRow { key, reason: fault.to_string() }),
            }
        }
        unreadable
    }

    /// Sets the time of day, in milliseconds since 1970. It dates items, and has no effect on play.
    pub(crate) fn set_date(&mut self, date_ms: u64) {
        self.date_ms = date_ms;
    }

    pub(crate) fn take_change(&mut self) -> Change {
        let to_put = take(&mut self.to_put).into_iter();
        let is_current = |(id, row): &(String, Row)| self.entries_of(id).iter().any(|entry| entry.key == row.key);
        let put = to_put.filter(is_current).map(|(_, row)| row).collect();
        Change { put, remove: take(&mut self.to_remove), deleted: take(&mut self.deleted) }
    }
}
