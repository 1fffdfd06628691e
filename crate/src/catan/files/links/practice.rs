//! A practice draft as a link: a board's fields, after the mode and the player's seat.

use serde::{Deserialize, Serialize};

use super::board::{self, BoardFields};
use crate::catan::rules::VERSION;
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::practice::{MOST_PRACTICE_PLAYERS, Practice};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

const MODE: &str = "practice";

#[derive(Serialize)]
struct PracticeFields {
    mode: &'static str,
    seat: usize,
    #[serde(flatten)]
    board: BoardFields,
}

/// The fields that decide how much of a practice draft is dealt from its seed, as they are written.
#[derive(Deserialize)]
struct Outline {
    mode: Option<String>,
    seat: Option<String>,
    players: Option<String>,
    layout: Option<String>,
    deal: Option<String>,
}

pub(crate) fn write(practice: &Practice) -> String {
    write_for_rules(VERSION, practice)
}

pub(crate) fn write_for_rules(rules_version: u32, practice: &Practice) -> String {
    let board = BoardFields::of(&practice.board, &practice.dice());
    link::sealed(rules_version, &PracticeFields { mode: MODE, seat: practice.seat.number(), board })
}

pub(super) fn is_practice(link: &Link) -> Outcome<bool> {
    Ok(link.fields::<Outline>()?.mode.as_deref() == Some(MODE))
}

/// None if the link has no seed. A seed alone deals a board and a seat.
pub(crate) fn read(link: &Link) -> Outcome<Option<Practice>> {
    let Outline { seat, players, layout, deal, .. } = link.fields()?;
    let is_given = |field: &Option<String>| field.as_ref().is_some_and(|value| !value.is_empty());
    let Some((board, dice)) = board::read(link)? else {
        if is_given(&players) || is_given(&seat) {
            return Err(Diagnostic::new("a practice link with a table needs a seed"));
        }
        return Ok(None);
    };
    if Unplayable::of(&board).is_some() {
        return Err(Diagnostic::new("practice needs a whole board, of 2 tiles to 128 spots"));
    }
    if board.players > MOST_PRACTICE_PLAYERS {
        return Err(Diagnostic::new("practice is for 2 to 4 players"));
    }
    if ![&seat, &players, &layout, &deal].into_iter().any(is_given)
        && let Some(daily) = Practice::of_day(dice.seed)
    {
        return Ok(Some(daily));
    }
    let mut practice = Practice::deal(dice.seed, board.players)?;
    if is_given(&deal) || is_given(&layout) {
        practice.board = board;
    } else {
        practice.board.settled = board.settled;
    }
    if let Some(number) = seat {
        let seat = practice.board.seats().find(|seat| number.parse() == Ok(seat.number()));
        practice.seat = seat.ok_or_else(|| link::damaged("seat", &number))?;
    }
    Ok(Some(practice))
}
