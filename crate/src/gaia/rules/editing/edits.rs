//! Edits that can be undone in a world that may have run on since. While the clock stands still, applying a stroke and
//! then its reverse changes nothing. Changes of rules are edits too, so an edit always meets the rulebook that it was
//! made under.

use std::collections::HashMap;
use std::mem::replace;
use std::rc::Rc;

use crate::gaia::rules::design::Design;
use crate::gaia::rules::entity::{Claims, Entity, Id, State, Walk};
use crate::gaia::rules::kinds::language::{Claim, KindId};
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::rule_changes::EntityBackup;

/// How far from its own cell a mover may be put when that cell is taken.
const ASIDE_REACH: i32 = 4;

/// How many entities an undo or a redo could do nothing about.
#[derive(Clone, Copy, Default)]
pub(crate) struct UndoFailures {
    pub already_gone: usize,
    pub without_room: usize,
}

/// An entity that an edit has put in.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    id: Id,
    // A destroyed source returns under a new id, so these fields are what identifies it.
    kind: KindId,
    cell: Cell,
    born_ms: u64,
}

impl Placed {
    pub(crate) fn of(world: &World, id: Id) -> Self {
        let entity = &world.entities()[id];
        Self { id, kind: entity.kind, cell: entity.cell, born_ms: entity.state.born_ms }
    }

    /// Whether `entity` is the placed one, destroyed since and now returned or waiting to return.
    fn matches_source(self, world: &World, entity: &Entity) -> bool {
        entity.kind == self.kind && entity.state.born_ms == self.born_ms && world.kind(entity).returns_ms.is_some()
    }

    fn find(self, world: &World) -> Option<Id> {
        let returned = || world.id_at(self.cell).filter(|&id| self.matches_source(world, &world.entities()[id]));
        world.entities().contains_key(self.id).then_some(self.id).or_else(returned)
    }
}

/// An entity that an edit has taken out, with its id and the time of its removal.
pub(crate) struct Removed {
    entity: Entity,
    id: Id,
    at_ms: u64,
    /// The entity had been destroyed, and was waiting to return.
    was_returning: bool,
}

/// Applying an edit gives the edit that reverses it.
pub(crate) enum Edit {
    Terrain {
        cell: Cell,
        number: u16,
    },
    Add(Box<Removed>),
    Remove(Placed),
    /// Moves an entity that had to make room. The edit is skipped once the world has run on.
    Move {
        id: Id,
        to: Cell,
        walk: Box<Walk>,
        at_ms: u64,
    },
    Rules {
        rulebook: Rc<Rulebook>,
        /// The entities as they were under this rulebook, for the kinds that the following rulebook changed.
        backups: Vec<EntityBackup>,
    },
    Design(Rc<Design>),
    /// Sets `Progress::is_built_on`.
    BuiltOn(bool),
}

/// Maps old ids to new. An entity that is put back gets a new id, and all references to it must be updated.
#[derive(Default)]
pub(crate) struct NewIds(HashMap<Id, Id>);

impl NewIds {
    fn of(&self, mut id: Id) -> Id {
        while let Some(&newer) = self.0.get(&id) {
            id = newer;
        }
        id
    }

    fn update_state(&self, state: &mut State) {
        for claim in [Claim::Work, Claim::Wait] {
            state.claims.give(claim, self.of(state.claims.holder(claim)));
        }
        self.update_walk(&mut state.walk);
    }

    fn update_walk(&self, walk: &mut Walk) {
        if let Some(yield_request) = &mut walk.yield_request {
            yield_request.leader = self.of(yield_request.leader);
        }
    }

    pub(crate) fn update_edit(&self, edit: &mut Edit) {
        match edit {
            Edit::Terrain { .. } | Edit::Design(_) | Edit::BuiltOn(_) => {}
            Edit::Add(removed) => self.update_state(&mut removed.entity.state),
            Edit::Remove(placed) => placed.id = self.of(placed.id),
            Edit::Move { id, walk, .. } => {
                *id = self.of(*id);
                self.update_walk(walk);
            }
            Edit::Rules { backups, .. } => backups.iter_mut().for_each(|backup| backup.id = self.of(backup.id)),
        }
    }

    pub(crate) fn update_world(&self, world: &mut World) {
        if !self.0.is_empty() {
            let ids: Vec<Id> = world.entities().keys().collect();
            for id in ids {
                self.update_state(world.state_mut(id));
            }
        }
    }
}

/// Removes an entity, and returns the edit that puts it back.
pub(crate) fn remove(world: &mut World, id: Id) -> Option<Edit> {
    let entity = world.remove(id)?;
    Some(removal(world, entity, id, false))
}

/// Cancels the return of a destroyed entity to this cell, and returns the edit that has it wait again.
fn cancel_return(world: &mut World, cell: Cell) -> Option<Edit> {
    let returning = world.cancel_return(cell)?;
    Some(removal(world, returning, Id::default(), true))
}

fn removal(world: &World, entity: Entity, id: Id, was_returning: bool) -> Edit {
    Edit::Add(Box::new(Removed { entity, id, at_ms: world.now_ms(), was_returning }))
}

/// Whether an entity of this kind can be put on a nearby cell without harm.
fn can_be_displaced(kind: &Kind) -> bool {
    kind.moves() || kind.behavior.spoils
}

pub(crate) struct Editor<'a> {
    world: &'a mut World,
    pub new_ids: NewIds,
    pub undo_failures: UndoFailures,
    reverse: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub(crate) fn new(world: &'a mut World) -> Self {
        Self { world, new_ids: NewIds::default(), undo_failures: UndoFailures::default(), reverse: Vec::new() }
    }

    /// Applies a stroke's edits from last to first. Returns the stroke that reverses them.
    pub(crate) fn apply(&mut self, stroke: Vec<Edit>) -> Vec<Edit> {
        for edit in stroke.into_iter().rev() {
            match edit {
                Edit::Terrain { cell, number } => {
                    self.reverse.push(Edit::Terrain { cell, number: self.world.terrain_mut().set(cell, number) });
                }
                Edit::Remove(placed) => self.undo_failures.already_gone += usize::from(self.take_out(placed).is_none()),
                Edit::Add(removed) => self.undo_failures.without_room += usize::from(self.put_back(*removed).is_none()),
                Edit::Move { id, to, walk, at_ms } => {
                    if at_ms == self.world.now_ms() && self.world.is_free(to) {
                        self.relocate(self.new_ids.of(id), to, *walk);
                    }
                }
                Edit::Rules { rulebook, backups } => self.change_rules(rulebook, backups),
                Edit::Design(design) => self.reverse.push(Edit::Design(replace(&mut self.world.design, design))),
                Edit::BuiltOn(is_built_on) => {
                    self.reverse.push(Edit::BuiltOn(replace(&mut self.world.progress.is_built_on, is_built_on)));
                }
            }
        }
        std::mem::take(&mut self.reverse)
    }

    /// Switches to a rulebook, and removes the entities that it has no kind for. Returns the edits that reverse all
    /// that.
    pub(crate) fn replace_rules(&mut self, rulebook: Rc<Rulebook>) -> Vec<Edit> {
        self.change_rules(rulebook, Vec::new());
        std::mem::take(&mut self.reverse)
    }

    fn change_rules(&mut self, rulebook: Rc<Rulebook>, mut backups: Vec<EntityBackup>) {
        let are_kept: Vec<_> =
            self.world.kinds().iter().map(|kind| rulebook.kind_named(&kind.name).is_some()).collect();
        let orphans = self.world.entities().iter().filter(|(_, entity)| !are_kept[entity.kind]);
        for id in orphans.map(|(id, _)| id).collect::<Vec<_>>() {
            self.reverse.extend(remove(self.world, id));
        }
        if are_kept.contains(&false) {
            for cell in self.world.grid().cells() {
                if self.world.returning().get(&cell).is_some_and(|returning| !are_kept[returning.kind]) {
                    self.reverse.extend(cancel_return(self.world, cell));
                }
            }
        }
        for backup in backups.iter_mut() {
            backup.id = self.new_ids.of(backup.id);
        }
        let old_rules = self.world.rulebook().clone();
        self.reverse
            .push(Edit::Rules { rulebook: old_rules.clone(), backups: self.world.replace_rules(rulebook, &backups) });
        self.revive(backups, &old_rules);
    }

    /// Brings back the entities that the replaced rules clearly destroyed: all those of a kind that has died out, and
    /// any of a kind that now has no rules.
    fn revive(&mut self, backups: Vec<EntityBackup>, old_rules: &Rulebook) {
        let was_lost_to_rules = |(kind, &count): (&Kind, &usize)| {
            let had_rules = old_rules.kind_named(&kind.name).is_some_and(|old| !old_rules.kinds[old].rules.is_empty());
            had_rules && (count == 0 || kind.rules.is_empty())
        };
        let are_lost: Vec<_> = self.world.kinds().iter().zip(self.world.counts()).map(was_lost_to_rules).collect();
        for backup in backups.into_iter().filter(|backup| are_lost[backup.entity.kind]) {
            if self.world.backed_up_entity(&backup).is_none() {
                let EntityBackup { id, mut entity } = backup;
                self.reverse.extend(remove(self.world, id));
                entity.state = State {
                    born_ms: self.world.now_ms(),
                    walk: Walk::default(),
                    claims: Claims::default(),
                    ..entity.state
                };
                entity.due_ms = self.world.next_turn_ms(&entity, 1);
                let removed = Removed { entity, id: Id::default(), at_ms: self.world.now_ms(), was_returning: false };
                self.undo_failures.without_room += usize::from(self.put_back(removed).is_none());
            }
        }
    }

    fn take_out(&mut self, mut placed: Placed) -> Option<()> {
        placed.id = self.new_ids.of(placed.id);
        let reverse = match placed.find(self.world) {
            Some(id) => remove(self.world, id)?,
            None => {
                self.world.returning().get(&placed.cell).filter(|source| placed.matches_source(self.world, source))?;
                let source = self.world.cancel_return(placed.cell)?;
                removal(self.world, source, placed.id, true)
            }
        };
        self.reverse.push(reverse);
        Some(())
    }

    fn put_back(&mut self, Removed { mut entity, id, at_ms, was_returning }: Removed) -> Option<()> {
        let away_ms = self.world.now_ms() - at_ms;
        if entity.due_ms > 0 {
            entity.due_ms += away_ms;
        }
        if was_returning {
            let placed = Placed { id, kind: entity.kind, cell: entity.cell, born_ms: entity.state.born_ms };
            self.reverse.push(Edit::Remove(placed));
            self.world.schedule_return(entity);
            return Some(());
        }
        let cell = self.make_room(&entity)?;
        if away_ms > 0 || cell != entity.cell {
            entity.cell = cell;
            entity.state.walk = Walk::default();
            entity.state.claims = Claims::default();
            entity.state.last_step = None;
        }
        let new_id = self.world.insert(entity)?;
        if id != Id::default() {
            self.new_ids.0.insert(id, new_id);
        }
        self.reverse.push(Edit::Remove(Placed::of(self.world, new_id)));
        Some(())
    }

    /// Finds the cell to put an entity back on. If its own is taken, whichever of the two entities can be displaced
    /// goes to a free cell nearby. Returns None if neither can.
    fn make_room(&mut self, entity: &Entity) -> Option<Cell> {
        let Some(occupant) = self.world.id_at(entity.cell) else { return Some(entity.cell) };
        let grid = self.world.grid();
        let free = grid.around(entity.cell, ASIDE_REACH).filter(|&cell| self.world.is_free(cell));
        let ties = self.world.ties_at(entity.cell);
        let aside = free.min_by_key(|&cell| (grid.distance(cell, entity.cell), ties.rank(cell.0)))?;
        if can_be_displaced(self.world.kind(entity)) {
            return Some(aside);
        }
        if !can_be_displaced(self.world.kind_of(occupant)) {
            return None;
        }
        self.relocate(occupant, aside, Walk::default())?;
        Some(entity.cell)
    }

    /// Moves an entity to a cell, which must be free.
    fn relocate(&mut self, id: Id, to: Cell, walk: Walk) -> Option<()> {
        let mut entity = self.world.remove(id)?;
        let from = replace(&mut entity.cell, to);
        let walk = Box::new(replace(&mut entity.state.walk, walk));
        entity.state.last_step = None;
        self.new_ids.0.insert(id, self.world.insert(entity)?);
        self.reverse.push(Edit::Move { id, to: from, walk, at_ms: self.world.now_ms() });
        Some(())
    }
}
