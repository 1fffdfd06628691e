//! The lesson that the Daily's draft begins with, for a player who has never finished one.

use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::pips_of;
use crate::catan::rules::ids::{Spot, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Dots,
    Corners,
    Aim,
}

impl Page {
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Page::Dots => Some(Page::Corners),
            Page::Corners => Some(Page::Aim),
            Page::Aim => None,
        }
    }

    pub(crate) fn text(self, board: &Board) -> String {
        match self {
            Page::Dots => "Each tile makes goods when the dice show its number. The dots say how often: five dots pay \
                five times as often as one."
                .into(),
            Page::Corners => {
                let spot = example_spot(board);
                let dots: Vec<_> = board.yields(spot).map(|(_, number)| pips_of(number).to_string()).collect();
                let sum = format!("{}\u{a0}=\u{a0}{}", dots.join("+"), board.total_pips(spot));
                format!(
                    "A house stands on a corner, and collects from every tile that it touches. This one has {sum} dots."
                )
            }
            Page::Aim => "You place two houses, in turn with your rivals. Get many dots, and all five different goods \
                if you can. Each house comes with a road."
                .into(),
        }
    }

    /// The tiles that the page is about.
    pub(crate) fn tiles(self, board: &Board) -> Vec<Tile> {
        let producing = || board.layout.all_tiles().filter(|&tile| board.faces[tile].good().is_some());
        let pips = |&tile: &Tile| pips_of(board.faces[tile].number);
        match self {
            Page::Dots => [producing().max_by_key(pips), producing().min_by_key(pips)].into_iter().flatten().collect(),
            Page::Corners => board.tiles_at(example_spot(board)),
            Page::Aim => Vec::new(),
        }
    }
}

/// The poorest corner between three tiles that pay, so that the example gives no answer away.
pub(crate) fn example_spot(board: &Board) -> Spot {
    let inland = board.layout.all_spots().filter(|&spot| board.yields(spot).count() == 3);
    inland.min_by_key(|&spot| board.total_pips(spot)).unwrap_or_default()
}
