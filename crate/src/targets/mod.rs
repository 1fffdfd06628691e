//! Targets: click targets in a scrolling arena before time runs out, or train your aim in a drill.

mod files;
mod rules;
mod session;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::save_handler::SaveHandler;
use session::{Session, storage};
use view::contract::{Command, Out, Surface, TargetsContract};
use view::presenter::Presenter;
use view::summary;

pub(crate) const SAVE_HANDLER: SaveHandler = SaveHandler {
    summarize: |stored| Ok(summary::summarize(&files::stored::read(stored)?)),
    merge: storage::merge_stored,
};

pub(crate) struct Targets {
    session: Session,
    presenter: Presenter,
}

impl Game for Targets {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = TargetsContract;

    fn new(seed: u64) -> Self {
        Self { session: Session::new(seed), presenter: Presenter::default() }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.presenter.enter(&mut self.session, files::link::read(link)?, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        self.presenter.tick(&mut self.session, elapsed_ms, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        self.presenter.input(&mut self.session, input, out);
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.presenter.command(&mut self.session, command, out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.session.restore(stored)
    }

    fn take_store_request(&mut self) -> bool {
        self.session.take_store_request()
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        out.store(self.session.store_over(stored)?);
        // Storing may have brought in another tab's rounds.
        self.presenter.send_panel(&self.session, out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.presenter.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        self.presenter.snapshot(&self.session)
    }
}
