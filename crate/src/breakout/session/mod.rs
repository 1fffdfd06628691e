//! The application: which run is open, the menu and the editor, the address, and what is stored when.

mod actions;
mod address;
pub(crate) mod autosave;
pub(crate) mod editor;
pub(crate) mod level_sets;
pub(crate) mod page_phase;
pub(crate) mod runs;
mod shared_list;
pub(crate) mod suspended_runs;
mod working_copy;

use std::mem::take;
use std::rc::Rc;

use crate::breakout::files::{self, snapshot};
use crate::breakout::rules::levels::level::Levels;
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::{self, Run};
use crate::breakout::rules::runs::setup::Mode;
use crate::engine::daily::RoundReport;
use crate::engine::diagnostic::Outcome;
use address::Address;
use autosave::Autosave;
use editor::Editor;
use level_sets::LevelSets;
use page_phase::{PagePhase, PageState};
use runs::Runs;
use working_copy::WorkingCopy;

/// A change that the view has to show.
pub(crate) enum Event {
    Run(run::Event),
    LevelSetsChanged,
    /// Storing brought in another tab's records.
    RecordsChanged,
    EditorChanged,
    EditorClosed,
    /// The address bar needs this query, for a reload to open what is now on screen.
    AddressChanged(String),
}

pub(crate) struct Session {
    runs: Runs,
    level_sets: LevelSets,
    editor: Editor,
    page: PageState,
    address: Address,
    autosave: Autosave,
    daily_report: Option<RoundReport>,
    events: Vec<Event>,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        let level_sets = LevelSets::default();
        Self {
            runs: Runs::new(files::built_in_levels(seed)),
            editor: Editor::new(WorkingCopy::newest(&level_sets)),
            level_sets,
            page: PageState::default(),
            address: Address::Mode(Mode::Campaign),
            autosave: Autosave::default(),
            daily_report: None,
            events: Vec::new(),
        }
    }

    pub(crate) fn run(&self) -> &Run {
        self.runs.current()
    }

    pub(crate) fn runs(&self) -> &Runs {
        &self.runs
    }

    pub(crate) fn records(&self) -> &Records {
        self.runs.records()
    }

    pub(crate) fn level_sets(&self) -> &LevelSets {
        &self.level_sets
    }

    pub(crate) fn editor(&self) -> &Editor {
        &self.editor
    }

    pub(crate) fn page_phase(&self) -> PagePhase {
        self.page.phase(self.run())
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.page.is_editing
    }

    /// What the Daily should know of the current run. None if the run is not part of the Daily.
    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        self.daily_report
    }

    /// Returns the changes since the last call, oldest first.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        take(&mut self.events)
    }

    /// In the editor, the snapshot is of the edited level as it would begin.
    pub(crate) fn snapshot(&self) -> String {
        if self.is_editing() {
            snapshot::json(&Run::new(self.runs.built_in().playtest(self.edited_level())), true)
        } else {
            snapshot::json(self.run(), false)
        }
    }

    fn edited_level(&self) -> Levels {
        Rc::new([self.editor.set().level().clone()])
    }

    #[cfg(test)]
    pub(crate) fn run_mut(&mut self) -> &mut Run {
        self.runs.current_mut()
    }

    pub(crate) fn restore(&mut self, stored: &str) -> Outcome {
        self.autosave.restore(stored, &mut self.runs, &mut self.level_sets)?;
        self.editor = Editor::new(WorkingCopy::newest(&self.level_sets));
        Ok(())
    }

    pub(crate) fn take_store_request(&mut self) -> bool {
        self.autosave.take_request()
    }

    /// Returns the text to store in place of `stored`, which another tab may have written.
    pub(crate) fn store_over(&mut self, stored: Option<&str>) -> Outcome<String> {
        let records_before = self.records().clone();
        let text = self.autosave.write_over(stored, &mut self.runs, &mut self.level_sets)?;
        if *self.records() != records_before {
            self.events.push(Event::RecordsChanged);
        }
        Ok(text)
    }

    pub(crate) fn note_stored(&mut self) {
        self.autosave.note_stored();
    }
}
