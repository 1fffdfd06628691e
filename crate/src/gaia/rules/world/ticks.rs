//! Begins and ends a world's ticks, and wakes its cells for them.

use fixedbitset::FixedBitSet;

use super::World;
use super::tick_state::LastValues;
use crate::gaia::rules::kinds::rulebook::Kind;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::neighbourhood;

/// A tick can't be cut into frames, so one that might take over a second or so is left out.
pub(crate) const MOST_LOOKS_IN_A_TICK: u64 = 150_000_000;

impl World {
    pub(crate) fn generation_ms(&self) -> Option<u32> {
        self.rulebook.settings.generation_ms
    }

    pub(crate) fn next_tick_ms(&self) -> Option<u64> {
        self.rulebook.tick_ms().map(|tick_ms| (self.now_ms + 1).next_multiple_of(tick_ms.into()))
    }

    /// The kinds whose rules a tick follows, each with the number of cells that it has.
    fn ticking_kinds(&self) -> impl Iterator<Item = (&Kind, usize)> {
        let empty_cells = self.grid.size.element_product() as usize - self.entities.len();
        let of_entities = self.kinds().iter().zip(self.counts().iter().copied());
        let of_empty_cells = self.rulebook.empty_cell.map(|kind| (&self.kinds()[kind], empty_cells));
        of_entities.filter(|&(_, count)| count > 0 && self.generation_ms().is_some()).chain(of_empty_cells)
    }

    pub(crate) fn is_too_large_to_tick(&self) -> bool {
        self.ticking_kinds().map(|(kind, count)| kind.behavior.looks * count as u64).sum::<u64>() > MOST_LOOKS_IN_A_TICK
    }

    /// Moves the clock to a tick, before any timer that falls due with it. Returns the cells to give a turn, in order.
    pub(crate) fn begin_tick(&mut self, tick_ms: u64) -> Vec<Cell> {
        self.now_ms = tick_ms;
        self.spread_scents();
        if self.ticking_kinds().next().is_none() || self.is_too_large_to_tick() {
            return Vec::new();
        }
        self.keep_last_state();
        if self.ticking_kinds().any(|(kind, _)| kind.behavior.disturbs_others) {
            self.ticks.wake_all();
        }
        let mut cells: Vec<_> = match self.ticks.awake.replace(FixedBitSet::with_capacity(self.grid.len())) {
            Some(awake) => awake.ones().map(|index| Cell(index as u32)).collect(),
            None => self.grid.cells().collect(),
        };
        // Of two that want one cell, the first gets it, so no place on the map may come first.
        if self.ticking_kinds().any(|(kind, _)| kind.behavior.reaches_out) {
            let ties = self.lasting_ties().vary(tick_ms);
            cells.sort_by_cached_key(|cell| ties.rank(cell.0));
        }
        cells
    }

    fn keep_last_state(&mut self) {
        let is_read = self.ticking_kinds().any(|(kind, _)| kind.behavior.reads_others);
        let last = &mut self.ticks.last_state;
        last.cell_kinds.clone_from(&self.cell_kinds);
        last.occupants.clone_from(&self.occupants);
        last.populations.clone_from(&self.indexes.populations);
        last.scents.clone_from(&self.scents);
        last.values.clear();
        if is_read {
            last.values.extend(self.entities.iter().map(|(id, entity)| {
                (id, LastValues { kind: entity.kind, heading: entity.state.heading, counters: entity.state.counters })
            }));
        }
        self.ticks.is_under_way = true;
    }

    pub(crate) fn end_tick(&mut self) {
        self.ticks.is_under_way = false;
    }

    pub(crate) fn wake(&mut self, cell: Cell) {
        if let Some(awake) = &mut self.ticks.awake {
            awake.insert(cell.index());
        }
    }

    /// Call when a cell has gained or lost its entity.
    pub(super) fn wake_around(&mut self, cell: Cell) {
        if self.ticks.awake.is_some() {
            self.wake(cell);
            for &offset in neighbourhood::nearest(8) {
                self.wake(self.beside(cell, offset));
            }
        }
    }
}
