//! A copy of what a save needs of a world, which stays as it is while the world runs on.

use std::collections::HashMap;
use std::rc::Rc;

use slotmap::SlotMap;

use super::World;
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::grid::{Cell, Grid};
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::terrain::Coat;

pub(crate) struct Snapshot {
    pub grid: Grid,
    pub rulebook: Rc<Rulebook>,
    pub entities: SlotMap<Id, Entity>,
    pub lost: HashMap<Cell, Entity>,
    pub coats: HashMap<Cell, Coat>,
    /// Both by cell.
    pub terrain: Vec<u16>,
    pub occupants: Vec<Id>,
}

impl Snapshot {
    pub(crate) fn of(world: &World) -> Self {
        Self {
            grid: world.grid,
            rulebook: world.rulebook.clone(),
            entities: world.entities.clone(),
            lost: world.lost.clone(),
            coats: world.coats.clone(),
            terrain: world.terrain.numbers().into(),
            occupants: world.occupants.clone(),
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&Entity> {
        self.entities.get(self.occupants[cell.index()])
    }
}
