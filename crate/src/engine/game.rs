//! The contract between a game and the arcade.

use serde::de::DeserializeOwned;

use super::link::Link;
use super::prelude::*;

/// The surface that play is drawn on. A game names its other surfaces (charts, icons) itself.
pub const SCREEN: &str = "screen";
/// The surface that shows a game on the front page.
pub const POSTER: &str = "poster";

pub use super::clock::Budget;

pub trait Game {
    /// The game's page opens, by a link that may be empty. Sends all of its views.
    fn enter(&mut self, link: &Link, out: &mut Outbox) -> Outcome;
    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Outbox);
    fn input(&mut self, input: Input, out: &mut Outbox);
    /// Carries out a command from the game's panel, given as JSON.
    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome;
    /// Takes a file that the game claimed. A refusal leaves the game as it was.
    fn open(&mut self, _name: &str, _text: &str, _out: &mut Outbox) -> Outcome {
        Err(Diagnostic::new("this game reads no files"))
    }
    /// Takes back what `keep` returned on an earlier visit.
    fn restore(&mut self, stored: &str, out: &mut Outbox) -> Outcome;
    /// Returns the text to store in place of `stored`, which another tab may have written.
    fn keep(&mut self, stored: Option<&str>) -> Outcome<String>;
    fn draw(&self, surface: &str, painter: &mut dyn Painter);
    /// The public snapshot, as a JSON object.
    fn state(&self) -> String;
}

pub use super::claim::Claim;

/// A line in the list of games.
pub struct Listing {
    pub name: &'static str,
    pub create: fn(seed: u64) -> Box<dyn Game>,
    pub claim: fn(text: &str) -> Claim,
}

pub fn parse_command<T: DeserializeOwned>(json: &str) -> Outcome<T> {
    serde_json::from_str(json).map_err(|error| Diagnostic::new(format!("that can't be done ({error})")))
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types have only text keys")
}
