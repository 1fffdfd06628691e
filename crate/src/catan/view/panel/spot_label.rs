//! How the panel names a spot.

use crate::catan::rules::board::Board;
use crate::catan::rules::ids::Spot;
use crate::catan::view::contract::SpotLabel;
use crate::catan::view::words::board::full_spot_name;

pub(super) fn spot_label(board: &Board, spot: Spot) -> SpotLabel {
    SpotLabel { spot, id: board.layout.spots[spot].id.clone(), name: full_spot_name(board, spot) }
}
