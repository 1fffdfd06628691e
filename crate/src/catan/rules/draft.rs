//! The best picks for the seat to move, found by playing out the draft with everyone taking what suits them best.

use super::advice::{Adviser, Score, Stake};
use super::layout::order_by;

/// How many of the best spots are played out: all of them, on the official boards.
const CANDIDATES: usize = 80;

pub(crate) struct Pick {
    pub spot: usize,
    /// The seat's other settlement: its first, or the second that it can expect.
    pub partner: Option<usize>,
    pub score: Score,
    pub road: Option<Road>,
}

#[derive(Clone, Copy)]
pub(crate) struct Road {
    pub towards: usize,
    /// The spot for a later settlement that it leads to.
    pub goal: usize,
}

impl Adviser<'_> {
    fn free_spots<'a>(&'a self, settled: &'a [usize]) -> impl Iterator<Item = usize> {
        (0..self.board.layout.spots.len()).filter(|&spot| self.board.is_free(spot, settled))
    }

    fn holdings(&self, seat: usize, settled: &[usize]) -> Vec<usize> {
        (0..settled.len()).filter(|&turn| self.board.seat(turn) == Some(seat)).map(|turn| settled[turn]).collect()
    }

    /// The whole draft, if `spot` is taken now.
    fn play_out(&self, spot: usize) -> Vec<usize> {
        let mut settled = [&self.board.settled[..], &[spot]].concat();
        while let Some(seat) = self.board.seat(settled.len()) {
            let stake = self.stake(&self.holdings(seat, &settled));
            let Some(choice) = self.free_spots(&settled).min_by_key(|&spot| -self.total_with(stake, spot)) else {
                break;
            };
            settled.push(choice);
        }
        settled
    }

    /// The way from `spot` to the best place still free after the draft: two roads off or, for less, three.
    fn road(&self, spot: usize, stake: Stake, settled: &[usize]) -> Option<Road> {
        let onward = |from: usize| {
            self.board.layout.spots[from].neighbours.iter().copied().filter(|next| !settled.contains(next))
        };
        let gain = |goal| self.total_with(stake, goal) - self.score(stake).total();
        let mut options = Vec::new();
        for towards in onward(spot) {
            for near in onward(towards) {
                options.push((3 * gain(near), Road { towards, goal: near }));
                options.extend(onward(near).map(|far| (2 * gain(far), Road { towards, goal: far })));
            }
        }
        options.retain(|(_, road)| self.board.is_free(road.goal, settled));
        options.into_iter().max_by_key(|(worth, _)| *worth).map(|(_, road)| road)
    }

    pub(crate) fn best_picks(&self, count: usize) -> Vec<Pick> {
        let settled = &self.board.settled;
        let Some(seat) = self.board.seat(settled.len()) else { return Vec::new() };
        let held = self.stake(&self.holdings(seat, settled));
        let free: Vec<_> =
            self.free_spots(settled).filter(|&spot| self.total_with(Stake::default(), spot) > 0).collect();
        let pick = |spot: usize| {
            let draft = self.play_out(spot);
            let holdings = self.holdings(seat, &draft);
            let stake = self.stake(&holdings);
            let partner = holdings.into_iter().find(|&other| other != spot);
            Pick { spot, partner, score: self.score(stake), road: self.road(spot, stake, &draft) }
        };
        let mut picks: Vec<Pick> = Vec::new();
        for index in
            order_by(free.len(), &|index| (-self.total_with(held, free[index])).into()).into_iter().take(CANDIDATES)
        {
            let new = pick(free[index]);
            picks.insert(picks.partition_point(|better| better.score.total() >= new.score.total()), new);
        }
        picks.truncate(count);
        picks
    }
}
