//! The moves that need no search: wandering, strolling, and stepping at or away from another.

use super::walking::follow_route;
use crate::engine::random::Random;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::lifecycle::{advance, can_advance};
use crate::gaia::rules::map::grid::{Cell, STEPS, Step};
use crate::gaia::rules::world::World;

const LONGEST_STRETCH: usize = 5;
/// An idle walker takes one step in this many turns, on average.
const TURNS_PER_STROLL: u32 = 2;

/// The steps that the entity could take, in a random order.
fn open_steps(world: &World, id: Id, random: &mut Random) -> impl Iterator<Item = Step> + use<> {
    let mut steps = STEPS.map(|step| can_advance(world, id, step).then_some(step));
    random.shuffle(&mut steps);
    steps.into_iter().flatten()
}

/// Goes straight on for a few cells, and then turns.
pub(crate) fn wander(world: &mut World, id: Id) {
    let walk = &world.state(id).walk;
    if walk.target.is_some() || walk.route.is_empty() {
        world.state_mut(id).walk.stop();
        let mut random = world.next_random();
        let Some(step) = open_steps(world, id, &mut random).next() else { return };
        let room = (0..LONGEST_STRETCH).scan(world.cell(id), |at, _| {
            *at = world.step(*at, step);
            (world.is_free(*at) && world.suits(world.kind_of(id), *at)).then_some(())
        });
        let length = 1 + random.index(room.count());
        let rank = -(world.now_ms() as i64);
        let walk = &mut world.state_mut(id).walk;
        walk.route = vec![step; length];
        walk.rank = rank;
    }
    follow_route(world, id);
}

/// Takes a random step now and then. A strolling walker has no route, so it makes way for any that asks.
pub(crate) fn stroll(world: &mut World, id: Id) {
    world.state_mut(id).walk.stop();
    let mut random = world.next_random();
    if let Some(step) = open_steps(world, id, &mut random).next().filter(|_| random.below(TURNS_PER_STROLL) == 0) {
        advance(world, id, step);
    }
}

/// Takes a step towards a cell, or away from it. Returns whether there was such a step.
pub(crate) fn step_towards_or_away(world: &mut World, id: Id, other: Cell, is_towards: bool) -> bool {
    let here = world.cell(id);
    let mut random = world.next_random();
    let way = world.offset_between(here, other);
    let is_nearer = |step: Step| step.offset().dot(way) > 0;
    let Some(step) = open_steps(world, id, &mut random).find(|&step| is_nearer(step) == is_towards) else {
        return false;
    };
    world.state_mut(id).walk.stop();
    advance(world, id, step)
}
