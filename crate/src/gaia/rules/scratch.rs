//! Working space for searches, kept from one to the next so that none allocates or clears the whole map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Cell, STEPS, Step};

/// A step, or none at a search's starting point, fits in this many bits.
const VIA_BITS: u32 = 3;

fn via_code(via: Option<Step>) -> u32 {
    via.map_or(STEPS.len() as u32, |step| step as u32)
}

fn via_of(code: u32) -> Option<Step> {
    STEPS.get(code as usize % (1 << VIA_BITS)).copied()
}

/// Which cells a search has reached, and by which step. Starting afresh costs nothing: old marks have an old stamp.
#[derive(Default)]
pub(crate) struct Marks {
    cells: Vec<u32>,
    stamp: u32,
}

impl Marks {
    pub(crate) fn reset(&mut self, len: usize) {
        if self.cells.len() != len || self.stamp > u32::MAX - (2 << VIA_BITS) {
            *self = Self { cells: vec![0; len], stamp: 0 };
        }
        self.stamp += 1 << VIA_BITS;
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.cells[cell.index()] >= self.stamp
    }

    /// Returns whether the cell is new.
    pub(crate) fn mark(&mut self, cell: Cell, via: Option<Step>) -> bool {
        let is_new = !self.has(cell);
        if is_new {
            self.cells[cell.index()] = self.stamp + via_code(via);
        }
        is_new
    }

    pub(crate) fn via(&self, cell: Cell) -> Option<Step> {
        via_of(self.cells[cell.index()])
    }
}

/// A cell that A* has yet to look at.
pub(crate) struct Lead {
    /// The steps so far, and `to_go`.
    pub estimate: u32,
    /// With nothing in the way.
    pub to_go: u32,
    pub cell: Cell,
    pub via: Option<Step>,
}

/// Leads, the most promising first. Each is kept as one number that sorts as its fields do.
#[derive(Default)]
pub(crate) struct Leads(BinaryHeap<Reverse<u64>>);

impl Leads {
    const TO_GO_SHIFT: u32 = VIA_BITS + Cell::BITS;
    const TO_GO_BITS: u32 = 14;
    const ESTIMATE_SHIFT: u32 = Self::TO_GO_SHIFT + Self::TO_GO_BITS;

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn push(&mut self, Lead { estimate, to_go, cell, via }: Lead) {
        let promise = u64::from(estimate) << Self::ESTIMATE_SHIFT | u64::from(to_go) << Self::TO_GO_SHIFT;
        self.0.push(Reverse(promise | u64::from(cell.0) << VIA_BITS | u64::from(via_code(via))));
    }

    pub(crate) fn best_estimate(&self) -> Option<u32> {
        self.0.peek().map(|Reverse(bits)| (bits >> Self::ESTIMATE_SHIFT) as u32)
    }

    pub(crate) fn pop(&mut self) -> Option<Lead> {
        self.0.pop().map(|Reverse(bits)| Lead {
            estimate: (bits >> Self::ESTIMATE_SHIFT) as u32,
            to_go: (bits >> Self::TO_GO_SHIFT) as u32 % (1 << Self::TO_GO_BITS),
            cell: Cell::from_low_bits(bits >> VIA_BITS),
            via: via_of(bits as u32),
        })
    }
}

#[derive(Default)]
pub(crate) struct Scratch {
    /// Cells and squares looked at, ever. Only differences of it count.
    pub work: u64,
    pub reached: Marks,
    pub flooded: Marks,
    pub queue: Vec<Cell>,
    pub leads: Leads,
}
