//! Tracks what the address bar would open, so that it is rewritten only once it no longer names the current run.

use crate::breakout::files::link;
use crate::breakout::files::linked_run::LinkedRun;
use crate::breakout::rules::runs::setup::{Mode, RunSetup, SetId, Source};

#[derive(Clone, Copy)]
pub(super) enum Address {
    Mode(Mode),
    Run(LinkedRun),
    Set(SetId),
    /// The editor, at the level with this index.
    Editor(usize),
}

impl Address {
    /// The shortest address that goes on with a run.
    pub(super) fn of(setup: &RunSetup) -> Self {
        match setup.source {
            Source::Set(id) => Address::Set(id),
            Source::Generated(_) if setup.is_daily() => Address::Run(LinkedRun::of(setup)),
            Source::Campaign | Source::Generated(_) | Source::Editor => Address::Mode(setup.source.mode()),
        }
    }

    pub(super) fn opens(self, setup: &RunSetup) -> bool {
        match self {
            Address::Mode(mode) => matches!(Address::of(setup), Address::Mode(other) if other == mode),
            Address::Run(linked) => linked.matches(setup),
            Address::Set(id) => setup.source == Source::Set(id),
            Address::Editor(_) => setup.source == Source::Editor,
        }
    }

    /// `setup` is that of the run which the address opens.
    pub(super) fn query(self, setup: &RunSetup) -> String {
        match self {
            Address::Mode(mode) => link::to_mode(mode),
            Address::Run(_) => link::to_run(setup),
            Address::Set(id) => link::to_set(id),
            Address::Editor(level_index) => link::to_editor(level_index),
        }
    }
}
