//! The wall of bricks, and what each does when hit or left alone.

use super::body::Body;
use super::kinds::{BrickKind, Nature, Power};
use super::level::{COLUMNS, Level, ROWS};
use crate::engine::geometry::{IVec2, Rect, Vec2, ivec2, vec2};

pub(crate) const CELL: Vec2 = vec2(40.0, 20.0);
const HEAL_MS: u32 = 4000;
const MOST_HEALED_HITS: u8 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Brick {
    pub body: Body,
    pub cell: IVec2,
    pub kind: BrickKind,
    pub hits_left: u8,
    pub bonus: Option<Power>,
    /// When it was last hit or healed.
    pub changed_ms: u32,
}

impl Brick {
    pub(crate) fn new(cell: IVec2, kind: BrickKind, bonus: Option<Power>) -> Self {
        Self { body: Self::body_at(cell), cell, kind, hits_left: kind.hits, bonus, changed_ms: 0 }
    }

    /// The grid starts one cell in, past the walls.
    pub(crate) fn body_at(cell: IVec2) -> Body {
        Body { center: (cell.as_dvec2() + 1.5) * CELL, half: CELL / 2.0 }
    }
}

/// A broken brick is taken out, so it can be neither drawn nor hit.
#[derive(Clone)]
pub(crate) struct Bricks {
    cells: Vec<Option<Brick>>,
    breakable: usize,
}

fn index(cell: IVec2) -> Option<usize> {
    let inside = cell.min_element() >= 0 && cell.x < COLUMNS as i32 && cell.y < ROWS as i32;
    inside.then(|| cell.y as usize * COLUMNS + cell.x as usize)
}

fn cells_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
}

/// All of the grid, in reading order.
pub(crate) fn cells() -> impl Iterator<Item = IVec2> {
    cells_between(IVec2::ZERO, ivec2(COLUMNS as i32, ROWS as i32) - 1)
}

/// The cells of the grid around `cell`.
pub(crate) fn neighbours(cell: IVec2) -> impl Iterator<Item = IVec2> {
    cells_between(cell - 1, cell + 1).filter(move |&other| other != cell && index(other).is_some())
}

impl Default for Bricks {
    fn default() -> Self {
        Self { cells: vec![None; ROWS * COLUMNS], breakable: 0 }
    }
}

impl Bricks {
    pub(crate) fn of(level: &Level) -> Self {
        let mut bricks = Self::default();
        level.bricks().for_each(|(at, cell)| bricks.add(Brick::new(at, cell.kind, cell.bonus)));
        bricks
    }

    /// Puts a brick in an empty cell.
    pub(crate) fn add(&mut self, brick: Brick) {
        if let Some(slot @ None) = index(brick.cell).map(|index| &mut self.cells[index]) {
            *slot = Some(brick);
            self.breakable += usize::from(brick.kind.nature.is_breakable());
        }
    }

    pub(crate) fn remove(&mut self, cell: IVec2) -> Option<Brick> {
        let brick = self.cells[index(cell)?].take()?;
        self.breakable -= usize::from(brick.kind.nature.is_breakable());
        Some(brick)
    }

    pub(crate) fn get(&self, cell: IVec2) -> Option<&Brick> {
        self.cells[index(cell)?].as_ref()
    }

    pub(crate) fn get_mut(&mut self, cell: IVec2) -> Option<&mut Brick> {
        self.cells[index(cell)?].as_mut()
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Brick> {
        self.cells.iter().flatten()
    }

    pub(crate) fn breakable(&self) -> usize {
        self.breakable
    }

    /// The bricks that `body` might touch as it moves by `motion`.
    pub(crate) fn near(&self, body: Body, motion: Vec2) -> impl Iterator<Item = &Brick> {
        let reach = Rect::around(body.center, body.half + motion.abs() + 1.0);
        let cell_at = |point: Vec2| (point / CELL).floor().as_ivec2() - 1;
        cells_between(cell_at(reach.min), cell_at(reach.max)).filter_map(|cell| self.get(cell))
    }

    /// Returns whether any brick healed.
    pub(crate) fn heal(&mut self, now_ms: u32) -> bool {
        let mut healed = false;
        for brick in self.cells.iter_mut().flatten().filter(|brick| brick.kind.nature == Nature::Healing) {
            if brick.hits_left < MOST_HEALED_HITS && now_ms - brick.changed_ms >= HEAL_MS {
                brick.hits_left += 1;
                brick.changed_ms = now_ms;
                healed = true;
            }
        }
        healed
    }
}
