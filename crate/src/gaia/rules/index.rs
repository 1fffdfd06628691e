//! Where the things that walkers seek are, by square of the map, so that a search need look only nearby.

use super::entity::Id;
use super::grid::{Cell, Grid};
use super::language::Subject;
use crate::engine::geometry::{IVec2, ivec2};

const SQUARE: i32 = 16;

/// A goal, with what a search would otherwise have to look up.
#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    cell: Cell,
    place: IVec2,
}

/// A goal that a sweep has met.
pub(crate) struct Sighting {
    pub id: Id,
    pub cell: Cell,
    /// With nothing in the way.
    pub steps: u32,
}

/// The goals of one sort in one square.
struct Holding {
    square: IVec2,
    entries: Vec<Entry>,
}

/// The goals of one sort. Only squares that have some take room, and those can be gone through without the others.
struct Layer {
    holdings: Vec<Holding>,
    /// For each square, its number among the holdings.
    numbers: Vec<Option<u16>>,
}

/// The squares that a search has yet to look at: all that are `ring` or more out from the one that it began in.
pub(crate) struct Sweep {
    goal: Subject,
    from: IVec2,
    ring: i32,
    /// The fewest steps to any of their cells; None once there are no more.
    pub nearest: Option<u32>,
}

impl Sweep {
    pub(crate) fn new(goal: Subject, from: IVec2) -> Self {
        Self { goal, from, ring: 0, nearest: Some(0) }
    }
}

pub(crate) struct Index {
    grid: Grid,
    squares: IVec2,
    layers: Vec<Layer>,
}

impl Index {
    /// For each subject, whether it is to have a layer.
    pub(crate) fn new(grid: Grid, are_sought: impl Iterator<Item = bool>) -> Self {
        let squares = (grid.size + SQUARE - 1) / SQUARE;
        let layer = |is_sought| {
            let room = if is_sought { squares.element_product() as usize } else { 0 };
            Layer { holdings: Vec::new(), numbers: vec![None; room] }
        };
        Self { grid, squares, layers: are_sought.map(layer).collect() }
    }

    fn slot(&self, square: IVec2) -> usize {
        (square.y * self.squares.x + square.x) as usize
    }

    pub(crate) fn add(&mut self, goal: Subject, cell: Cell, id: Id) {
        let place = self.grid.position(cell);
        let slot = self.slot(place / SQUARE);
        let Layer { holdings, numbers } = &mut self.layers[goal.index()];
        let number = *numbers[slot].get_or_insert_with(|| {
            holdings.push(Holding { square: place / SQUARE, entries: Vec::new() });
            (holdings.len() - 1) as u16
        });
        holdings[usize::from(number)].entries.push(Entry { id, cell, place });
    }

    pub(crate) fn remove(&mut self, goal: Subject, cell: Cell) {
        let place = self.grid.position(cell);
        let (slot, layer) = (self.slot(place / SQUARE), &self.layers[goal.index()]);
        let Some((number, last)) = layer.numbers[slot].zip(layer.holdings.last()) else { return };
        let last_slot = self.slot(last.square);
        let Layer { holdings, numbers } = &mut self.layers[goal.index()];
        let entries = &mut holdings[usize::from(number)].entries;
        entries.retain(|entry| entry.cell != cell);
        if entries.is_empty() {
            holdings.swap_remove(number.into());
            numbers[last_slot] = Some(number);
            numbers[slot] = None;
        }
    }

    pub(crate) fn has_any(&self, goal: Subject) -> bool {
        !self.layers[goal.index()].holdings.is_empty()
    }

    pub(crate) fn has(&self, goal: Subject, cell: Cell) -> bool {
        let Layer { holdings, numbers } = &self.layers[goal.index()];
        let number = numbers[self.slot(self.grid.position(cell) / SQUARE)];
        number.is_some_and(|number| holdings[usize::from(number)].entries.iter().any(|entry| entry.cell == cell))
    }

    /// In an order that depends on the world's past.
    pub(crate) fn all(&self, goal: Subject) -> impl Iterator<Item = Cell> {
        self.layers[goal.index()].holdings.iter().flat_map(|holding| &holding.entries).map(|entry| entry.cell)
    }

    /// Adds the goals within `range` in the next ring of squares, or in all that are left where that is quicker.
    /// Returns the work that it took.
    pub(crate) fn widen(&self, sweep: &mut Sweep, range: u32, sightings: &mut Vec<Sighting>) -> u64 {
        let Sweep { goal, from, ring, .. } = *sweep;
        let (Layer { holdings, numbers }, home) = (&self.layers[goal.index()], from / SQUARE);
        let (mut squares_seen, mut goals_seen) = (0u64, 0);
        let mut look_in = |Holding { square, entries }: &Holding| {
            let corner = *square * SQUARE;
            if from.clamp(corner, corner + SQUARE - 1).manhattan_distance(from) <= range {
                goals_seen += entries.len() as u64;
                let sighting =
                    |&Entry { id, cell, place }| Sighting { id, cell, steps: place.manhattan_distance(from) };
                sightings.extend(entries.iter().map(sighting).filter(|sighting| sighting.steps <= range));
            }
        };
        // A ring has eight squares more than the one inside it.
        let takes_the_rest = holdings.len() <= 8 * ring as usize;
        if takes_the_rest {
            squares_seen += holdings.len() as u64;
            holdings.iter().filter(|holding| (holding.square - home).abs().max_element() >= ring).for_each(look_in);
        } else {
            for y in (home.y - ring).max(0)..=(home.y + ring).min(self.squares.y - 1) {
                let stride = if (y - home.y).abs() == ring { 1 } else { 2 * ring as usize };
                for x in (home.x - ring..=home.x + ring).step_by(stride).filter(|x| (0..self.squares.x).contains(x)) {
                    squares_seen += 1;
                    if let Some(number) = numbers[self.slot(ivec2(x, y))] {
                        look_in(&holdings[usize::from(number)]);
                    }
                }
            }
        }
        let inside = from % SQUARE;
        let to_edge = inside.min(SQUARE - 1 - inside).min_element();
        let has_more = !takes_the_rest && ring < home.max(self.squares - 1 - home).max_element();
        sweep.nearest = has_more.then_some((ring * SQUARE + to_edge + 1) as u32);
        sweep.ring += 1;
        goals_seen + squares_seen.div_ceil(2)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::random::Random;
    use crate::engine::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_sweep_meets_each_goal_in_range_once_and_none_sooner_than_it_said(seed: u64, goals in 0..80usize, range in 0..200u32) {
            let (grid, mut random) = (Grid::new(150, 100).unwrap(), Random::new(seed, "test", 0));
            let (mut index, mut cells) = (Index::new(grid, [true].into_iter()), grid.cells().collect::<Vec<_>>());
            random.shuffle(&mut cells);
            cells[..2 * goals].iter().for_each(|&cell| index.add(Subject(0), cell, Id::default()));
            cells[goals..2 * goals].iter().for_each(|&cell| index.remove(Subject(0), cell));
            let from = random.pick(&cells);
            let (mut sweep, mut met) = (Sweep::new(Subject(0), grid.position(from)), Vec::new());
            while let Some(nearest) = sweep.nearest {
                let mut sightings = Vec::new();
                index.widen(&mut sweep, range, &mut sightings);
                for Sighting { cell, steps, .. } in sightings {
                    prop_assert!(steps >= nearest && steps == grid.distance(from, cell));
                    met.push(cell);
                }
            }
            cells.truncate(goals);
            cells.retain(|&cell| grid.distance(from, cell) <= range);
            cells.sort_by_key(|cell| cell.0);
            met.sort_by_key(|cell| cell.0);
            prop_assert_eq!(met, cells);
        }
    }
}
