//! A level before it is played, and the grid that it is laid out on.

use std::rc::Rc;

use super::kinds::{BrickKind, Power};
use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const COLUMNS: usize = 14;
pub(crate) const ROWS: usize = 18;
pub(crate) const GRID: IVec2 = ivec2(COLUMNS as i32, ROWS as i32);

pub(crate) const LONGEST_NAME: usize = 80;

/// A brick, and the bonus that falls from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub kind: BrickKind,
    pub bonus: Option<Power>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub title: String,
    pub author: String,
    pub cells: [[Option<Cell>; COLUMNS]; ROWS],
}

/// By hand, as the derived one writes each cell with code of its own.
impl Default for Level {
    fn default() -> Self {
        Self { title: String::new(), author: String::new(), cells: [[None; COLUMNS]; ROWS] }
    }
}

pub(crate) type Levels = Rc<[Rc<Level>]>;

impl Level {
    pub(crate) fn at(&self, place: IVec2) -> Option<Cell> {
        self.cells.as_flattened()[index(place)?]
    }

    /// Nothing happens outside the grid.
    pub(crate) fn set(&mut self, place: IVec2, cell: Option<Cell>) {
        index(place).into_iter().for_each(|index| self.cells.as_flattened_mut()[index] = cell);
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

/// The open places that can be reached from `starts` by steps across and down.
pub(crate) fn flood(mut starts: Vec<IVec2>, is_open: &dyn Fn(IVec2) -> bool) -> Vec<IVec2> {
    let (mut reached, mut is_seen) = (Vec::new(), [false; ROWS * COLUMNS]);
    while let Some(place) = starts.pop() {
        if index(place).is_some_and(|index| !std::mem::replace(&mut is_seen[index], true)) && is_open(place) {
            reached.push(place);
            starts.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| place + step));
        }
    }
    reached
}

/// One that a line of a file can hold. Straight quotation marks around it would be taken for a spreadsheet's.
pub(crate) fn tidy_name(name: &str) -> String {
    let name: String = name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    let name = name.trim();
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).map_or(name.into(), |inner| format!("“{inner}”"))
}
