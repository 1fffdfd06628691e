//! Each pick's chance to win, with the games spent on the picks that are close.
//!
//! The work goes in rounds of batches. What a round holds follows only from the rounds before it, so the result is the
//! same however many cores play the batches, and in whatever order.

use std::ops::Range;

use super::playout::Wins;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::ids::Seat;
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::rules::score::scorer::Scorer;

pub(crate) const DEFAULT_GAMES: u32 = 36_000;

/// This many games give every seat's chance to within 1.5 points.
pub(crate) const GAMES_FOR_ONE_POSITION: u32 = 4400;
/// Each pick that is shown gets at least one in this many of the games. The best pick's portion comes first.
const PORTIONS: [u32; 5] = [8, 8, 8, 24, 24];
pub(crate) const PICKS_SHOWN: usize = PORTIONS.len();
const BATCHES: u32 = 360;
const SMALLEST_BATCH: u32 = 20;
const BATCHES_IN_A_ROUND: usize = 24;
/// Only this many spots are tried, chosen by their quick scores.
const MOST_SPOTS_TRIED: usize = 18;
/// The number of standard errors in half of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Chance {
    pub wins: u32,
    pub games: u32,
}

/// Converts a share from 0 to 1 into tenths of a percentage point.
pub(crate) fn tenths(share: f64) -> u32 {
    (1000.0 * share).round() as u32
}

impl Chance {
    pub(crate) fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// Half of Wilson's 95% interval, which is sound even with no wins.
    pub(crate) fn margin(self) -> f64 {
        let share = self.share();
        let games = f64::from(self.games);
        Z * (share * (1.0 - share) * games + Z * Z / 4.0).sqrt() / (games + Z * Z)
    }

    /// The margin of the difference between two chances.
    pub(crate) fn margin_from(self, other: Chance) -> f64 {
        (self.margin() * self.margin() + other.margin() * other.margin()).sqrt()
    }

    pub(crate) fn is_clearly_above(self, other: Chance) -> bool {
        self.share() - other.share() > self.margin_from(other)
    }
}

/// Groups chances, given in falling order, that can't be told apart. Returns the index of the head of each one's group.
pub(crate) fn tiers(chances: &[Chance]) -> Vec<usize> {
    let mut head = 0;
    let tier = |(index, &chance): (usize, &Chance)| {
        head = if chances[head].is_clearly_above(chance) { index } else { head };
        head
    };
    chances.iter().enumerate().map(tier).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PickResult {
    pub pick: Settlement,
    pub wins: Wins,
    pub games: u32,
}

impl PickResult {
    pub(crate) fn chance(&self, seat: Seat) -> Chance {
        Chance { wins: self.wins[seat], games: self.games }
    }
}

/// Some games after one pick. All picks play the same numbered games, and so meet the same dice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Batch {
    pub pick: Settlement,
    pub games: Range<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SearchKind {
    /// Ranks the picks of the seat to move.
    Advise,
    /// Compares this pick with the best one.
    Judge(Settlement),
    /// Finds every seat's chance after this pick.
    Forecast(Settlement),
}

/// All that determines a search's result, and so the key under which the result can be cached.
#[derive(Clone, PartialEq)]
pub(crate) struct SearchRequest {
    pub board: Board,
    pub seed: u64,
    pub kind: SearchKind,
}

impl SearchRequest {
    pub(crate) fn start(&self) -> Search {
        match self.kind {
            SearchKind::Advise => Search::new(&self.board, self.seed, None, DEFAULT_GAMES),
            SearchKind::Judge(pick) => Search::new(&self.board, self.seed, Some(pick), DEFAULT_GAMES),
            SearchKind::Forecast(pick) => Search::only(&self.board, self.seed, pick),
        }
    }
}

pub(crate) struct Search {
    pub board: Board,
    pub seed: u64,
    pub seat: Seat,
    /// A pick that gets as many games as the best one, whatever its chance. If it has no road, its best road is meant.
    judged: Option<Settlement>,
    results: Vec<PickResult>,
    budget: u32,
    round: Vec<Batch>,
}

impl Search {
    /// Starts a search for the seat to move. The board must not be `Unplayable`.
    pub(crate) fn new(board: &Board, seed: u64, judged: Option<Settlement>, games: u32) -> Self {
        let quick = Scorer::new(board).best_picks(MOST_SPOTS_TRIED);
        let mut picks = Vec::new();
        for spot in judged.iter().map(|pick| pick.spot).chain(quick.iter().map(|pick| pick.spot)) {
            // The first batch of every pick must take no more than a quarter of the games in all.
            let has_room = picks.len() < (games / batch_size(games) / 4).max(1) as usize;
            if has_room && picks.iter().all(|pick: &Settlement| pick.spot != spot) {
                picks.extend(
                    board.layout.spots[spot].neighbours.iter().map(|&road| Settlement { spot, road: Some(road) }),
                );
            }
        }
        Self::among(board, seed, &picks, judged, games)
    }

    /// Plays one pick alone.
    fn only(board: &Board, seed: u64, pick: Settlement) -> Self {
        Self::among(board, seed, &[pick], Some(pick), GAMES_FOR_ONE_POSITION)
    }

    fn among(board: &Board, seed: u64, picks: &[Settlement], judged: Option<Settlement>, budget: u32) -> Self {
        let results = picks.iter().map(|&pick| PickResult { pick, wins: Wins::default(), games: 0 }).collect();
        let seat = board.seat_to_move().unwrap_or_default();
        let mut search = Self { board: board.clone(), seed, seat, judged, results, budget, round: Vec::new() };
        search.plan_round();
        search
    }

    /// The batches that the search is waiting for. There are none once it is done.
    pub(crate) fn round(&self) -> &[Batch] {
        &self.round
    }

    pub(crate) fn is_done(&self) -> bool {
        self.round.is_empty()
    }

    pub(crate) fn games_played(&self) -> u32 {
        self.results.iter().map(|result| result.games).sum()
    }

    pub(crate) fn budget(&self) -> u32 {
        self.budget
    }

    /// Takes the wins of each batch of the round, in order. Returns false, and changes nothing, if they don't fit it.
    pub(crate) fn add_results(&mut self, outcomes: &[Wins]) -> bool {
        let games = outcomes.iter().map(|wins| wins.iter().map(|&won| u64::from(won)).sum::<u64>());
        if !games.eq(self.round.iter().map(|batch| batch.games.len() as u64)) {
            return false;
        }
        for (batch, wins) in std::mem::take(&mut self.round).into_iter().zip(outcomes) {
            for result in self.results.iter_mut().filter(|result| result.pick == batch.pick) {
                result.games = batch.games.end;
                result.wins.iter_mut().zip(wins).for_each(|(sum, wins)| *sum += wins);
            }
        }
        self.plan_round();
        true
    }

    /// Each spot with its best road, best first.
    pub(crate) fn ranking(&self) -> Vec<PickResult> {
        self.best_roads().into_iter().map(|index| self.results[index]).collect()
    }

    pub(crate) fn judged_result(&self) -> Option<PickResult> {
        self.judged_index().map(|index| self.results[index])
    }

    fn chance(&self, index: usize) -> Chance {
        self.results[index].chance(self.seat)
    }

    /// The index of each spot's best result, best first. Roads are compared by the lower bounds of their chances, so
    /// that a few lucky games don't decide.
    fn best_roads(&self) -> Vec<usize> {
        let billionths = |share: f64| (1e9 * share) as i64;
        let mut by_lower_bound: Vec<_> = (0..self.results.len()).collect();
        sort_best_first(&mut by_lower_bound, |&index| {
            billionths(self.chance(index).share() - self.chance(index).margin())
        });
        let mut best: Vec<usize> = Vec::new();
        for index in by_lower_bound {
            let PickResult { pick, games, .. } = self.results[index];
            if games > 0 && best.iter().all(|&other| self.results[other].pick.spot != pick.spot) {
                best.push(index);
            }
        }
        sort_best_first(&mut best, |&index| billionths(self.chance(index).share()));
        best
    }

    fn judged_index(&self) -> Option<usize> {
        let judged = self.judged?;
        let as_placed = self.results.iter().position(|result| result.pick == judged);
        as_placed.or_else(|| self.best_roads().into_iter().find(|&index| self.results[index].pick.spot == judged.spot))
    }

    fn plan_round(&mut self) {
        let size = batch_size(self.budget);
        let played = self.games_played();
        let batches = if played == 0 { self.results.len().max(BATCHES_IN_A_ROUND) } else { BATCHES_IN_A_ROUND };
        let end = self.budget.min(played + size * batches as u32);
        let mut planned: Vec<_> = self.results.iter().map(|result| result.games).collect();
        let mut leaders: Vec<_> = self.best_roads().into_iter().zip(PORTIONS).collect();
        leaders.extend(self.judged_index().map(|index| (index, PORTIONS[0])));
        // The leaders' portions run ahead of the games spent, so that the last rounds are free to follow a change of
        // leaders.
        let paced = self.budget.min(end + end / 4);

        for start in (played..end).step_by(size as usize) {
            let behind = leaders.iter().filter(|&&(index, portion)| planned[index] < paced / portion);
            let behind = behind.min_by_key(|&&(index, portion)| planned[index] * portion).map(|&(index, _)| index);
            // The other batches go to the pick that could still prove best. Its bound tightens as it gets more games.
            let upper_bound = |&index: &usize| {
                let chance = self.chance(index);
                let share = if chance.games == 0 { 0.5 } else { chance.share() };
                (1e9 * (share + 1.3 / f64::from(planned[index]).sqrt())) as i64
            };
            // Every other such batch goes to a pick outside the leaders, so that none comes to be shown on a few lucky
            // games.
            let is_outsider = |index: usize| {
                leaders.iter().all(|&(leader, _)| self.results[leader].pick.spot != self.results[index].pick.spot)
            };
            let priority =
                |index: &usize| ((start / size).is_multiple_of(2) || is_outsider(*index), upper_bound(index));
            let Some(index) = behind.or_else(|| (0..planned.len()).rev().max_by_key(priority)) else { return };
            let games = planned[index]..planned[index] + size.min(end - start);
            planned[index] = games.end;
            self.round.push(Batch { pick: self.results[index].pick, games });
        }
    }
}

fn batch_size(budget: u32) -> u32 {
    (budget / BATCHES).max(SMALLEST_BATCH)
}
