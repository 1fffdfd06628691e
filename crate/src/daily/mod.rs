//! The Daily: four short rounds that follow from the date. Each is played in its own game, which sends reports here.

pub(crate) mod files;
pub(crate) mod rules;
pub(crate) mod session;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::stored::Stored;
use session::Session;
use view::contract::{Command, DailyContract, Out, Surface};
use view::presenter::Presenter;
use view::snapshot;

pub(crate) struct Daily {
    session: Session,
    presenter: Presenter,
}

impl Game for Daily {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = DailyContract;
    type ItemData = Stored;

    fn new(seed: u64) -> Self {
        Self { session: Session::new(seed), presenter: Presenter::default() }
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

    fn collection(&mut self) -> &mut Collection<Stored> {
        self.session.collection()
    }

    fn resume(&mut self) {
        self.session.follow();
    }

    fn follow(&mut self, out: &mut Out) {
        let event = self.session.follow();
        self.presenter.present(&self.session, Some(event), out);
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.presenter.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        snapshot::json(&self.session)
    }
}
