//! The edits that a user can make. Each changes a world at once, and returns the edits that reverse it.

use std::rc::Rc;

use super::brushes::Brush;
use super::edits::{Edit, Editor, Placed, remove};
use super::scatter::{Scattering, Shortfall, choose_cells};
use crate::gaia::rules::design::Design;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::World;

/// Returns None if the brush changes nothing in that cell.
pub(crate) fn apply_brush(world: &mut World, brush: &Brush, cell: Cell) -> Option<Edit> {
    match brush {
        Brush::Erase => remove(world, world.id_at(cell)?),
        Brush::Kind(kind) => place(world, world.stock_entity(*kind, cell)),
        Brush::Terrain(name) => {
            let new = world.terrain_mut().names.number(name).ok()?;
            let old = world.terrain_mut().set(cell, new);
            (old != new).then_some(Edit::Terrain { cell, number: old })
        }
    }
}

/// Moves what is in one cell to another. Does nothing unless that is free.
pub(crate) fn carry(world: &mut World, from: Cell, to: Cell) -> Vec<Edit> {
    let Some(id) = world.id_at(from).filter(|_| world.is_free(to)) else { return Vec::new() };
    let moved = Entity { cell: to, ..world.entities()[id].clone() };
    [remove(world, id), place(world, moved)].into_iter().flatten().collect()
}

fn place(world: &mut World, entity: Entity) -> Option<Edit> {
    let id = world.spawn(entity)?;
    Some(Edit::Remove(Placed::of(world, id)))
}

/// What came of an action that may scatter kinds over the world.
#[derive(Default)]
pub(crate) struct Applied {
    pub reverse: Vec<Edit>,
    pub shortfalls: Vec<Shortfall>,
}

/// Scatters these kinds over the free cells, each up to its starting share.
pub(crate) fn populate(world: &mut World, kinds: &[KindId]) -> Applied {
    populate_after(Vec::new(), world, kinds)
}

/// Like `populate`, as the end of an action whose earlier edits `reverse` reverses.
fn populate_after(mut reverse: Vec<Edit>, world: &mut World, kinds: &[KindId]) -> Applied {
    if kinds.is_empty() {
        return Applied { reverse, shortfalls: Vec::new() };
    }
    let mut random = world.next_random();
    let Scattering { places, shortfalls } = choose_cells(world, kinds, &mut random);
    reverse.extend(places.into_iter().filter_map(|(kind, cell)| apply_brush(world, &Brush::Kind(kind), cell)));
    Applied { reverse, shortfalls }
}

/// Returns None if the world has this design already.
pub(crate) fn redesign(world: &mut World, design: Design) -> Option<Edit> {
    (*world.design != design).then(|| Edit::Design(std::mem::replace(&mut world.design, Rc::new(design))))
}

/// A new rulebook for a world, with any new design that goes with it, and those of its kinds to scatter over the world.
pub(crate) struct RuleChange {
    pub rulebook: Rulebook,
    pub design: Option<Design>,
    pub scattered_kinds: Vec<KindId>,
}

impl RuleChange {
    pub(crate) fn apply(self, world: &mut World) -> Applied {
        let mut reverse = Vec::from_iter(self.design.and_then(|design| redesign(world, design)));
        if self.rulebook.definitions != world.rulebook().definitions {
            reverse.extend(Editor::new(world).replace_rules(Rc::new(self.rulebook)));
        }
        populate_after(reverse, world, &self.scattered_kinds)
    }
}
