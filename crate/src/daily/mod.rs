//! The Daily: four short rounds that follow from the date. Each is played in its own game, which sends reports here.

pub(crate) mod files;
pub(crate) mod rules;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::save_handler::SaveHandler;
use session::{Session, storage};
use view::contract::{Command, DailyContract, Out, Surface};
use view::presenter::Presenter;
use view::{snapshot, summary};

pub(crate) const SAVE_HANDLER: SaveHandler = SaveHandler {
    summarize: |stored| Ok(summary::summarize(&files::stored::read(stored)?)),
    merge: storage::merge_stored,
};

#[derive(Default)]
pub(crate) struct Daily {
    session: Session,
    presenter: Presenter,
}

impl Game for Daily {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = DailyContract;

    fn new(_seed: u64) -> Self {
        Self::default()
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.session.enter(link)?;
        self.presenter.enter(&self.session, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        self.presenter.tick(elapsed_ms, out);
    }

    fn input(&mut self, _: Input, _: &mut Out) -> Outcome {
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.presenter.command(&mut self.session, command, out)
    }

    /// The panel also calls this whenever another tab stores, so that a second tab gives no second first try.
    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        let event = self.session.restore(stored)?;
        self.presenter.present(&self.session, event, out);
        Ok(())
    }

    fn take_store_request(&mut self) -> bool {
        self.session.take_store_request()
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        let (text, event) = self.session.store_over(stored)?;
        self.presenter.present(&self.session, event, out);
        out.store(text);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.presenter.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        snapshot::json(&self.session)
    }
}
