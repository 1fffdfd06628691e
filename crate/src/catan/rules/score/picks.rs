//! Roads by the quick score, and the best picks on a board where no games can be played.

use super::scorer::{Holdings, Scorer};
use crate::catan::rules::board::Settlement;
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::ranking::sort_best_first;

/// How many of the best spots are played out.
const CANDIDATES: usize = 80;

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

    /// Points the road from `spot` towards the best spot that `is_free`. That spot is two roads away or, for two thirds
    /// of its worth, three. If there is none, the road is arbitrary.
    pub(crate) fn road(
        &self,
        spot: Spot,
        holdings: Holdings,
        is_built: impl Fn(Spot) -> bool,
        is_free: impl Fn(Spot) -> bool,
    ) -> Spot {
        let onward = |from: Spot| self.board.layout.spots[from].neighbours.iter().copied();
        let held = self.score(holdings).total();
        let mut best = (i32::MIN, self.board.layout.spots[spot].neighbours[0]);
        let mut consider = |towards: Spot, goal: Spot, share: i32| {
            if is_free(goal) {
                let worth = share * (self.total_with(holdings, goal) - held);
                best = if worth > best.0 { (worth, towards) } else { best };
            }
        };
        for towards in onward(spot) {
            for near in onward(towards).filter(|&near| near != spot && !is_built(near)) {
                consider(towards, near, 3);
                onward(near).for_each(|far| consider(towards, far, 2));
            }
        }
        best.1
    }

    /// What the seat to move holds at the end of a draft.
    fn holdings_after(&self, draft: &[Spot]) -> Holdings {
        self.holdings(&self.spots_of(self.board.seat_to_move().unwrap_or_default(), draft))
    }

    pub(crate) fn with_best_road(&self, spot: Spot) -> Settlement {
        let draft = self.play_out(spot);
        let is_free = |spot| self.board.is_free(spot, &draft);
        Settlement {
            spot,
            road: Some(self.road(spot, self.holdings_after(&draft), |spot| draft.contains(&spot), is_free)),
        }
    }

    /// The picks that leave the seat to move with the best pair, if everyone then takes what suits them best.
    pub(crate) fn best_picks(&self, count: usize) -> Vec<Settlement> {
        let settled = &self.settled_spots();
        let held = self.holdings_after(settled);
        let mut free: Vec<_> = self.free_spots(settled).filter(|_| self.board.seat_to_move().is_some()).collect();
        sort_best_first(&mut free, |&spot| self.total_with(held, spot));
        free.truncate(CANDIDATES);
        sort_best_first(&mut free, |&spot| self.score(self.holdings_after(&self.play_out(spot))).total());
        free.into_iter().take(count).map(|spot| self.with_best_road(spot)).collect()
    }
}
