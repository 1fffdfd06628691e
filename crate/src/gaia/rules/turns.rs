//! Runs the clock, and says what each role does on its turn.

use super::acts::{act, appear, newborn, next_kind, spoil, transform, transform_mover, vanish};
use super::cast::{Cast, Role};
use super::entity::{Entity, Errand, Id};
use super::happening::Witness;
use super::roaming::{explore, obey_user, roam, stalk};
use super::walking::walk;
use super::world::{Due, END_OF_TIME_MS, WEAR_OFF_MS, WRECKER_LIFE_MS, World};
use super::yielding::{give_way, shoo};
use crate::engine::clock::Budget;

/// With renewal, mushrooms spread only so many steps from one that was planted.
const MUSHROOM_GENERATIONS: u32 = 2;
const GROWN_HEALTH: u32 = 5;
/// A source whose cell is taken tries again after this long.
const RETURN_AGAIN_MS: u64 = 1000;
/// Reading the page's clock is dear, so the budget is asked only after so many turns or so much searching.
const TURNS_IN_A_SLICE: u32 = 32;
const WORK_IN_A_SLICE: u64 = 2000;

/// Runs every timer up to `end_ms`, or as many as there is time for. The world's clock says how far it got.
pub(crate) fn run_until(world: &mut World, end_ms: u64, budget: Budget, witness: Witness) {
    let end_ms = end_ms.min(END_OF_TIME_MS);
    let (mut turns, mut work_before) = (0, world.search_work());
    while world.has_timer_by(end_ms) {
        turns += 1;
        if turns > TURNS_IN_A_SLICE || world.search_work() > work_before + WORK_IN_A_SLICE {
            if !budget() {
                return;
            }
            turns = 0;
            work_before = world.search_work();
        }
        match world.advance(end_ms) {
            Due::Turn(id) => take_turn(world, id),
            Due::Return(source) if world.renewal => bring_back(world, *source),
            Due::Return(_) | Due::Nothing => {}
        }
        world.tell(witness);
    }
    world.advance(end_ms);
}

fn take_turn(world: &mut World, id: Id) {
    let entity = &world.entities()[id];
    let outlived = |life_ms| world.renewal && world.now_ms() - entity.state.born_ms >= life_ms;
    match world.role(entity) {
        Role::Wrecker if outlived(WRECKER_LIFE_MS) => _ = vanish(world, id),
        Role::Mushroom if entity.state.generation > 0 && outlived(WEAR_OFF_MS) => _ = vanish(world, id),
        Role::Rubble if world.renewal => _ = vanish(world, id),
        Role::Statue if world.renewal => transform_mover(world, id),
        Role::Quake => _ = world.remove(id),
        Role::Gatherer => work(world, id, gatherers_errand(world, entity)),
        Role::Wrecker => work(world, id, Errand::Wreck),
        Role::Planter => work(world, id, Errand::Plant),
        Role::Source => produce(world, id),
        Role::Resource => spoil(world, id),
        Role::Sapling => grow(world, id),
        Role::Tree => transform(world, id, next_kind(world, id)),
        Role::Mushroom => spread(world, id),
        Role::Player => obey_user(world, id),
        Role::Wanderer => roam(world, id, None),
        Role::Adventurer => explore(world, id),
        Role::Gorgon => stalk(world, id),
        Role::Depot | Role::Obstacle | Role::Stump | Role::Rubble | Role::Statue => {}
    }
    // Unless the turn has already set another timer, or none.
    if let Some(entity) = world.entities().get(id).filter(|entity| entity.due_ms == world.now_ms()) {
        world.set_timer(id, world.now_ms() + world.wait_ms(entity));
    }
}

fn gatherers_errand(world: &World, gatherer: &Entity) -> Errand {
    match world.kind(gatherer).cast {
        Cast::Miners | Cast::Ocean | Cast::Forest if gatherer.state.is_full() => Errand::Deliver,
        Cast::Forest => Errand::Chop,
        Cast::Miners | Cast::Ocean | Cast::Gatherers => Errand::Gather,
    }
}

/// Acts on a neighbour if it can, its own target first. Otherwise it walks.
fn work(world: &mut World, id: Id, errand: Errand) {
    let neighbours = world.grid().neighbours(world.cell(id));
    let own = world.state(id).walk.target.map(|target| target.cell).filter(|cell| neighbours.contains(cell));
    match own.into_iter().chain(neighbours).find(|&cell| world.is_goal(errand, cell)) {
        Some(cell) => act(world, id, errand, cell),
        None if give_way(world, id) => {}
        None => walk(world, id, errand),
    }
}

fn produce(world: &mut World, id: Id) {
    let within_reach = world.grid().around(world.cell(id), world.state(id).reach as i32);
    let free: Vec<_> = within_reach.filter(|&cell| world.is_free(cell)).collect();
    if !free.is_empty() {
        let cell = world.chance().pick(&free);
        let produce = newborn(world, next_kind(world, id), cell);
        appear(world, produce);
    }
}

fn grow(world: &mut World, id: Id) {
    world.state_mut(id).health += 1;
    if world.state(id).health >= GROWN_HEALTH {
        transform(world, id, next_kind(world, id));
        world.state_mut(id).health = 1 + world.chance().below(2);
    }
}

fn spread(world: &mut World, id: Id) {
    let cell = world.chance().pick(&world.grid().neighbours(world.cell(id)));
    let parent = &world.entities()[id];
    let is_grass =
        |name: &str| name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("grass")) && !name.contains("path");
    let is_spent = world.renewal && parent.state.generation >= MUSHROOM_GENERATIONS;
    if world.is_free(cell) && is_grass(world.terrain().name_at(cell)) && !is_spent {
        let mut child = world.stock_entity(parent.kind, cell);
        child.state.generation = parent.state.generation + 1;
        child.state.period_ms = parent.state.period_ms;
        appear(world, child);
    }
}

fn bring_back(world: &mut World, source: Entity) {
    if world.is_free(source.cell) {
        appear(world, source);
    } else {
        shoo(world, source.cell);
        world.lose(Entity { due_ms: world.now_ms() + RETURN_AGAIN_MS, ..source });
    }
}
