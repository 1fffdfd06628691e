//! The sets that were made or opened. Each is stored as one line: its origin, its levels' codes and its name.

use std::rc::Rc;

use super::code;
use crate::breakout::rules::level::{Level, Levels};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::random::{hash, mix};

/// Browsers give a site about five million characters, which the other games share.
const ROOM_FOR_OPENED: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Made,
    Opened,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Keeping {
    Stored,
    /// There was no room for it.
    ForThisVisit,
    /// It can be put back until the visit ends.
    Removed,
}

pub(crate) struct Set {
    pub name: String,
    pub origin: Origin,
    pub levels: Levels,
    /// What its records and runs go by. It changes with its bricks, but not with its names.
    pub id: u64,
    pub line: Rc<str>,
    pub keeping: Keeping,
    /// On its file, if that was opened on this visit.
    pub notes: Vec<Diagnostic>,
}

impl Set {
    pub(crate) fn new(name: &str, origin: Origin, levels: Levels) -> Self {
        let mut line = String::from(if origin == Origin::Made { "made " } else { "opened " });
        levels.iter().for_each(|level| line.extend([&code::write(level), ","]));
        line.extend([" ", name]);
        let id = levels.iter().fold(0, |id, level| mix(id ^ hash(&code::of_cells(level))));
        Self { name: name.into(), origin, levels, id, line: line.into(), keeping: Keeping::Stored, notes: Vec::new() }
    }

    pub(crate) fn of_shared(level: Level) -> Self {
        let name = if level.title.is_empty() { "A shared level".into() } else { level.title.clone() };
        Self::new(&name, Origin::Opened, Rc::new([Rc::new(level)]))
    }

    /// None if it is damaged.
    pub(super) fn read(line: &str) -> Option<Self> {
        let (origin, rest) = line.split_once(' ')?;
        let (codes, name) = rest.split_once(' ')?;
        let mut levels = Vec::new();
        for code in codes.strip_suffix(',')?.split(',') {
            levels.push(Rc::new(code::read(code)?));
        }
        Some(Self::new(name, if origin == "made" { Origin::Made } else { Origin::Opened }, levels.into()))
    }
}

#[derive(Default)]
pub(crate) struct Library {
    /// Newest first.
    pub sets: Vec<Set>,
    /// The lines that have been added since it was last stored, even if another tab had removed their like.
    pub(super) added: Vec<Rc<str>>,
}

impl Library {
    /// It takes the place of its like.
    pub(crate) fn add(&mut self, mut set: Set) -> &Set {
        set.keeping = self.admit(&set);
        self.forget(&set.line);
        self.sets.insert(0, set);
        &self.sets[0]
    }

    /// What the player has made is always stored, and what is stored stays so.
    fn admit(&mut self, set: &Set) -> Keeping {
        self.added.push(set.line.clone());
        let size: usize = self.stored().map(|stored| stored.line.len()).sum();
        let is_stored = self.stored().any(|stored| stored.line == set.line);
        let has_room = is_stored || set.origin == Origin::Made || size + set.line.len() <= ROOM_FOR_OPENED;
        if has_room { Keeping::Stored } else { Keeping::ForThisVisit }
    }

    pub(crate) fn forget(&mut self, line: &str) {
        self.sets.retain(|set| *set.line != *line);
    }

    pub(crate) fn remove_or_put_back(&mut self, place: usize) {
        if place < self.sets.len() {
            let set = self.sets.remove(place);
            let keeping = if set.keeping == Keeping::Removed { self.admit(&set) } else { Keeping::Removed };
            self.sets.insert(place, Set { keeping, ..set });
        }
    }

    /// Makes it the newest, which the editor opens on.
    pub(crate) fn bring_forward(&mut self, place: usize) {
        let set = self.sets.remove(place);
        self.sets.insert(0, set);
    }

    pub(crate) fn stored(&self) -> impl Iterator<Item = &Set> {
        self.sets.iter().filter(|set| set.keeping == Keeping::Stored)
    }

    pub(crate) fn find(&self, id: u64) -> Option<&Set> {
        self.sets.iter().find(|set| set.id == id)
    }

    /// `name`, with a number if another set has it.
    pub(crate) fn free_name(&self, name: &str) -> String {
        let numbered = |number: usize| if number == 1 { name.into() } else { format!("{name} {number}") };
        (1..).map(numbered).find(|name| self.sets.iter().all(|set| set.name != *name)).unwrap_or_default()
    }
}
