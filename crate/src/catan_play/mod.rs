//! A whole game of Catan against bots, and its review. It is built on Catan's layers.

pub(crate) mod files;
pub(crate) mod rules;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use self::files::stored::Stored;
use self::session::{Session, kept_games};
use self::view::contract::{Command, Out, PlayContract, Surface};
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
    view::summary::summarize(&kept_games::summaries(collection))
}

pub(crate) struct CatanPlay {
    session: Session,
    presenter: Presenter,
}

impl Game for CatanPlay {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = PlayContract;
    type ItemData = Stored;

    fn new(seed: u64) -> Self {
        let session = Session::new(seed);
        Self { presenter: Presenter::new(&session), session }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.session.enter(link)?;
        self.presenter.publish(&mut self.session, out);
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

    fn open(&mut self, _name: &str, text: &str, out: &mut Out) -> Outcome {
        self.session.open_file(text)?;
        self.presenter.publish(&mut self.session, out);
        Ok(())
    }

    fn collection(&mut self) -> &mut Collection<Stored> {
        self.session.collection()
    }

    /// The link says which game to go on with.
    fn resume(&mut self) {}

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
