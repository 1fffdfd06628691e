//! The working copy of a set: what the editor has open, and the set in the library that it is saved as.

use std::rc::Rc;

use super::library::{Library, Origin, Set};
use crate::breakout::rules::draft::{Draft, MOST_LEVELS, Workshop};
use crate::breakout::rules::level::{Level, tidy_name};
use crate::engine::diagnostic::{Diagnostic, Outcome};

pub(crate) struct WorkingCopy {
    pub workshop: Workshop,
    /// On the file that it is a copy of.
    pub notes: Vec<Diagnostic>,
    /// As it was opened or last saved.
    saved: Draft,
    /// That of its set in the library, once it has been saved.
    line: Option<Rc<str>>,
    /// It is saved even if it is unchanged, so that a reload comes back to it.
    is_new: bool,
}

impl WorkingCopy {
    /// Of the set that was last worked on, or else a blank one that is kept only once it is changed.
    pub(crate) fn newest(library: &Library) -> Self {
        let made = library.stored().find(|set| set.origin == Origin::Made);
        made.and_then(|set| Self::of_set(set, library).ok())
            .unwrap_or_else(|| Self { is_new: false, ..Self::blank(library) })
    }

    pub(crate) fn blank(library: &Library) -> Self {
        Self::new(library.free_name("My levels"), &[Rc::default()], None)
    }

    /// What the player made is changed in place. Any other set is left as it is.
    pub(crate) fn of_set(set: &Set, library: &Library) -> Outcome<Self> {
        if set.levels.len() > MOST_LEVELS {
            return Err(Diagnostic::new(format!(
                "the editor takes sets of up to {MOST_LEVELS} levels; split this one"
            )));
        }
        Ok(match set.origin {
            Origin::Made => Self::new(set.name.clone(), &set.levels, Some(set.line.clone())),
            Origin::Opened => Self { notes: set.notes.clone(), ..Self::of_others(&set.name, &set.levels, library) },
        })
    }

    pub(crate) fn of_others(name: &str, levels: &[Rc<Level>], library: &Library) -> Self {
        Self::new(library.free_name(&tidy_name(&["My ", name].concat())), levels, None)
    }

    fn new(name: String, levels: &[Rc<Level>], line: Option<Rc<str>>) -> Self {
        let saved = Draft { name, levels: levels.into(), at: 0 };
        Self { workshop: Workshop::new(saved.clone()), notes: Vec::new(), saved, is_new: line.is_none(), line }
    }

    /// Asking twice for a copy gives one.
    pub(crate) fn is_of_same_set(&self, other: &Self) -> bool {
        if other.line.is_some() { self.line == other.line } else { self.saved.levels == other.saved.levels }
    }

    /// Returns whether there was anything new to save.
    pub(crate) fn save(&mut self, library: &mut Library) -> bool {
        let is_due = std::mem::take(&mut self.is_new) || self.saved.differs_from(&self.workshop.draft);
        if is_due {
            self.saved = self.workshop.draft.clone();
            self.line.iter().for_each(|line| library.forget(line));
            let set = Set::new(&self.saved.name, Origin::Made, self.saved.levels.as_slice().into());
            self.line = Some(library.add(set).line.clone());
        }
        is_due
    }
}
