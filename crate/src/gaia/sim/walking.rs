//! When a walker searches, and how it follows its route.

use super::entity::{Entity, Errand, Id, Walk};
use super::grid::{Cell, Footing};
use super::search::Query;
use super::world::World;
use crate::gaia::cast::Role;

/// Searches within this many steps are always allowed. Longer ones share an allowance that grows with the number of
/// walkers, so that a large world costs no more for each of them than a small one.
const NEAR: u32 = 24;
const WORK_PER_MS: u64 = 30;
const WALKERS_PER_EXTRA_WORK: u64 = 100;
/// A search for a depot nearly always finds one, so it is given more.
const DELIVERY_ALLOWANCES: u64 = 8;
const BURST_US: u64 = 3_000_000;
/// The wait after a search that found nothing doubles from the first of these to the second.
const RETRY_MS: (u64, u64) = (250, 4000);
/// A resource that will spoil this much sooner than the nearest is worth this many more steps.
const MUCH_OLDER_MS: u64 = 5000;
const STEPS_FOR_OLDER: u32 = 3;
/// Going round another walker is worth this many extra steps at once; after a few turns' wait, any number.
const SHORT_DETOUR: u32 = 6;
const PATIENCE: u32 = 3;
const TURNS_BEFORE_GIVING_UP: u32 = 40;

impl World {
    /// The cells of a walker's route, in order.
    pub fn route_cells<'a>(&'a self, walker: &'a Entity) -> impl Iterator<Item = Cell> + 'a {
        walker.walk.route.iter().rev().scan(walker.cell, |cell, &step| {
            *cell = self.grid.step(*cell, step);
            Some(*cell)
        })
    }

    fn holds_target(&self, id: Id) -> bool {
        let Entity { walk, cell: here, .. } = &self.entities[id];
        walk.target.is_some_and(|(errand, cell)| {
            let is_on_course = !walk.route.is_empty() || self.grid.neighbours(*here).contains(&cell);
            is_on_course
                && self.is_goal(errand, cell)
                && errand.claim().is_none_or(|claim| self.at(cell).is_some_and(|target| target.claims[claim] == id))
        })
    }

    /// Searches, and sets out for what it finds.
    fn seek(&mut self, id: Id, mut query: Query) -> bool {
        let now_us = self.now_ms * 1000;
        let busy_until_us = self.searching_until_us[query.errand as usize].max(now_us);
        if busy_until_us > now_us + BURST_US {
            query.range = query.range.min(NEAR);
        }
        let work_before = self.scratch.work;
        let mut found = self.search(id, query);
        // The way may prove longer than the straight line on which a claim was contested.
        if found.as_ref().is_some_and(|found| !self.is_available(id, query, found.target, found.route.len() as u32 + 1))
        {
            found = self.search(id, Query { may_take_over: false, ..query });
        }
        if query.range > NEAR {
            let allowances = if query.errand == Errand::Deliver { DELIVERY_ALLOWANCES } else { 1 };
            let rate = allowances * (WORK_PER_MS + self.walkers / WALKERS_PER_EXTRA_WORK);
            self.searching_until_us[query.errand as usize] =
                busy_until_us + (self.scratch.work - work_before) * 1000 / rate;
        }
        let Some(found) = found else { return false };
        if let Some((claim, target)) = query.errand.claim().zip(self.id_at(found.target)) {
            self.entities[target].claims[claim] = id;
        }
        let walk = &mut self.entities[id].walk;
        if walk.target.is_none() {
            walk.rank = -(self.now_ms as i64);
        }
        (walk.target, walk.route) = (Some((query.errand, found.target)), found.route);
        true
    }

    /// Always taking the nearest of a heap would leave its far side to spoil.
    fn prefer_older(&mut self, id: Id, query: Query) {
        let Walk { target, route, .. } = &self.entities[id].walk;
        let due_ms = target.and_then(|(_, cell)| self.at(cell)).map_or(0, |nearest| nearest.due_ms);
        let due_before_ms = Some(due_ms.saturating_sub(MUCH_OLDER_MS));
        self.seek(
            id,
            Query { range: route.len() as u32 + 1 + STEPS_FOR_OLDER, may_take_over: false, due_before_ms, ..query },
        );
    }

    pub(super) fn walk(&mut self, id: Id, errand: Errand) {
        let query =
            Query { errand, range: u32::MAX - 1, avoids_walkers: false, may_take_over: true, due_before_ms: None };
        if self.entities[id].walk.target.is_some() && !self.holds_target(id) {
            self.entities[id].walk = Walk::default();
        }
        let Walk { target, route, failures, retry_ms, rank, .. } = &self.entities[id].walk;
        let (failures, steps_left) = (*failures, route.len());
        match target.map(|(current, _)| current) {
            _ if *rank > 0 && steps_left > 0 => {}
            Some(current) if current == errand => {
                // On a detour, it keeps looking for the way that may have cleared.
                if (1..=self.now_ms).contains(retry_ms) {
                    self.detour(id, errand, steps_left as u32, true);
                    self.look_again_soon(id);
                }
            }
            _ if self.now_ms < *retry_ms => {}
            current => {
                if current.is_some_and(|current| current != Errand::Wait) {
                    self.entities[id].walk = Walk::default();
                }
                let range = if current == Some(Errand::Wait) { NEAR } else { query.range };
                let found = self.seek(id, Query { range, ..query });
                if found && errand == Errand::Gather {
                    self.prefer_older(id, query);
                }
                if !found && errand == Errand::Gather && current != Some(Errand::Wait) {
                    self.seek(id, Query { errand: Errand::Wait, range: NEAR, may_take_over: false, ..query });
                }
                // One that waits by a source keeps a sharp eye out; one with nowhere to go looks less and less often.
                let walk = &mut self.entities[id].walk;
                walk.failures = if walk.target.is_some() { 0 } else { (failures + 1).min(8) };
                walk.retry_ms = if found { 0 } else { self.now_ms + (RETRY_MS.0 << walk.failures).min(RETRY_MS.1) };
            }
        }
        self.follow_route(id);
    }

    fn detour(&mut self, id: Id, errand: Errand, range: u32, avoids_walkers: bool) -> bool {
        self.seek(id, Query { errand, range, avoids_walkers, may_take_over: false, due_before_ms: None })
    }

    fn look_again_soon(&mut self, id: Id) {
        let walker = &mut self.entities[id];
        let is_roundabout = walker
            .walk
            .target
            .is_some_and(|(_, target)| walker.walk.route.len() as u32 >= self.grid.distance(walker.cell, target));
        walker.walk.retry_ms = if is_roundabout { self.now_ms + u64::from(PATIENCE * walker.period_ms) } else { 0 };
    }

    /// Takes the route's next step if its cell can be entered.
    fn try_step(&mut self, id: Id) -> bool {
        let walker = &self.entities[id];
        let Some(&step) = walker.walk.route.last() else { return true };
        let next = self.grid.step(walker.cell, step);
        if self.footing[next.index()] == Footing::Resource && self.role(walker) == Role::Wrecker {
            self.crush(next);
        }
        if !self.is_free(next) {
            return false;
        }
        self.shift(id, step);
        let walk = &mut self.entities[id].walk;
        walk.route.pop();
        walk.blocked = 0;
        true
    }

    pub(super) fn follow_route(&mut self, id: Id) {
        if self.try_step(id) {
            return;
        }
        self.entities[id].walk.blocked += 1;
        let walker = &self.entities[id];
        let Walk { target, blocked, rank, .. } = walker.walk;
        let next = self.route_cells(walker).next().expect("a blocked walker has a next cell");
        let other = self.id_at(next).filter(|_| self.footing[next.index()] == Footing::Walker);
        let is_stroll = target.is_none() && rank <= 0;
        if is_stroll || blocked > TURNS_BEFORE_GIVING_UP {
            self.entities[id].walk = Walk::default();
            return;
        }

        let range = if other.is_none() || blocked.is_multiple_of(PATIENCE) {
            u32::MAX - 1
        } else {
            walker.walk.route.len() as u32 + SHORT_DETOUR
        };
        if target.is_some_and(|(errand, _)| self.detour(id, errand, range, other.is_some())) {
            self.look_again_soon(id);
            self.try_step(id);
        } else if let Some(other) = other {
            self.ask_way(id, other);
        } else {
            self.entities[id].walk = Walk::default();
        }
    }
}
