//! The wall of bricks, and what each does when hit or left alone.

use super::body::Body;
use super::court::Court;
use super::kinds::{BrickKind, Nature, Power};
use super::level::{COLUMNS, Cell, Level, ROWS, index, places_between};
use crate::engine::geometry::{IVec2, Rect, Vec2};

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
    /// Of armour, which drawn runs put on plain bricks. Each takes a hit, a blast or a bolt, and turns a blazing ball.
    pub(crate) fn coats(&self) -> u8 {
        if self.kind.nature == Nature::Plain { self.hits_left - 1 } else { 0 }
    }
}

/// A broken brick is taken out, so it can be neither drawn nor hit.
#[derive(Clone)]
pub(crate) struct Bricks {
    court: &'static Court,
    cells: Vec<Option<Brick>>,
    breakable: usize,
}

impl Bricks {
    pub(crate) fn none(court: &'static Court) -> Self {
        Self { court, cells: vec![None; ROWS * COLUMNS], breakable: 0 }
    }

    pub(crate) fn of(level: &Level, court: &'static Court) -> Self {
        let mut bricks = Self::none(court);
        level.bricks().for_each(|(at, cell)| bricks.add(at, cell, cell.kind.hits));
        bricks
    }

    /// Puts a brick in an empty cell.
    pub(crate) fn add(&mut self, cell: IVec2, Cell { kind, bonus }: Cell, hits_left: u8) {
        if let Some(slot @ None) = index(cell).map(|index| &mut self.cells[index]) {
            *slot = Some(Brick { body: self.court.body_at(cell), cell, kind, hits_left, bonus, changed_ms: 0 });
            self.breakable += usize::from(kind.nature.is_breakable());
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
        places_between(self.court.cell_at(reach.min), self.court.cell_at(reach.max)).filter_map(|cell| self.get(cell))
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
