//! How runs from earlier visits and other tabs take their places among this tab's.

use super::Runs;
use crate::breakout::rules::runs::run::{Run, RunId};
use crate::breakout::rules::runs::setup::{Mode, RunSetup, Source};

impl Runs {
    /// Takes over the runs of earlier visits, which come newest first.
    pub(crate) fn restore(&mut self, runs: Vec<Run>) {
        for run in runs.into_iter().rev() {
            // A set's run is suspended, as a visit begins with the campaign unless its address names the set.
            let displaced = if let Source::Set(_) = run.setup.source {
                Some(run)
            } else {
                let older = self.take_run_of(run.mode());
                self.in_other_modes.push(run);
                older
            };
            if let Some(run) = displaced.filter(is_kept_when_displaced) {
                self.suspend(run);
            }
        }
        // Unplayed runs get this visit's seed. Otherwise a player who finishes every run would have one seed for ever.
        self.in_other_modes.retain(|run| run.mode() == Mode::Campaign || !run.is_unplayed() || run.is_first_try());
        if let Some(newest) = self.take_run_of(Mode::Campaign) {
            let seed = self.built_in.campaign.seed;
            self.current = if newest.is_unplayed() { Run::new(RunSetup { seed, ..newest.setup }) } else { newest };
            self.current.events.clear();
        }
    }

    /// Puts a run from another tab in the place of its earlier state. Returns whether that was the current run.
    pub(crate) fn take_over(&mut self, mut run: Run) -> bool {
        if run.id == self.current.id {
            run.setup.challenge = self.current.setup.challenge.or(run.setup.challenge);
            self.current = run;
            return true;
        }
        if let Some(earlier) = self.in_other_modes.iter_mut().find(|earlier| earlier.id == run.id) {
            *earlier = run;
        } else if self.suspended.take_newest(|earlier| earlier.id == run.id).is_some() || is_kept_when_displaced(&run) {
            self.suspend(run);
        }
        false
    }

    /// Drops a run that has ended in another tab. Returns whether that was the current run.
    pub(crate) fn close(&mut self, id: RunId) -> bool {
        self.take_run(id);
        let is_current = self.current.id == Some(id);
        if is_current {
            self.current = Run::new(self.next_setup(&self.current));
            self.current.events.clear();
        }
        is_current
    }

    pub(crate) fn identify_current(&mut self, id: RunId) {
        self.current.id = Some(id);
    }

    /// Makes the new current run the day's first try, or gives way to that try if it has begun.
    pub(crate) fn make_first_try(&mut self, id: RunId) {
        match self.take_run(id) {
            Some(mut begun) => {
                begun.setup.challenge = self.current.setup.challenge.or(begun.setup.challenge);
                self.replace_current(begun);
            }
            None => self.identify_current(id),
        }
    }

    /// Counts a change to the current run, which may have taken no time.
    pub(crate) fn note_change(&mut self) {
        self.current.progress += 1;
    }

    fn take_run(&mut self, id: RunId) -> Option<Run> {
        let has_id = |run: &Run| run.id == Some(id);
        self.in_other_modes.extract_if(.., |run| has_id(run)).next().or_else(|| self.suspended.take_newest(has_id))
    }
}

fn is_kept_when_displaced(run: &Run) -> bool {
    run.is_worth_going_back_to() || run.is_first_try()
}
