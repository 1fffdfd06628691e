//! The three pieces, and where they have been put.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::engine::geometry::IVec2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Piece {
    Blacksmith,
    Bridge,
    Tower,
}

pub(crate) const PIECES: [Piece; 3] = [Piece::Blacksmith, Piece::Bridge, Piece::Tower];

impl Piece {
    /// The name of the piece's kind or, for the bridge, of its terrain.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Piece::Blacksmith => "blacksmith",
            Piece::Bridge => "bridge",
            Piece::Tower => "tower",
        }
    }
}

/// Each piece's cell, once it has been placed. No two pieces share a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement([Option<IVec2>; PIECES.len()]);

impl Index<Piece> for Placement {
    type Output = Option<IVec2>;

    fn index(&self, piece: Piece) -> &Option<IVec2> {
        &self.0[piece as usize]
    }
}

impl Placement {
    /// Puts a piece on a cell, and takes off any other piece that was there.
    pub(crate) fn with(self, piece: Piece, at: IVec2) -> Self {
        let mut cells = self.0.map(|cell| cell.filter(|&cell| cell != at));
        cells[piece as usize] = Some(at);
        Self(cells)
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = (Piece, IVec2)> {
        PIECES.into_iter().filter_map(move |piece| Some((piece, self[piece]?)))
    }

    pub(crate) fn piece_at(self, at: IVec2) -> Option<Piece> {
        PIECES.into_iter().find(|&piece| self[piece] == Some(at))
    }

    pub(crate) fn next_missing(self) -> Option<Piece> {
        PIECES.into_iter().find(|&piece| self[piece].is_none())
    }
}
