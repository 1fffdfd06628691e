//! Targets: click targets in a scrolling arena before time runs out.

mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::RECORDS;
use rules::challenge::Challenge;
use rules::play::{Action, Event, Phase, Play};
use view::contract::{Command, Out, Page, Surface};
use view::controls::Controls;
use view::show::Show;
use view::{charts, draw, panel};

pub(crate) struct Targets {
    play: Play,
    controls: Controls,
    show: Show,
}

impl Targets {
    fn present(&mut self, event: Option<Event>, out: &mut Out) {
        let Some(event) = event else { return };
        self.show.present(event, &self.play, out);
        // After the views, which would otherwise cover the newer ones that storing sends.
        if self.play.take_records_changed() {
            out.ask_for_stored();
        }
    }

    fn act(&mut self, action: Action, out: &mut Out) {
        let had_link = self.play.challenge != Challenge::default();
        let event = self.play.act(action);
        if had_link && self.play.challenge == Challenge::default() {
            out.forget_link();
        }
        self.present(event, out);
    }
}

impl Game for Targets {
    const NAME: &'static str = "targets";
    type Contract = Page;

    fn new(seed: u64) -> Self {
        Self { play: Play::new(seed), controls: Controls::default(), show: Show::default() }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let event = self.play.accept(files::read_link(link)?);
        panel::publish(&self.play, out);
        self.present(event, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        self.show.play_closing_tune(&self.play, out);
        if self.play.is_running() {
            for action in self.controls.repeats(elapsed_ms.min(self.play.round.time_left_ms())) {
                self.play.act(action);
            }
            self.show.particles.advance(elapsed_ms);
            out.redraw(Surface::Minimap);
        }
        if self.play.is_running() || self.play.phase == Phase::Start {
            out.redraw(Surface::Screen);
        }
        let event = self.play.advance(elapsed_ms);
        self.present(event, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        if let Some(action) = self.controls.interpret(input, &self.play) {
            self.act(action, out);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Mode(mode) => self.act(Action::Choose(mode), out),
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
        panel::publish(&self.play, out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        let play = &self.play;
        match surface {
            Surface::Minimap => charts::minimap(&play.round, painter),
            Surface::Aim => charts::aim(play.finished.as_ref().map_or(&[], |finished| &finished.round.clicks), painter),
            Surface::History => charts::history(&play.records, play.round.mode, painter),
            Surface::Screen => draw::screen(play, &self.show, painter),
        }
    }

    fn state(&self) -> String {
        files::snapshot(&self.play)
    }
}
