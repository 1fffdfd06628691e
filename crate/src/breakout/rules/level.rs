//! A level before it is played.

use super::kinds::{BrickKind, Power};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;

/// A brick, and the bonus that falls from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub kind: BrickKind,
    pub bonus: Option<Power>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Level {
    pub title: String,
    pub author: String,
    pub cells: [[Option<Cell>; COLUMNS]; ROWS],
}

impl Level {
    /// Each brick, with its column and row.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        let place = |index: usize| ivec2((index % COLUMNS) as i32, (index / COLUMNS) as i32);
        self.cells.as_flattened().iter().enumerate().filter_map(move |(index, cell)| Some((place(index), (*cell)?)))
    }

    pub(crate) fn breakable(&self) -> usize {
        self.bricks().filter(|(_, cell)| cell.kind.nature.is_breakable()).count()
    }
}
