//! One seed's puzzle: where pieces may go, and the world that a placement makes.

use std::rc::Rc;

use super::maps;
use super::maps::map::ValleyMap;
pub(crate) use super::maps::map::{SIDE, is_inside};
use super::piece::{Piece, SLOTS, pieces_of};
use super::placement::Placement;
use crate::engine::daily::StarThresholds;
use crate::engine::daily::twists::gaia::{GAIA, Problem, Setting};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::terrain::Names;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

pub(crate) const RUN_MS: u64 = 120_000;

/// All that a valley follows from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ValleyId {
    pub seed: u64,
    pub setting: Setting,
    pub stars: StarThresholds,
}

impl ValleyId {
    /// A date's seed has its day's twist. Any other has the first twist of `problem`.
    pub(crate) fn new(seed: u64, problem: Problem) -> Self {
        let usual = || GAIA.all().find(|twist| twist.change.problem == problem);
        let twist = GAIA.of_seed(seed).or_else(usual).expect("every problem has a twist");
        Self { seed, setting: twist.change, stars: twist.stars }
    }
}

pub(crate) struct Valley {
    pub id: ValleyId,
    map: ValleyMap,
    rulebook: Rc<Rulebook>,
}

impl Valley {
    /// `rulebook` is that of the valley's problem.
    pub(crate) fn new(id: ValleyId, rulebook: Rc<Rulebook>) -> Self {
        Self { id, map: maps::generate(id.seed, id.setting), rulebook }
    }

    pub(crate) fn problem(&self) -> Problem {
        self.id.setting.problem
    }

    pub(crate) fn pieces(&self) -> [Piece; SLOTS] {
        pieces_of(self.problem())
    }

    pub(crate) fn accepts(&self, piece: Piece, at: IVec2) -> bool {
        self.pieces().contains(&piece) && self.allowed_cells(piece).contains(&at)
    }

    pub(crate) fn allowed_cells(&self, piece: Piece) -> &[IVec2] {
        &self.map.sites[piece.slot()]
    }

    /// The piece's allowed cells on which nothing has been placed.
    pub(crate) fn free_cells(&self, piece: Piece, placement: Placement) -> impl Iterator<Item = IVec2> {
        self.allowed_cells(piece).iter().copied().filter(move |&at| placement.piece_at(at).is_none())
    }

    /// Moves a piece to a random cell that no other piece is on.
    pub(crate) fn with_random_cell(&self, placement: Placement, piece: Piece, random: &mut Random) -> Placement {
        let free: Vec<_> = self
            .allowed_cells(piece)
            .iter()
            .filter(|&&at| placement.piece_at(at).is_none_or(|other| other == piece))
            .collect();
        placement.with(piece, *random.pick(&free))
    }

    pub(crate) fn random_placement(&self, random: &mut Random) -> Placement {
        self.pieces()
            .into_iter()
            .fold(Placement::default(), |placement, piece| self.with_random_cell(placement, piece, random))
    }

    /// The cell and the direction of each nest.
    pub(crate) fn facings(&self, placement: Placement) -> impl Iterator<Item = (IVec2, IVec2)> {
        let placed = placement.pieces().filter(|&(piece, _)| piece == Piece::Nest).map(|(_, at)| (at, IVec2::X));
        self.map.facings.iter().copied().chain(placed)
    }

    pub(crate) fn world(&self, placement: Placement) -> World {
        let grid = Grid::new(SIDE.into(), SIDE.into()).expect("the side is within the limit");
        let cell = |at| grid.cell(at).expect("all is inside the valley");
        let mut world = World::new(grid, Cast::Miners, self.rulebook.clone(), Names::default(), self.id.seed, 0);
        let painted = placement.pieces().filter_map(|(piece, at)| Some((piece.ground()?, at)));
        for (ground, at) in self.map.grounds.iter().copied().chain(painted) {
            world.paint(cell(at), ground, None);
        }
        let unfelled = self.map.entities.iter().copied().filter(|&(_, at)| placement.piece_at(at).is_none());
        let standing = placement.pieces().filter(|(piece, _)| piece.ground().is_none());
        for (name, at) in unfelled.chain(standing.map(|(piece, at)| (piece.name(), at))) {
            let kind = world.kind_named(name).expect("the rules have every kind");
            let mut entity = world.stock_entity(kind, cell(at));
            let facing = self.facings(placement).find(|&(cell, _)| cell == at);
            entity.state.heading = facing.and_then(|(_, direction)| Heading::along(direction)).unwrap_or_default();
            world.spawn(entity);
        }
        world
    }

    /// What a world of this valley has to show so far: what it has delivered, or in a fire the pines that stand.
    pub(crate) fn score_of(&self, world: &World) -> u32 {
        match world.kind_named("pine").filter(|_| self.problem() == Problem::Fire) {
            Some(pine) => world.counts()[pine] as u32,
            None => world.stats.delivered as u32,
        }
    }

    /// Simulates a whole run, and returns its score.
    pub(crate) fn score(&self, placement: Placement) -> u32 {
        let mut world = self.world(placement);
        run_until(&mut world, RUN_MS, &mut || true, &mut |_| {});
        self.score_of(&world)
    }
}
