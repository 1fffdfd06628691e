//! The movers that have no errand: players, wanderers, adventurers and gorgons.

use super::acts;
use super::cast::Role;
use super::entity::{Errand, Id, State, Walk};
use super::grid::{Cell, Footing, STEPS, Step};
use super::walking::follow_route;
use super::world::World;
use super::yielding::give_way;

/// An adventurer that has just stopped being a statue has this long to get away.
const GRACE_MS: u64 = 10_000;
const GAZE: i32 = 4;
const GORGON_SIGHT: i32 = 9;
const LONGEST_STROLL: usize = 5;

/// A player gathers and delivers by walking into things.
pub(crate) fn obey_user(world: &mut World, id: Id) {
    let Some(step) = world.steering.tapped.take().or(world.steering.held) else { return };
    let cell = world.grid().step(world.cell(id), step);
    let can_do =
        |&errand: &Errand| world.is_goal(errand, cell) && (errand != Errand::Deliver || world.state(id).load > 0);
    match [Errand::Gather, Errand::Chop, Errand::Deliver].into_iter().find(can_do) {
        Some(errand) => acts::act(world, id, errand, cell),
        None => _ = world.shift(id, step),
    }
}

/// Steps towards `lure`, or else mostly keeps going the way that it faces.
pub(crate) fn roam(world: &mut World, id: Id, lure: Option<Cell>) {
    if give_way(world, id) {
        return;
    }
    if !world.state(id).walk.route.is_empty() {
        return follow_route(world, id);
    }
    let (grid, cell, mut chance) = (world.grid(), world.cell(id), world.chance());
    let first = chance.index(4);
    let mut open = (first..first + 4).map(|turn| STEPS[turn % 4]).filter(|&step| world.is_free(grid.step(cell, step)));
    let is_nearer =
        |step: &Step| lure.is_some_and(|lure| grid.distance(grid.step(cell, *step), lure) < grid.distance(cell, lure));
    let (nearer, any) = (open.clone().find(is_nearer), open.next());
    let Some(step) = nearer.or(any) else { return };
    let room = (0..LONGEST_STROLL).scan(cell, |at, _| {
        *at = grid.step(*at, step);
        world.is_free(*at).then_some(())
    });
    let length = if nearer.is_some() { 1 } else { 1 + chance.index(room.count()) };
    let rank = -(world.now_ms() as i64);
    world.state_mut(id).walk = Walk { route: vec![step; length], rank, ..Walk::default() };
    follow_route(world, id);
}

fn with_role_near(world: &World, role: Role, cell: Cell, reach: i32) -> impl Iterator<Item = Cell> {
    let grid = world.grid();
    let is_near = move |other: Cell| grid.position(other).distance_squared(grid.position(cell)) <= reach * reach;
    let has_role = move |other: Cell| world.footing(other) == Footing::Walker && world.role_at(other) == Some(role);
    grid.around(cell, reach).filter(move |&other| has_role(other) && is_near(other))
}

fn is_in_grace(world: &World, adventurer: &State) -> bool {
    adventurer.was_petrified && world.now_ms() < adventurer.born_ms + GRACE_MS
}

fn petrify_if_seen(world: &mut World, id: Id) {
    if !is_in_grace(world, world.state(id))
        && with_role_near(world, Role::Gorgon, world.cell(id), GAZE).next().is_some()
    {
        acts::transform_mover(world, id);
    }
}

pub(crate) fn explore(world: &mut World, id: Id) {
    petrify_if_seen(world, id);
    if world.role(&world.entities()[id]) == Role::Adventurer {
        roam(world, id, None);
        petrify_if_seen(world, id);
    }
}

pub(crate) fn stalk(world: &mut World, id: Id) {
    let (grid, cell) = (world.grid(), world.cell(id));
    let is_prey = |&other: &Cell| world.at(other).is_some_and(|adventurer| !is_in_grace(world, &adventurer.state));
    let prey: Vec<_> = with_role_near(world, Role::Adventurer, cell, GORGON_SIGHT).filter(is_prey).collect();
    // Before and after its step, so that neither of them slips out of range unseen.
    let gaze = |world: &mut World| {
        for &other in &prey {
            if let Some(adventurer) = world.id_at(other).filter(|_| world.role_at(other) == Some(Role::Adventurer)) {
                petrify_if_seen(world, adventurer);
            }
        }
    };
    gaze(world);
    roam(world, id, prey.iter().copied().min_by_key(|&other| grid.distance(cell, other)));
    gaze(world);
}
