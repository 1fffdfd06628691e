//! Leading the player through a routine.

use super::{Event, Phase, Session};
use crate::targets::rules::analysis::Analysis;
use crate::targets::rules::challenge::Challenge;
use crate::targets::rules::mode::{Mode, Setup};
use crate::targets::rules::round::RoundId;
use crate::targets::rules::training::routine::{Routine, Step};

impl Session {
    /// The routine that is being played, or whose summary is on show.
    pub(crate) fn routine(&self) -> Option<&Routine> {
        let id = self.routine_id?;
        self.records().routines.iter().find(|routine| routine.id == id)
    }

    /// The newest routine, if it has been begun and not finished.
    pub(crate) fn unfinished_routine(&self) -> Option<&Routine> {
        self.records().routines.last().filter(|routine| self.records().next_step_index(routine).is_some())
    }

    /// The step that the open round is, if it is one of the routine's.
    pub(crate) fn routine_step(&self) -> Option<Step> {
        let routine = self.routine()?;
        routine.step(routine.step_index_of(self.info.id)?)
    }

    /// Goes on with the unfinished routine, or begins one.
    pub(crate) fn play_routine(&mut self) -> Option<Event> {
        match self.unfinished_routine() {
            Some(routine) => self.open_routine(routine.id),
            None => self.begin_routine(),
        }
    }

    pub(crate) fn begin_routine(&mut self) -> Option<Event> {
        let RoundId(id) = self.storage.new_round_id();
        self.storage.keep_routine(Routine { id, exercises: Vec::new() });
        self.open_routine(id)
    }

    /// A reload must not lose the summary of a routine that has just ended.
    pub(super) fn enter_routine(&mut self) -> Option<Event> {
        match self.records().routines.last() {
            Some(newest) => self.open_routine(newest.id),
            None => self.begin_routine(),
        }
    }

    fn open_routine(&mut self, id: u64) -> Option<Event> {
        if self.routine_id == Some(id) && self.phase != Phase::Over {
            return None;
        }
        self.routine_id = Some(id);
        Some(self.prepare(Challenge::free_play(Setup::standard(Mode::Flick))))
    }

    /// The id and step of the open routine's next round. None once it has ended.
    pub(crate) fn next_routine_round(&self) -> Option<(RoundId, Step)> {
        let routine = self.routine()?;
        let index = self.records().next_step_index(routine)?;
        Some((routine.round_id(index), routine.step(index)?))
    }

    pub(super) fn routine_of_round(&self, id: RoundId) -> Option<&Routine> {
        self.records().routines.iter().rfind(|routine| routine.step_index_of(id).is_some())
    }

    /// Lets the routine choose its next exercises, if the round that has just ended was one of its steps.
    pub(super) fn update_routine(&mut self, analysis: &Analysis) {
        if let Some(mut routine) = self.routine().cloned()
            && let Some(index) = routine.step_index_of(self.info.id)
        {
            routine.learn_from(index, analysis);
            self.storage.keep_routine(routine);
        }
    }
}
