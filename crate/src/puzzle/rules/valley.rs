//! One seed's puzzle: where pieces may go, and the world that a placement makes.

use std::rc::Rc;

use super::map::{self, ValleyMap};
use super::placement::{Piece, Placement};
use crate::engine::geometry::IVec2;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::map::terrain::Names;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

pub(crate) const SIDE: i32 = map::SIDE;
pub(crate) const RUN_MS: u64 = 120_000;

pub(crate) struct Valley {
    pub seed: u64,
    map: ValleyMap,
    rulebook: Rc<Rulebook>,
}

impl Valley {
    pub(crate) fn new(seed: u64, rulebook: Rc<Rulebook>) -> Self {
        Self { seed, map: ValleyMap::of(seed), rulebook }
    }

    pub(crate) fn accepts(&self, piece: Piece, at: IVec2) -> bool {
        match piece {
            Piece::Bridge => self.map.can_be_bridged(at),
            Piece::Blacksmith | Piece::Tower => self.map.is_open_land(at),
        }
    }

    pub(crate) fn allowed_cells(&self, piece: Piece) -> Vec<IVec2> {
        map::cells().filter(|&at| self.accepts(piece, at)).collect()
    }

    pub(crate) fn world(&self, placement: Placement) -> World {
        let grid = Grid::new(SIDE.into(), SIDE.into()).expect("the side is within the limit");
        let cell = |at| grid.cell(at).expect("all is inside the valley");
        let mut world = World::new(grid, Cast::Miners, self.rulebook.clone(), Names::default(), self.seed, 0);
        let water = self.map.river.iter().map(|&at| ("water", at));
        let bridges = [Some(self.map.old_bridge), placement[Piece::Bridge]].into_iter().flatten();
        for (ground, at) in water.chain(bridges.map(|at| (Piece::Bridge.name(), at))) {
            world.paint(cell(at), ground, None);
        }
        let buildings = placement.pieces().filter(|&(piece, _)| piece != Piece::Bridge);
        for (name, at) in self.map.entities.iter().copied().chain(buildings.map(|(piece, at)| (piece.name(), at))) {
            let kind = world.kind_named(name).expect("the rules have every kind");
            world.spawn(world.stock_entity(kind, cell(at)));
        }
        world
    }

    /// Simulates a whole run, and returns what it delivers.
    pub(crate) fn deliveries(&self, placement: Placement) -> u32 {
        let mut world = self.world(placement);
        run_until(&mut world, RUN_MS, &mut || true, &mut |_| {});
        world.stats.delivered as u32
    }
}
