//! Reads a game of Catan that the page has shared, as a file or a link.

use serde::Deserialize;

use crate::catan_play::files::{link, record_file};
use crate::catan_play::rules::VERSION;
use crate::catan_play::rules::opponents::Level;
use crate::catan_play::rules::player_game::PlayerGame;
use crate::catan_play::rules::setup::Setup;
use crate::engine::diagnostic::{Diagnostic, Outcome, Reading};
use crate::engine::link::Link;

/// The command never plays on, so any seed and level will do for a record that names none.
fn any_setup() -> Setup {
    Setup::deal(0, 4, Level::default())
}

pub(super) fn read_file(text: &str) -> Outcome<Reading<PlayerGame>> {
    record_file::read(text, &any_setup())
}

pub(super) fn has_moves(query: &str) -> bool {
    #[derive(Deserialize)]
    struct Fields {
        moves: Option<String>,
    }
    Link::parse(VERSION, query).and_then(|link| link.fields()).is_ok_and(|Fields { moves }| moves.is_some())
}

pub(super) fn read_link(query: &str) -> Outcome<PlayerGame> {
    let shared = link::read(&Link::parse(VERSION, query)?, &any_setup())?.shared;
    shared.ok_or_else(|| Diagnostic::new("it holds no moves; share a game from its review in the page"))
}
