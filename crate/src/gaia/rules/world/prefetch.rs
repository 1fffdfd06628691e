//! Loads the data of the coming turns into the processor's cache.
//!
//! Turns come in time order, so they jump about a world that is larger than the nearest caches, and each would wait for
//! one memory fetch after another. Fetches that are asked for together overlap, so each loop here follows one link of
//! that chain for all of the turns at once.

use std::hint::black_box;

use slotmap::SlotMap;

use super::cell_kind::CellKind;
use super::timers::Timers;
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::map::grid::{Grid, Occupancy};

pub(crate) fn prefetch(
    timers: &Timers,
    grid: Grid,
    occupancy: &[Occupancy],
    occupants: &[Id],
    cell_kinds: &[CellKind],
    entities: &SlotMap<Id, Entity>,
) {
    for cell in timers.cells_due_soon() {
        let [north, _, south, _] = grid.neighbours(cell);
        for row in [north, cell, south] {
            black_box((occupancy[row.index()], occupants[row.index()], cell_kinds[row.index()]));
        }
    }
    let states = || timers.cells_due_soon().filter_map(|cell| Some(&entities.get(occupants[cell.index()])?.state));
    for state in states() {
        black_box((state.period_ms, state.last_step, state.walk.rank, state.walk.yield_request.is_some()));
    }
    for walk in states().map(|state| &state.walk) {
        black_box((walk.route.last().copied(), walk.target.map(|target| cell_kinds[target.cell.index()])));
    }
}
