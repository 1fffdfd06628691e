//! The moves that need no search: wandering, strolling, and stepping at or away from another.

use super::changes::{advance, can_advance};
use super::entity::Id;
use super::grid::{Cell, STEPS, Step};
use super::walking::follow_route;
use super::world::World;
use crate::engine::random::Random;

const LONGEST_STRETCH: usize = 5;
/// One with nothing to do takes a step in so many turns.
const TURNS_PER_STROLL: u32 = 2;

/// The steps that it could take, beginning at a random one.
fn open_steps(world: &World, id: Id, chance: &mut Random) -> impl Iterator<Item = Step> + use<> {
    let (first, are_open) = (chance.index(4), STEPS.map(|step| can_advance(world, id, step)));
    (first..first + 4).map(|turn| turn % 4).filter(move |&way| are_open[way]).map(|way| STEPS[way])
}

/// Goes straight on for a few cells, and then turns.
pub(crate) fn wander(world: &mut World, id: Id) {
    let walk = &world.state(id).walk;
    if walk.target.is_some() || walk.route.is_empty() {
        world.state_mut(id).walk.stop();
        let (grid, mut chance) = (world.grid(), world.chance());
        let Some(step) = open_steps(world, id, &mut chance).next() else { return };
        let room = (0..LONGEST_STRETCH).scan(world.cell(id), |at, _| {
            *at = grid.step(*at, step);
            (world.is_free(*at) && world.suits(world.kind_of(id), *at)).then_some(())
        });
        let (length, rank) = (1 + chance.index(room.count()), -(world.now_ms() as i64));
        let walk = &mut world.state_mut(id).walk;
        walk.route = vec![step; length];
        walk.rank = rank;
    }
    follow_route(world, id);
}

/// It has no route, and so makes way for whoever asks.
pub(crate) fn stroll(world: &mut World, id: Id) {
    world.state_mut(id).walk.stop();
    let mut chance = world.chance();
    if let Some(step) = open_steps(world, id, &mut chance).next().filter(|_| chance.below(TURNS_PER_STROLL) == 0) {
        advance(world, id, step);
    }
}

/// Takes a step that brings it nearer to a cell, or further from it. Returns whether there was one.
pub(crate) fn step_by(world: &mut World, id: Id, other: Cell, is_towards: bool) -> bool {
    let (grid, here, mut chance) = (world.grid(), world.cell(id), world.chance());
    let is_nearer = |step: Step| grid.distance(grid.step(here, step), other) < grid.distance(here, other);
    let Some(step) = open_steps(world, id, &mut chance).find(|&step| is_nearer(step) == is_towards) else {
        return false;
    };
    world.state_mut(id).walk.stop();
    advance(world, id, step)
}
