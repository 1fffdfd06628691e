//! Breakout: a paddle, a ball, and levels of bricks.

pub(crate) mod files;
mod rules;
mod session;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::save_summary::SaveSummary;
use files::stored::items::Stored;
use session::{Session, autosave};
use view::contract::{BreakoutContract, Command, Out, Surface};
use view::presenter::Presenter;
use view::summary;

pub(crate) fn summarize(collection: &Collection<Stored>) -> SaveSummary {
    summary::summarize(&autosave::progress_in(collection))
}

pub(crate) struct Breakout {
    session: Session,
    view: Presenter,
}

impl Game for Breakout {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = BreakoutContract;
    type ItemData = Stored;

    fn last_changed(link: &Link) -> u32 {
        files::link::last_changed(link)
    }

    fn new(seed: u64) -> Self {
        Self { session: Session::new(seed), view: Presenter::default() }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.view.enter(&mut self.session, link, out)
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        self.view.tick(&mut self.session, elapsed_ms, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        self.view.input(&mut self.session, input, out);
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.view.command(&mut self.session, command, out)
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        self.session.open_file(name, text)?;
        self.view.present(&mut self.session, out);
        Ok(())
    }

    fn collection(&mut self) -> &mut Collection<Stored> {
        self.session.collection()
    }

    fn resume(&mut self) {
        self.session.resume_visit();
    }

    fn follow(&mut self, out: &mut Out) {
        self.session.follow();
        self.view.present(&mut self.session, out);
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.view.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        self.session.snapshot()
    }
}
