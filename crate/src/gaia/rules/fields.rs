//! How far every cell is from a goal that walkers share, such as a depot, so that none of them need search the map.
//!
//! The distances go through walkers and round everything else. They are exact whenever they are read, so they follow
//! from the world alone; catching up with a change costs only the cells whose distance it alters.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Cell, Footing, Grid, Step, Way};
use super::index::Index;
use super::language::Subject;

/// For a cell that is taken, or that has no way to a goal. It leaves room to add a step.
const CUT_OFF: u32 = u32::MAX - 1;
/// With more than one change for so many cells, it is quicker to start afresh.
const CELLS_PER_CHANGE: usize = 8;
/// Among equally short ways all choose alike. They then queue in a few lines, which leaves room for those who come away.
const PREFERRED: [Step; 4] = [Step::North, Step::West, Step::East, Step::South];

/// What the distances follow from.
#[derive(Clone, Copy)]
pub(crate) struct Map<'a> {
    pub grid: Grid,
    pub footing: &'a [Footing],
    pub index: &'a Index,
    pub goal: Subject,
}

impl Map<'_> {
    fn is_passable(self, cell: Cell) -> bool {
        matches!(self.footing[cell.index()], Footing::Free | Footing::Walker)
    }
}

#[derive(Default)]
pub(crate) struct Field {
    /// For each cell, counting the step onto the goal. Empty until someone sets out.
    steps: Vec<u32>,
    /// Where something other than a walker has come or gone since `steps` was exact.
    changed: Vec<Cell>,
}

impl Field {
    pub(crate) fn note_change(&mut self, cell: Cell) {
        if self.changed.len() < self.steps.len() / CELLS_PER_CHANGE {
            self.changed.push(cell);
        } else {
            self.steps.clear();
            self.changed.clear();
        }
    }

    pub(crate) fn catch_up(&mut self, map: Map) {
        if self.steps.is_empty() {
            self.steps.resize(map.grid.len(), CUT_OFF);
            self.changed.extend(map.index.all(map.goal));
        }
        if !self.changed.is_empty() {
            self.forget_lost_ways(map);
            self.spread(map);
        }
    }

    /// A cell's distance, if those of its neighbours are right.
    fn implied_steps(&self, map: Map, cell: Cell) -> u32 {
        if map.is_passable(cell) {
            map.grid.neighbours(cell).iter().fold(CUT_OFF, |least, side| least.min(self.steps[side.index()] + 1))
        } else if map.index.has(map.goal, cell) {
            0
        } else {
            CUT_OFF
        }
    }

    /// Cuts off every cell whose distance has become too short, and counts it as changed.
    fn forget_lost_ways(&mut self, map: Map) {
        let mut checked = 0;
        while let Some(&cell) = self.changed.get(checked) {
            checked += 1;
            let steps = self.steps[cell.index()];
            if steps < self.implied_steps(map, cell) {
                self.steps[cell.index()] = CUT_OFF;
                let sides = map.grid.neighbours(cell);
                self.changed.extend(sides.into_iter().filter(|side| self.steps[side.index()] == steps + 1));
            }
        }
    }

    /// Shortens distances outwards from the changed cells, the nearest to a goal first.
    fn spread(&mut self, map: Map) {
        let mut starts = BinaryHeap::new();
        for cell in std::mem::take(&mut self.changed) {
            let steps = self.implied_steps(map, cell);
            if steps < self.steps[cell.index()] {
                starts.push(Reverse(u64::from(steps) << Cell::BITS | u64::from(cell.0)));
            }
        }
        let steps_of = |&Reverse(start): &Reverse<u64>| (start >> Cell::BITS) as u32;
        let (mut front, mut next_front, mut steps) = (Vec::new(), Vec::new(), 0);
        loop {
            steps = match starts.peek() {
                _ if !front.is_empty() => steps + 1,
                Some(start) => steps_of(start),
                None => return,
            };
            let mut reach = |cell: Cell, is_start: bool| {
                if steps < self.steps[cell.index()] && (is_start || map.is_passable(cell)) {
                    self.steps[cell.index()] = steps;
                    next_front.push(cell);
                }
            };
            while let Some(&Reverse(start)) = starts.peek().filter(|start| steps_of(start) == steps) {
                starts.pop();
                reach(Cell::from_low_bits(start), true);
            }
            for cell in front.drain(..) {
                map.grid.neighbours(cell).into_iter().for_each(|side| reach(side, false));
            }
            std::mem::swap(&mut front, &mut next_front);
        }
    }

    /// To the nearest goal, counting the step onto it.
    pub(crate) fn steps_from(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[cell.index()]).filter(|&steps| steps != CUT_OFF)
    }

    /// A shortest way to the nearest goal. It ends beside it.
    pub(crate) fn way_from(&self, grid: Grid, start: Cell) -> Option<Way> {
        let length = self.steps_from(start)?;
        let (mut cell, mut route) = (start, Vec::with_capacity(length as usize));
        for steps_left in (0..length).rev() {
            let step = PREFERRED.into_iter().find(|&step| self.steps[grid.step(cell, step).index()] == steps_left)?;
            cell = grid.step(cell, step);
            route.push(step);
        }
        route.pop();
        route.reverse();
        Some(Way { target: cell, route })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;
    use crate::gaia::rules::entity::Id;

    /// The slow and plain way: every cell takes its best neighbour's distance, until none changes.
    fn relaxed(map: Map) -> Vec<Option<u32>> {
        let mut steps = vec![None; map.grid.len()];
        map.index.all(map.goal).for_each(|goal| steps[goal.index()] = Some(0));
        loop {
            let before = steps.clone();
            for cell in map.grid.cells().filter(|&cell| map.is_passable(cell)) {
                let sides = map.grid.neighbours(cell);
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
            let (grid, mut random) = (Grid::new(19, 9).unwrap(), Random::new(seed, "test", 0));
            let cells: Vec<_> = grid.cells().collect();
            let (mut footing, mut index) = (vec![Footing::Wall; grid.len()], Index::new(grid, [true].into_iter()));
            cells.iter().for_each(|cell| footing[cell.index()] = Footing::Free);
            let mut field = Field::default();
            for _ in 0..100 {
                for _ in 0..=random.below(most_at_once) {
                    let cell = random.pick(&cells);
                    if index.has(Subject(0), cell) {
                        index.remove(Subject(0), cell);
                    }
                    footing[cell.index()] = match random.below(100) {
                        0 | 1 => {
                            index.add(Subject(0), cell, Id::default());
                            Footing::Wall
                        }
                        roll if roll < blocked_percent => random.pick(&[Footing::Thing, Footing::Wall]),
                        _ => random.pick(&[Footing::Free, Footing::Walker]),
                    };
                    field.note_change(cell);
                }
                let map = Map { grid, footing: &footing, index: &index, goal: Subject(0) };
                field.catch_up(map);
                let expected = relaxed(map);
                for &cell in &cells {
                    prop_assert_eq!(field.steps_from(cell), expected[cell.index()]);
                }
            }
        }
    }
}
