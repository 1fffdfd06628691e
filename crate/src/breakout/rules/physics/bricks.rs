//! The wall of bricks, and what each does when hit or left alone.

use super::body::Body;
use super::dimensions::Dimensions;
use crate::breakout::rules::levels::kinds::{Behavior, Bonus, BrickKind};
use crate::breakout::rules::levels::level::{COLUMNS, Cell, Level, ROWS, cell_index, positions_between};
use crate::engine::geometry::{IVec2, Rect, Vec2};

const HEAL_MS: u32 = 4000;
pub(crate) const MOST_HEALED_HITS: u16 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Brick {
    pub body: Body,
    pub cell: IVec2,
    pub kind: BrickKind,
    pub hits_left: u16,
    pub bonus: Option<Bonus>,
    /// When the brick was last hit or healed.
    pub changed_ms: u32,
}

impl Brick {
    /// Only generated runs have armour. Each point absorbs a hit, a blast or a bolt, and deflects a blazing ball.
    pub(crate) fn armour(&self) -> u16 {
        if self.kind.behavior == Behavior::Plain { self.hits_left - 1 } else { 0 }
    }
}

/// A broken brick is taken out, so it can be neither drawn nor hit.
#[derive(Clone)]
pub(crate) struct Bricks {
    dimensions: &'static Dimensions,
    cells: Vec<Option<Brick>>,
    breakable_count: usize,
}

impl Bricks {
    pub(crate) fn none(dimensions: &'static Dimensions) -> Self {
        Self { dimensions, cells: vec![None; ROWS * COLUMNS], breakable_count: 0 }
    }

    pub(crate) fn of(level: &Level, dimensions: &'static Dimensions) -> Self {
        let mut bricks = Self::none(dimensions);
        for (position, cell) in level.bricks() {
            bricks.add(position, cell, cell.kind.hits.into());
        }
        bricks
    }

    /// Does nothing if the cell is taken, or outside the grid.
    pub(crate) fn add(&mut self, cell: IVec2, Cell { kind, bonus }: Cell, hits_left: u16) {
        if let Some(slot @ None) = cell_index(cell).map(|index| &mut self.cells[index]) {
            *slot = Some(Brick { body: self.dimensions.body_at(cell), cell, kind, hits_left, bonus, changed_ms: 0 });
            self.breakable_count += usize::from(kind.behavior.is_breakable());
        }
    }

    pub(crate) fn remove(&mut self, cell: IVec2) -> Option<Brick> {
        let brick = self.cells[cell_index(cell)?].take()?;
        self.breakable_count -= usize::from(brick.kind.behavior.is_breakable());
        Some(brick)
    }

    pub(crate) fn get(&self, cell: IVec2) -> Option<&Brick> {
        self.cells[cell_index(cell)?].as_ref()
    }

    pub(crate) fn get_mut(&mut self, cell: IVec2) -> Option<&mut Brick> {
        self.cells[cell_index(cell)?].as_mut()
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Brick> {
        self.cells.iter().flatten()
    }

    pub(crate) fn breakable_count(&self) -> usize {
        self.breakable_count
    }

    /// The bricks that `body` might touch as it moves by `motion`.
    pub(crate) fn near(&self, body: Body, motion: Vec2) -> impl Iterator<Item = &Brick> {
        let reach = Rect::around(body.center, body.half + motion.abs() + 1.0);
        positions_between(self.dimensions.cell_at(reach.min), self.dimensions.cell_at(reach.max))
            .filter_map(|cell| self.get(cell))
    }

    /// Returns whether any brick healed.
    pub(crate) fn heal(&mut self, now_ms: u32) -> bool {
        let mut healed = false;
        for brick in self.cells.iter_mut().flatten().filter(|brick| brick.kind.behavior == Behavior::Healing) {
            if brick.hits_left < MOST_HEALED_HITS && now_ms - brick.changed_ms >= HEAL_MS {
                brick.hits_left += 1;
                brick.changed_ms = now_ms;
                healed = true;
            }
        }
        healed
    }
}
