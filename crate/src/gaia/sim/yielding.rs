//! What walkers do where there is no way round each other.
//!
//! The one with the lower rank backs off to the nearest cell that is off the other's route, passes the request to any
//! behind it, and waits until the other has gone by. One with no such cell is in a dead end: it takes the highest rank
//! and comes out first. Where there is no room to pass at all, a load is handed along.

use super::entity::{Entity, Id, Order, Walk};
use super::grid::{Cell, Footing, STEPS, Step};
use super::search::ORIGIN;
use super::world::World;
use crate::engine::random::mix;
use crate::gaia::cast::Role;

/// How far ahead a route is kept clear, and how many cells are looked at for a place to stand aside.
const LOOKAHEAD: usize = 400;
const LONGEST_QUEUE: usize = 64;
const ORDER_PERIODS: u64 = 6;

impl World {
    fn blocker(&self, walker: &Entity) -> Option<Id> {
        self.id_at(self.route_cells(walker).next()?)
    }

    /// Whether the walkers in front of this one wait, in the end, for this one.
    fn is_deadlocked(&self, id: Id) -> bool {
        let ahead = |other: &Id| self.blocker(&self.entities[*other]);
        std::iter::successors(ahead(&id), ahead).take(LONGEST_QUEUE).any(|other| other == id)
    }

    fn live_order(&self, walker: &Entity) -> Option<Order> {
        let is_under_way = |leader: &Entity| !leader.walk.route.is_empty() && leader.walk.order.is_none();
        walker
            .walk
            .order
            .filter(|order| self.now_ms <= order.until_ms && self.entities.get(order.leader).is_some_and(is_under_way))
    }

    /// `id` has found no way round `other`, who stands in its next cell.
    pub(super) fn ask_way(&mut self, id: Id, other: Id) {
        let (walker, in_the_way) = (&self.entities[id], &self.entities[other]);
        // Behind one who is only queueing, there is nothing to do but queue too.
        if in_the_way.walk.route.is_empty() || self.is_deadlocked(id) {
            self.give_order(other, Order { leader: id, rank: walker.walk.rank, until_ms: 0, pushed_from: None });
        }
    }

    fn give_order(&mut self, id: Id, order: Order) {
        let walker = &self.entities[id];
        let standing = |rank: i64, holder: Id| (rank, self.entities[holder].cell.0);
        let own = match self.live_order(walker) {
            Some(held) => Some(standing(held.rank, held.leader)),
            None => (!walker.walk.route.is_empty()).then(|| standing(walker.walk.rank, id)),
        };
        if own <= Some(standing(order.rank, order.leader)) {
            let until_ms = self.order_expiry_ms(id, order.leader);
            self.entities[id].walk = Walk { order: Some(Order { until_ms, ..order }), ..Walk::default() };
        }
    }

    fn order_expiry_ms(&self, id: Id, leader: Id) -> u64 {
        self.now_ms + ORDER_PERIODS * u64::from(self.entities[id].period_ms.max(self.entities[leader].period_ms))
    }

    /// Sends an idle walker off a cell that is wanted.
    pub(super) fn shoo(&mut self, cell: Cell) {
        let idler = self
            .id_at(cell)
            .filter(|&id| self.role(&self.entities[id]).walks() && self.entities[id].walk.route.is_empty());
        let way_out = STEPS.into_iter().find(|&step| self.is_free(self.grid.step(cell, step)));
        if let Some((id, step)) = idler.zip(way_out) {
            self.entities[id].walk = Walk { route: vec![step], rank: 1, ..Walk::default() };
        }
    }

    /// Carries out an order, if the walker has one. Returns whether that took its turn.
    pub(super) fn give_way(&mut self, id: Id) -> bool {
        let order = self.live_order(&self.entities[id]);
        self.entities[id].walk.order = None;
        let Some(order) = order else { return false };
        let (here, leader) = (self.entities[id].cell, &self.entities[order.leader]);
        let lane: Vec<_> = self.route_cells(leader).take(LOOKAHEAD).collect();
        if order.pushed_from.is_none() && !lane.contains(&here) {
            let is_still_coming =
                lane.iter().any(|&cell| self.grid.distance(cell, here) < self.grid.distance(leader.cell, here));
            self.entities[id].walk.order = is_still_coming.then_some(order);
            return is_still_coming;
        }

        // To back away beyond where one that is coming out will stop is to stay on the wrong side of it.
        let stop = lane.last().copied().filter(|_| order.rank > 0);
        let shut = [Some(leader.cell), order.pushed_from, stop];
        self.scratch.flooded.reset(self.grid.len());
        lane.into_iter().for_each(|cell| _ = self.scratch.flooded.mark(cell, ORIGIN));
        let refuge = self.way_to(here, &shut, |world, cell, _| world.is_free(cell) && !world.scratch.flooded.has(cell));
        let Some(&step) = refuge.as_ref().and_then(|route| route.last()) else {
            self.break_out(id, order.leader);
            return true;
        };
        let next = self.grid.step(here, step);
        let order = Order { until_ms: self.order_expiry_ms(id, order.leader), ..order };
        match self.id_at(next) {
            Some(behind) => self.give_order(behind, Order { pushed_from: Some(here), ..order }),
            None => self.shift(id, step),
        }
        // A push is repeated by whoever still needs the cell.
        self.entities[id].walk.order = Some(Order { pushed_from: None, ..order });
        true
    }

    /// The route to the nearest cell that `is_wanted`, through walkers but not through `shut` cells.
    /// The test is also told how many of the cells seen so far are to spare, beyond the route and the walkers met.
    fn way_to(
        &mut self,
        start: Cell,
        shut: &[Option<Cell>],
        is_wanted: impl Fn(&World, Cell, isize) -> bool,
    ) -> Option<Vec<Step>> {
        self.scratch.reached.reset(self.grid.len());
        shut.iter().flatten().chain([&start]).for_each(|&cell| _ = self.scratch.reached.mark(cell, ORIGIN));
        let (mut queue, mut walkers) = (vec![(start, 0)], 0);
        for seen in 0..LOOKAHEAD {
            let &(cell, depth) = queue.get(seen)?;
            self.scratch.work += 1;
            walkers += isize::from(seen > 0 && !self.is_free(cell));
            if is_wanted(self, cell, seen as isize - depth - walkers) {
                let mut at = cell;
                let back = std::iter::from_fn(|| {
                    self.scratch.reached.step_from(at).inspect(|step| at = self.grid.step(at, step.back()))
                });
                return Some(back.collect());
            }
            // Equal choices fall differently each time, so that no dance repeats for ever.
            for step in STEPS.into_iter().cycle().skip(mix(self.now_ms) as usize % 4).take(4) {
                let side = self.grid.step(cell, step);
                if matches!(self.footing[side.index()], Footing::Free | Footing::Walker)
                    && self.scratch.reached.mark(side, step as u32)
                {
                    queue.push((side, depth + 1));
                }
            }
        }
        None
    }

    /// Heads out of a dead end, to where there is room for all who are in the way.
    fn break_out(&mut self, id: Id, leader: Id) {
        let (here, there) = (self.entities[id].cell, self.entities[leader].cell);
        let Some(approach) = self.way_to(here, &[], |_, cell, _| cell == there) else { return };
        let behind = approach.first().map(|step| self.grid.step(there, step.back()));
        match self.way_to(there, &[behind], |world, cell, spare| world.is_free(cell) && spare > 0) {
            Some(exit) => {
                let route = [exit, approach].concat();
                self.entities[id].walk = Walk { route, rank: self.now_ms as i64, ..Walk::default() };
            }
            None => self.hand_over(leader, id),
        }
    }

    /// Two gatherers that can never pass each other trade loads, and so trade errands.
    fn hand_over(&mut self, a: Id, b: Id) {
        let [first, second] = [&self.entities[a], &self.entities[b]];
        let are_alike = first.kind == second.kind && self.role(first) == Role::Gatherer;
        if are_alike && first.is_full() != second.is_full() && self.grid.distance(first.cell, second.cell) == 1 {
            for (id, load) in [(a, second.load), (b, first.load)] {
                (self.entities[id].load, self.entities[id].walk) = (load, Walk::default());
            }
        }
    }
}
