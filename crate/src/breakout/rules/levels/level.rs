//! A level before it is played, and the grid that it is laid out on.

use std::rc::Rc;

use super::kinds::{Bonus, BrickKind};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const GRID: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);

pub(crate) const LONGEST_NAME: usize = 80;

/// A brick, and the bonus that falls from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub kind: BrickKind,
    pub bonus: Option<Bonus>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Level {
    pub title: String,
    pub author: String,
    pub cells: [[Option<Cell>; COLUMNS]; ROWS],
}

pub(crate) type Levels = Rc<[Rc<Level>]>;

impl Level {
    pub(crate) fn at(&self, position: IVec2) -> Option<Cell> {
        self.cells.as_flattened()[cell_index(position)?]
    }

    /// Does nothing for a position outside the grid.
    pub(crate) fn set(&mut self, position: IVec2, cell: Option<Cell>) {
        if let Some(index) = cell_index(position) {
            self.cells.as_flattened_mut()[index] = cell;
        }
    }

    /// Each brick, with its column and row.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        positions().filter_map(|position| Some((position, self.at(position)?)))
    }

    pub(crate) fn breakable_count(&self) -> usize {
        self.bricks().filter(|(_, cell)| cell.kind.behavior.is_breakable()).count()
    }
}

/// A position's index in reading order. None outside the grid.
pub(crate) fn cell_index(position: IVec2) -> Option<usize> {
    let inside = position.min_element() >= 0 && position.cmplt(GRID).all();
    inside.then(|| position.y as usize * COLUMNS + position.x as usize)
}

/// The grid's positions from one corner to the other, in reading order.
pub(crate) fn positions_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    let first = first.max(IVec2::ZERO);
    let size = (last.min(GRID - 1) + 1 - first).max(IVec2::ZERO);
    (0..size.x * size.y).map(move |count| first + ivec2(count % size.x, count / size.x))
}

pub(crate) fn positions() -> impl Iterator<Item = IVec2> {
    positions_between(IVec2::ZERO, GRID)
}

/// The other positions that are no further away than `reach`, across or down.
pub(crate) fn positions_around(position: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    positions_between(position - reach, position + reach).filter(move |&other| other != position)
}

/// The open positions that can be reached from `starts` by steps across and down.
pub(crate) fn flood(mut starts: Vec<IVec2>, is_open: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
    let mut reached = Vec::new();
    let mut is_seen = [false; ROWS * COLUMNS];
    while let Some(position) = starts.pop() {
        let Some(index) = cell_index(position) else { continue };
        if !is_seen[index] && is_open(position) {
            is_seen[index] = true;
            reached.push(position);
            starts.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| position + step));
        }
    }
    reached
}

/// Makes a name fit one line of a level file. Straight quotation marks around it become curly, as the file's reader
/// would take them for a spreadsheet's quoting and remove them.
pub(crate) fn tidy_name(name: &str) -> String {
    let name: String = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    let name = name.trim();
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).map_or(name.into(), |inner| format!("“{inner}”"))
}
