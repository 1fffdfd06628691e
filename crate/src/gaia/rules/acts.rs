//! What entities do to their neighbours, and how they come, go and transform.

use super::cast::{Cast, Role, stock};
use super::entity::{Claim, Claims, Entity, Errand, Id, SHORTEST_PERIOD_MS, State, Target, Walk};
use super::grid::{Cell, Step};
use super::happening::{Event, Glimpse};
use super::world::World;

/// With renewal, how long until a lost source returns.
const RETURN_MS: u64 = 30_000;

pub(crate) fn appear(world: &mut World, entity: Entity) {
    let cell = entity.cell;
    if world.spawn(entity).is_some() {
        world.note(Event::Appeared, cell);
    }
}

pub(crate) fn vanish(world: &mut World, id: Id) -> Option<Entity> {
    world.remove(id).inspect(|entity| world.note(Event::Vanished(Glimpse::of(entity)), entity.cell))
}

/// A stock entity whose period is drawn afresh.
pub(crate) fn newborn(world: &mut World, kind: usize, cell: Cell) -> Entity {
    world.luck.draws += 1;
    world.stock_entity(kind, cell)
}

pub(crate) fn next_kind(world: &World, id: Id) -> usize {
    world.kind(&world.entities()[id]).next()
}

fn note_transformation(world: &mut World, id: Id) {
    world.stats.transformations += 1;
    world.note(Event::Transformed { from: Glimpse::of(&world.entities()[id]) }, world.cell(id));
}

fn replace(world: &mut World, id: Id, kind: usize, state: State) {
    note_transformation(world, id);
    world.replace(id, kind, state);
}

pub(crate) fn transform(world: &mut World, id: Id, kind: usize) {
    let state = newborn(world, kind, world.cell(id)).state;
    replace(world, id, kind, state);
}

/// To a statue and back, it stays itself: the same id, pace and way of facing.
pub(crate) fn transform_mover(world: &mut World, id: Id) {
    let state =
        State { born_ms: world.now_ms(), was_petrified: true, walk: Walk::default(), ..world.state(id).clone() };
    replace(world, id, next_kind(world, id), state);
}

pub(crate) fn spoil(world: &mut World, id: Id) {
    let mut spoiled = newborn(world, next_kind(world, id), world.cell(id));
    if world.role(&spoiled) == Role::Wrecker {
        let lifetime_ms = world.state(id).period_ms;
        spoiled.state.period_ms = (lifetime_ms / 4).max(SHORTEST_PERIOD_MS);
    }
    replace(world, id, spoiled.kind, spoiled.state);
}

/// Does an errand on the entity in a neighbouring cell.
pub(crate) fn act(world: &mut World, id: Id, errand: Errand, cell: Cell) {
    let Some(other) = world.id_at(cell) else { return };
    let (grid, here) = (world.grid(), world.cell(id));
    let gathered = Event::Gathered { taken: Glimpse::of(&world.entities()[other]), by: here };
    let state = world.state_mut(id);
    state.walk = Walk::default();
    if let Some(way) = Step::along(grid.position(cell) - grid.position(here)) {
        state.face(way);
    }
    match errand {
        Errand::Gather => {
            world.remove(other);
            world.note(gathered, cell);
            take_load(world, id);
        }
        Errand::Chop => {
            // A tree takes several turns, and stays this one's meanwhile.
            state.walk.target = Some(Target { errand, cell });
            world.state_mut(other).claims.give(Claim::Work, id);
            let Some(health) = world.state(other).health.checked_sub(1) else { return };
            world.state_mut(other).health = health;
            world.note(gathered, cell);
            take_load(world, id);
            if health == 0 {
                transform(world, other, stock("stump"));
            }
        }
        Errand::Deliver => {
            let load = state.load;
            world.stats.delivered += u64::from(load);
            world.note(Event::Delivered { load, by: here }, cell);
            note_transformation(world, id);
            world.state_mut(id).load = 0;
        }
        Errand::Wreck => wreck(world, id, other),
        Errand::Plant => transform(world, other, stock("sapling")),
        Errand::Wait => {}
    }
}

fn take_load(world: &mut World, id: Id) {
    world.stats.gathered += 1;
    // The gatherers of 2014 have no depot: what they collect is theirs at once.
    if world.kind(&world.entities()[id]).cast == Cast::Gatherers {
        world.stats.delivered += 1;
        return;
    }
    if world.state(id).load + 1 == world.state(id).limit {
        note_transformation(world, id);
    }
    world.state_mut(id).load += 1;
}

fn wreck(world: &mut World, id: Id, source: Id) {
    let Some(mut source) = vanish(world, source) else { return };
    world.stats.sources_lost += 1;
    let quake = newborn(world, stock("quake"), source.cell);
    world.spawn(quake);
    if world.renewal {
        source.due_ms = world.now_ms() + RETURN_MS;
        source.state.claims = Claims::default();
        world.lose(source);
    }
    let mut resting = world.entities()[id].clone();
    resting.state.period_ms *= 2;
    world.set_timer(id, world.now_ms() + world.wait_ms(&resting));
}
