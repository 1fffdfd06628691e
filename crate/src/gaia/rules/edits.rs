//! Edits that can be taken back, in a world that may have run on since. While its clock stands still, carrying a stroke
//! out and then its reverse changes nothing.

use std::collections::HashMap;

use super::cast::Role;
use super::entity::{Claim, Claims, Entity, Id, State, Tag, Walk};
use super::grid::Cell;
use super::world::World;

/// How far from its cell a mover may be put, when it can't have that one.
const ASIDE_REACH: i32 = 4;

/// Knows what values a new entity has, beyond its kind's stock ones.
pub(crate) trait Maker {
    /// `tag` is that of the entity that it stands in for, if any.
    fn make(&self, world: &World, kind: usize, cell: Cell, tag: Option<Tag>) -> Entity;
}

/// How many entities an undo or a redo could do nothing about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shortfall {
    pub already_gone: usize,
    pub without_room: usize,
}

/// An entity that an edit has put in.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    id: Id,
    // A source that is destroyed comes back under another id, but with these.
    kind: usize,
    cell: Cell,
    born_ms: u64,
}

impl Placed {
    pub(super) fn of(world: &World, id: Id) -> Self {
        let entity = &world.entities()[id];
        Self { id, kind: entity.kind, cell: entity.cell, born_ms: entity.state.born_ms }
    }

    fn is_source(self, world: &World, entity: &Entity) -> bool {
        entity.kind == self.kind && entity.state.born_ms == self.born_ms && world.role(entity) == Role::Source
    }

    fn find(self, world: &World) -> Option<Id> {
        let returned = || world.id_at(self.cell).filter(|&id| self.is_source(world, &world.entities()[id]));
        world.entities().contains_key(self.id).then_some(self.id).or_else(returned)
    }
}

/// An entity that an edit has taken out, and how things stood then.
pub(super) struct Removed {
    entity: Entity,
    id: Id,
    role: Role,
    at_ms: u64,
    /// It was a destroyed source, waiting to come back.
    was_lost: bool,
}

/// Carrying one out gives the one that reverses it.
pub(super) enum Edit {
    Terrain {
        cell: Cell,
        number: u16,
    },
    Add(Box<Removed>),
    Remove(Placed),
    /// Of a mover that had to make room. It lapses once the world has run.
    Move {
        id: Id,
        to: Cell,
        walk: Box<Walk>,
        at_ms: u64,
    },
}

impl Edit {
    /// Looks a source up while it can still be found by its cell.
    pub(super) fn pin(&mut self, world: &World) {
        if let Edit::Remove(placed) = self {
            placed.id = placed.find(world).unwrap_or(placed.id);
        }
    }
}

/// An entity that is put back gets a new id, which all that refers to it must know it by.
#[derive(Default)]
pub(super) struct NewIds(HashMap<Id, Id>);

impl NewIds {
    fn of(&self, mut id: Id) -> Id {
        while let Some(&newer) = self.0.get(&id) {
            id = newer;
        }
        id
    }

    fn tell_state(&self, state: &mut State) {
        for claim in [Claim::Work, Claim::Wait] {
            state.claims.give(claim, self.of(state.claims.holder(claim)));
        }
        self.tell_walk(&mut state.walk);
    }

    fn tell_walk(&self, walk: &mut Walk) {
        if let Some(order) = &mut walk.order {
            order.leader = self.of(order.leader);
        }
    }

    pub(super) fn tell_edit(&self, edit: &mut Edit) {
        match edit {
            Edit::Terrain { .. } => {}
            Edit::Add(removed) => self.tell_state(&mut removed.entity.state),
            Edit::Remove(placed) => placed.id = self.of(placed.id),
            Edit::Move { id, walk, .. } => {
                *id = self.of(*id);
                self.tell_walk(walk);
            }
        }
    }

    pub(super) fn tell_world(&self, world: &mut World) {
        if !self.0.is_empty() {
            let ids: Vec<Id> = world.entities().keys().collect();
            ids.into_iter().for_each(|id| self.tell_state(world.state_mut(id)));
        }
    }
}

/// Returns the edit that puts it back.
pub(super) fn remove(world: &mut World, id: Id) -> Option<Edit> {
    let entity = world.remove(id)?;
    Some(removal(world, entity, id, false))
}

fn removal(world: &World, entity: Entity, id: Id, was_lost: bool) -> Edit {
    Edit::Add(Box::new(Removed { role: world.role(&entity), entity, id, at_ms: world.now_ms(), was_lost }))
}

/// Whether one cell is as good for it as the next.
fn is_loose(role: Role) -> bool {
    role.walks() || matches!(role, Role::Player | Role::Resource)
}

pub(super) struct Editor<'a> {
    world: &'a mut World,
    maker: &'a dyn Maker,
    pub new_ids: NewIds,
    pub shortfall: Shortfall,
    reverse: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(world: &'a mut World, maker: &'a dyn Maker) -> Self {
        Self { world, maker, new_ids: NewIds::default(), shortfall: Shortfall::default(), reverse: Vec::new() }
    }

    /// From the last edit to the first. Returns the stroke that reverses this one.
    pub(super) fn carry_out(&mut self, stroke: Vec<Edit>) -> Vec<Edit> {
        for edit in stroke.into_iter().rev() {
            match edit {
                Edit::Terrain { cell, number } => {
                    self.reverse.push(Edit::Terrain { cell, number: self.world.terrain_mut().set(cell, number) });
                }
                Edit::Remove(placed) => self.shortfall.already_gone += usize::from(self.take_out(placed).is_none()),
                Edit::Add(removed) => self.shortfall.without_room += usize::from(self.put_back(*removed).is_none()),
                Edit::Move { id, to, walk, at_ms } => {
                    if at_ms == self.world.now_ms() && self.world.is_free(to) {
                        self.shift(self.new_ids.of(id), to, *walk);
                    }
                }
            }
        }
        std::mem::take(&mut self.reverse)
    }

    /// Makes the entities of a kind anew, for another role. None if it can't have that one.
    pub(super) fn recast(&mut self, kind: usize, role: Role) -> Option<()> {
        let ids: Vec<Id> = self.world.entities().keys().filter(|&id| self.world.entities()[id].kind == kind).collect();
        for (id, member) in ids.into_iter().zip(self.world.recast(kind, role)?) {
            let remade = self.remade(&member);
            self.new_ids.0.extend(self.world.spawn(remade).map(|new_id| (id, new_id)));
        }
        Some(())
    }

    fn remade(&self, old: &Entity) -> Entity {
        let mut entity = self.maker.make(self.world, old.kind, old.cell, old.state.tag);
        entity.state.born_ms = old.state.born_ms;
        entity
    }

    fn take_out(&mut self, mut placed: Placed) -> Option<()> {
        placed.id = self.new_ids.of(placed.id);
        let reverse = match placed.find(self.world) {
            Some(id) => remove(self.world, id)?,
            None => {
                self.world.lost().get(&placed.cell).filter(|source| placed.is_source(self.world, source))?;
                let source = self.world.give_up(placed.cell)?;
                removal(self.world, source, placed.id, true)
            }
        };
        self.reverse.push(reverse);
        Some(())
    }

    fn put_back(&mut self, Removed { mut entity, id, role, at_ms, was_lost }: Removed) -> Option<()> {
        let (away_ms, is_recast) = (self.world.now_ms() - at_ms, role != self.world.role(&entity));
        if entity.due_ms > 0 {
            entity.due_ms += away_ms;
        }
        if was_lost && !is_recast {
            let placed = Placed { id, kind: entity.kind, cell: entity.cell, born_ms: entity.state.born_ms };
            self.reverse.push(Edit::Remove(placed));
            self.world.lose(entity);
            return Some(());
        }
        let cell = self.make_room(&entity)?;
        if away_ms > 0 || cell != entity.cell {
            entity.cell = cell;
            entity.state.walk = Walk::default();
            entity.state.claims = Claims::default();
            entity.state.last_stride = None;
        }
        let new_id = if is_recast { self.world.spawn(self.remade(&entity)) } else { self.world.insert(entity) }?;
        self.new_ids.0.insert(id, new_id);
        self.reverse.push(Edit::Remove(Placed::of(self.world, new_id)));
        Some(())
    }

    /// A mover comes back beside whatever has taken its cell. Anything else has its own cell, or none.
    fn make_room(&mut self, entity: &Entity) -> Option<Cell> {
        let Some(occupant) = self.world.id_at(entity.cell) else { return Some(entity.cell) };
        let grid = self.world.grid();
        let free = grid.around(entity.cell, ASIDE_REACH).filter(|&cell| self.world.is_free(cell));
        let aside = free.min_by_key(|&cell| grid.distance(cell, entity.cell))?;
        if is_loose(self.world.role(entity)) {
            return Some(aside);
        }
        self.world.role_at(entity.cell).filter(|&role| is_loose(role))?;
        self.shift(occupant, aside, Walk::default())?;
        Some(entity.cell)
    }

    /// `to` is free.
    fn shift(&mut self, id: Id, to: Cell, walk: Walk) -> Option<()> {
        let mut entity = self.world.remove(id)?;
        let from = std::mem::replace(&mut entity.cell, to);
        let walk = Box::new(std::mem::replace(&mut entity.state.walk, walk));
        entity.state.last_stride = None;
        self.new_ids.0.insert(id, self.world.insert(entity)?);
        self.reverse.push(Edit::Move { id, to: from, walk, at_ms: self.world.now_ms() });
        Some(())
    }
}
