//! A practice position as a link.

use super::share;
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice};
use crate::catan::rules::game::island::Unplayable;
use crate::catan::rules::practice::{MOST_PRACTISING, Practice};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

pub(crate) fn asks_for_practice(link: &Link) -> bool {
    link.get("mode") == Some("practice")
}

pub(crate) fn dice(practice: &Practice) -> Dice {
    Dice::start(practice.seed, DEFAULT_ROLLS).expect("the default is within the limit")
}

pub(crate) fn query(practice: &Practice) -> String {
    link::seal(
        crate::catan::rules::VERSION,
        &format!("mode=practice&seat={}&{}", practice.seat + 1, share::fields(&practice.board, &dice(practice))),
    )
}

/// None where the link has no seed. A seed alone is a new deal.
pub(crate) fn follow(link: &Link) -> Outcome<Option<Practice>> {
    let Some((board, dice)) = share::follow(link)? else {
        if link.has("players") || link.has("seat") {
            return Err(Diagnostic::new("a practice link with a table needs a seed"));
        }
        return Ok(None);
    };
    if Unplayable::of(&board).is_some() {
        return Err(Diagnostic::new("practice needs a whole board, of 2 tiles to 128 spots"));
    }
    if board.players > MOST_PRACTISING {
        return Err(Diagnostic::new("practice is for 2 to 4 players"));
    }
    let mut practice = Practice::deal(dice.seed, board.players)?;
    if link.has("deal") || link.has("layout") {
        practice.board = board;
    } else {
        practice.board.settled = board.settled;
    }
    let seats = 1..=practice.board.players;
    let seat = link.read("seat", |seat| seat.parse().ok().filter(|seat| seats.contains(seat)))?;
    practice.seat = seat.map_or(practice.seat, |seat: usize| seat - 1);
    Ok(Some(practice))
}
