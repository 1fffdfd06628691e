//! Words for a board's spots, seats and pieces.

use crate::catan::rules::board::entry::Remaining;
use crate::catan::rules::board::face::{GOODS, RESOURCES};
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::ids::{Seat, Spot, Tile};

/// Names a spot by all that decides its worth: "6 wheat (robber) · 9 ore · 3:1 harbour".
pub(crate) fn full_spot_name(board: &Board, spot: Spot) -> String {
    let tile = |tile: Tile| board.faces[tile].name() + if board.robber == Some(tile) { " (robber)" } else { "" };
    let harbours = board.harbours_at(spot).map(Harbour::name);
    board.tiles_at(spot).into_iter().map(tile).chain(harbours).collect::<Vec<_>>().join(" · ")
}

pub(crate) fn seat_name(seat: Seat) -> String {
    format!("Seat {}", seat.number())
}

/// Lists what a board has more of than the standard set, such as "2 extra ore".
pub(crate) fn surplus(board: &Board) -> Vec<String> {
    let left = Remaining::on(board);
    let mut surplus = Vec::new();
    let mut note = |left: &[i32], name: &dyn Fn(usize) -> String| {
        let extra = (0..left.len()).filter(|&index| left[index] < 0);
        surplus.extend(extra.map(|index| format!("{} extra {}", -left[index], name(index))));
    };
    note(&left.resources, &|index| RESOURCES[index].name().into());
    note(&left.numbers, &|number| format!("token {number}"));
    note(&left.harbours, &|index| format!("{} harbour", GOODS.get(index).map_or("3:1", |good| good.name())));
    surplus
}

/// None for a board that has nothing more than the standard set.
pub(crate) fn surplus_note(board: &Board) -> Option<String> {
    let surplus = surplus(board);
    (!surplus.is_empty()).then(|| format!("Not the standard mix: {}.", surplus.join(", ")))
}
