//! The queue of turns. A timer finds its entity by the cell. Timers that fall together
//! fire in a random order, which follows from the seed, their time and their cells, and so survives a save.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::ties::TieBreaker;

/// About 17 years: half of what a packed timer can hold.
pub(crate) const END_OF_TIME_MS: u64 = 1 << (63 - TIME_SHIFT);
const SLOT_MS: u64 = 4;
const SLOTS: u64 = 1024;
const CELL_SHIFT: u32 = 1;
const TIME_SHIFT: u32 = CELL_SHIFT + Cell::BITS;

#[derive(Clone, Copy)]
pub(crate) struct Timer {
    pub due_ms: u64,
    pub cell: Cell,
    /// The timer brings back a destroyed entity or the ground under paint, rather than giving the cell's entity a turn.
    pub is_return: bool,
}

/// A timer is packed into one number, which keeps a large world's queue small and quick.
impl Timer {
    fn pack(self) -> u64 {
        self.due_ms << TIME_SHIFT | u64::from(self.cell.0) << CELL_SHIFT | u64::from(self.is_return)
    }

    fn unpack(bits: u64) -> Self {
        Self { due_ms: bits >> TIME_SHIFT, cell: Cell::from_low_bits(bits >> CELL_SHIFT), is_return: bits & 1 == 1 }
    }
}

/// A timer whose slot has been opened. These sort in the order in which they fire.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    due_ms: u64,
    tie_rank: u64,
    packed: u64,
}

/// Only the timers of the next few milliseconds are kept in order. The rest wait in a ring of slots, by their times,
/// so that a turn costs the same however many others there are.
pub(crate) struct Timers {
    /// The timers that fall due before `opened_until_ms`, in order.
    soon: BinaryHeap<Reverse<Queued>>,
    ties: TieBreaker,
    /// Always a multiple of `SLOT_MS`.
    opened_until_ms: u64,
    /// A timer that is more than one turn of the ring away shares its slot with nearer ones.
    slots: Vec<Vec<u64>>,
}

fn slot_of(due_ms: u64) -> usize {
    (due_ms / SLOT_MS % SLOTS) as usize
}

impl Timers {
    pub(crate) fn new(now_ms: u64, ties: TieBreaker) -> Self {
        Self {
            soon: BinaryHeap::new(),
            ties,
            opened_until_ms: now_ms - now_ms % SLOT_MS,
            slots: vec![Vec::new(); SLOTS as usize],
        }
    }

    pub(crate) fn push(&mut self, timer: Timer) {
        let packed = timer.pack();
        if timer.due_ms < self.opened_until_ms {
            self.soon.push(Reverse(Queued { due_ms: timer.due_ms, tie_rank: self.ties.rank(packed), packed }));
        } else {
            self.slots[slot_of(timer.due_ms)].push(packed);
        }
    }

    /// If `soon` is empty, opens slots until it has timers or `end_ms` is reached. Returns whether that found any.
    pub(crate) fn open_next(&mut self, end_ms: u64) -> bool {
        let was_empty = self.soon.is_empty();
        while self.soon.is_empty() && self.opened_until_ms <= end_ms {
            let slot = std::mem::take(&mut self.slots[slot_of(self.opened_until_ms)]);
            self.opened_until_ms += SLOT_MS;
            for bits in slot {
                self.push(Timer::unpack(bits));
            }
        }
        was_empty && !self.soon.is_empty()
    }

    /// The cells of the timers whose slots have been opened.
    pub(crate) fn cells_due_soon(&self) -> impl Iterator<Item = Cell> {
        self.soon.iter().map(|Reverse(queued)| Timer::unpack(queued.packed).cell)
    }

    /// Looks only at the timers whose slots have been opened.
    pub(crate) fn next_due_ms(&self) -> Option<u64> {
        self.soon.peek().map(|Reverse(queued)| queued.due_ms)
    }

    pub(crate) fn pop(&mut self) -> Option<Timer> {
        self.soon.pop().map(|Reverse(queued)| Timer::unpack(queued.packed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::Random;

    #[test]
    fn timers_fire_in_order_however_far_off_they_were_set() {
        let ties = TieBreaker::new(1);
        let mut timers = Timers::new(1001, ties);
        let mut plain = BinaryHeap::new();
        let mut random = Random::new(1, "test", 0);
        for now_ms in (1001..60_000).step_by(7) {
            let longest_ms = random.pick(&[3, 300, 30_000]);
            let due_ms = now_ms + u64::from(random.below(longest_ms));
            let cell = Cell(random.below(5));
            let timer = Timer { due_ms, cell, is_return: false };
            timers.push(timer);
            plain.push(Reverse((due_ms, ties.rank(timer.pack()), cell.0)));
            while let Some(&Reverse((due_ms, _, cell))) = plain.peek().filter(|Reverse(first)| first.0 <= now_ms) {
                plain.pop();
                timers.open_next(now_ms);
                assert_eq!(timers.pop().map(|timer| (timer.due_ms, timer.cell.0)), Some((due_ms, cell)));
            }
        }
    }
}
