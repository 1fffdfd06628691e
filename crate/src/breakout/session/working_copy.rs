//! The set that the editor has open, with its undo history, and how it is saved among the level sets.

use std::mem::{replace, take};
use std::rc::Rc;

use super::level_sets::{LevelSet, LevelSets, SetHandle};
use crate::breakout::files::stored::level_set::Origin;
use crate::breakout::rules::levels::editing::{Edit, EditedSet, MOST_EDITED_LEVELS};
use crate::breakout::rules::levels::level::{Level, tidy_name};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::history::History;

pub(super) struct WorkingCopy {
    pub set: EditedSet,
    /// The warnings about the file that this is a copy of.
    pub notes: Vec<Diagnostic>,
    history: History<EditedSet>,
    /// The set before the edits that will make up the next step of undo.
    before_step: Option<EditedSet>,
    /// The set as it was opened or last saved.
    last_saved: EditedSet,
    /// The entry among the level sets that the next save replaces.
    saved_as: Option<SetHandle>,
    /// A new copy is saved even if it is unchanged, so that a reload comes back to it.
    is_new: bool,
}

impl WorkingCopy {
    /// Opens the player's own set that was last worked on, or else a blank one that is saved only once it changes.
    pub(super) fn newest(level_sets: &LevelSets) -> Self {
        let own = level_sets.iter().map(|(_, set)| set).find(|set| set.is_players_own() && !set.is_removed);
        own.and_then(|set| Self::of_set(set, level_sets).ok())
            .unwrap_or_else(|| Self { is_new: false, ..Self::blank(level_sets) })
    }

    pub(super) fn blank(level_sets: &LevelSets) -> Self {
        Self::new(level_sets.unused_name("My levels"), &[Rc::default()], None)
    }

    /// The player's own set is changed in place. Any other is copied.
    pub(super) fn of_set(set: &LevelSet, level_sets: &LevelSets) -> Outcome<Self> {
        if set.levels.len() > MOST_EDITED_LEVELS {
            return Err(Diagnostic::new(format!(
                "the editor takes sets of up to {MOST_EDITED_LEVELS} levels; split this one"
            )));
        }
        Ok(if set.is_players_own() {
            Self::new(set.name.clone(), &set.levels, Some(set.handle))
        } else {
            Self { notes: set.notes.clone(), ..Self::copy_of(&set.name, &set.levels, level_sets) }
        })
    }

    pub(super) fn copy_of(name: &str, levels: &[Rc<Level>], level_sets: &LevelSets) -> Self {
        Self::new(level_sets.unused_name(&tidy_name(&format!("My {name}"))), levels, None)
    }

    fn new(name: String, levels: &[Rc<Level>], saved_as: Option<SetHandle>) -> Self {
        let set = EditedSet { name, levels: levels.into(), shown_index: 0 };
        Self {
            last_saved: set.clone(),
            set,
            notes: Vec::new(),
            history: History::default(),
            before_step: None,
            is_new: saved_as.is_none(),
            saved_as,
        }
    }

    /// An unsaved `other` is compared by its levels, so that asking twice for a copy gives only one.
    pub(super) fn is_of_same_set(&self, other: &Self) -> bool {
        if other.saved_as.is_some() {
            self.saved_as == other.saved_as
        } else {
            self.last_saved.levels == other.last_saved.levels
        }
    }

    /// Returns whether there was anything new to save.
    pub(super) fn save(&mut self, level_sets: &mut LevelSets) -> bool {
        let is_due = take(&mut self.is_new) || self.last_saved.differs_from(&self.set);
        if is_due {
            self.last_saved = self.set.clone();
            let edited = LevelSet::new(&self.set.name, Origin::Made, self.set.levels.as_slice().into());
            let saved = match self.saved_as {
                Some(older) => level_sets.replace(older, edited),
                None => level_sets.add(edited),
            };
            self.saved_as = Some(saved.handle);
        }
        is_due
    }

    /// Another tab's edit becomes a step that can be undone. In mid-stroke, this copy becomes a set of its own instead.
    pub(super) fn follow(&mut self, level_sets: &LevelSets) -> bool {
        if self.is_placeholder() {
            *self = Self::newest(level_sets);
            return self.saved_as.is_some();
        }
        let Some(saved) = self.saved_as.and_then(|handle| level_sets.with_handle(handle)) else { return false };
        let shown_index = self.set.shown_index.min(saved.levels.len() - 1);
        let theirs = EditedSet { name: saved.name.clone(), levels: saved.levels.to_vec(), shown_index };
        if !theirs.differs_from(&self.last_saved) {
            return false;
        }
        if self.set.differs_from(&self.last_saved) {
            self.saved_as = None;
            return false;
        }
        self.finish_step();
        self.last_saved = theirs.clone();
        self.history.record(replace(&mut self.set, theirs));
        true
    }

    /// Whether this is the blank set that is open only because the player had none of their own.
    fn is_placeholder(&self) -> bool {
        self.saved_as.is_none() && !self.is_new && self.before_step.is_none() && !self.can_undo() && !self.can_redo()
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.before_step.get_or_insert_with(|| self.set.clone());
        self.set.apply(edit);
    }

    /// Makes one step of undo from the edits since the last step, if they changed anything.
    pub(super) fn finish_step(&mut self) {
        if let Some(before) = self.before_step.take().filter(|before| before.differs_from(&self.set)) {
            self.history.record(before);
        }
    }

    pub(super) fn abandon_step(&mut self) {
        if let Some(before) = self.before_step.take() {
            self.set = before;
        }
    }

    fn has_unfinished_step(&self) -> bool {
        self.before_step.as_ref().is_some_and(|before| before.differs_from(&self.set))
    }

    pub(super) fn can_undo(&self) -> bool {
        self.has_unfinished_step() || self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.has_unfinished_step() && self.history.can_redo()
    }

    pub(super) fn undo(&mut self) {
        self.finish_step();
        self.history.undo(|earlier| replace(&mut self.set, earlier));
    }

    pub(super) fn redo(&mut self) {
        self.finish_step();
        self.history.redo(|later| replace(&mut self.set, later));
    }
}
