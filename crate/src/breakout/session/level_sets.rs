//! The level sets that the player has made or opened.

use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::breakout::files::level_code;
use crate::breakout::files::level_file::LevelFile;
use crate::breakout::files::stored::items::Stored;
use crate::breakout::files::stored::level_set::{Origin, StoredSet};
use crate::breakout::rules::levels::level::{Level, Levels};
use crate::breakout::rules::runs::setup::{RunSetup, SetId, Source};
use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemRef;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::names;

/// A position in the list of sets, where 0 is the newest.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetIndex(usize);

impl SetIndex {
    pub(crate) const NEWEST: Self = Self(0);
}

/// Stands for one set for the length of a visit, however the set is edited or moved in the list.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct SetHandle(u64);

/// What the collection has yet to be told of a set.
#[derive(Clone, Copy, PartialEq)]
enum Unstored {
    /// The levels are the same, but the set has been used, and is now the newest.
    Use,
    Edit,
}

pub(crate) struct LevelSet {
    pub id: SetId,
    pub name: String,
    pub levels: Levels,
    /// The player has removed the set, and can put it back until the visit ends.
    pub is_removed: bool,
    /// The warnings about the set's file, if that was opened on this visit.
    pub notes: Vec<Diagnostic>,
    pub(super) handle: SetHandle,
    origin: Origin,
    /// The ids by which runs and addresses may name the set, in any tab. Each stroke gives a new id, and most are never
    /// played.
    played_ids: Vec<SetId>,
    item: Option<ItemRef>,
    unstored: Option<Unstored>,
}

impl LevelSet {
    pub(super) fn new(name: &str, origin: Origin, levels: Levels) -> Self {
        Self {
            id: level_code::set_id(&levels),
            name: name.into(),
            levels,
            is_removed: false,
            notes: Vec::new(),
            handle: SetHandle::default(),
            origin,
            played_ids: Vec::new(),
            item: None,
            unstored: Some(Unstored::Edit),
        }
    }

    pub(super) fn of_file(name: &str, file: LevelFile) -> Self {
        let levels = file.levels.into_iter().map(Rc::new).collect();
        Self { notes: file.warnings, ..Self::new(name, Origin::Opened, levels) }
    }

    pub(super) fn of_shared_level(level: Level) -> Self {
        let name = if level.title.is_empty() { "A shared level".into() } else { level.title.clone() };
        Self::new(&name, Origin::Opened, Rc::new([Rc::new(level)]))
    }

    fn of_stored(stored: &StoredSet, handle: SetHandle) -> Self {
        let levels = stored.to_levels().expect("items are checked as they are read");
        Self { handle, unstored: None, ..Self::new(&stored.name, stored.origin, levels) }
    }

    pub(super) fn is_players_own(&self) -> bool {
        self.origin == Origin::Made
    }

    /// Two sets that were made alike are not the same, as they may yet be edited apart.
    fn is_same_file(&self, other: &Self) -> bool {
        (self.origin, other.origin) == (Origin::Opened, Origin::Opened)
            && (self.id, &self.name, &self.levels) == (other.id, &other.name, &other.levels)
    }

    fn store(&mut self, collection: &mut Collection<Stored>) {
        let Some(unstored) = self.unstored.take() else { return };
        let stored = StoredSet::new(&self.name, self.origin, &self.levels, &self.played_ids);
        let item = match &self.item {
            Some(item) if self.is_removed => Some(collection.delete(item)),
            Some(item) if unstored == Unstored::Edit => Some(collection.edit(item, Stored::Set(stored))),
            Some(item) => collection.advance_item(item, item.revision.progress() + 1, Stored::Set(stored)),
            None => Some(collection.add("set", Stored::Set(stored))),
        };
        self.item = item.or(self.item.take());
    }
}

#[derive(Default)]
pub(crate) struct LevelSets {
    /// Newest first.
    sets: Vec<LevelSet>,
    handles_made: u64,
}

impl LevelSets {
    /// Newest first. A file that was opened on two devices is two items, and is listed once.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (SetIndex, &LevelSet)> {
        let sets = self.sets.iter().enumerate();
        let distinct = sets.filter(|&(index, set)| !self.sets[..index].iter().any(|newer| newer.is_same_file(set)));
        distinct.map(|(index, set)| (SetIndex(index), set))
    }

    pub(crate) fn find(&self, id: SetId) -> Option<&LevelSet> {
        self.sets.iter().find(|set| set.id == id)
    }

    pub(super) fn with_handle(&self, handle: SetHandle) -> Option<&LevelSet> {
        self.sets.iter().find(|set| set.handle == handle)
    }

    /// The set with that id, or else the one that it has been edited into.
    pub(super) fn index_of(&self, id: SetId) -> Option<SetIndex> {
        let index = self.sets.iter().position(|set| set.id == id);
        index.or_else(|| self.sets.iter().position(|set| set.played_ids.contains(&id))).map(SetIndex)
    }

    /// A run's set as it is now, if it has been edited since the run took its levels.
    pub(super) fn edited_since(&self, setup: &RunSetup) -> Option<&LevelSet> {
        let Source::Set(id) = setup.source else { return None };
        if self.sets.iter().any(|set| Rc::ptr_eq(&set.levels, &setup.levels)) {
            return None;
        }
        self.get(self.index_of(id)?)
    }

    pub(super) fn get(&self, SetIndex(index): SetIndex) -> Option<&LevelSet> {
        self.sets.get(index)
    }

    /// Adds a set as the newest. A file or a link that was opened before gives no second set.
    pub(super) fn add(&mut self, set: LevelSet) -> &LevelSet {
        if let Some(index) = self.sets.iter().position(|other| other.is_same_file(&set)) {
            if self.sets[index].is_removed {
                self.toggle_removed(SetIndex(index));
            }
            self.sets[index].notes = set.notes;
            self.make_newest(SetIndex(index));
        } else {
            let handle = self.new_handle();
            self.sets.insert(0, LevelSet { handle, ..set });
        }
        &self.sets[0]
    }

    /// Makes `edited` the newest, in place of the set that it was made from.
    pub(super) fn replace(&mut self, handle: SetHandle, edited: LevelSet) -> &LevelSet {
        let Some(index) = self.sets.iter().position(|set| set.handle == handle) else { return self.add(edited) };
        let LevelSet { played_ids, item, .. } = self.sets.remove(index);
        self.sets.insert(0, LevelSet { handle, played_ids, item, ..edited });
        &self.sets[0]
    }

    /// Marks a set as removed, or puts a removed one back. Any other of the same file goes with it.
    pub(super) fn toggle_removed(&mut self, SetIndex(chosen): SetIndex) {
        let Some(set) = self.sets.get(chosen) else { return };
        let is_twin = |other: &LevelSet| other.is_removed == set.is_removed && other.is_same_file(set);
        let toggled: Vec<_> =
            (0..self.sets.len()).filter(|&index| index == chosen || is_twin(&self.sets[index])).collect();
        for index in toggled {
            let set = &mut self.sets[index];
            set.is_removed = !set.is_removed;
            set.unstored = Some(Unstored::Edit);
        }
    }

    /// Moves a set to the front, as after a reload the editor opens on the newest of the player's own sets.
    pub(super) fn make_newest(&mut self, SetIndex(index): SetIndex) {
        self.sets[..=index].rotate_right(1);
        if index > 0 && !self.sets[0].is_removed {
            self.sets[0].unstored.get_or_insert(Unstored::Use);
        }
    }

    /// A run and the address now name the set with this id.
    pub(super) fn note_played(&mut self, id: SetId) {
        for set in self.sets.iter_mut().filter(|set| set.id == id && !set.played_ids.contains(&id)) {
            set.played_ids.push(id);
            set.unstored.get_or_insert(Unstored::Use);
        }
    }

    /// `name`, with a number after it if another set has that name.
    pub(super) fn unused_name(&self, name: &str) -> String {
        names::unused(name, |name| self.sets.iter().any(|set| set.name == name))
    }

    pub(super) fn store(&mut self, collection: &mut Collection<Stored>) {
        for set in &mut self.sets {
            set.store(collection);
        }
    }

    /// Makes the list that of the collection. Only the sets that have changed are read again.
    pub(super) fn follow(&mut self, collection: &Collection<Stored>) {
        let mut by_key = HashMap::new();
        let mut removed = Vec::new();
        for set in take(&mut self.sets) {
            match set.item.as_ref().and_then(|item| collection.successor(item)) {
                Some(now) => _ = by_key.insert(now.key, set),
                None if set.is_removed => removed.push(set),
                None => {}
            }
        }
        for kept in collection.oldest_first().into_iter().rev() {
            let Stored::Set(stored) = kept.data else { continue };
            let is_unchanged = |set: &LevelSet| {
                set.item.as_ref().is_some_and(|item| item.revision.has_same_edits(&kept.item.revision))
            };
            let set = match by_key.remove(kept.key) {
                Some(set) if is_unchanged(&set) => set,
                Some(set) => LevelSet::of_stored(stored, set.handle),
                None => LevelSet::of_stored(stored, self.new_handle()),
            };
            self.sets.push(LevelSet { item: Some(kept.item.to_ref()), played_ids: stored.played_ids(), ..set });
        }
        self.sets.append(&mut removed);
    }

    fn new_handle(&mut self) -> SetHandle {
        self.handles_made += 1;
        SetHandle(self.handles_made)
    }
}
