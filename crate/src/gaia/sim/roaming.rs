//! The movers that have no errand: players, wanderers, adventurers and gorgons.

use super::entity::{Entity, Errand, Id, Walk};
use super::grid::{Cell, Footing, STEPS, Step};
use super::world::World;
use crate::gaia::cast::Role;

/// An adventurer that has just stopped being a statue has this long to get away.
const GRACE_MS: u64 = 10_000;
const GAZE: i32 = 4;
const GORGON_SIGHT: i32 = 9;

impl World {
    /// A player gathers and delivers by walking into things.
    pub(super) fn obey_user(&mut self, id: Id) {
        let Some(step) = self.steering.1.take().or(self.steering.0) else { return };
        let cell = self.grid.step(self.entities[id].cell, step);
        let errands = [Errand::Gather, Errand::Chop, Errand::Deliver];
        let can_do =
            |&errand: &Errand| self.is_goal(errand, cell) && (errand != Errand::Deliver || self.entities[id].load > 0);
        match errands.into_iter().find(can_do) {
            Some(errand) => self.act(id, errand, cell),
            None if self.is_free(cell) => self.shift(id, step),
            None => {}
        }
    }

    /// Steps towards `lure`, or else mostly keeps going the way that it faces.
    pub(super) fn roam(&mut self, id: Id, lure: Option<Cell>) {
        if self.give_way(id) {
            return;
        }
        if !self.entities[id].walk.route.is_empty() {
            return self.follow_route(id);
        }
        let (cell, mut chance) = (self.entities[id].cell, self.chance());
        let first = chance.index(4);
        let mut open =
            (first..first + 4).map(|turn| STEPS[turn % 4]).filter(|&step| self.is_free(self.grid.step(cell, step)));
        let is_nearer = |step: &Step| {
            lure.is_some_and(|lure| {
                self.grid.distance(self.grid.step(cell, *step), lure) < self.grid.distance(cell, lure)
            })
        };
        let (nearer, any) = (open.clone().find(is_nearer), open.next());
        let Some(step) = nearer.or(any) else { return };
        let room = (0..5).scan(cell, |at, _| {
            *at = self.grid.step(*at, step);
            self.is_free(*at).then_some(())
        });
        let length = if nearer.is_some() { 1 } else { 1 + chance.index(room.count()) };
        self.entities[id].walk = Walk { route: vec![step; length], rank: -(self.now_ms as i64), ..Walk::default() };
        self.follow_route(id);
    }

    fn with_role_near(&self, role: Role, cell: Cell, reach: i32) -> impl Iterator<Item = Cell> {
        let is_near =
            move |other: Cell| self.grid.position(other).distance_squared(self.grid.position(cell)) <= reach * reach;
        let has_role =
            move |other: Cell| self.footing[other.index()] == Footing::Walker && self.role_at(other) == Some(role);
        self.grid.around(cell, reach).filter(move |&other| has_role(other) && is_near(other))
    }

    fn is_in_grace(&self, adventurer: &Entity) -> bool {
        adventurer.load > 0 && self.now_ms < adventurer.born_ms + GRACE_MS
    }

    fn petrify_if_seen(&mut self, id: Id) {
        let adventurer = &self.entities[id];
        if !self.is_in_grace(adventurer) && self.with_role_near(Role::Gorgon, adventurer.cell, GAZE).next().is_some() {
            self.transform_mover(id);
        }
    }

    pub(super) fn explore(&mut self, id: Id) {
        self.petrify_if_seen(id);
        if self.role(&self.entities[id]) == Role::Adventurer {
            self.roam(id, None);
            self.petrify_if_seen(id);
        }
    }

    pub(super) fn stalk(&mut self, id: Id, cell: Cell) {
        let in_sight = self.with_role_near(Role::Adventurer, cell, GORGON_SIGHT);
        let prey = in_sight.filter(|&other| self.at(other).is_some_and(|adventurer| !self.is_in_grace(adventurer)));
        let prey: Vec<_> = prey.collect();
        // Before and after its step, so that neither of them slips out of range unseen.
        let gaze = |world: &mut World| {
            prey.iter().for_each(|&other| {
                if let Some(adventurer) = world.id_at(other).filter(|_| world.role_at(other) == Some(Role::Adventurer))
                {
                    world.petrify_if_seen(adventurer);
                }
            })
        };
        gaze(self);
        self.roam(id, prey.iter().copied().min_by_key(|&other| self.grid.distance(cell, other)));
        gaze(self);
    }
}
