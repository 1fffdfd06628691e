//! Changing the rules of a world that is running.

use std::rc::Rc;

use super::{Ledger, World};
use crate::gaia::rules::entity::{Claims, Entity, Id, Walk};
use crate::gaia::rules::rulebook::{Counter, Kind, Rulebook};

/// For more entities than this, undo gives their kind's values and not their own: 200 steps of it must fit in memory.
const MOST_NATURES: usize = 20_000;

/// How an entity stood when its kind was changed.
pub(crate) struct Nature {
    pub id: Id,
    pub entity: Entity,
}

/// Where the old kind had a counter of this name and start.
fn old_slot(old: &Kind, counter: &Counter) -> Option<usize> {
    old.slot_named(&counter.name).filter(|&slot| old.counters[slot].start == counter.start)
}

impl World {
    /// Every entity must have a kind of its name in the new rulebook. What has changed in its kind it takes from
    /// `natures`, or else afresh. Returns how those of the changed kinds stood.
    pub(crate) fn adopt(&mut self, rulebook: Rc<Rulebook>, natures: &[Nature]) -> Vec<Nature> {
        let old = std::mem::replace(&mut self.rulebook, rulebook);
        let numbers: Vec<_> = old.kinds.iter().map(|kind| self.kind_named(&kind.name)).collect();
        self.ledger = Ledger::new(self.grid, &self.rulebook);
        self.searching_until_us = vec![0; self.rulebook.errands.len()];
        let adapted = |world: &World, entity: &Entity, nature: Option<&Nature>| {
            Some(world.adapted(entity, &old.kinds[entity.kind], numbers[entity.kind]?, nature))
        };
        for (cell, lost) in std::mem::take(&mut self.lost) {
            if let Some(lost) = adapted(self, &lost, None) {
                self.lost.insert(cell, lost);
            }
        }

        let mut by_cell = vec![u32::MAX; if natures.is_empty() { 0 } else { self.grid.len() }];
        for (place, nature) in (0..).zip(natures) {
            self.still(nature).inspect(|entity| by_cell[entity.cell.index()] = place);
        }
        let is_changed = |(kind, number): (usize, &Option<usize>)| {
            number.is_some_and(|number| old.definitions[kind] != self.rulebook.definitions[number])
        };
        let (are_changed, mut replaced): (Vec<_>, _) =
            (numbers.iter().enumerate().map(is_changed).collect(), Vec::new());
        for id in self.entities.keys().collect::<Vec<_>>() {
            let entity = &self.entities[id];
            let nature = by_cell.get(entity.cell.index()).and_then(|&place| natures.get(place as usize));
            let new = adapted(self, entity, nature).expect("every entity has a kind");
            let kept_ms = nature.map(|nature| nature.entity.due_ms).filter(|&due_ms| due_ms > self.now_ms);
            let (due_ms, latest_ms) = (kept_ms.unwrap_or(new.due_ms), self.next_turn_ms(&new, 1));
            let entity = std::mem::replace(&mut self.entities[id], new);
            self.register(id, true);
            if are_changed[entity.kind] {
                self.set_timer(id, if due_ms == 0 { latest_ms } else { due_ms.min(latest_ms) });
                replaced.extend((replaced.len() < MOST_NATURES).then_some(Nature { id, entity }));
            }
        }
        replaced
    }

    /// Its entity, unless that has gone or transformed.
    pub(crate) fn still(&self, nature: &Nature) -> Option<&Entity> {
        self.entities.get(nature.id).filter(|entity| entity.state.born_ms == nature.entity.state.born_ms)
    }

    fn adapted(&self, entity: &Entity, old: &Kind, number: usize, nature: Option<&Nature>) -> Entity {
        let (new, fresh) = (&self.kinds()[number], self.stock_entity(number, entity.cell).state);
        let mut state = entity.state.clone();
        if new.pace != old.pace {
            let unkept_ms = if new.pace.is_some() { fresh.period_ms } else { state.period_ms };
            state.period_ms = nature.map_or(unkept_ms, |nature| nature.entity.state.period_ms);
        }
        state.counters = nature.map_or(fresh.counters, |nature| nature.entity.state.counters);
        for (value, counter) in state.counters.iter_mut().zip(&new.counters) {
            *value = old_slot(old, counter).map_or(*value, |slot| entity.state.counters[slot]);
        }
        // Errands are numbered anew.
        state.walk = Walk::default();
        state.claims = Claims::default();
        state.rule = None;
        Entity { kind: number, state, ..*entity }
    }
}
