//! A world's scents.

use super::World;
use crate::gaia::rules::kinds::language::{ScentId, WHOLE};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::scent::ScentMap;

/// Scents take time in every tick, and room in a save, for every cell.
pub(crate) const MOST_SCENTED_CELLS: i32 = 512 * 512;

impl World {
    pub(crate) fn is_too_large_for_scents(&self) -> bool {
        !self.scents.is_empty() && self.grid.size.element_product() > MOST_SCENTED_CELLS
    }

    /// In the order of the rulebook's scents.
    pub(crate) fn scents(&self) -> &[ScentMap] {
        &self.scents
    }

    pub(crate) fn seen_scent(&self, scent: ScentId, cell: Cell) -> f32 {
        self.ticks.last_state().map_or(&self.scents, |last| &last.scents)[scent.0].at(cell)
    }

    pub(crate) fn leave_scent(&mut self, scent: ScentId, cell: Cell, amount: f32) {
        if !self.is_too_large_for_scents() {
            self.scents[scent.0].add(self.grid, cell, amount);
        }
    }

    pub(super) fn spread_scents(&mut self) {
        let mut maps = std::mem::take(&mut self.scents);
        for (map, scent) in maps.iter_mut().zip(&self.rulebook.settings.scents) {
            let shares = [scent.spread, scent.fade].map(|share| share as f32 / WHOLE as f32);
            map.spread_and_fade(shares, &self.occupancy, |cell| self.neighbours(cell));
        }
        self.scents = maps;
    }
}
