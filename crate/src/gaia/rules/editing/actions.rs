//! The edits that a user can make. Each changes a world at once, and returns the edits that reverse it.

use std::rc::Rc;

use super::brushes::Brush;
use super::edits::{Edit, Editor, Placed, cancel_return, remove};
use super::scatter::{Scattering, Shortfall, choose_cells};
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

/// A new rulebook for a world, and those of its kinds to scatter over the world.
pub(crate) struct RuleChange {
    pub rulebook: Rulebook,
    pub scattered_kinds: Vec<KindId>,
}

impl RuleChange {
    pub(crate) fn apply(self, world: &mut World) -> Applied {
        if self.rulebook.definitions == world.rulebook().definitions && self.scattered_kinds.is_empty() {
            return Applied::default();
        }
        let reverse = Editor::new(world).replace_rules(Rc::new(self.rulebook));
        populate_after(reverse, world, &self.scattered_kinds)
    }
}

/// Starts some of a world's kinds again, brings back what is waiting to return, and resets the totals.
pub(crate) struct Restart {
    /// The entities of these kinds are removed.
    pub cleared: Vec<KindId>,
    /// The entities of these kinds stay where they are, with their starting values.
    pub renewed: Vec<KindId>,
    pub scattered_kinds: Vec<KindId>,
}

impl Restart {
    pub(crate) fn apply(self, world: &mut World) -> Applied {
        let entities: Vec<_> = world.in_order().map(|entity| (entity.cell, entity.kind)).collect();
        let mut reverse = vec![Edit::Totals(std::mem::take(&mut world.stats))];
        for (cell, kind) in entities {
            if self.cleared.contains(&kind) || self.renewed.contains(&kind) {
                reverse.extend(apply_brush(world, &Brush::Erase, cell));
            }
            if self.renewed.contains(&kind) {
                reverse.extend(apply_brush(world, &Brush::Kind(kind), cell));
            }
        }
        for cell in world.grid().cells() {
            let Some(waiting) = world.returning().get(&cell).cloned() else { continue };
            if self.cleared.contains(&waiting.kind) {
                reverse.extend(cancel_return(world, cell));
            } else if world.is_free(cell) {
                reverse.extend(cancel_return(world, cell));
                let is_renewed = self.renewed.contains(&waiting.kind);
                reverse.extend(place(world, if is_renewed { world.stock_entity(waiting.kind, cell) } else { waiting }));
            }
        }
        populate_after(reverse, world, &self.scattered_kinds)
    }
}
