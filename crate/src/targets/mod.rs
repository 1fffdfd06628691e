//! Targets: click targets in a scrolling arena before time runs out, or train your aim in a drill.

mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use files::{RECORDS, link, snapshot};
use rules::challenge::Standing;
use rules::field::Turn;
use rules::mode::Setup;
use rules::play::{Action, Event, Phase, Play};
use rules::round::Round;
use view::art::CELEBRATION_MS;
use view::contract::{Command, Out, Page, Readouts, Surface, View};
use view::controls::Controls;
pub(crate) use view::glance::SAVE_HANDLER;
use view::show::Show;
use view::{charts, panel};

pub(crate) struct Targets {
    play: Play,
    controls: Controls,
    show: Show,
    /// How the field lay as the last round ended, which says what its directions are called.
    turn_at_end: Turn,
    readouts: LastSent<Readouts>,
    standing: LastSent<Standing>,
    daily: Option<RoundReport>,
}

impl Targets {
    fn present(&mut self, event: Option<Event>, out: &mut Out) {
        if let Some(readouts) = self.readouts.if_changed(panel::readouts(&self.play)) {
            out.view(View::Readouts(readouts));
        }
        if let Some(Event::Finished) = event {
            self.turn_at_end = self.controls.turn();
        }
        event.inspect(|&event| self.show.present(event, &self.play, self.controls.turn(), out));
        let stands_anew = self.play.standing().and_then(|standing| self.standing.if_changed(standing)).is_some();
        if stands_anew || !matches!(event, None | Some(Event::Stroke(_) | Event::Countdown)) {
            panel::publish(&self.play, self.turn_at_end, out);
        }
        out.report_round(&mut self.daily, self.play.daily_report());
        // After the views, which would otherwise cover the newer ones that storing sends.
        if self.play.take_records_changed() {
            out.ask_for_stored();
        }
    }

    fn act(&mut self, action: Action, out: &mut Out) {
        let challenge_before = self.play.challenge;
        let event = self.play.act(action);
        if self.play.challenge != challenge_before {
            out.set_link(link::for_address(self.play.challenge));
        }
        self.present(event, out);
    }

    fn is_moving(&self) -> bool {
        match self.play.phase {
            Phase::Start => self.play.setup.tuning().is_none_or(|tuning| tuning.speed > 0),
            Phase::Playing => !self.play.paused,
            Phase::Over => self.play.idle_ms < CELEBRATION_MS && self.play.is_new_best(),
        }
    }
}

impl Game for Targets {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = Page;

    fn new(seed: u64) -> Self {
        Self {
            play: Play::new(seed),
            controls: Controls::default(),
            show: Show::default(),
            turn_at_end: Turn::default(),
            readouts: LastSent::default(),
            standing: LastSent::default(),
            daily: None,
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let event = self.play.accept(link::read(link)?);
        self.daily = None;
        if event.is_none() {
            panel::publish(&self.play, self.turn_at_end, out);
        }
        self.present(event, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        self.show.play_closing_tune(&self.play, out);
        if self.play.is_running() {
            for action in self.controls.repeats(elapsed_ms.min(self.play.round.time_left_ms())) {
                self.play.act(action);
            }
            self.show.advance(elapsed_ms);
            out.redraw(Surface::Minimap);
        }
        if self.is_moving() {
            out.redraw(Surface::Screen);
        }
        let event = self.play.advance(elapsed_ms, self.controls.pointer_on_field());
        self.present(event, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        if let Some(action) = self.controls.interpret(input, &self.play) {
            self.act(action, out);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let chosen = self.play.setup.mode();
        match command {
            Command::Mode(mode) if mode == chosen => {}
            Command::Mode(mode) => self.act(Action::Choose(Setup::new(mode, None)), out),
            Command::Tune(tuning) => self.act(Action::Choose(Setup::new(chosen, tuning)), out),
            Command::Pause => self.act(Action::Pause, out),
            Command::Resume => self.act(Action::Resume, out),
            // Its button can lie where Resume has just been.
            Command::Restart if self.play.has_just_begun() => {}
            Command::Restart => self.act(Action::Restart, out),
            Command::GoBack(id) => self.act(Action::GoBack(id), out),
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.play.records.merge(RECORDS.read(stored)?);
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        if let Some(stored) = stored {
            self.play.records.merge(RECORDS.read(stored)?);
        }
        out.store(RECORDS.write(&self.play.records));
        panel::publish(&self.play, self.turn_at_end, out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        let (play, show) = (&self.play, &self.show);
        let summary = play.finished.as_ref().map(|finished| &finished.summary);
        match (surface, &play.round, summary) {
            (Surface::Screen, Round::Arena(arena), _) => view::arena::screen(play, arena, show, painter),
            (Surface::Screen, Round::Drill(drill), _) => {
                view::drill::screen(play, drill, self.controls.turn(), show, painter)
            }
            (Surface::Minimap, Round::Arena(arena), _) => charts::minimap(arena, painter),
            (Surface::Aim, round, Some(summary)) => charts::aim(summary, round.goal().is_some(), painter),
            (Surface::Times, _, Some(summary)) => charts::times(&summary.target_times_ms, painter),
            (Surface::History, ..) => charts::history(play, painter),
            (Surface::Minimap, Round::Drill(_), _) | (Surface::Aim | Surface::Times, _, None) => {}
        }
    }

    fn state(&self) -> String {
        snapshot::json(&self.play, self.controls.turn())
    }
}
