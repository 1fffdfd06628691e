//! Reads what the coming turns will read, for no result.
//!
//! Turns come in the order of time, and so jump about a world that is larger than the processor's nearest caches. Each
//! would wait for one fetch from memory after another. Fetches that are asked for together overlap, and cost little
//! more than one, so each loop here makes one link of that chain for all of the turns.

use std::hint::black_box;

use slotmap::SlotMap;

use super::entity::{Entity, Id};
use super::grid::{Footing, Grid};
use super::timers::Timers;

pub(crate) fn prefetch(
    timers: &Timers,
    grid: Grid,
    footing: &[Footing],
    occupants: &[Id],
    entities: &SlotMap<Id, Entity>,
) {
    for cell in timers.cells_due_soon() {
        let [north, _, south, _] = grid.neighbours(cell);
        for row in [north, cell, south] {
            black_box((footing[row.index()], occupants[row.index()]));
        }
    }
    let states = || timers.cells_due_soon().filter_map(|cell| Some(&entities.get(occupants[cell.index()])?.state));
    for state in states() {
        black_box((state.period_ms, state.last_stride, state.walk.rank, state.walk.order.is_some()));
    }
    for walk in states().map(|state| &state.walk) {
        black_box((walk.route.last().copied(), walk.target.map(|target| occupants[target.cell.index()])));
    }
}
