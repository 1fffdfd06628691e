//! The session's actions on sliders and experiments.

use super::Session;
use super::results::Results;
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::text::decimal;
use crate::gaia::files::experiment::{Experiment, Request};
use crate::gaia::files::kinds::sliders;
use crate::gaia::files::stored::saved_start;
use crate::gaia::rules::start::Start;

impl Session {
    /// A slider that shapes the start begins the run again. Returns the name of the copy that `name_copy` names, if the
    /// run had to be kept for that.
    pub(crate) fn move_slider(
        &mut self,
        name: &str,
        value: &str,
        name_copy: fn(&str) -> String,
    ) -> Outcome<Option<String>> {
        let world = self.world();
        let rulebook = sliders::moved(world.rulebook(), name, value)?;
        if rulebook.definitions == world.rulebook().definitions {
            return Ok(None);
        } else if world.is_start || !sliders::find(&rulebook, name)?.shapes_start {
            self.current.adjust_rules(name, rulebook);
            return Ok(None);
        }
        let start = Start::of(world).under(rulebook);
        let copy = self.keep_built_run(name_copy);
        self.current.run_variant(name, &start);
        Ok(copy)
    }

    pub(crate) fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    pub(crate) fn results_mut(&mut self) -> Option<&mut Results> {
        self.results.as_mut()
    }

    /// Goes on with the column on show, where the new experiment has it.
    pub(crate) fn begin_experiment(&mut self, request: Request) -> Outcome {
        let mut results = Results::new(self.next_experiment_id(), &self.current, request)?;
        let shown = self.results.as_ref().and_then(|old| old.experiment.columns.get(old.column));
        let same = shown.and_then(|shown| results.experiment.columns.iter().position(|new| new.name == shown.name));
        results.column = same.unwrap_or(results.column);
        self.results = Some(results);
        Ok(())
    }

    pub(super) fn next_experiment_id(&mut self) -> u32 {
        self.experiments_begun += 1;
        self.experiments_begun
    }

    /// Whether the open world differs from the experiment's in its sliders and its seed at most.
    fn is_world_of(&self, experiment: &Experiment) -> bool {
        let mut start = Start { seed: experiment.start.seed, ..Start::of(self.world()) };
        for slider in &experiment.start.rulebook.settings.sliders {
            let Ok(rulebook) = sliders::moved(&start.rulebook, &slider.name, &decimal(slider.value)) else {
                return false;
            };
            start = start.under(rulebook);
        }
        saved_start::write(&start, self.current.origin()) == experiment.setup.start
    }

    pub(crate) fn is_experiment_outdated(&self) -> bool {
        self.results.as_ref().is_some_and(|results| !self.is_world_of(&results.experiment))
    }

    /// Begins one of the experiment's runs in the open world. Returns a copy's name, as `move_slider` does.
    pub(crate) fn open_run(&mut self, index: usize, name_copy: fn(&str) -> String) -> Outcome<Option<String>> {
        let Some((results, &run)) = self.results.as_ref().and_then(|results| Some((results, results.runs.get(index)?)))
        else {
            return Ok(None);
        };
        let Experiment { setup, start, .. } = &results.experiment;
        if self.is_experiment_outdated() {
            return Err(Diagnostic::new("the world has been changed since this experiment; run it again, or undo"));
        }
        let (slider, start) = (setup.slider.clone(), setup.start_of(start, run)?);
        let copy = self.keep_built_run(name_copy);
        self.current.run_variant(&slider, &start);
        self.current.set_paused(false);
        if let Some(results) = &mut self.results {
            results.opened_run = Some(index);
        }
        Ok(copy)
    }
}
