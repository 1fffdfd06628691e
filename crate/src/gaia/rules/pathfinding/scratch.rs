//! Working space for searches, kept from one to the next so that none allocates or clears the whole map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::target_index::FoundTarget;
use crate::gaia::rules::map::grid::{Cell, Grid, STEPS, Step};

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
    /// Indexed from the search's starting cell, wrapping round the map. Searches anywhere then use the same few
    /// entries, which stay in the processor's cache.
    cells: Vec<u32>,
    start: Cell,
    stamp: u32,
}

impl Marks {
    pub(crate) fn reset(&mut self, grid: Grid, start: Cell) {
        let len = grid.len();
        if self.cells.len() != len || self.stamp > u32::MAX - (2 << VIA_BITS) {
            *self = Self { cells: vec![0; len], start, stamp: 0 };
        }
        self.start = start;
        self.stamp += 1 << VIA_BITS;
    }

    fn slot(&self, cell: Cell) -> usize {
        let offset = cell.index().wrapping_sub(self.start.index());
        offset.min(offset.wrapping_add(self.cells.len()))
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.cells[self.slot(cell)] >= self.stamp
    }

    /// Returns whether the cell is new.
    pub(crate) fn mark(&mut self, cell: Cell, via: Option<Step>) -> bool {
        let is_new = !self.has(cell);
        if is_new {
            let slot = self.slot(cell);
            self.cells[slot] = self.stamp + via_code(via);
        }
        is_new
    }

    pub(crate) fn via(&self, cell: Cell) -> Option<Step> {
        via_of(self.cells[self.slot(cell)])
    }
}

/// A cell that A* has yet to look at.
pub(crate) struct Candidate {
    /// The steps so far, plus `to_go`.
    pub estimate: u32,
    /// The steps that remain, if nothing is in the way.
    pub to_go: u32,
    pub cell: Cell,
    pub via: Option<Step>,
}

/// A*'s candidates, the most promising first. Each is packed into one number that sorts as its fields do.
#[derive(Default)]
pub(crate) struct OpenSet(BinaryHeap<Reverse<u64>>);

impl OpenSet {
    const TO_GO_SHIFT: u32 = VIA_BITS + Cell::BITS;
    const TO_GO_BITS: u32 = 14;
    const ESTIMATE_SHIFT: u32 = Self::TO_GO_SHIFT + Self::TO_GO_BITS;

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn push(&mut self, Candidate { estimate, to_go, cell, via }: Candidate) {
        let priority = u64::from(estimate) << Self::ESTIMATE_SHIFT | u64::from(to_go) << Self::TO_GO_SHIFT;
        self.0.push(Reverse(priority | u64::from(cell.0) << VIA_BITS | u64::from(via_code(via))));
    }

    pub(crate) fn best_estimate(&self) -> Option<u32> {
        self.0.peek().map(|Reverse(bits)| (bits >> Self::ESTIMATE_SHIFT) as u32)
    }

    pub(crate) fn pop(&mut self) -> Option<Candidate> {
        self.0.pop().map(|Reverse(bits)| Candidate {
            estimate: (bits >> Self::ESTIMATE_SHIFT) as u32,
            to_go: (bits >> Self::TO_GO_SHIFT) as u32 % (1 << Self::TO_GO_BITS),
            cell: Cell::from_low_bits(bits >> VIA_BITS),
            via: via_of(bits as u32),
        })
    }
}

#[derive(Default)]
pub(crate) struct Scratch {
    /// A running total of the cells and squares looked at. Only differences between its values matter.
    pub work: u64,
    pub reached: Marks,
    pub flooded: Marks,
    pub queue: Vec<Cell>,
    pub open_set: OpenSet,
    pub found_targets: Vec<FoundTarget>,
}
