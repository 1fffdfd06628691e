//! Edits that can be taken back, in a world that may have run on since. While its clock stands still, carrying a stroke
//! out and then its reverse changes nothing. Changes of the rules are in the same history, so an edit always meets the
//! rulebook that it was made under.

use std::collections::HashMap;
use std::rc::Rc;

use super::entity::{Claims, Entity, Id, State, Walk};
use super::grid::Cell;
use super::language::Claim;
use super::rulebook::{Kind, Rulebook};
use super::world::World;
use super::world::adopting::Nature;

/// How far from its cell a mover may be put, when it can't have that one.
const ASIDE_REACH: i32 = 4;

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
        entity.kind == self.kind && entity.state.born_ms == self.born_ms && world.kind(entity).returns_ms.is_some()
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
    Rules {
        rulebook: Rc<Rulebook>,
        /// What entities had under it, where the rules that followed gave them something else.
        natures: Vec<Nature>,
    },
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
            Edit::Rules { natures, .. } => natures.iter_mut().for_each(|nature| nature.id = self.of(nature.id)),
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
    Edit::Add(Box::new(Removed { entity, id, at_ms: world.now_ms(), was_lost }))
}

/// Whether one cell is as good for it as the next.
fn is_loose(kind: &Kind) -> bool {
    kind.moves() || kind.habits.spoils
}

pub(super) struct Editor<'a> {
    world: &'a mut World,
    pub new_ids: NewIds,
    pub shortfall: Shortfall,
    reverse: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub(super) fn new(world: &'a mut World) -> Self {
        Self { world, new_ids: NewIds::default(), shortfall: Shortfall::default(), reverse: Vec::new() }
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
                Edit::Rules { rulebook, natures } => self.change_rules(rulebook, natures),
            }
        }
        std::mem::take(&mut self.reverse)
    }

    /// Takes out the entities that the new rules have no kind for. Returns the edits that reverse it all.
    pub(super) fn adopt(&mut self, rulebook: Rc<Rulebook>) -> Vec<Edit> {
        self.change_rules(rulebook, Vec::new());
        std::mem::take(&mut self.reverse)
    }

    fn change_rules(&mut self, rulebook: Rc<Rulebook>, mut natures: Vec<Nature>) {
        let are_kept: Vec<_> =
            self.world.kinds().iter().map(|kind| rulebook.kind_named(&kind.name).is_some()).collect();
        let orphans = self.world.entities().iter().filter(|(_, entity)| !are_kept[entity.kind]);
        for id in orphans.map(|(id, _)| id).collect::<Vec<_>>() {
            self.reverse.extend(remove(self.world, id));
        }
        for cell in self.world.grid().cells().take(if are_kept.contains(&false) { usize::MAX } else { 0 }) {
            if self.world.lost().get(&cell).is_some_and(|lost| !are_kept[lost.kind]) {
                let lost = self.world.give_up(cell).map(|lost| removal(self.world, lost, Id::default(), true));
                self.reverse.extend(lost);
            }
        }
        natures.iter_mut().for_each(|nature| nature.id = self.new_ids.of(nature.id));
        let left = self.world.rulebook().clone();
        self.reverse.push(Edit::Rules { rulebook: left.clone(), natures: self.world.adopt(rulebook, &natures) });
        self.revive(natures, &left);
    }

    /// Brings back what was plainly lost to the rules that have just been left: all of a kind that has died out, and
    /// any of one that has no rules now.
    fn revive(&mut self, natures: Vec<Nature>, left: &Rulebook) {
        let was_lost_to_rules = |(kind, &count): (&Kind, &usize)| {
            let had_rules = left.kind_named(&kind.name).is_some_and(|old| !left.kinds[old].rules.is_empty());
            had_rules && (count == 0 || kind.rules.is_empty())
        };
        let are_lost: Vec<_> = self.world.kinds().iter().zip(self.world.counts()).map(was_lost_to_rules).collect();
        for nature in natures.into_iter().filter(|nature| are_lost[nature.entity.kind]) {
            if self.world.still(&nature).is_none() {
                let Nature { id, mut entity } = nature;
                self.reverse.extend(remove(self.world, id));
                entity.state = State {
                    born_ms: self.world.now_ms(),
                    walk: Walk::default(),
                    claims: Claims::default(),
                    ..entity.state
                };
                entity.due_ms = self.world.next_turn_ms(&entity, 1);
                let removed = Removed { entity, id: Id::default(), at_ms: self.world.now_ms(), was_lost: false };
                self.shortfall.without_room += usize::from(self.put_back(removed).is_none());
            }
        }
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

    fn put_back(&mut self, Removed { mut entity, id, at_ms, was_lost }: Removed) -> Option<()> {
        let away_ms = self.world.now_ms() - at_ms;
        if entity.due_ms > 0 {
            entity.due_ms += away_ms;
        }
        if was_lost {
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
        let new_id = self.world.insert(entity)?;
        self.new_ids.0.extend((id != Id::default()).then_some((id, new_id)));
        self.reverse.push(Edit::Remove(Placed::of(self.world, new_id)));
        Some(())
    }

    /// A mover comes back beside whatever has taken its cell. Anything else has its own cell, or none.
    fn make_room(&mut self, entity: &Entity) -> Option<Cell> {
        let Some(occupant) = self.world.id_at(entity.cell) else { return Some(entity.cell) };
        let grid = self.world.grid();
        let free = grid.around(entity.cell, ASIDE_REACH).filter(|&cell| self.world.is_free(cell));
        let aside = free.min_by_key(|&cell| grid.distance(cell, entity.cell))?;
        if is_loose(self.world.kind(entity)) {
            return Some(aside);
        }
        is_loose(self.world.kind_of(occupant)).then_some(())?;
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
