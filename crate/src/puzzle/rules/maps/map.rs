//! A valley before any piece is placed, and the steps that its generators share.

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::random::Random;

pub(crate) const SIDE: i32 = 12;
pub(super) const STEPS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Default)]
pub(crate) struct ValleyMap {
    /// Each painted cell's ground. All others are grass.
    pub grounds: Vec<(&'static str, IVec2)>,
    /// Each entity's kind and cell.
    pub entities: Vec<(&'static str, IVec2)>,
    /// The cell and the direction of each entity that faces a certain way.
    pub facings: Vec<(IVec2, IVec2)>,
    /// The cells on which each piece may go, in the order of the problem's pieces.
    pub sites: [Vec<IVec2>; 3],
}

pub(super) fn cells_where(suits: impl Fn(IVec2) -> bool) -> Vec<IVec2> {
    (0..SIDE * SIDE).map(|index| ivec2(index % SIDE, index / SIDE)).filter(|&at| suits(at)).collect()
}

pub(crate) fn is_inside(at: IVec2) -> bool {
    at.min_element() >= 0 && at.max_element() < SIDE
}

impl ValleyMap {
    pub(super) fn is_open_grass(&self, at: IVec2) -> bool {
        is_inside(at) && self.grounds.iter().chain(&self.entities).all(|&(_, taken)| taken != at)
    }

    pub(super) fn has(&self, name: &'static str, at: IVec2) -> bool {
        self.grounds.contains(&(name, at)) || self.entities.contains(&(name, at))
    }

    /// A random cell of open grass that suits. None if there is no such cell.
    pub(super) fn find_room(&self, random: &mut Random, suits: impl Fn(IVec2) -> bool) -> Option<IVec2> {
        let candidates = cells_where(|at| suits(at) && self.is_open_grass(at));
        (!candidates.is_empty()).then(|| random.pick(&candidates))
    }

    /// Puts an entity on a random cell of open grass that suits it. None if there is no such cell.
    pub(super) fn add(
        &mut self,
        kind: &'static str,
        random: &mut Random,
        suits: impl Fn(IVec2) -> bool,
    ) -> Option<IVec2> {
        let at = self.find_room(random, suits)?;
        self.entities.push((kind, at));
        Some(at)
    }

    /// Adds short lines of boulders.
    pub(super) fn add_ridges(&mut self, count: usize, random: &mut Random) -> Option<()> {
        for _ in 0..count {
            let start = self.add("boulder", random, |_| true)?;
            let step = random.pick(&STEPS);
            for length in 1..2 + random.below(2) as i32 {
                self.add("boulder", random, |at| at == start + step * length);
            }
        }
        Some(())
    }

    /// Mirrors the map in each axis where `flips` is 1.
    pub(super) fn mirror(&mut self, flips: IVec2) {
        let named = self.grounds.iter_mut().chain(&mut self.entities).map(|(_, at)| at);
        for at in named.chain(self.sites.iter_mut().flatten()) {
            *at += flips * (SIDE - 1 - 2 * *at);
        }
    }
}
