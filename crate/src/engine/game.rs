//! The trait that every game implements.

use super::clock::Budget;
use super::collection::Collection;
use super::collection::item::ItemData;
use super::contract::Contract;
use super::diagnostic::{Diagnostic, Outcome};
use super::input::Input;
use super::link::Link;
use super::outbox::Outbox;
use super::paint::Painter;

pub(crate) type CommandOf<G> = <<G as Game>::Contract as Contract>::Command;
pub(crate) type SurfaceOf<G> = <<G as Game>::Contract as Contract>::Surface;

/// A method that returns an error has left the game unchanged.
pub(crate) trait Game: 'static {
    /// The game's `rules::VERSION`, against which the host checks links.
    const RULES_VERSION: u32;
    /// How much of each frame long work may take. A frame at 60 Hz has 16.7 ms.
    const BUDGET_MS: f64 = 8.0;
    type Contract: Contract;
    type ItemData: ItemData;

    /// The rules version that last changed what the link's seed gives. A link from before that loses its score to beat.
    fn last_changed(_link: &Link) -> u32 {
        Self::RULES_VERSION
    }
    fn new(seed: u64) -> Self;
    /// Called each time that the game's page opens, with a link that may be empty. It must send
    /// every view that the panel doesn't have yet.
    fn enter(&mut self, link: &Link, out: &mut Outbox<Self::Contract>) -> Outcome;
    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Outbox<Self::Contract>);
    fn input(&mut self, input: Input, out: &mut Outbox<Self::Contract>) -> Outcome;
    fn command(&mut self, command: CommandOf<Self>, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// Opens a file that file detection assigned to this game.
    fn open(&mut self, _name: &str, _text: &str, _out: &mut Outbox<Self::Contract>) -> Outcome {
        Err(Diagnostic::new("this game reads no files"))
    }
    /// What the user keeps. The host merges stored items into it, and stores what the game has changed in it.
    fn collection(&mut self) -> &mut Collection<Self::ItemData>;
    /// Takes up what earlier visits left in the collection. Called once, before the first `enter`.
    fn resume(&mut self);
    /// Catches up with the collection, after another tab or a backup has added to it. The game may be hidden.
    fn follow(&mut self, out: &mut Outbox<Self::Contract>);
    fn draw(&self, surface: SurfaceOf<Self>, painter: &mut dyn Painter);
    /// The JSON object that `window.quad.state()` returns.
    fn state(&self) -> String;
}
