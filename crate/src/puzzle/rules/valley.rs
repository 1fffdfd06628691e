//! One seed's puzzle: where pieces may go, and the world that a placing makes.

use std::rc::Rc;

use super::placing::{Piece, Placing};
use super::survey::{self, Survey};
use crate::engine::geometry::IVec2;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::grid::Grid;
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::terrain::Names;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

pub(crate) const SIDE: i32 = survey::SIDE;
pub(crate) const SHIFT_MS: u64 = 120_000;

pub(crate) struct Valley {
    pub seed: u64,
    survey: Survey,
    rulebook: Rc<Rulebook>,
}

impl Valley {
    pub(crate) fn new(seed: u64, rulebook: Rc<Rulebook>) -> Self {
        Self { seed, survey: Survey::of(seed), rulebook }
    }

    pub(crate) fn takes(&self, piece: Piece, at: IVec2) -> bool {
        match piece {
            Piece::Bridge => self.survey.can_be_bridged(at),
            Piece::Blacksmith | Piece::Tower => self.survey.is_open_land(at),
        }
    }

    pub(crate) fn places(&self, piece: Piece) -> Vec<IVec2> {
        survey::cells().filter(|&at| self.takes(piece, at)).collect()
    }

    pub(crate) fn world(&self, placing: Placing) -> World {
        let grid = Grid::new(SIDE.into(), SIDE.into()).expect("the side is within the limit");
        let cell = |at| grid.cell(at).expect("all is inside the valley");
        let mut world = World::new(grid, Cast::Miners, self.rulebook.clone(), Names::default(), self.seed, 0);
        let water = self.survey.river.iter().map(|&at| ("water", at));
        let bridges = [Some(self.survey.old_bridge), placing[Piece::Bridge]].into_iter().flatten();
        for (ground, at) in water.chain(bridges.map(|at| (Piece::Bridge.name(), at))) {
            world.paint(cell(at), ground, None);
        }
        let buildings = placing.pieces().filter(|&(piece, _)| piece != Piece::Bridge);
        for (name, at) in self.survey.things.iter().copied().chain(buildings.map(|(piece, at)| (piece.name(), at))) {
            let kind = world.kind_named(name).expect("the rules have every kind");
            world.spawn(world.stock_entity(kind, cell(at)));
        }
        world
    }

    /// What is delivered in the whole shift.
    pub(crate) fn yield_of(&self, placing: Placing) -> u32 {
        let mut world = self.world(placing);
        run_until(&mut world, SHIFT_MS, &mut || true, &mut |_| {});
        world.stats.delivered as u32
    }
}
