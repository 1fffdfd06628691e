//! A scent on the ground, which spreads and fades.

use super::grid::{Cell, Grid, Occupancy};

/// Below this a scent is gone. Smaller numbers would in the end be subnormal, which are slow to work with.
const FAINTEST: f32 = 1e-20;

/// How strong a scent is in each cell. Empty until any is left.
#[derive(Clone, Default)]
pub(crate) struct ScentMap(Vec<f32>);

impl ScentMap {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn at(&self, cell: Cell) -> f32 {
        self.0.get(cell.index()).copied().unwrap_or(0.0)
    }

    pub(crate) fn add(&mut self, grid: Grid, cell: Cell, amount: f32) {
        self.0.resize(grid.len(), 0.0);
        self.0[cell.index()] += amount;
    }

    /// Each cell gives the share `spread` to its four neighbours, and then loses the share `fade`. What would go into a
    /// wall or over the edge stays where it is. `neighbours` gives a cell's four.
    pub(crate) fn spread_and_fade(
        &mut self,
        [spread, fade]: [f32; 2],
        occupancy: &[Occupancy],
        neighbours: impl Fn(Cell) -> [Cell; 4],
    ) {
        let old = &self.0;
        let is_open = |cell: Cell| occupancy[cell.index()] != Occupancy::Wall;
        let next = |(cell, &own): (Cell, &f32)| {
            if !is_open(cell) {
                return 0.0;
            }
            let gain = |side: Cell| if is_open(side) { old[side.index()] - own } else { 0.0 };
            let [north, east, south, west] = neighbours(cell).map(gain);
            // Opposite sides are added first, so that rounding favours no direction.
            let strength = (own + spread / 4.0 * ((north + south) + (east + west))) * (1.0 - fade);
            if strength < FAINTEST { 0.0 } else { strength }
        };
        self.0 = (0..).map(Cell).zip(old).map(next).collect();
    }
}
