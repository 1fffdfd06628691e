//! Catan: analyses a board, advises where to settle, and reviews practice drafts against bots.

pub(crate) mod files;
pub(crate) mod rules;
mod session;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;

use self::files::stored::items::Stored;
use self::session::Session;
use self::session::overview::Overview;
use self::view::contract::{CatanContract, Command, Out, Surface};
use self::view::presenter::Presenter;
use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::diagnostic::Outcome;
use crate::engine::game::Game;
use crate::engine::input::Input;
use crate::engine::link::Link;
use crate::engine::paint::Painter;
use crate::engine::save_summary::SaveSummary;

pub(crate) fn summarize(collection: &Collection<Stored>) -> SaveSummary {
    view::summary::summarize(Overview::of(collection))
}

pub(crate) struct Catan {
    session: Session,
    presenter: Presenter,
}

impl Game for Catan {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = CatanContract;
    type ItemData = Stored;

    fn new(seed: u64) -> Self {
        let session = Session::new(seed);
        Self { presenter: Presenter::new(&session), session }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.session.enter(link)?;
        self.presenter.enter(&mut self.session, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        self.presenter.tick(&mut self.session, elapsed_ms, budget, out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        self.presenter.input(&mut self.session, input, out)
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.presenter.command(&mut self.session, command, out)
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        self.session.open_file(name, text)?;
        self.presenter.publish(&mut self.session, out);
        Ok(())
    }

    fn collection(&mut self) -> &mut Collection<Stored> {
        self.session.collection()
    }

    fn resume(&mut self) {
        self.session.resume_visit();
        self.presenter.update_scene(&self.session);
    }

    fn follow(&mut self, out: &mut Out) {
        self.session.follow();
        self.presenter.publish(&mut self.session, out);
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.presenter.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        self.session.state_json()
    }
}
