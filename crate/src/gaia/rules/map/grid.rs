//! Cells and steps between them. The grid has a border of wall, so that a step never needs a bounds check.

use crate::engine::geometry::{IVec2, ivec2};

pub(crate) const LONGEST_SIDE: i32 = 2048;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub u32);

impl Cell {
    /// The bits that hold any cell of the largest grid, with its border.
    pub(crate) const BITS: u32 = 23;

    pub(crate) fn from_low_bits(bits: u64) -> Self {
        Self(bits as u32 & ((1 << Self::BITS) - 1))
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    North,
    East,
    South,
    West,
}

pub(crate) const STEPS: [Step; 4] = [Step::North, Step::East, Step::South, Step::West];

impl Step {
    pub(crate) fn offset(self) -> IVec2 {
        [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][self as usize]
    }

    pub(crate) fn along(offset: IVec2) -> Option<Step> {
        STEPS.into_iter().find(|step| step.offset() == offset)
    }

    pub(crate) fn back(self) -> Step {
        STEPS[(self as usize + 2) % 4]
    }
}

/// How to get to a target.
#[derive(Debug, PartialEq)]
pub(crate) struct Path {
    pub target: Cell,
    /// The steps in reverse order.
    pub route: Vec<Step>,
}

/// What is in a cell, as far as finding a way is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupancy {
    Free,
    /// Holds a walker, which will move on or can be asked to.
    Walker,
    /// Blocks now, but may be gone later.
    Thing,
    /// Blocks until the user erases it.
    Wall,
}

#[derive(Debug)]
pub(crate) enum BadSize {
    Empty,
    TooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    /// Columns and rows.
    pub size: IVec2,
}

impl Grid {
    pub(crate) fn new(cols: i64, rows: i64) -> Result<Self, BadSize> {
        if cols.min(rows) < 1 {
            return Err(BadSize::Empty);
        }
        if cols.max(rows) > i64::from(LONGEST_SIDE) {
            return Err(BadSize::TooLarge);
        }
        Ok(Self { size: ivec2(cols as i32, rows as i32) })
    }

    pub(crate) fn stride(self) -> u32 {
        self.size.x as u32 + 2
    }

    /// The length of an array that holds every cell and the border.
    pub(crate) fn len(self) -> usize {
        (self.size + 2).element_product() as usize
    }

    pub(crate) fn cell(self, at: IVec2) -> Option<Cell> {
        (at.min_element() >= 0 && at.cmplt(self.size).all())
            .then(|| Cell((at.y as u32 + 1) * self.stride() + at.x as u32 + 1))
    }

    pub(crate) fn position(self, cell: Cell) -> IVec2 {
        ivec2((cell.0 % self.stride()) as i32 - 1, (cell.0 / self.stride()) as i32 - 1)
    }

    pub(crate) fn step(self, cell: Cell, step: Step) -> Cell {
        self.beside(cell, step.offset())
    }

    /// The offset is at most one cell each way, and so leads no further than the border.
    pub(crate) fn beside(self, cell: Cell, offset: IVec2) -> Cell {
        Cell(cell.0.wrapping_add_signed(offset.y * self.stride() as i32 + offset.x))
    }

    /// The cell at any position, if the map were repeated in all directions.
    pub(crate) fn wrapped(self, at: IVec2) -> Cell {
        self.cell(at.rem_euclid(self.size)).expect("a remainder is within the map")
    }

    pub(crate) fn neighbours(self, cell: Cell) -> [Cell; 4] {
        let stride = self.stride();
        [Cell(cell.0 - stride), Cell(cell.0 + 1), Cell(cell.0 + stride), Cell(cell.0 - 1)]
    }

    /// The number of steps between two cells, if nothing is in the way.
    pub(crate) fn distance(self, a: Cell, b: Cell) -> u32 {
        self.position(a).manhattan_distance(self.position(b))
    }

    /// The cells of the world from corner to corner, row by row.
    pub(crate) fn cells_in(self, first: IVec2, last: IVec2) -> impl Iterator<Item = Cell> {
        let first = first.max(IVec2::ZERO);
        let last = last.min(self.size - 1);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).filter_map(move |x| self.cell(ivec2(x, y))))
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_in(IVec2::ZERO, self.size)
    }

    /// The square around a cell.
    pub(crate) fn around(self, cell: Cell, reach: i32) -> impl Iterator<Item = Cell> {
        self.cells_in(self.position(cell) - reach, self.position(cell) + reach)
    }
}
