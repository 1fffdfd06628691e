//! Opening links and files.

use crate::breakout::files::level_file;
use crate::breakout::files::link::{self, Destination};
use crate::breakout::rules::runs::setup::{Mode, SetId};
use crate::breakout::session::Session;
use crate::breakout::session::address::Address;
use crate::breakout::session::editor::EditorAction;
use crate::breakout::session::level_sets::{LevelSet, SetIndex};
use crate::breakout::session::runs::Runs;
use crate::engine::diagnostic::Outcome;
use crate::engine::link::Link;

impl Session {
    pub(crate) fn follow_link(&mut self, link: &Link) -> Outcome {
        match link::read(link, self.runs.built_in().campaign.levels.len())? {
            // The header's tab has the plain address, and must not take the player out of a friend's challenge.
            Destination::Mode(Mode::Campaign) if self.run().setup.challenge.is_some() => {
                self.address = Address::Mode(Mode::Campaign);
                self.change_runs(|_| {});
            }
            Destination::Mode(mode) => {
                self.address = Address::Mode(mode);
                // The page follows this link after it has opened a file, whose notes in the menu must stay in sight.
                self.page.is_menu_open &= mode == self.run().mode();
                self.change_runs(|runs| runs.open_mode(mode));
            }
            Destination::Campaign => {
                self.address = Address::Mode(Mode::Campaign);
                self.close_menu_and(Runs::leave_set);
            }
            Destination::Set(id) => {
                let index = self.level_sets.index_of(id).ok_or_else(link::unknown_set)?;
                self.address = Address::Set(id);
                self.start_set(index);
            }
            Destination::Run(linked) => {
                self.address = Address::Run(linked);
                let daily_seed = linked.seed.filter(|_| linked.setup(self.runs.built_in()).is_daily());
                let ended_first_try = daily_seed.and_then(|seed| self.autosave.ended_first_try(seed, &self.runs));
                self.close_menu_and(|runs| runs.open_linked(linked, ended_first_try));
            }
            Destination::SharedLevel(level) => {
                self.address = Address::Set(self.add_opened_set(LevelSet::of_shared_level(*level)));
                self.play_set(SetIndex::NEWEST);
            }
            Destination::Editor(level_index) => {
                if let Some(level_index) = level_index {
                    self.editor.apply(EditorAction::ShowLevel(level_index));
                }
                self.open_editor();
            }
        }
        Ok(())
    }

    /// Plays a level file. One that is opened while the editor is in use goes into the editor too.
    pub(crate) fn open_file(&mut self, name: &str, text: &str) -> Outcome {
        let file = level_file::parse(text)?;
        let was_editing = self.is_editing();
        self.close_editor();
        // The notes on a file are shown in the menu.
        self.page.is_menu_open = !file.warnings.is_empty();
        self.add_opened_set(LevelSet::of_file(name, file));
        self.start_set(SetIndex::NEWEST);
        if was_editing {
            // A set that is too large for the editor is played instead.
            self.edit_set(SetIndex::NEWEST).ok();
        }
        Ok(())
    }

    /// A set that was removed on an earlier visit gets its stored run back, which couldn't be read without it.
    fn add_opened_set(&mut self, set: LevelSet) -> SetId {
        let id = self.level_sets.add(set).id;
        self.follow_runs();
        id
    }
}
