//! Changing the rules of a world that is running.

use std::rc::Rc;

use super::{Indexes, World};
use crate::gaia::rules::entity::{Claims, Entity, Id, Walk};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook};
use crate::gaia::rules::kinds::settings::Scent;

/// Beyond this many entities, undo gives the kind's values and not each entity's own: 200 undo steps must fit in
/// memory.
const MOST_BACKUPS: usize = 20_000;

/// A copy of an entity from before its kind's rules were changed, for undo.
pub(crate) struct EntityBackup {
    pub id: Id,
    pub entity: Entity,
}

impl World {
    /// Switches to a rulebook, which must have a kind for every entity. Where a kind's pace or counters changed, its
    /// entities take values from `backups`, or else fresh ones. Returns backups of the changed kinds' entities.
    pub(crate) fn replace_rules(&mut self, rulebook: Rc<Rulebook>, backups: &[EntityBackup]) -> Vec<EntityBackup> {
        let old = std::mem::replace(&mut self.rulebook, rulebook);
        let new_ids: Vec<_> = old.kinds.iter().map(|kind| self.kind_named(&kind.name)).collect();
        self.indexes = Indexes::new(self.grid, &self.rulebook);
        self.searching_until_us = vec![0; self.rulebook.tasks.len()];
        self.ticks.wake_all();
        let kept_scent = |scent: &Scent| {
            let index = old.settings.scents.iter().position(|old| old.name == scent.name);
            index.map(|index| self.scents[index].clone()).unwrap_or_default()
        };
        self.scents = self.rulebook.settings.scents.iter().map(kept_scent).collect();
        let adapted = |world: &World, entity: &Entity, backup: Option<&EntityBackup>| {
            Some(world.adapted(entity, &old.kinds[entity.kind], new_ids[entity.kind]?, backup))
        };
        for (cell, returning) in std::mem::take(&mut self.returning) {
            if let Some(returning) = adapted(self, &returning, None) {
                self.returning.insert(cell, returning);
            }
        }

        let mut backup_by_cell = vec![u32::MAX; if backups.is_empty() { 0 } else { self.grid.len() }];
        for (index, backup) in (0..).zip(backups) {
            if let Some(entity) = self.backed_up_entity(backup) {
                backup_by_cell[entity.cell.index()] = index;
            }
        }
        let is_changed = |(kind, new_id): (usize, &Option<KindId>)| {
            new_id.is_some_and(|new_id| {
                old.definitions[kind] != self.rulebook.definitions[new_id]
                    || old.settings.generation_ms != self.generation_ms()
                    || !old.kinds[kind].has_values_like(&self.kinds()[new_id])
            })
        };
        let are_changed: Vec<_> = new_ids.iter().enumerate().map(is_changed).collect();
        let mut new_backups = Vec::new();
        for id in self.entities.keys().collect::<Vec<_>>() {
            let entity = &self.entities[id];
            let backup = backup_by_cell.get(entity.cell.index()).and_then(|&index| backups.get(index as usize));
            let new = adapted(self, entity, backup).expect("every entity has a kind");
            let backed_up_ms = backup.map(|backup| backup.entity.due_ms).filter(|&due_ms| due_ms >= self.now_ms.max(1));
            let due_ms = backed_up_ms.unwrap_or(new.due_ms);
            let latest_ms = self.next_turn_ms(&new, 1);
            let entity = std::mem::replace(&mut self.entities[id], new);
            self.register(id, true);
            if are_changed[entity.kind] {
                self.set_timer(id, if due_ms == 0 { latest_ms } else { due_ms.min(latest_ms) });
                if new_backups.len() < MOST_BACKUPS {
                    new_backups.push(EntityBackup { id, entity });
                }
            }
        }
        new_backups
    }

    /// The entity that a backup was made of, unless it has since gone or transformed.
    pub(crate) fn backed_up_entity(&self, backup: &EntityBackup) -> Option<&Entity> {
        self.entities.get(backup.id).filter(|entity| entity.state.born_ms == backup.entity.state.born_ms)
    }

    fn adapted(&self, entity: &Entity, old: &Kind, new_id: KindId, backup: Option<&EntityBackup>) -> Entity {
        let new = &self.kinds()[new_id];
        let fresh = self.stock_entity(new_id, entity.cell).state;
        let mut state = entity.state.clone();
        if new.pace != old.pace {
            let without_backup_ms = if new.pace.is_some() { fresh.period_ms } else { state.period_ms };
            state.period_ms = backup.map_or(without_backup_ms, |backup| backup.entity.state.period_ms);
        }
        state.counters = backup.map_or(fresh.counters, |backup| backup.entity.state.counters);
        for (value, counter) in state.counters.iter_mut().zip(&new.counters) {
            *value = old.slot_like(counter).map_or(*value, |slot| entity.state.counters[slot]);
        }
        if new.starts_facing_any_way != old.starts_facing_any_way {
            state.face(backup.map_or(fresh.heading, |backup| backup.entity.state.heading));
        }
        // The new rulebook numbers its tasks and rules differently.
        state.walk = Walk::default();
        state.claims = Claims::default();
        state.rule = None;
        Entity { kind: new_id, state, ..*entity }
    }
}
