//! What a seat's picks cost it, compared with the best picks that it had.

use serde::Serialize;

use super::search::{Chance, Search, SearchKind, SearchRequest};
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Grade {
    Best,
    /// The games can't tell the pick from the best.
    Equal,
    Good,
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    /// Grades a pick by its cost less the margin of error, so that chance alone earns no bad grade.
    pub(crate) fn of(own: Chance, best: Chance) -> Self {
        match best.share() - own.share() - best.margin_from(own) {
            _ if own.share() >= best.share() => Grade::Best,
            ..=0.0 => Grade::Equal,
            ..0.02 => Grade::Good,
            ..0.05 => Grade::Doubtful,
            ..0.1 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    pub(crate) fn has_better_pick(self) -> bool {
        !matches!(self, Grade::Best | Grade::Equal)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PickReview {
    pub turn: usize,
    pub own: Chance,
    pub best: Chance,
    pub best_pick: Settlement,
    pub grade: Grade,
}

impl PickReview {
    fn of(search: &Search) -> Option<Self> {
        let own = search.judged_result()?.chance(search.seat);
        let leader = *search.ranking().first()?;
        let best = leader.chance(search.seat);
        Some(Self { turn: search.board.settled.len(), own, best, best_pick: leader.pick, grade: Grade::of(own, best) })
    }

    pub(crate) fn cost(&self) -> f64 {
        (self.best.share() - self.own.share()).max(0.0)
    }
}

pub(crate) struct Review {
    pub picks: Vec<PickReview>,
    /// Each seat's chance to win after the draft.
    pub chances: Vec<Chance>,
}

impl Review {
    /// The searches that a review needs: one for each pick that the seat has made, and a forecast once the draft is over.
    pub(crate) fn requests(board: &Board, seat: Seat, seed: u64) -> Vec<SearchRequest> {
        let request = |turn: usize, kind: fn(Settlement) -> SearchKind| {
            board.settled.get(turn).map(|&pick| SearchRequest { board: board.before(turn), seed, kind: kind(pick) })
        };
        let last = board.settled.len().checked_sub(1).filter(|_| board.is_drafted());
        let [first, second] = board.turns_of(seat).map(|turn| request(turn, SearchKind::Judge));
        [first, second, last.and_then(|turn| request(turn, SearchKind::Forecast))].into_iter().flatten().collect()
    }

    /// Builds the review from the finished searches of `requests`, in their order.
    pub(crate) fn of(searches: &[&Search]) -> Option<Self> {
        let (forecast, judged) = searches.split_last()?;
        let result = forecast.judged_result()?;
        let chances = forecast.board.seats().map(|seat| result.chance(seat)).collect();
        Some(Self { picks: judged.iter().filter_map(|search| PickReview::of(search)).collect(), chances })
    }

    /// The mean cost of a pick.
    pub(crate) fn loss(&self) -> f64 {
        self.picks.iter().map(PickReview::cost).sum::<f64>() / self.picks.len().max(1) as f64
    }
}
