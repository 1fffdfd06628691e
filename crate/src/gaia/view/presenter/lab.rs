//! Carries out the commands of the sliders, the charts and the experiment.

use super::{AddressedWorld, Presenter};
use crate::engine::diagnostic::Outcome;
use crate::gaia::files::world_link::{self, Shared};
use crate::gaia::session::Session;
use crate::gaia::view::canvas::outcome_chart;
use crate::gaia::view::contract::{ChartPointer, LabCommand, Out, Surface, View};
use crate::gaia::view::panel::{lab, messages};

impl Presenter {
    pub(super) fn lab_command(&mut self, session: &mut Session, command: LabCommand, out: &mut Out) -> Outcome {
        match command {
            LabCommand::Slide { name, value, is_final } => {
                let copy = session.move_slider(&name, &value, messages::name_of_built_run)?;
                self.show_variant(session, copy, is_final, out);
                if is_final && session.results().is_none() {
                    self.update_address(session, out);
                }
                return Ok(());
            }
            LabCommand::PointAt(pointer) => {
                let old = std::mem::replace(&mut self.chart_pointer, pointer);
                for pointer in old.iter().chain(&self.chart_pointer) {
                    out.redraw(pointer.surface.clone());
                }
                return Ok(());
            }
            LabCommand::Begin(request) => {
                session.begin_experiment(request)?;
                self.update_address(session, out);
                self.publish_world(session, out);
            }
            LabCommand::RunDone { experiment, run, result } => {
                let Some(results) = session.results_mut().filter(|results| results.id == experiment) else {
                    return Ok(());
                };
                results.add(run, result);
            }
            LabCommand::Cancel => {
                if let Some(results) = session.results_mut() {
                    results.is_running = false;
                }
            }
            LabCommand::ShowColumn(column) => {
                if let Some(results) = session.results_mut() {
                    results.column = column;
                }
            }
            LabCommand::OpenRun(run) => self.open_run(session, run, out)?,
            LabCommand::OpenRunAt(ChartPointer { at, size, .. }) => {
                let near =
                    session.results().and_then(|results| outcome_chart::run_near(results, size.into(), at.into()));
                if let Some((run, _)) = near {
                    self.open_run(session, run, out)?;
                }
            }
            LabCommand::Download => {
                if let Some(results) = session.results() {
                    out.download("experiment.csv", results.csv());
                }
            }
            LabCommand::Share => {
                let query = experiment_link(session);
                let note = messages::link_note(session.current(), query.as_deref(), false);
                out.view(View::Shared { query, note, lacks_building: false });
            }
        }
        self.publish_experiment(session, out);
        Ok(())
    }

    /// The panel is made anew only at the end of a drag.
    fn show_variant(&mut self, session: &Session, copy: Option<String>, is_final: bool, out: &mut Out) {
        self.note_copy(copy, out);
        self.follow_swap(session.current());
        self.scene.restyle(session.world());
        if is_final {
            self.publish_world(session, out);
        }
        self.refresh(session.current(), out);
    }

    fn open_run(&mut self, session: &mut Session, run: usize, out: &mut Out) -> Outcome {
        let copy = session.open_run(run, messages::name_of_built_run)?;
        self.show_variant(session, copy, true, out);
        out.announce("That run has begun.");
        Ok(())
    }

    /// Puts what isn't stored into the address bar, where it outlasts a reload: the experiment, and a world that isn't
    /// the user's own.
    pub(super) fn update_address(&mut self, session: &Session, out: &mut Out) {
        let open = session.current();
        let query = match (session.results(), open.is_own()) {
            (Some(results), true) => Some(world_link::write_request(&results.experiment.request)),
            (Some(_), false) => experiment_link(session),
            (None, true) => None,
            (None, false) => open.link(Shared::Start),
        };
        let was_linked =
            std::mem::replace(&mut self.addressed, query.is_some().then(|| AddressedWorld::of(open))).is_some();
        match query {
            Some(query) => out.set_link(query),
            None if was_linked => out.forget_link(),
            None => {}
        }
    }

    /// The runs of a new experiment are sent once, for the shell to share among its workers.
    pub(super) fn publish_experiment(&mut self, session: &Session, out: &mut Out) {
        let results = session.results();
        out.view(View::Experiment(results.map(lab::experiment_panel)));
        out.redraw(Surface::Outcome);
        if let Some(results) = results.filter(|results| results.is_running && results.id != self.sent_experiment) {
            self.sent_experiment = results.id;
            out.view(View::Runs {
                experiment: results.id,
                setup: results.experiment.setup.clone(),
                runs: results.runs.clone(),
            });
        }
    }
}

fn experiment_link(session: &Session) -> Option<String> {
    world_link::write_experiment(&session.results()?.experiment, session.current().name())
}
