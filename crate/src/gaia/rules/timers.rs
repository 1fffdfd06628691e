//! The queue of turns. An entity moves only on its own turn, so its cell finds it, and timers that fall together
//! always fire in the order of their cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::Cell;

/// About 17 years: half of what a packed timer can hold.
pub(crate) const END_OF_TIME_MS: u64 = 1 << (63 - TIME_SHIFT);
const CELL_SHIFT: u32 = 1;
const TIME_SHIFT: u32 = CELL_SHIFT + Cell::BITS;

#[derive(Clone, Copy)]
pub(crate) struct Timer {
    pub due_ms: u64,
    pub cell: Cell,
    /// It brings a lost source back, rather than giving the cell's entity a turn.
    pub is_return: bool,
}

/// One number that sorts as the fields do keeps the queue of a large world small and quick.
impl Timer {
    fn pack(self) -> u64 {
        self.due_ms << TIME_SHIFT | u64::from(self.cell.0) << CELL_SHIFT | u64::from(self.is_return)
    }

    fn unpack(bits: u64) -> Self {
        Self { due_ms: bits >> TIME_SHIFT, cell: Cell::from_low_bits(bits >> CELL_SHIFT), is_return: bits & 1 == 1 }
    }
}

#[derive(Default)]
pub(crate) struct Timers(BinaryHeap<Reverse<u64>>);

impl Timers {
    pub(crate) fn push(&mut self, timer: Timer) {
        self.0.push(Reverse(timer.pack()));
    }

    pub(crate) fn next_due_ms(&self) -> Option<u64> {
        self.0.peek().map(|&Reverse(bits)| Timer::unpack(bits).due_ms)
    }

    pub(crate) fn pop(&mut self) -> Option<Timer> {
        self.0.pop().map(|Reverse(bits)| Timer::unpack(bits))
    }
}
