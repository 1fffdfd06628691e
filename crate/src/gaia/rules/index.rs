//! Where the things that walkers seek are, by square of the map, so that a search need look only nearby.

use super::cast::Role;
use super::entity::Errand;
use super::grid::{Cell, Grid};
use crate::engine::geometry::IVec2;

const SQUARE: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Resource,
    Wood,
    Depot,
    Source,
    Stump,
}

const GOALS: usize = 5;

impl Goal {
    /// The list that an entity of this role is in.
    pub(crate) fn met_by(role: Role) -> Option<Goal> {
        use Role::*;
        match role {
            Resource => Some(Goal::Resource),
            Tree | Sapling => Some(Goal::Wood),
            Depot => Some(Goal::Depot),
            Source => Some(Goal::Source),
            Stump => Some(Goal::Stump),
            Gatherer | Wanderer | Obstacle | Player | Wrecker | Quake | Planter | Mushroom | Rubble | Adventurer
            | Gorgon | Statue => None,
        }
    }

    pub(crate) fn of(errand: Errand) -> Goal {
        match errand {
            Errand::Gather => Goal::Resource,
            Errand::Chop => Goal::Wood,
            Errand::Deliver => Goal::Depot,
            Errand::Wreck | Errand::Wait => Goal::Source,
            Errand::Plant => Goal::Stump,
        }
    }
}

pub(crate) struct Index {
    grid: Grid,
    squares: IVec2,
    cells: [Vec<Vec<Cell>>; GOALS],
    counts: [usize; GOALS],
}

impl Index {
    pub(crate) fn new(grid: Grid) -> Self {
        let squares = (grid.size + SQUARE - 1) / SQUARE;
        Self {
            grid,
            squares,
            cells: std::array::from_fn(|_| vec![Vec::new(); squares.element_product() as usize]),
            counts: [0; GOALS],
        }
    }

    fn list(&mut self, goal: Goal, cell: Cell) -> &mut Vec<Cell> {
        let square = self.grid.position(cell) / SQUARE;
        &mut self.cells[goal as usize][(square.y * self.squares.x + square.x) as usize]
    }

    pub(crate) fn add(&mut self, goal: Goal, cell: Cell) {
        self.counts[goal as usize] += 1;
        self.list(goal, cell).push(cell);
    }

    pub(crate) fn remove(&mut self, goal: Goal, cell: Cell) {
        self.counts[goal as usize] -= 1;
        self.list(goal, cell).retain(|&other| other != cell);
    }

    pub(crate) fn count(&self, goal: Goal) -> usize {
        self.counts[goal as usize]
    }

    /// The fewest steps from `at` to any cell in the ring of squares so many out; None where it is off the map.
    pub(crate) fn ring_distance(&self, at: IVec2, ring: i32) -> Option<u32> {
        let (home, inside) = (at / SQUARE, at % SQUARE);
        let to_edge = inside.min(SQUARE - 1 - inside).min_element();
        (ring <= home.max(self.squares - 1 - home).max_element())
            .then(|| ((ring - 1) * SQUARE + to_edge + 1).max(0) as u32)
    }

    /// Visits the goals in that ring, and returns how many squares it looked at.
    pub(crate) fn visit_ring(&self, goal: Goal, at: IVec2, ring: i32, mut visit: impl FnMut(Cell)) -> u64 {
        let (home, mut looked) = (at / SQUARE, 0);
        for y in (home.y - ring).max(0)..=(home.y + ring).min(self.squares.y - 1) {
            let stride = if (y - home.y).abs() == ring { 1 } else { 2 * ring as usize };
            for x in (home.x - ring..=home.x + ring).step_by(stride).filter(|x| (0..self.squares.x).contains(x)) {
                self.cells[goal as usize][(y * self.squares.x + x) as usize].iter().copied().for_each(&mut visit);
                looked += 1;
            }
        }
        looked
    }
}
