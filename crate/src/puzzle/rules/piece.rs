//! The three pieces of each problem.

use serde::{Deserialize, Serialize};

use crate::engine::daily::twists::gaia::Problem;

pub(crate) const SLOTS: usize = 3;

/// Each problem's three are together, in the order in which the player is handed them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Blacksmith,
    Bridge,
    Tower,
    Mill,
    Fairy,
    Dog,
    Left,
    Right,
    Nest,
    Wizard,
    Frog,
    Woodcutter,
}

pub(crate) fn pieces_of(problem: Problem) -> [Piece; SLOTS] {
    match problem {
        Problem::Mine => [Piece::Blacksmith, Piece::Bridge, Piece::Tower],
        Problem::Harvest => [Piece::Mill, Piece::Fairy, Piece::Dog],
        Problem::Ants => [Piece::Left, Piece::Right, Piece::Nest],
        Problem::Fire => [Piece::Wizard, Piece::Frog, Piece::Woodcutter],
    }
}

impl Piece {
    /// The piece's place among its problem's.
    pub(crate) fn slot(self) -> usize {
        self as usize % SLOTS
    }

    /// The name of the piece's kind or ground, and of its field in a link.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Piece::Blacksmith => "blacksmith",
            Piece::Bridge => "bridge",
            Piece::Tower => "tower",
            Piece::Mill => "mill",
            Piece::Fairy => "fairy",
            Piece::Dog => "dog",
            Piece::Left => "left",
            Piece::Right => "right",
            Piece::Nest => "nest",
            Piece::Wizard => "wizard",
            Piece::Frog => "frog",
            Piece::Woodcutter => "woodcutter",
        }
    }

    /// The ground that the piece paints. None for one that stands on its cell.
    pub(crate) fn ground(self) -> Option<&'static str> {
        match self {
            Piece::Bridge => Some("bridge"),
            Piece::Left => Some("path left"),
            Piece::Right => Some("path right"),
            _ => None,
        }
    }
}
