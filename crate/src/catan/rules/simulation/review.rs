//! What a seat's picks cost it, compared with the best picks that it had.

use std::ops::Range;

use serde::Serialize;

use super::chance::{Chance, tenths};
use super::search::{Candidate, Search, SearchKind, SearchRequest};
use crate::catan::rules::board::Board;
use crate::catan::rules::ids::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Grade {
    Best,
    /// The games can't tell the pick from the best.
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Grades a pick by its gap less the margin, so that neither luck nor the bots' taste earns a bad grade.
    pub(crate) fn of(own: Chance, best: Chance) -> Self {
        match best.share() - own.share() - best.margin_of_lead(own) {
            _ if own.share() >= best.share() => Grade::Best,
            ..=0.0 => Grade::Good,
            ..0.06 => Grade::Inaccuracy,
            ..0.12 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    pub(crate) fn has_better_pick(self) -> bool {
        !matches!(self, Grade::Best | Grade::Good)
    }
}

/// The review of one pick, or of the pair of a double turn.
#[derive(Clone)]
pub(crate) struct PickReview {
    pub turn: usize,
    pub own: Candidate,
    pub best: Candidate,
    pub grade: Grade,
}

impl PickReview {
    fn of(advice: &Search, judged: &Search) -> Option<Self> {
        let own = judged.finalists().first()?.clone();
        let best = advice.finalists().first()?.clone();
        Some(Self { turn: advice.board.settled.len(), grade: Grade::of(own.chance(), best.chance()), own, best })
    }

    /// How far the pick's chance is behind the best one's, in tenths of a point. It is the gap between the rounded
    /// chances, so that the figures shown add up.
    pub(crate) fn gap(&self) -> u32 {
        tenths(self.best.chance().share()).saturating_sub(tenths(self.own.chance().share()))
    }

    /// The gap, unless it is too small to tell.
    pub(crate) fn cost(&self) -> u32 {
        if self.grade.has_better_pick() { self.gap() } else { 0 }
    }
}

pub(crate) struct Review {
    pub picks: Vec<PickReview>,
    /// Each seat's chance to win after the draft.
    pub chances: Vec<Chance>,
}

/// The turns in which a seat decides: two of one pick each, or one of two picks.
fn decisions(board: &Board, seat: Seat) -> Vec<Range<usize>> {
    let [first, second] = board.turns_of(seat);
    let spans = if second == first + 1 { vec![(first, 2)] } else { vec![(first, 1), (second, 1)] };
    spans.into_iter().map(|(turn, picks)| turn..turn + picks).collect()
}

impl Review {
    /// The searches that a review needs, as far as the draft has come: for each decision the advice and the judging of
    /// what was placed, and last a forecast. The advice is asked for before the pick, so that it is ready sooner.
    pub(crate) fn requests(board: &Board, seat: Seat, seed: u64) -> Vec<SearchRequest> {
        let placed = board.settled.len();
        let request = |turn: usize, kind| SearchRequest { board: board.before(turn), seed, kind };
        let mut requests = Vec::new();
        for Range { start, end } in decisions(board, seat) {
            if start < placed || start == placed && !board.is_drafted() {
                requests.push(request(start, SearchKind::Advise));
            }
            if end <= placed || start < placed && board.is_drafted() {
                requests.push(request(start, SearchKind::Judge(board.settled[start..end.min(placed)].to_vec())));
            }
        }
        requests.extend(board.is_drafted().then(|| request(placed, SearchKind::Forecast)));
        requests
    }

    /// Builds the review of a whole draft from the finished searches of `requests`, in their order.
    pub(crate) fn of(searches: &[&Search]) -> Option<Self> {
        let (forecast, decisions) = searches.split_last().filter(|(last, _)| last.board.is_drafted())?;
        let position = forecast.finalists().first()?;
        Some(Self {
            picks: decisions.chunks_exact(2).filter_map(|pair| PickReview::of(pair[0], pair[1])).collect(),
            chances: forecast.board.seats().map(|seat| position.chance_of(seat)).collect(),
        })
    }

    /// The mean cost of the seat's two picks, in tenths of a point. A pair's cost is shared between them.
    pub(crate) fn loss(&self) -> u32 {
        let picks: usize = self.picks.iter().map(|review| review.own.picks.len()).sum();
        self.picks.iter().map(PickReview::cost).sum::<u32>().div_ceil(picks.max(1) as u32)
    }
}
