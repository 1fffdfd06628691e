//! Finds the target that is nearest by real distance, and the way to it, in one search.
//!
//! It is A* run backwards: from all the targets at once, towards the walker. Targets join ring by ring, just before
//! the search could need them, so a search costs what is near, whatever the size of the world.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::entity::{Errand, Id};
use super::grid::{Cell, Footing, STEPS, Step};
use super::world::World;
use crate::gaia::cast::Role;

/// Marks a cell as a starting point, in place of the step that leads from it.
pub const ORIGIN: u32 = 4;
/// A search this long begins to check whether the walker is simply shut in.
const SUSPICIOUS_WORK: u64 = 48;

/// Which cells a search has reached, and how. Starting afresh costs nothing: old marks have an old stamp.
#[derive(Default)]
pub struct Marks {
    cells: Vec<u32>,
    stamp: u32,
}

impl Marks {
    pub fn reset(&mut self, len: usize) {
        if self.cells.len() != len || self.stamp > u32::MAX - 16 {
            *self = Self { cells: vec![0; len], stamp: 0 };
        }
        self.stamp += 8;
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells[cell.index()] >= self.stamp
    }

    /// Returns whether the cell is new. `via` is a step, or `ORIGIN`.
    pub fn mark(&mut self, cell: Cell, via: u32) -> bool {
        let is_new = !self.has(cell);
        if is_new {
            self.cells[cell.index()] = self.stamp + via;
        }
        is_new
    }

    pub fn step_from(&self, cell: Cell) -> Option<Step> {
        STEPS.get((self.cells[cell.index()] - self.stamp) as usize).copied()
    }
}

#[derive(Default)]
pub struct Scratch {
    /// Cells and squares looked at, ever. Only differences of it count.
    pub work: u64,
    pub(super) reached: Marks,
    pub(super) flooded: Marks,
    pub(super) queue: Vec<Cell>,
    /// Estimated length, then the steps still to go, the cell, and how it was reached.
    open: BinaryHeap<Reverse<u64>>,
}

#[derive(Clone, Copy)]
pub struct Query {
    pub errand: Errand,
    /// The longest route wanted, counting the step onto the target.
    pub range: u32,
    /// Go round other walkers, not through them.
    pub avoids_walkers: bool,
    /// Consider targets that slower walkers have claimed.
    pub may_take_over: bool,
    /// Consider only targets whose own timers fall due before this.
    pub due_before_ms: Option<u64>,
}

pub struct Found {
    pub target: Cell,
    pub route: Vec<Step>,
}

impl World {
    /// Whether a walker so many steps from a target should go for it: it is unclaimed, or would clearly be reached first.
    pub(super) fn is_available(&self, id: Id, query: Query, target: Cell, steps: u32) -> bool {
        if query.due_before_ms.is_some_and(|before_ms| self.at(target).is_some_and(|target| target.due_ms >= before_ms))
        {
            return false;
        }
        let holder =
            query.errand.claim().and_then(|claim| Some(self.at(target)?.claims[claim])).filter(|&holder| holder != id);
        let Some(holder) = holder.and_then(|holder| self.entities.get(holder)) else { return true };
        let arrival = |steps: u32, period_ms: u32| u64::from(steps) * u64::from(period_ms);
        let theirs = arrival(holder.walk.route.len() as u32 + holder.walk.blocked, holder.period_ms);
        holder.walk.target != Some((query.errand, target))
            || (query.may_take_over && arrival(steps + 1, self.entities[id].period_ms) < theirs)
    }

    pub(super) fn search(&mut self, id: Id, query: Query) -> Option<Found> {
        if self.index.count(query.errand.goal()) == 0 {
            return None;
        }
        self.regions.refresh(self.grid, &self.footing);
        let mut scratch = std::mem::take(&mut self.scratch);
        let found = self.search_with(&mut scratch, id, query);
        self.scratch = scratch;
        found
    }

    fn search_with(&self, scratch: &mut Scratch, id: Id, query: Query) -> Option<Found> {
        let Scratch { work, reached, flooded, queue, open } = scratch;
        let (grid, start) = (self.grid, self.entities[id].cell);
        let (home, crushes) = (grid.position(start), self.role(&self.entities[id]) == Role::Wrecker);
        let is_passable = |cell: Cell| match self.footing[cell.index()] {
            Footing::Free => true,
            Footing::Walker => !query.avoids_walkers || cell == start,
            Footing::Resource => crushes,
            Footing::Thing | Footing::Wall => false,
        };
        let entry = |steps: u32, to_go: u32, cell: Cell, via: u32| {
            Reverse(u64::from(steps + to_go) << 40 | u64::from(to_go) << 26 | u64::from(cell.0) << 3 | u64::from(via))
        };
        reached.reset(grid.len());
        flooded.reset(grid.len());
        flooded.mark(start, ORIGIN);
        open.clear();
        queue.clear();
        queue.push(start);
        let (mut range, mut ring, mut expanded, mut flood_done) = (query.range, 0, 0, 0);

        loop {
            let best = open.peek().map_or(u32::MAX, |entry| (entry.0 >> 40) as u32);
            if self.index.ring_distance(home, ring).is_some_and(|nearest| nearest < best && nearest <= range) {
                let mut considered = 0;
                *work += self
                    .index
                    .visit_ring(query.errand.goal(), home, ring, |target| {
                        let to_go = grid.position(target).manhattan_distance(home);
                        considered += 1;
                        if to_go <= range && self.is_available(id, query, target, to_go) {
                            open.push(entry(0, to_go, target, ORIGIN));
                        }
                    })
                    .div_ceil(2);
                *work += considered;
                ring += 1;
                continue;
            }
            let Reverse(next) = open.pop().filter(|_| best <= range)?;
            let (to_go, cell, via) =
                ((next >> 26) as u32 & 0x3fff, Cell((next as u32 >> 3) & 0x7f_ffff), next as u32 & 7);
            *work += 1;
            let is_shut_in = flood_done == queue.len();
            let is_wanted = via == ORIGIN || !is_shut_in || flooded.has(cell);
            if !is_wanted || !reached.mark(cell, via) {
                continue;
            }
            if cell == start {
                return Some(self.trace(reached, start));
            }
            let at = grid.position(cell);
            for (step, side) in STEPS.into_iter().zip(grid.neighbours(cell)) {
                if is_passable(side) && !reached.has(side) && (via != ORIGIN || self.regions.are_joined(side, start)) {
                    open.push(entry(
                        best - to_go + 1,
                        (at + step.offset()).manhattan_distance(home),
                        side,
                        step.back() as u32,
                    ));
                }
            }

            // A flood from the walker keeps pace. If it runs dry, the search is held to the cells that it found.
            expanded += 1;
            if expanded > SUSPICIOUS_WORK && !is_shut_in {
                let sides = grid.neighbours(queue[flood_done]);
                queue.extend(sides.into_iter().filter(|&side| is_passable(side) && flooded.mark(side, ORIGIN)));
                flood_done += 1;
                if flood_done == queue.len() {
                    range = range.min(queue.len() as u32);
                }
            }
        }
    }

    fn trace(&self, reached: &Marks, start: Cell) -> Found {
        let (mut cell, mut route) = (start, Vec::new());
        while let Some(step) = reached.step_from(cell) {
            route.push(step);
            cell = self.grid.step(cell, step);
        }
        route.pop();
        route.reverse();
        Found { target: cell, route }
    }
}
