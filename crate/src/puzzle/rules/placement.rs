//! Where the pieces have been put.

use super::piece::{Piece, SLOTS};
use crate::engine::geometry::IVec2;

/// One problem's pieces that have been placed, by slot. No two share a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement([Option<(Piece, IVec2)>; SLOTS]);

impl Placement {
    /// Puts a piece on a cell, and takes off any other piece that was there.
    pub(crate) fn with(self, piece: Piece, at: IVec2) -> Self {
        let mut slots = self.0.map(|slot| slot.filter(|&(_, cell)| cell != at));
        slots[piece.slot()] = Some((piece, at));
        Self(slots)
    }

    pub(crate) fn cell_of(self, piece: Piece) -> Option<IVec2> {
        self.0[piece.slot()].map(|(_, at)| at)
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = (Piece, IVec2)> {
        self.0.into_iter().flatten()
    }

    pub(crate) fn piece_at(self, at: IVec2) -> Option<Piece> {
        self.pieces().find(|&(_, cell)| cell == at).map(|(piece, _)| piece)
    }

    pub(crate) fn is_complete(self) -> bool {
        self.pieces().count() == SLOTS
    }
}
