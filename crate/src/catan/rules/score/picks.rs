//! The best picks for the seat to move, found by playing out the draft with everyone taking what suits them best.

use super::scorer::{Holdings, Score, Scorer};
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::ranking::sort_best_first;

/// How many of the best spots are played out. On the official boards, this is all of them.
const CANDIDATES: usize = 80;

pub(crate) struct ScoredPick {
    pub spot: Spot,
    /// The seat's other settlement: its first, or the second that it can expect.
    pub partner: Option<Spot>,
    pub score: Score,
    pub road: Option<RoadPlan>,
}

impl ScoredPick {
    /// The pick as a settlement. If no road leads to a free spot, it gets an arbitrary one.
    pub(crate) fn settlement(&self, board: &Board) -> Settlement {
        let any = board.layout.spots[self.spot].neighbours[0];
        Settlement { spot: self.spot, road: Some(self.road.map_or(any, |road| road.towards)) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RoadPlan {
    pub towards: Spot,
    /// The spot for a later settlement that the road leads to.
    pub goal: Spot,
}

impl Scorer<'_> {
    fn free_spots<'a>(&'a self, settled: &'a [Spot]) -> impl Iterator<Item = Spot> {
        self.board.layout.all_spots().filter(|&spot| self.board.is_free(spot, settled))
    }

    fn settled_spots(&self) -> Vec<Spot> {
        self.board.settled.iter().map(|pick| pick.spot).collect()
    }

    fn spots_of(&self, seat: Seat, settled: &[Spot]) -> Vec<Spot> {
        (0..settled.len()).filter(|&turn| self.board.seat(turn) == Some(seat)).map(|turn| settled[turn]).collect()
    }

    /// The whole draft, if `spot` is taken now.
    fn play_out(&self, spot: Spot) -> Vec<Spot> {
        let mut settled = self.settled_spots();
        settled.push(spot);
        while let Some(seat) = self.board.seat(settled.len()) {
            let holdings = self.holdings(&self.spots_of(seat, &settled));
            let Some(choice) = self.free_spots(&settled).min_by_key(|&spot| -self.total_with(holdings, spot)) else {
                break;
            };
            settled.push(choice);
        }
        settled
    }

    /// Chooses the road from `spot` towards the best spot that `is_free`. That spot is two roads away or, for two
    /// thirds of its worth, three.
    pub(crate) fn road(
        &self,
        spot: Spot,
        holdings: Holdings,
        is_built: impl Fn(Spot) -> bool,
        is_free: impl Fn(Spot) -> bool,
    ) -> Option<RoadPlan> {
        let onward = |from: Spot| self.board.layout.spots[from].neighbours.iter().copied();
        let held = self.score(holdings).total();
        let mut best: Option<(i32, RoadPlan)> = None;
        let mut consider = |road: RoadPlan, share: i32| {
            if is_free(road.goal) {
                let worth = share * (self.total_with(holdings, road.goal) - held);
                best = best.filter(|best| best.0 >= worth).or(Some((worth, road)));
            }
        };
        for towards in onward(spot) {
            for near in onward(towards).filter(|&near| near != spot && !is_built(near)) {
                consider(RoadPlan { towards, goal: near }, 3);
                onward(near).for_each(|far| consider(RoadPlan { towards, goal: far }, 2));
            }
        }
        best.map(|(_, road)| road)
    }

    pub(crate) fn best_picks(&self, count: usize) -> Vec<ScoredPick> {
        let Some(seat) = self.board.seat_to_move() else { return Vec::new() };
        let settled = &self.settled_spots();
        let held = self.holdings(&self.spots_of(seat, settled));
        let mut free: Vec<_> = self.free_spots(settled).collect();
        sort_best_first(&mut free, |&spot| self.total_with(held, spot));
        let pick = |spot: Spot| {
            let draft = self.play_out(spot);
            let owned = self.spots_of(seat, &draft);
            let holdings = self.holdings(&owned);
            let partner = owned.into_iter().find(|&other| other != spot);
            let road = self.road(spot, holdings, |spot| draft.contains(&spot), |spot| self.board.is_free(spot, &draft));
            ScoredPick { spot, partner, score: self.score(holdings), road }
        };
        let mut picks: Vec<_> = free.into_iter().take(CANDIDATES).map(pick).collect();
        sort_best_first(&mut picks, |pick| pick.score.total());
        picks.truncate(count);
        picks
    }
}
