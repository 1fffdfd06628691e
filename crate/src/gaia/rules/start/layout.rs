//! Takes a level from a world, and lays one out in a world.

use super::level::{Level, OwnValues, Thing, cell_by_cell, stretches};
use crate::gaia::rules::entity::{Entity, GivenValues, Tag, USUAL_FRAME_MS};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::{Kind, Span};
use crate::gaia::rules::world::World;

fn thing_of(world: &World, entity: &Entity, returns_in_ms: Option<u32>) -> Thing {
    let Entity { kind, cell, ref state, .. } = *entity;
    let Kind { pace, counters, .. } = world.kind(entity);
    let drawn = world.stock_entity_before_any_draw(kind, cell).state;
    let given = state.tag.map(|tag| tag.given).unwrap_or_default();
    // A value from a file may be what this seed draws by mere chance, and must outlast a new seed.
    let own_value = |value: u32, drawn: u32, is_given: bool, span: Option<Span>| {
        let is_from_file = is_given && span.is_some_and(|span| span.least < span.most);
        (value != drawn || is_from_file).then_some(value)
    };
    let counter = |slot: usize| {
        own_value(state.counters[slot], drawn.counters[slot], given.counters[slot], Some(counters.get(slot)?.start))
    };
    let own = OwnValues {
        period_ms: own_value(state.period_ms, drawn.period_ms, given.period, *pace),
        frame_ms: own_value(state.frame_ms, USUAL_FRAME_MS, false, None),
        counters: std::array::from_fn(counter),
        heading: Some(state.heading).filter(|&own| own != drawn.heading),
        tag: state.tag,
        returns_in_ms,
    };
    Thing { kind, cell, own }
}

impl Level {
    /// Lays a level out as a world is now, without its clock, its totals, its walkers' routes or paint that wears off.
    pub(crate) fn of(world: &World, scattered_kinds: Vec<KindId>) -> Self {
        let mut returning: Vec<_> = world.returning().values().collect();
        returning.sort_by_key(|entity| entity.cell.0);
        let wait_ms = |entity: &Entity| entity.due_ms.saturating_sub(world.now_ms()).clamp(1, u32::MAX.into()) as u32;
        let returning = returning.into_iter().map(|entity| thing_of(world, entity, Some(wait_ms(entity))));
        Self {
            grid: world.grid(),
            rulebook: world.rulebook().clone(),
            ground_names: world.terrain().names.all().into(),
            ground: stretches(world.grid().cells().map(|cell| world.lasting_terrain_at(cell))),
            things: world.in_order().map(|entity| thing_of(world, entity, None)).chain(returning).collect(),
            scattered_kinds,
        }
    }

    /// Puts the ground and the things into an empty world of the level's size and rules.
    pub(super) fn lay_out(&self, world: &mut World) {
        for (cell, number) in self.grid.cells().zip(cell_by_cell(&self.ground)) {
            world.terrain_mut().set(cell, number);
        }
        for &Thing { kind, cell, own } in &self.things {
            let mut entity = world.stock_entity(kind, cell);
            let state = &mut entity.state;
            state.period_ms = own.period_ms.unwrap_or(state.period_ms);
            state.frame_ms = own.frame_ms.unwrap_or(state.frame_ms);
            for (value, own_value) in state.counters.iter_mut().zip(own.counters) {
                *value = own_value.unwrap_or(*value);
            }
            state.face(own.heading.unwrap_or(state.heading));
            let given =
                GivenValues { period: own.period_ms.is_some(), counters: own.counters.map(|own| own.is_some()) };
            state.tag = own.tag.map(|tag| Tag { given, ..tag });
            match own.returns_in_ms {
                Some(ms) => world.schedule_return(Entity { due_ms: ms.into(), ..entity }),
                None => _ = world.spawn(entity),
            }
        }
    }
}
