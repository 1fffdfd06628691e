//! The parts that walls cut the map into. A target in another part is never searched for.

use crate::gaia::rules::map::grid::{Cell, Grid, Occupancy};

#[derive(Default)]
pub(crate) struct Regions {
    /// For each cell, its run of open cells along the row; 0 for a wall.
    runs: Vec<u32>,
    /// For each run, the first run of its region.
    roots: Vec<u32>,
    pub is_fresh: bool,
}

/// The “find” of union-find, with path halving.
fn root(parents: &mut [u32], mut run: u32) -> u32 {
    while parents[run as usize] != run {
        parents[run as usize] = parents[parents[run as usize] as usize];
        run = parents[run as usize];
    }
    run
}

impl Regions {
    pub(crate) fn refresh(&mut self, grid: Grid, occupancy: &[Occupancy]) {
        if std::mem::replace(&mut self.is_fresh, true) {
            return;
        }
        let Self { runs, roots, .. } = self;
        runs.clear();
        runs.resize(occupancy.len(), 0);
        *roots = vec![0];
        let stride = grid.stride() as usize;
        for cell in (0..occupancy.len()).filter(|&cell| occupancy[cell] != Occupancy::Wall) {
            let starts_run = runs[cell - 1] == 0;
            if starts_run {
                roots.push(roots.len() as u32);
            }
            let run = roots.len() as u32 - 1;
            let above = runs[cell - stride];
            runs[cell] = run;
            if above != 0 && (starts_run || runs[cell - stride - 1] == 0) {
                let a = root(roots, run);
                let b = root(roots, above);
                roots[a.max(b) as usize] = a.min(b);
            }
        }
        for run in 0..roots.len() {
            roots[run] = roots[roots[run] as usize];
        }
    }

    pub(crate) fn are_joined(&self, a: Cell, b: Cell) -> bool {
        self.roots[self.runs[a.index()] as usize] == self.roots[self.runs[b.index()] as usize]
    }
}
