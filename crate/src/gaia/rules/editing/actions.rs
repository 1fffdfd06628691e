//! The edits that a user can make. Each changes a world at once, and returns the edits that reverse it.

use std::rc::Rc;

use super::brushes::{Brush, cells_to_scatter_on};
use super::edits::{Edit, Editor, Placed, remove};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::{Stats, World};

/// Returns None if the brush changes nothing in that cell.
pub(crate) fn apply_brush(world: &mut World, brush: &Brush, cell: Cell) -> Option<Edit> {
    match brush {
        Brush::Erase => remove(world, world.id_at(cell)?),
        Brush::Kind(kind) => {
            let id = world.spawn(world.stock_entity(*kind, cell))?;
            Some(Edit::Remove(Placed::of(world, id)))
        }
        Brush::Terrain(name) => {
            let new = world.terrain_mut().names.number(name).ok()?;
            let old = world.terrain_mut().set(cell, new);
            (old != new).then_some(Edit::Terrain { cell, number: old })
        }
    }
}

/// Scatters these kinds over the free cells, each up to its starting share.
pub(crate) fn populate(world: &mut World, kinds: &[KindId]) -> Vec<Edit> {
    let mut reverse = Vec::new();
    for &kind in kinds {
        for cell in cells_to_scatter_on(world, kind) {
            reverse.extend(apply_brush(world, &Brush::Kind(kind), cell));
        }
    }
    reverse
}

/// A new rulebook for a world, and those of its kinds to scatter over the world.
pub(crate) struct RuleChange {
    pub rulebook: Rulebook,
    pub scattered_kinds: Vec<KindId>,
}

impl RuleChange {
    pub(crate) fn apply(self, world: &mut World) -> Vec<Edit> {
        if self.rulebook.definitions == world.rulebook().definitions && self.scattered_kinds.is_empty() {
            return Vec::new();
        }
        let mut reverse = Editor::new(world).replace_rules(Rc::new(self.rulebook));
        reverse.extend(populate(world, &self.scattered_kinds));
        reverse
    }
}

/// Starts some of a world's kinds again, and resets its totals.
pub(crate) struct Restart {
    /// The entities of these kinds are removed.
    pub cleared: Vec<KindId>,
    /// The entities of these kinds stay where they are, with their starting values.
    pub renewed: Vec<KindId>,
    pub scattered_kinds: Vec<KindId>,
}

impl Restart {
    pub(crate) fn apply(self, world: &mut World) -> Vec<Edit> {
        world.stats = Stats::default();
        let entities: Vec<_> = world.in_order().map(|entity| (entity.cell, entity.kind)).collect();
        let mut reverse = Vec::new();
        for (cell, kind) in entities {
            if self.cleared.contains(&kind) || self.renewed.contains(&kind) {
                reverse.extend(apply_brush(world, &Brush::Erase, cell));
            }
            if self.renewed.contains(&kind) {
                reverse.extend(apply_brush(world, &Brush::Kind(kind), cell));
            }
        }
        reverse.extend(populate(world, &self.scattered_kinds));
        reverse
    }
}
