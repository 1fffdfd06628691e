//! A copy of what a save needs of a world, which stays as it is while the world runs on.

use std::collections::HashMap;
use std::rc::Rc;

use slotmap::SlotMap;

use super::World;
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::{Cell, Grid};
use crate::gaia::rules::map::terrain::TemporaryPaint;

pub(crate) struct Snapshot {
    pub grid: Grid,
    pub rulebook: Rc<Rulebook>,
    pub entities: SlotMap<Id, Entity>,
    pub returning: HashMap<Cell, Entity>,
    pub temporary_paints: HashMap<Cell, TemporaryPaint>,
    /// Each cell's terrain number, indexed by `Cell` as `occupants` is.
    pub terrain: Vec<u16>,
    /// Empty until `index_cells`.
    pub occupants: Vec<Id>,
}

impl Snapshot {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            grid: world.grid,
            rulebook: world.rulebook.clone(),
            entities: world.entities.clone(),
            returning: world.returning.clone(),
            temporary_paints: world.temporary_paints.clone(),
            terrain: world.terrain.numbers().into(),
            occupants: Vec::new(),
        }
    }

    /// This is apart from the copying, so that the two can be done in different frames.
    pub(crate) fn index_cells(&mut self) {
        self.occupants = vec![Id::default(); self.grid.len()];
        for (id, entity) in &self.entities {
            self.occupants[entity.cell.index()] = id;
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&Entity> {
        self.entities.get(self.occupants[cell.index()])
    }
}
