//! How far every cell is from a target that walkers share, such as a depot, so that none of them need search the map.
//!
//! The distances go through walkers and round everything else. They are exact whenever they are read, so they follow
//! from the world alone. Catching up with a change costs only the cells whose distance it alters.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::target_index::TargetIndex;
use crate::gaia::rules::kinds::language::Subject;
use crate::gaia::rules::map::grid::{Cell, Grid, Occupancy, Path, STEPS, Step};
use crate::gaia::rules::ties::TieBreaker;

/// The distance of a cell that is taken or has no path to a target. Adding one step to it can't overflow.
const CUT_OFF: u32 = u32::MAX - 1;
/// With more than one change for this many cells, it is quicker to start afresh.
const CELLS_PER_CHANGE: usize = 8;

/// The parts of the world that the distances depend on.
#[derive(Clone, Copy)]
pub(crate) struct Inputs<'a> {
    pub grid: Grid,
    pub occupancy: &'a [Occupancy],
    pub index: &'a TargetIndex,
    pub subject: Subject,
}

impl Inputs<'_> {
    fn is_passable(self, cell: Cell) -> bool {
        matches!(self.occupancy[cell.index()], Occupancy::Free | Occupancy::Walker)
    }
}

#[derive(Default)]
pub(crate) struct DistanceMap {
    /// Each cell's distance, counting the step onto the target. Empty until a walker first needs it.
    steps: Vec<u32>,
    /// The cells where something other than a walker has come or gone since `steps` was exact.
    changed: Vec<Cell>,
}

impl DistanceMap {
    pub(crate) fn note_change(&mut self, cell: Cell) {
        if self.changed.len() < self.steps.len() / CELLS_PER_CHANGE {
            self.changed.push(cell);
        } else {
            self.steps.clear();
            self.changed.clear();
        }
    }

    pub(crate) fn catch_up(&mut self, inputs: Inputs) {
        if self.steps.is_empty() {
            self.steps.resize(inputs.grid.len(), CUT_OFF);
            self.changed.extend(inputs.index.all(inputs.subject));
        }
        if !self.changed.is_empty() {
            self.cut_off_stale_cells(inputs);
            self.spread(inputs);
        }
    }

    /// A cell's distance, if those of its neighbours are right.
    fn implied_steps(&self, inputs: Inputs, cell: Cell) -> u32 {
        if inputs.is_passable(cell) {
            inputs.grid.neighbours(cell).iter().fold(CUT_OFF, |least, side| least.min(self.steps[side.index()] + 1))
        } else if inputs.index.has(inputs.subject, cell) {
            0
        } else {
            CUT_OFF
        }
    }

    /// Cuts off every cell whose distance has become too short, and counts it as changed.
    fn cut_off_stale_cells(&mut self, inputs: Inputs) {
        let mut checked = 0;
        while let Some(&cell) = self.changed.get(checked) {
            checked += 1;
            let steps = self.steps[cell.index()];
            if steps < self.implied_steps(inputs, cell) {
                self.steps[cell.index()] = CUT_OFF;
                let sides = inputs.grid.neighbours(cell);
                self.changed.extend(sides.into_iter().filter(|side| self.steps[side.index()] == steps + 1));
            }
        }
    }

    /// Shortens distances outwards from the changed cells, beginning with those nearest to a target.
    fn spread(&mut self, inputs: Inputs) {
        let mut starts = BinaryHeap::new();
        for cell in std::mem::take(&mut self.changed) {
            let steps = self.implied_steps(inputs, cell);
            if steps < self.steps[cell.index()] {
                starts.push(Reverse(u64::from(steps) << Cell::BITS | u64::from(cell.0)));
            }
        }
        let steps_of = |&Reverse(start): &Reverse<u64>| (start >> Cell::BITS) as u32;
        let mut front = Vec::new();
        let mut next_front = Vec::new();
        let mut steps = 0;
        loop {
            steps = match starts.peek() {
                _ if !front.is_empty() => steps + 1,
                Some(start) => steps_of(start),
                None => return,
            };
            let mut reach = |cell: Cell, is_start: bool| {
                if steps < self.steps[cell.index()] && (is_start || inputs.is_passable(cell)) {
                    self.steps[cell.index()] = steps;
                    next_front.push(cell);
                }
            };
            while let Some(&Reverse(start)) = starts.peek().filter(|start| steps_of(start) == steps) {
                starts.pop();
                reach(Cell::from_low_bits(start), true);
            }
            for cell in front.drain(..) {
                for side in inputs.grid.neighbours(cell) {
                    reach(side, false);
                }
            }
            std::mem::swap(&mut front, &mut next_front);
        }
    }

    /// The distance to the nearest target, counting the step onto it.
    pub(crate) fn steps_from(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[cell.index()]).filter(|&steps| steps != CUT_OFF)
    }

    /// A shortest path to the nearest target, which ends beside that target.
    ///
    /// Given the same `ties`, all walkers leave a cell by the same one of equally good steps. They then queue in a few
    /// lines, which leaves room for those that return.
    pub(crate) fn path_from(&self, grid: Grid, start: Cell, ties: TieBreaker) -> Option<Path> {
        let length = self.steps_from(start)?;
        let mut cell = start;
        let mut route = Vec::with_capacity(length as usize);
        for steps_left in (0..length).rev() {
            let is_on_the_way = |&step: &Step| self.steps[grid.step(cell, step).index()] == steps_left;
            let step = ties.vary(cell.0).first_step(STEPS.into_iter().filter(is_on_the_way))?;
            cell = grid.step(cell, step);
            route.push(step);
        }
        route.pop();
        route.reverse();
        Some(Path { target: cell, route })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;
    use crate::gaia::rules::entity::Id;

    /// Works the distances out naively: every cell takes its best neighbour's distance, until none changes.
    fn relaxed(inputs: Inputs) -> Vec<Option<u32>> {
        let mut steps = vec![None; inputs.grid.len()];
        for target in inputs.index.all(inputs.subject) {
            steps[target.index()] = Some(0);
        }
        loop {
            let before = steps.clone();
            for cell in inputs.grid.cells().filter(|&cell| inputs.is_passable(cell)) {
                let sides = inputs.grid.neighbours(cell);
                steps[cell.index()] = sides.iter().filter_map(|side| Some(steps[side.index()]? + 1)).min();
            }
            if steps == before {
                return steps;
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_distances_are_exact_after_any_changes(seed: u64, blocked_percent in 0..50u32, most_at_once in 1..40u32) {
            let grid = Grid::new(19, 9).unwrap();
            let mut random = Random::new(seed, "test", 0);
            let cells: Vec<_> = grid.cells().collect();
            let mut occupancy = vec![Occupancy::Wall; grid.len()];
            let mut index = TargetIndex::new(grid, [true].into_iter());
            for cell in cells.iter() {
                occupancy[cell.index()] = Occupancy::Free;
            }
            let mut distance_map = DistanceMap::default();
            for _ in 0..100 {
                for _ in 0..=random.below(most_at_once) {
                    let cell = random.pick(&cells);
                    if index.has(Subject(0), cell) {
                        index.remove(Subject(0), cell);
                    }
                    occupancy[cell.index()] = match random.below(100) {
                        0 | 1 => {
                            index.add(Subject(0), cell, Id::default());
                            Occupancy::Wall
                        }
                        roll if roll < blocked_percent => random.pick(&[Occupancy::Thing, Occupancy::Wall]),
                        _ => random.pick(&[Occupancy::Free, Occupancy::Walker]),
                    };
                    distance_map.note_change(cell);
                }
                let inputs = Inputs { grid, occupancy: &occupancy, index: &index, subject: Subject(0) };
                distance_map.catch_up(inputs);
                let expected = relaxed(inputs);
                for &cell in &cells {
                    prop_assert_eq!(distance_map.steps_from(cell), expected[cell.index()]);
                }
            }
        }
    }
}
