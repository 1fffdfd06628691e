//! The application: which run is open, the menu and the editor, the address, and what is stored when.

mod actions;
mod address;
pub(crate) mod autosave;
pub(crate) mod editor;
pub(crate) mod level_sets;
pub(crate) mod page_phase;
pub(crate) mod runs;
pub(crate) mod suspended_runs;
mod working_copy;

use std::mem::take;
use std::rc::Rc;

use crate::breakout::files::stored::items::Stored;
use crate::breakout::files::{self, snapshot};
use crate::breakout::rules::levels::level::Levels;
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::{self, Run};
use crate::breakout::rules::runs::setup::Mode;
use crate::engine::collection::Collection;
use crate::engine::daily::RoundReport;
use address::Address;
use autosave::{Autosave, ListedResult};
use editor::Editor;
use level_sets::LevelSets;
use page_phase::{PagePhase, PageState};
use runs::Runs;
use working_copy::WorkingCopy;

/// A change that the view has to show.
pub(crate) enum Event {
    Run(run::Event),
    LevelSetsChanged,
    /// Another tab or a backup may have changed the records, the sets and the suspended runs.
    CollectionChanged,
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
            autosave: Autosave::new(seed),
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

    /// The generated runs that have ended, newest first.
    pub(crate) fn results(&self) -> impl Iterator<Item = ListedResult> {
        self.autosave.results()
    }

    pub(crate) fn level_sets(&self) -> &LevelSets {
        &self.level_sets
    }

    pub(crate) fn editor(&self) -> &Editor {
        &self.editor
    }

    /// The result of the first try at the current run's day, if that has ended.
    pub(crate) fn first_daily_result(&self) -> Option<RoundReport> {
        self.autosave.ended_first_try(self.run().setup.seed, &self.runs)?.daily_report()
    }

    pub(crate) fn page_phase(&self) -> PagePhase {
        self.page.phase(self.run())
    }

    pub(crate) fn is_editing(&self) -> bool {
        self.page.is_editing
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

    pub(crate) fn collection(&mut self) -> &mut Collection<Stored> {
        &mut self.autosave.collection
    }

    pub(crate) fn resume_visit(&mut self) {
        self.level_sets.follow(&self.autosave.collection);
        self.autosave.resume(&mut self.runs, &self.level_sets);
        self.editor = Editor::new(WorkingCopy::newest(&self.level_sets));
    }

    /// Catches up with another tab or a backup. This must not count as a change, or two tabs would answer each other
    /// for ever.
    pub(crate) fn follow(&mut self) {
        self.level_sets.follow(&self.autosave.collection);
        if self.editor.follow(&self.level_sets) {
            self.events.push(Event::EditorChanged);
        }
        self.follow_runs();
        self.events.push(Event::CollectionChanged);
    }

    fn follow_runs(&mut self) {
        if self.autosave.follow(&mut self.runs, &self.level_sets) {
            self.autosave.identify_current(&mut self.runs);
            self.page.apply(run::Event::LevelBegan);
            self.events.push(Event::Run(run::Event::LevelBegan));
        }
    }
}
