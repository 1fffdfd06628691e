//! Working space for searches, kept from one to the next so that none allocates or clears the whole map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::target_index::FoundTarget;
use crate::gaia::rules::map::grid::{Cell, Grid, STEPS, Step};
use crate::gaia::rules::ties::TieBreaker;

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

/// A*'s candidates, the most promising first, and equal ones in a random order.
///
/// Each is packed into two numbers: its priority, and its cell with the step to it.
#[derive(Default)]
pub(crate) struct OpenSet {
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    ties: TieBreaker,
}

impl OpenSet {
    const TIE_BITS: u32 = 26;
    const TO_GO_BITS: u32 = 14;
    const ESTIMATE_SHIFT: u32 = Self::TIE_BITS + Self::TO_GO_BITS;

    pub(crate) fn reset(&mut self, ties: TieBreaker) {
        self.heap.clear();
        self.ties = ties;
    }

    pub(crate) fn push(&mut self, Candidate { estimate, to_go, cell, via }: Candidate) {
        let place = cell.0 << VIA_BITS | via_code(via);
        let tie_rank = self.ties.rank(place) % (1 << Self::TIE_BITS);
        let priority = u64::from(estimate) << Self::ESTIMATE_SHIFT | u64::from(to_go) << Self::TIE_BITS | tie_rank;
        self.heap.push(Reverse((priority, place)));
    }

    pub(crate) fn best_estimate(&self) -> Option<u32> {
        self.heap.peek().map(|Reverse((priority, _))| (priority >> Self::ESTIMATE_SHIFT) as u32)
    }

    pub(crate) fn pop(&mut self) -> Option<Candidate> {
        self.heap.pop().map(|Reverse((priority, place))| Candidate {
            estimate: (priority >> Self::ESTIMATE_SHIFT) as u32,
            to_go: (priority >> Self::TIE_BITS) as u32 % (1 << Self::TO_GO_BITS),
            cell: Cell(place >> VIA_BITS),
            via: via_of(place),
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
