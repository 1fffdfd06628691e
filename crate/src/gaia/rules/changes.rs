//! How entities come, go and transform, each with its happening.

use super::entity::{Claims, Entity, Id, LARGEST_AMOUNT, LONGEST_PERIOD_MS, SHORTEST_PERIOD_MS, Tag, Walk};
use super::grid::{Cell, Footing, Step};
use super::happening::{Event, Glimpse};
use super::language::{CounterId, Subject, WHOLE};
use super::world::{MOST_ENTITIES, World};

/// Nothing transforms again sooner than this, which holds back rules that trigger each other.
const SHORTEST_LIFE_MS: u64 = 100;

pub(crate) fn glimpse(world: &World, id: Id) -> Glimpse {
    Glimpse::of(&world.entities()[id], world.kind_of(id))
}

pub(crate) fn appear(world: &mut World, entity: Entity) -> Option<Id> {
    let cell = entity.cell;
    world.spawn(entity).inspect(|_| world.note(Event::Appeared, cell))
}

pub(crate) fn vanish(world: &mut World, id: Id) {
    world.note(Event::Vanished(glimpse(world, id)), world.cell(id));
    world.remove(id);
}

/// Removes an entity at another's hands. One of a kind that comes back is set aside for that.
pub(crate) fn destroy(world: &mut World, id: Id, event: Event) {
    world.note(event, world.cell(id));
    let Some((returns_ms, mut lost)) = world.kind_of(id).returns_ms.zip(world.remove(id)) else { return };
    world.stats.sources_lost += 1;
    if world.renewal && world.lost().len() < MOST_ENTITIES {
        lost.due_ms = world.now_ms() + u64::from(returns_ms);
        lost.state.claims = Claims::default();
        lost.state.walk = Walk::default();
        lost.state.last_stride = None;
        world.lose(lost);
    }
}

/// A stock entity whose values are drawn afresh.
pub(crate) fn newborn(world: &mut World, kind: usize, cell: Cell) -> Entity {
    world.luck.draws += 1;
    world.stock_entity(kind, cell)
}

/// What it would crush by that step.
fn underfoot(world: &World, id: Id, step: Step) -> Option<Id> {
    let (kind, next) = (world.kind_of(id), world.grid().step(world.cell(id), step));
    let is_trampled = |&subject: &Subject| world.footing(next) == Footing::Thing && world.holds(next, subject);
    kind.tramples.filter(|subject| is_trampled(subject) && world.suits(kind, next)).and_then(|_| world.id_at(next))
}

pub(crate) fn can_advance(world: &World, id: Id, step: Step) -> bool {
    world.can_step(id, step) || underfoot(world, id, step).is_some()
}

/// Takes a step, and crushes what it tramples there. Returns whether it could.
pub(crate) fn advance(world: &mut World, id: Id, step: Step) -> bool {
    if let Some(victim) = underfoot(world, id, step) {
        destroy(world, victim, Event::Vanished(glimpse(world, victim)));
    }
    world.shift(id, step)
}

fn note_transformation(world: &mut World, from: Glimpse, cell: Cell) {
    world.stats.transformations += 1;
    world.note(Event::Transformed { from }, cell);
}

fn is_too_young(world: &mut World, id: Id) -> bool {
    let is_too_young = world.now_ms() < world.state(id).born_ms + SHORTEST_LIFE_MS;
    if is_too_young {
        world.churn.note_refusal(world.now_ms());
    }
    is_too_young
}

/// It keeps the counters that the new kind has too. Returns whether it was old enough to change.
pub(crate) fn transform(world: &mut World, id: Id, kind: usize, speed: Option<u32>) -> bool {
    if is_too_young(world, id) {
        return false;
    }
    let mut state = newborn(world, kind, world.cell(id)).state;
    let (old, old_kind, new_kind) = (world.state(id), world.kind_of(id), &world.kinds()[kind]);
    if let Some(speed) = speed.or(new_kind.pace.is_none().then_some(WHOLE)) {
        let period_ms = u64::from(old.period_ms) * u64::from(WHOLE) / u64::from(speed.max(1));
        state.period_ms = period_ms.clamp(SHORTEST_PERIOD_MS.into(), LONGEST_PERIOD_MS.into()) as u32;
        state.frame_ms = old.frame_ms;
        // With its pace, as to a statue and back, it stays itself.
        state.tag = old.tag.filter(|_| speed == WHOLE).map(|tag| Tag { has_changed: true, ..tag });
    }
    for (value, counter) in state.counters.iter_mut().zip(&new_kind.counters) {
        *value = old_kind.slot(counter.id).map_or(*value, |slot| old.counters[slot]);
    }
    state.faces_west = old.faces_west;
    state.last_stride = old.last_stride.filter(|_| new_kind.moves());
    note_transformation(world, glimpse(world, id), world.cell(id));
    world.replace(id, kind, state);
    true
}

/// As `transform`, at another's hands. Returns what is there now.
pub(crate) fn turn_into(world: &mut World, id: Id, kind: usize) -> Option<Id> {
    if world.kind_of(id).returns_ms.is_none() {
        return transform(world, id, kind, None).then_some(id);
    } else if is_too_young(world, id) {
        return None;
    }
    let remains = newborn(world, kind, world.cell(id));
    destroy(world, id, Event::Transformed { from: glimpse(world, id) });
    world.stats.transformations += 1;
    world.spawn(remains)
}

/// Returns whether it has that counter. To become full, or no longer so, is a transformation.
pub(crate) fn recount(world: &mut World, id: Id, counter: CounterId, change: &dyn Fn(u32) -> u32) -> bool {
    let Some(slot) = world.kind_of(id).slot(counter) else { return false };
    let before = glimpse(world, id);
    let value = &mut world.state_mut(id).counters[slot];
    *value = change(*value).min(LARGEST_AMOUNT);
    if glimpse(world, id) != before {
        note_transformation(world, before, world.cell(id));
    }
    true
}
