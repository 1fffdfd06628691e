//! Playing, removing and editing level sets.

use std::mem::take;

use crate::breakout::rules::runs::setup::Mode;
use crate::breakout::session::address::Address;
use crate::breakout::session::editor::EditorAction;
use crate::breakout::session::level_sets::SetIndex;
use crate::breakout::session::working_copy::WorkingCopy;
use crate::breakout::session::{Event, Session};
use crate::engine::diagnostic::Outcome;

impl Session {
    pub(crate) fn play_set(&mut self, index: SetIndex) {
        self.page.is_menu_open = false;
        self.start_set(index);
    }

    pub(crate) fn toggle_set_removed(&mut self, index: SetIndex) {
        self.level_sets.toggle_removed(index);
        self.note_sets_changed();
    }

    pub(crate) fn edit_set(&mut self, index: SetIndex) -> Outcome {
        if let Some(set) = self.level_sets.get(index) {
            self.editor.open(WorkingCopy::of_set(set, &self.level_sets)?);
            self.level_sets.make_newest(index);
            self.open_editor();
            self.note_sets_changed();
        }
        Ok(())
    }

    pub(crate) fn edit_campaign_copy(&mut self) {
        self.editor.open(WorkingCopy::copy_of("campaign", &self.runs.built_in().campaign.levels, &self.level_sets));
        self.open_editor();
    }

    pub(crate) fn edit_blank_set(&mut self) {
        self.editor.open(WorkingCopy::blank(&self.level_sets));
        self.open_editor();
    }

    /// Does nothing while the editor is closed.
    pub(crate) fn edit(&mut self, action: EditorAction) {
        if self.is_editing() {
            // A stroke is saved and reported once, at its end.
            let is_mid_stroke = matches!(action, EditorAction::BeginStroke(_) | EditorAction::ExtendStroke(..));
            self.editor.apply(action);
            if !is_mid_stroke {
                self.note_editor_changed();
            }
        }
    }

    /// Plays the level that is in the editor, if it has anything to break.
    pub(crate) fn playtest(&mut self) {
        if self.is_editing() && self.editor.set().level().breakable_count() > 0 {
            self.close_editor();
            let level = self.edited_level();
            self.close_menu_and(|runs| runs.playtest(level));
        }
    }

    pub(super) fn start_set(&mut self, index: SetIndex) {
        if let Some(set) = self.level_sets.get(index) {
            let id = set.id;
            let levels = set.levels.clone();
            self.change_runs(|runs| runs.play_set(id, levels));
            self.note_sets_changed();
        }
    }

    pub(super) fn open_editor(&mut self) {
        self.page.is_editing = true;
        self.address = Address::Mode(Mode::Edit);
        self.close_menu_and(|runs| runs.open_mode(Mode::Edit));
        self.note_editor_changed();
    }

    pub(super) fn close_editor(&mut self) {
        if take(&mut self.page.is_editing) {
            self.editor.apply(EditorAction::FinishStep);
            self.save_edited_set();
            self.events.push(Event::EditorClosed);
        }
    }

    fn note_editor_changed(&mut self) {
        self.events.push(Event::EditorChanged);
        let shown_index = self.editor.set().shown_index;
        if !matches!(self.address, Address::Editor(level_index) if level_index == shown_index) {
            self.address = Address::Editor(shown_index);
            self.events.push(Event::AddressChanged(self.address.query(&self.runs.current().setup)));
        }
        self.save_edited_set();
    }

    fn save_edited_set(&mut self) {
        if self.editor.save(&mut self.level_sets) {
            self.note_sets_changed();
        }
    }

    fn note_sets_changed(&mut self) {
        self.events.push(Event::LevelSetsChanged);
        self.level_sets.store(&mut self.autosave.collection);
    }
}
