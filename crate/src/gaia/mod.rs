//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

pub(crate) mod files;
pub(crate) mod rules;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::outbox::Effect;
use crate::engine::prelude::*;
use crate::engine::save_summary::{Resume, SaveSummary};
use files::stored::kept_world::KeptWorld;
use session::Session;
use view::contract::{Command, GaiaContract, Out, Surface, View};
use view::presenter::Presenter;

pub(crate) fn summarize(collection: &Collection<KeptWorld>) -> SaveSummary {
    let newest = collection.oldest_first().pop();
    SaveSummary {
        bests: Vec::new(),
        resume: newest.map(|kept| Resume { summary: kept.data.name.clone(), query: String::new() }),
    }
}

pub(crate) struct Gaia {
    session: Session,
    view: Presenter,
}

impl Gaia {
    /// Runs a request, and puts the contents that it has to store ahead of its other effects: a view may tell the shell
    /// to drop a sprite set that they still need.
    fn handle<T>(&mut self, out: &mut Out, request: impl FnOnce(&mut Presenter, &mut Session, &mut Out) -> T) -> T {
        let mut shown = Out::default();
        let result = request(&mut self.view, &mut self.session, &mut shown);
        self.view.finish_request(&self.session, &mut shown);
        let to_store = self.session.take_contents_to_store();
        out.effects.extend(to_store.into_iter().map(View::StoreContents).map(Effect::View));
        out.effects.append(&mut shown.effects);
        result
    }
}

impl Game for Gaia {
    const RULES_VERSION: u32 = rules::VERSION;
    /// The largest worlds need this much to keep to real time.
    const BUDGET_MS: f64 = 15.0;
    type Contract = GaiaContract;
    type ItemData = KeptWorld;

    fn new(seed: u64) -> Self {
        let session = Session::new(seed, view::thumbnail::draw);
        Self { view: Presenter::new(&session), session }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.enter(session, link, out))
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        self.handle(out, |view, session, out| {
            view.tick(session, elapsed_ms, budget, out);
            out.effects.extend(session.autosave(elapsed_ms).map(View::SavePart).map(Effect::View));
        });
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.input(session, input, out))
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.command(session, command, out))
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        self.handle(out, |view, session, out| view.open(session, name, text, out))
    }

    fn collection(&mut self) -> &mut Collection<KeptWorld> {
        self.session.collection()
    }

    /// The newest world's contents have to be read first, which `Command::Prepare` asks for.
    fn resume(&mut self) {}

    fn follow(&mut self, out: &mut Out) {
        self.view.follow(&mut self.session, out);
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        self.view.draw(&self.session, surface, painter);
    }

    fn state(&self) -> String {
        files::report::json(self.session.world(), self.session.current().warnings())
    }
}
