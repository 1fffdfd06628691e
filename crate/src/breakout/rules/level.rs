//! A level before it is played, and the grid that it is laid out on.

use std::rc::Rc;

use super::kinds::{BrickKind, Power};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const GRID: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);

/// A brick, and the bonus that falls from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell {
    pub kind: BrickKind,
    pub bonus: Option<Power>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Level {
    pub title: String,
    pub author: String,
    pub cells: [[Option<Cell>; COLUMNS]; ROWS],
}

pub(crate) type Levels = Rc<[Rc<Level>]>;

impl Level {
    pub(crate) fn at(&self, place: IVec2) -> Option<Cell> {
        self.cells.as_flattened()[index(place)?]
    }

    /// Each brick, with its column and row.
    pub(crate) fn bricks(&self) -> impl Iterator<Item = (IVec2, Cell)> {
        places().filter_map(|place| Some((place, self.at(place)?)))
    }

    pub(crate) fn breakable(&self) -> usize {
        self.bricks().filter(|(_, cell)| cell.kind.nature.is_breakable()).count()
    }
}

/// In reading order. None outside the grid.
pub(crate) fn index(place: IVec2) -> Option<usize> {
    let inside = place.min_element() >= 0 && place.cmplt(GRID).all();
    inside.then(|| place.y as usize * COLUMNS + place.x as usize)
}

/// Those of the grid from one corner to the other, in reading order.
pub(crate) fn places_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    let first = first.max(IVec2::ZERO);
    let size = (last.min(GRID - 1) + 1 - first).max(IVec2::ZERO);
    (0..size.x * size.y).map(move |count| first + ivec2(count % size.x, count / size.x))
}

pub(crate) fn places() -> impl Iterator<Item = IVec2> {
    places_between(IVec2::ZERO, GRID)
}

/// The others that are no further away than `reach`, across or down.
pub(crate) fn places_around(place: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    places_between(place - reach, place + reach).filter(move |&other| other != place)
}
