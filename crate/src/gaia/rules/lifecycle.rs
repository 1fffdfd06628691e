//! How entities appear, vanish, move and transform, each with its event.

use super::entity::{Claims, Entity, Id, LARGEST_AMOUNT, LONGEST_PERIOD_MS, SHORTEST_PERIOD_MS, Tag, Walk};
use super::events::{Appearance, Event};
use super::kinds::language::{CounterId, KindId, Subject, WHOLE};
use super::map::grid::{Cell, Occupancy, Step};
use super::world::{MOST_ENTITIES, World};

/// Nothing transforms again sooner than this, or twice in a generation, which holds back rules that trigger each other.
const SHORTEST_LIFE_MS: u64 = 100;

pub(crate) fn appearance(world: &World, id: Id) -> Appearance {
    Appearance::of(&world.entities()[id], world.kind_of(id))
}

pub(crate) fn appear(world: &mut World, entity: Entity) -> Option<Id> {
    let cell = entity.cell;
    let id = world.spawn(entity)?;
    world.record_event(Event::Appeared, cell);
    Some(id)
}

pub(crate) fn vanish(world: &mut World, id: Id) {
    world.record_event(Event::Vanished(appearance(world, id)), world.cell(id));
    world.remove(id);
}

/// Removes an entity that another has destroyed. If its kind comes back, its return is scheduled.
pub(crate) fn destroy(world: &mut World, id: Id, event: Event) {
    world.record_event(event, world.cell(id));
    let Some((returns_ms, mut returning)) = world.kind_of(id).returns_ms.zip(world.remove(id)) else { return };
    world.stats.sources_lost += 1;
    if world.renewal && world.returning().len() < MOST_ENTITIES {
        returning.due_ms = world.now_ms() + u64::from(returns_ms);
        returning.state.claims = Claims::default();
        returning.state.walk = Walk::default();
        returning.state.last_step = None;
        world.schedule_return(returning);
    }
}

/// A stock entity whose values are drawn afresh.
pub(crate) fn fresh_entity(world: &mut World, kind: KindId, cell: Cell) -> Entity {
    world.random_state.draws += 1;
    world.stock_entity(kind, cell)
}

/// Gives a new entity the counters that its kind inherits from its maker.
pub(crate) fn inherit(world: &mut World, parent: Id, mut child: Entity) -> Entity {
    let rulebook = world.rulebook().clone();
    for (value, counter) in child.state.counters.iter_mut().zip(&rulebook.kinds[child.kind].counters) {
        if let Some((mutation, slot)) = counter.mutation.zip(world.kind_of(parent).slot(counter.id)) {
            let raised = world.state(parent).counters[slot] + world.next_random().below(2 * mutation + 1);
            *value = raised.saturating_sub(mutation).min(LARGEST_AMOUNT);
        }
    }
    child
}

/// The entity that would be trampled on entering that cell.
fn trample_victim(world: &World, id: Id, next: Cell) -> Option<Id> {
    let kind = world.kind_of(id);
    let is_trampled = |&subject: &Subject| world.occupancy(next) == Occupancy::Thing && world.holds(next, subject);
    kind.tramples
        .filter(|subject| is_trampled(subject) && world.suits(kind, next))
        .and_then(|_| world.id_at(next))
        .filter(|&victim| victim != id)
}

pub(crate) fn can_advance(world: &World, id: Id, step: Step) -> bool {
    let next = world.step(world.cell(id), step);
    world.can_enter(id, next) || trample_victim(world, id, next).is_some()
}

/// Destroys whatever the entity tramples in a cell that it is about to enter.
pub(crate) fn trample(world: &mut World, id: Id, next: Cell) {
    if let Some(victim) = trample_victim(world, id, next) {
        destroy(world, victim, Event::Vanished(appearance(world, victim)));
    }
}

/// Takes a step, and destroys whatever the entity tramples there. Returns whether the step was possible.
pub(crate) fn advance(world: &mut World, id: Id, step: Step) -> bool {
    trample(world, id, world.step(world.cell(id), step));
    world.move_entity(id, step)
}

fn note_transformation(world: &mut World, from: Appearance, cell: Cell) {
    world.stats.transformations += 1;
    world.record_event(Event::Transformed { from }, cell);
}

fn is_too_young(world: &mut World, id: Id) -> bool {
    let born_ms = world.state(id).born_ms;
    if world.generation_ms().is_some() {
        return born_ms == world.now_ms();
    }
    let is_too_young = world.now_ms() < born_ms + SHORTEST_LIFE_MS;
    if is_too_young {
        world.refused_changes.note_refusal(world.now_ms());
    }
    is_too_young
}

/// Changes an entity's kind, and keeps the counters that both kinds have. Returns whether it was old enough to change.
pub(crate) fn transform(world: &mut World, id: Id, kind: KindId, speed: Option<u32>) -> bool {
    if is_too_young(world, id) {
        return false;
    }
    let mut state = fresh_entity(world, kind, world.cell(id)).state;
    let old = world.state(id);
    let old_kind = world.kind_of(id);
    let new_kind = &world.kinds()[kind];
    if let Some(speed) = speed.or(new_kind.pace.is_none().then_some(WHOLE)) {
        let period_ms = u64::from(old.period_ms) * u64::from(WHOLE) / u64::from(speed.max(1));
        state.period_ms = period_ms.clamp(SHORTEST_PERIOD_MS.into(), LONGEST_PERIOD_MS.into()) as u32;
        state.frame_ms = old.frame_ms;
        // An entity that keeps its pace, as a statue does, counts as the same one in its file, and so keeps its tag.
        state.tag = old.tag.filter(|_| speed == WHOLE).map(|tag| Tag { has_changed: true, ..tag });
    }
    for (value, counter) in state.counters.iter_mut().zip(&new_kind.counters) {
        *value = old_kind.slot(counter.id).map_or(*value, |slot| old.counters[slot]);
    }
    state.heading = old.heading;
    state.faces_west = old.faces_west;
    state.off_centre = old.off_centre;
    // A walker that turns to stone stops at once, but a thing that was pushed slides on.
    state.last_step = old.last_step.filter(|_| new_kind.moves() || !old_kind.moves());
    note_transformation(world, appearance(world, id), world.cell(id));
    world.replace(id, kind, state);
    true
}

/// Transforms an entity by another's act. Returns the entity that is now in its cell.
pub(crate) fn turn_into(world: &mut World, id: Id, kind: KindId) -> Option<Id> {
    if world.kind_of(id).returns_ms.is_none() {
        return transform(world, id, kind, None).then_some(id);
    } else if is_too_young(world, id) {
        return None;
    }
    let remains = fresh_entity(world, kind, world.cell(id));
    destroy(world, id, Event::Transformed { from: appearance(world, id) });
    world.stats.transformations += 1;
    world.spawn(remains)
}

/// Returns whether the entity has that counter. Becoming full, or ceasing to be, counts as a transformation.
pub(crate) fn change_counter(world: &mut World, id: Id, counter: CounterId, change: &dyn Fn(u32) -> u32) -> bool {
    let Some(slot) = world.kind_of(id).slot(counter) else { return false };
    let before = appearance(world, id);
    let value = &mut world.state_mut(id).counters[slot];
    let new = change(*value).min(LARGEST_AMOUNT);
    if std::mem::replace(value, new) != new {
        world.wake(world.cell(id));
    }
    if appearance(world, id) != before {
        note_transformation(world, before, world.cell(id));
    }
    true
}
