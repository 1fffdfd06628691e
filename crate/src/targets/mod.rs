//! Targets: click targets in a scrolling arena before time runs out.

mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::game::{Budget, Claim, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::RECORDS;
use rules::play::{Action, Event, Phase, Play};
use view::controls::Controls;
use view::panel::{self, Command, Out};
use view::show::Show;
use view::{charts, draw};

pub const LISTING: Listing =
    Listing { name: "targets", create: |seed| Box::new(Targets::new(seed)), claim: |_| Claim::None };

pub struct Targets {
    play: Play,
    controls: Controls,
    show: Show,
}

impl Targets {
    fn new(seed: u64) -> Self {
        Self { play: Play::new(seed), controls: Controls::default(), show: Show::default() }
    }

    fn present(&mut self, event: Option<Event>, out: &mut Out) {
        let Some(event) = event else { return };
        if let Event::Finished { .. } = event {
            out.keep();
        }
        self.show.present(event, &self.play, out);
    }

    fn act(&mut self, action: Action, out: &mut Out) {
        let event = self.play.act(action);
        self.present(event, out);
    }
}

impl Game for Targets {
    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let event = self.play.accept(files::read_link(link)?);
        self.present(event, out);
        panel::publish(&self.play, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        if self.play.is_running() {
            for action in self.controls.repeats(elapsed_ms.min(self.play.round.time_left_ms())) {
                self.play.act(action);
            }
            self.show.particles.advance(elapsed_ms);
            out.redraw(charts::MINIMAP);
        }
        if self.play.is_running() || self.play.phase == Phase::Start {
            out.redraw(SCREEN);
        }
        let event = self.play.advance(elapsed_ms);
        self.present(event, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) {
        if let Some(action) = self.controls.interpret(input, &self.play) {
            self.act(action, out);
        }
    }

    fn command(&mut self, json: &str, out: &mut Out) -> Outcome {
        let Command::Mode(mode) = parse_command(json)?;
        self.act(Action::Choose(mode), out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        self.play.records.merge(RECORDS.read(stored)?);
        panel::publish(&self.play, out);
        Ok(())
    }

    fn keep(&mut self, stored: Option<&str>) -> Outcome<String> {
        if let Some(stored) = stored {
            self.play.records.merge(RECORDS.read(stored)?);
        }
        Ok(RECORDS.write(&self.play.records))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        let play = &self.play;
        match surface {
            POSTER => draw::poster(painter),
            charts::MINIMAP => charts::minimap(&play.round, painter),
            charts::AIM => charts::aim(play.finished.as_ref().map_or(&[], |finished| &finished.round.clicks), painter),
            charts::HISTORY => charts::history(&play.records, play.round.mode, painter),
            _ => draw::screen(play, &self.show, painter),
        }
    }

    fn state(&self) -> String {
        files::snapshot(&self.play)
    }
}
