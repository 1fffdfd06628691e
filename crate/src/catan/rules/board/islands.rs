//! Deals the kind of island that a day's twist asks for.

use std::rc::Rc;

use super::Board;
use super::dealer::Style;
use super::face::pips_of;
use super::layout::Layout;
use crate::catan::rules::ids::{Good, Tile};
use crate::engine::daily::twists::catan::Island;
use crate::engine::random::Random;

/// An island that leans one way is the shuffle that does so most, out of this many.
const SHUFFLES: usize = 60;

pub(crate) fn deal(island: Island, seed: u64) -> Board {
    let (layout, style, shuffles) = match island {
        Island::Usual => (Layout::base(), Style::RedsApart, 1),
        Island::Balanced => (Layout::base(), Style::Balanced, 1),
        Island::Large => (Layout::large(), Style::RedsApart, 1),
        Island::RichCentre | Island::RichCoast | Island::LittleOre => (Layout::base(), Style::RedsApart, SHUFFLES),
    };
    let layout = Rc::new(layout);
    let mut random = Random::new(seed, "island", 0);
    // A shuffle may fail to keep its style, and is then passed over.
    let boards = std::iter::repeat_with(|| Board::dealt(layout.clone(), style, random.bits())).flatten();
    boards.take(shuffles).max_by_key(|board| lean(board, island)).expect("there is a shuffle")
}

fn lean(board: &Board, island: Island) -> i64 {
    let pips_where = |is_counted: &dyn Fn(Tile) -> bool| {
        let tiles = board.layout.all_tiles().filter(|&tile| board.faces[tile].good().is_some() && is_counted(tile));
        tiles.map(|tile| i64::from(pips_of(board.faces[tile].number))).sum::<i64>()
    };
    let is_inland = |tile: Tile| board.layout.tiles[tile].across.iter().all(Option::is_some);
    match island {
        Island::Usual | Island::Balanced | Island::Large => 0,
        Island::RichCentre => pips_where(&is_inland),
        Island::RichCoast => -pips_where(&is_inland),
        Island::LittleOre => -pips_where(&|tile| board.faces[tile].good() == Some(Good::ORE)),
    }
}
