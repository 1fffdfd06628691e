//! Changing the rules of a world that is running.

use std::rc::Rc;

use super::{Ledger, World};
use crate::gaia::rules::entity::{Claims, Entity, Id, Walk};
use crate::gaia::rules::rulebook::{Counter, Kind, MOST_COUNTERS, Rulebook};

/// An entity's own values, which a change of its kind's pace or counters replaces.
pub(crate) struct Nature {
    pub id: Id,
    /// One that has transformed since is another.
    born_ms: u64,
    period_ms: u32,
    counters: [u32; MOST_COUNTERS],
}

/// Where the old kind had a counter of this name and start.
fn old_slot(old: &Kind, counter: &Counter) -> Option<usize> {
    old.slot_named(&counter.name).filter(|&slot| old.counters[slot].start == counter.start)
}

fn have_one_nature(old: &Kind, new: &Kind) -> bool {
    let keeps_counters = new.counters.iter().all(|counter| old_slot(old, counter).is_some());
    old.pace == new.pace && old.counters.len() == new.counters.len() && keeps_counters
}

impl World {
    /// Every entity must have a kind of its name in the new rulebook. What has changed in its kind it takes from
    /// `natures`, or else afresh. Returns the natures that were replaced.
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
            if let Some(entity) = self.entities.get(nature.id).filter(|entity| entity.state.born_ms == nature.born_ms) {
                by_cell[entity.cell.index()] = place;
            }
        }
        let mut replaced = Vec::new();
        for id in self.entities.keys().collect::<Vec<_>>() {
            let entity = &self.entities[id];
            let nature = by_cell.get(entity.cell.index()).and_then(|&place| natures.get(place as usize));
            let new = adapted(self, entity, nature).expect("every entity has a kind");
            let Entity { state, .. } = entity;
            if !have_one_nature(&old.kinds[entity.kind], self.kind(&new)) {
                replaced.push(Nature {
                    id,
                    born_ms: state.born_ms,
                    period_ms: state.period_ms,
                    counters: state.counters,
                });
            }
            let latest_ms = self.next_turn_ms(&new, 1);
            let is_on_time = (1..=latest_ms).contains(&new.due_ms);
            self.entities[id] = new;
            self.register(id, true);
            if !is_on_time {
                self.set_timer(id, latest_ms);
            }
        }
        replaced
    }

    fn adapted(&self, entity: &Entity, old: &Kind, number: usize, nature: Option<&Nature>) -> Entity {
        let (new, fresh) = (&self.kinds()[number], self.stock_entity(number, entity.cell).state);
        let mut state = entity.state.clone();
        if new.pace != old.pace {
            let unkept_ms = if new.pace.is_some() { fresh.period_ms } else { state.period_ms };
            state.period_ms = nature.map_or(unkept_ms, |nature| nature.period_ms);
        }
        state.counters = nature.map_or(fresh.counters, |nature| nature.counters);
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
