//! The trait that every game implements.

use super::clock::Budget;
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
    /// Loads what the game stored on an earlier visit. Called before the first `enter`.
    fn restore(&mut self, stored: &str, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// Asked after every request. Returning true makes the page read its storage and call `store_over`.
    fn take_store_request(&mut self) -> bool {
        false
    }
    /// Stores the game's data with `Outbox::store`. `stored` is the text that it replaces, perhaps from another tab.
    fn store_over(&mut self, stored: Option<&str>, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// Called once the data has reached storage. After a failed write, `store_over` is called again instead.
    fn note_stored(&mut self) {}
    fn draw(&self, surface: SurfaceOf<Self>, painter: &mut dyn Painter);
    /// The JSON object that `window.quad.state()` returns.
    fn state(&self) -> String;
}
