//! What the arcade asks of a game.

use super::clock::Budget;
use super::contract::Contract;
use super::diagnostic::{Diagnostic, Outcome};
use super::input::Input;
use super::link::Link;
use super::outbox::Outbox;
use super::paint::Painter;

pub(crate) type CommandOf<G> = <<G as Game>::Contract as Contract>::Command;
pub(crate) type SurfaceOf<G> = <<G as Game>::Contract as Contract>::Surface;

/// Whatever returns a refusal has left the game as it was.
pub(crate) trait Game: 'static {
    /// Of its route, its feature, its module and its folder.
    const NAME: &'static str;
    /// How much of a frame its long work may take. One at 60 Hz has 16.7 ms.
    const BUDGET_MS: f64 = 8.0;
    type Contract: Contract;

    fn new(seed: u64) -> Self;
    /// The game's page opens, by a link that may be empty. Sends all of its views.
    fn enter(&mut self, link: &Link, out: &mut Outbox<Self::Contract>) -> Outcome;
    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Outbox<Self::Contract>);
    fn input(&mut self, input: Input, out: &mut Outbox<Self::Contract>) -> Outcome;
    fn command(&mut self, command: CommandOf<Self>, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// Takes a file that the game claimed.
    fn open(&mut self, _name: &str, _text: &str, _out: &mut Outbox<Self::Contract>) -> Outcome {
        Err(Diagnostic::new("this game reads no files"))
    }
    /// Takes back what it stored on an earlier visit.
    fn restore(&mut self, stored: &str, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// Stores what it has. `stored` is what that will replace, which another tab may have written.
    fn store_over(&mut self, stored: Option<&str>, out: &mut Outbox<Self::Contract>) -> Outcome;
    /// That has reached storage. A write may fail, and is then tried again from `store_over`.
    fn note_stored(&mut self) {}
    fn draw(&self, surface: SurfaceOf<Self>, painter: &mut dyn Painter);
    /// The public snapshot, as a JSON object.
    fn state(&self) -> String;
}
