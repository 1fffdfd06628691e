//! The names and notes of the level sets that were opened, for as long as a run plays them.

use std::rc::{Rc, Weak};

use super::contract::OpenedSet;
use crate::breakout::rules::level::{Level, Levels};
use crate::breakout::rules::run::Run;

struct Entry {
    levels: Weak<[Rc<Level>]>,
    file: OpenedSet,
}

#[derive(Default)]
pub(crate) struct OpenedSets(Vec<Entry>);

impl OpenedSets {
    pub(crate) fn add(&mut self, levels: &Levels, file: OpenedSet) {
        self.0.retain(|entry| entry.levels.strong_count() > 0);
        self.0.push(Entry { levels: Rc::downgrade(levels), file });
    }

    /// None for the campaign.
    pub(crate) fn of(&self, run: &Run) -> Option<&OpenedSet> {
        let levels = Rc::downgrade(&run.terms.levels);
        self.0.iter().find(|entry| entry.levels.ptr_eq(&levels)).map(|entry| &entry.file)
    }
}
