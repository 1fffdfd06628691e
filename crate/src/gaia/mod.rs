//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

pub(crate) mod files;
pub(crate) mod rules;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::outbox::Effect;
use crate::engine::prelude::*;
use session::Session;
use view::contract::{Command, GaiaContract, Out, Surface, View};
use view::presenter::Presenter;

pub(crate) struct Gaia {
    session: Session,
    view: Presenter,
}

impl Gaia {
    /// Runs a request, and puts the records that it gave rise to ahead of its other effects: a view may tell the shell
    /// to drop a sprite set that one of those records still needs.
    ///
    /// Gaia doesn't use `take_store_request`. Each record has a key of its own, so nothing need be read before a write.
    fn handle<T>(&mut self, out: &mut Out, request: impl FnOnce(&mut Presenter, &mut Session, &mut Out) -> T) -> T {
        let mut shown = Out::default();
        let result = request(&mut self.view, &mut self.session, &mut shown);
        self.store_records(out);
        out.effects.append(&mut shown.effects);
        result
    }

    fn store_records(&mut self, out: &mut Out) {
        out.effects.extend(self.session.take_records().into_iter().map(Effect::Store));
    }
}

impl Game for Gaia {
    const RULES_VERSION: u32 = rules::VERSION;
    /// The largest worlds need this much to keep to real time.
    const BUDGET_MS: f64 = 15.0;
    type Contract = GaiaContract;

    fn new(seed: u64) -> Self {
        let session = Session::new(seed, view::thumbnail::draw);
        Self { view: Presenter::new(&session), session }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.enter(session, link, out))
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        self.view.tick(&mut self.session, elapsed_ms, budget, out);
        out.effects.extend(self.session.autosave(elapsed_ms).map(View::SavePart).map(Effect::View));
        self.store_records(out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.input(session, input, out));
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.command(session, command, out))
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.open(session, name, text, out))
    }

    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| {
            session.restore(stored, view::UNNAMED_WORLD).map(|opened| view.show_opened(session, opened, out))
        })
    }

    fn store_over(&mut self, _: Option<&str>, out: &mut Out) -> Outcome {
        self.session.store_again();
        self.store_records(out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.view.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        files::report::json(self.session.world(), self.session.current().warnings())
    }
}
