//! A spot, as the panel names it.

use super::contract::Place;
use crate::catan::files::words::full_spot_name;
use crate::catan::rules::board::Board;

pub(crate) fn place(board: &Board, spot: usize) -> Place {
    Place { spot, id: board.layout.spots[spot].id.clone(), name: full_spot_name(board, spot) }
}
