//! A trial as text, for a worker or a thread to play: the position's link, and which games.

use super::share;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::game::island::Unplayable;
use crate::catan::rules::playout::{Wins, wins};
use crate::catan::rules::search::{Search, Trial};
use crate::engine::link::Link;

/// Of the round that the search waits for.
pub(crate) fn texts(search: &Search) -> Vec<String> {
    let dice = Dice::start(search.seed, 1).expect("one roll is within the limit");
    let text = |Trial { pick, games }: &Trial| {
        format!("{}&from={}&to={}", share::query(&search.board.with(*pick), &dice), games.start, games.end)
    };
    search.round().iter().map(text).collect()
}

/// None for a text that `texts` didn't write.
pub(crate) fn play(text: &str) -> Option<Wins> {
    let link = Link::parse(crate::catan::rules::VERSION, text).ok()?;
    let (board, dice) = share::follow(&link).ok()??;
    let games = link.number("from").ok()??..link.number("to").ok()??;
    Unplayable::of(&board).is_none().then(|| wins(&board, dice.seed, games))
}
