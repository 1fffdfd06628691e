//! A link to a whole game on a board: the board's fields, after the mode and the player's seat.

use serde::Serialize;

use super::board::BoardFields;
use crate::catan::rules::VERSION;
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::ids::Seat;
use crate::engine::link;

#[derive(Serialize)]
struct PlayFields<More> {
    mode: &'static str,
    seat: Option<usize>,
    #[serde(flatten)]
    board: BoardFields,
    #[serde(flatten)]
    more: More,
}

/// `more` is a struct of further fields, or `()`. Without a seat, the seed draws one.
pub(crate) fn write(board: &Board, seed: u64, seat: Option<Seat>, more: impl Serialize) -> String {
    let board = BoardFields::of(board, &Dice::default_run(seed));
    link::sealed(VERSION, &PlayFields { mode: "play", seat: seat.map(Seat::number), board, more })
}
