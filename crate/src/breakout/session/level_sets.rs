//! The level sets that the player has made or opened.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::breakout::files::level_code;
use crate::breakout::files::level_file::LevelFile;
use crate::breakout::files::stored::level_set::{Origin, StoredSet};
use crate::breakout::rules::levels::level::{Level, Levels};
use crate::breakout::rules::runs::setup::{RunSetup, SetId, Source};
use crate::engine::diagnostic::{Diagnostic, Outcome};

/// Browsers give a site about five million characters, which the other games share.
const MOST_STORED_BYTES: usize = 1_000_000;

/// A position in the list of sets, where 0 is the newest.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SetIndex(usize);

impl SetIndex {
    pub(crate) const NEWEST: Self = Self(0);
}

/// Whether a set outlasts the visit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Retention {
    Stored,
    /// The storage had no room for the set.
    ThisVisitOnly,
    /// The player removed the set, and can put it back until the visit ends.
    Removed,
}

pub(crate) struct LevelSet {
    pub id: SetId,
    pub levels: Levels,
    pub retention: Retention,
    /// The warnings about the set's file, if that was opened on this visit.
    pub notes: Vec<Diagnostic>,
    /// Two sets are the same set if their stored forms are equal.
    pub(super) stored: Rc<StoredSet>,
    stored_bytes: usize,
    /// The ids that the set had before this visit's edits, by which runs and the browser's history may still name it.
    former_ids: Vec<SetId>,
}

impl LevelSet {
    pub(super) fn new(name: &str, origin: Origin, levels: Levels) -> Self {
        Self::from_parts(StoredSet::new(name, origin, &levels), levels)
    }

    pub(super) fn of_file(name: &str, file: LevelFile) -> Self {
        let levels = file.levels.into_iter().map(Rc::new).collect();
        Self { notes: file.warnings, ..Self::new(name, Origin::Opened, levels) }
    }

    pub(super) fn of_shared_level(level: Level) -> Self {
        let name = if level.title.is_empty() { "A shared level".into() } else { level.title.clone() };
        Self::new(&name, Origin::Opened, Rc::new([Rc::new(level)]))
    }

    fn from_parts(stored: StoredSet, levels: Levels) -> Self {
        Self {
            id: level_code::set_id(&levels),
            levels,
            retention: Retention::Stored,
            notes: Vec::new(),
            stored_bytes: stored.size(),
            stored: Rc::new(stored),
            former_ids: Vec::new(),
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.stored.name
    }

    pub(super) fn is_players_own(&self) -> bool {
        self.stored.origin == Origin::Made
    }
}

#[derive(Default)]
pub(crate) struct LevelSets {
    /// Newest first.
    sets: Vec<LevelSet>,
    /// The sets added since the last write. They are stored even if another tab has removed an equal set.
    added: Vec<Rc<StoredSet>>,
}

impl LevelSets {
    pub(super) fn read(stored: &[StoredSet]) -> Outcome<Self> {
        let read_one = |set: &StoredSet| Ok(LevelSet::from_parts(set.clone(), set.to_levels()?));
        Ok(Self { sets: stored.iter().map(read_one).collect::<Outcome<_>>()?, added: Vec::new() })
    }

    /// Newest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (SetIndex, &LevelSet)> {
        self.sets.iter().enumerate().map(|(index, set)| (SetIndex(index), set))
    }

    pub(crate) fn find(&self, id: SetId) -> Option<&LevelSet> {
        self.sets.iter().find(|set| set.id == id)
    }

    /// The set with that id, or else the one that it has been edited into.
    pub(super) fn index_of(&self, id: SetId) -> Option<SetIndex> {
        let index = self.sets.iter().position(|set| set.id == id);
        index.or_else(|| self.sets.iter().position(|set| set.former_ids.contains(&id))).map(SetIndex)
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

    /// The sets that outlast the visit.
    pub(super) fn retained(&self) -> impl Iterator<Item = &LevelSet> {
        self.sets.iter().filter(|set| set.retention == Retention::Stored)
    }

    /// Adds a set as the newest. It replaces a set that has the same name, origin and levels.
    pub(super) fn add(&mut self, mut set: LevelSet) -> &LevelSet {
        set.retention = self.retention_for(&set);
        self.added.push(set.stored.clone());
        self.sets.retain(|other| other.stored != set.stored);
        self.sets.insert(0, set);
        &self.sets[0]
    }

    /// Adds `edited` as the newest, in place of the set that it was made from.
    pub(super) fn replace(&mut self, older: &Rc<StoredSet>, mut edited: LevelSet) -> &LevelSet {
        if let Some(index) = self.sets.iter().position(|set| set.stored == *older) {
            let older = self.sets.remove(index);
            edited.former_ids = older.former_ids;
            edited.former_ids.push(older.id);
        }
        self.add(edited)
    }

    /// Marks a set as removed, or puts a removed one back.
    pub(super) fn toggle_removed(&mut self, SetIndex(index): SetIndex) {
        let Some(set) = self.sets.get(index) else { return };
        self.sets[index].retention = if set.retention == Retention::Removed {
            self.added.push(set.stored.clone());
            self.retention_for(set)
        } else {
            Retention::Removed
        };
    }

    /// Moves a set to the front, as after a reload the editor opens on the newest of the player's own sets.
    pub(super) fn make_newest(&mut self, SetIndex(index): SetIndex) {
        self.sets[..=index].rotate_right(1);
    }

    pub(super) fn take_added(&mut self) -> Vec<Rc<StoredSet>> {
        std::mem::take(&mut self.added)
    }

    /// `name`, with a number after it if another set has that name.
    pub(super) fn unused_name(&self, name: &str) -> String {
        let numbered = |number: usize| if number == 1 { name.into() } else { format!("{name} {number}") };
        (1..).map(numbered).find(|name| self.sets.iter().all(|set| set.name() != name)).unwrap_or_default()
    }

    /// The player's own sets are always stored, and a set that is stored already stays so. Others need room.
    fn retention_for(&self, set: &LevelSet) -> Retention {
        let used_bytes: usize = self.retained().map(|other| other.stored_bytes).sum();
        let is_stored = self.retained().any(|other| other.stored == set.stored);
        if is_stored || set.is_players_own() || used_bytes + set.stored_bytes <= MOST_STORED_BYTES {
            Retention::Stored
        } else {
            Retention::ThisVisitOnly
        }
    }
}
