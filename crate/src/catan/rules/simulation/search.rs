//! Each option's chance to win, with the games spent on the options that are close.
//!
//! The work goes in rounds of batches. What a round holds follows only from the rounds before it, so the result is the
//! same however many cores play the batches, and in whatever order.

use std::ops::Range;

use super::chance::{Chance, WinWeights};
use super::fitted::CALIBRATION;
use super::playout::OUR_BOTS;
use super::tally::Tally;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::draft::drafter::{Drafter, with_drafter};
use crate::catan::rules::ids::{Seat, Spot};
use crate::catan::rules::ranking::sort_best_first;

pub(crate) const DEFAULT_GAMES: u32 = 24_000;
pub(crate) const FINALISTS: usize = 5;
/// A search tries so many options, or fewer if it has under `GAMES_PER_OPTION` for each.
const MOST_OPTIONS: usize = 18;
const GAMES_PER_OPTION: u32 = 100;
/// A spot that is judged on a double turn is tried with so many partners.
const PARTNERS: usize = 6;
const BATCHES: u32 = 120;
const SMALLEST_BATCH: u32 = 100;
const BATCHES_IN_A_ROUND: usize = 24;
/// The final's games are numbered from here, so that they are not the ones for which the finalists were chosen.
const FIRST_FINAL_GAME: u32 = 1 << 31;

/// `games` is what each contender has played by the stage's end, in thousandths of the search's budget.
#[derive(Clone, Copy)]
enum Stage {
    /// Keeps the best so many options.
    Cut { games: u32, keep: usize },
    /// Tries the other roads of each option, and keeps its best.
    Roads { games: u32 },
    /// Measures the options afresh.
    Final { games: u32 },
}

const ROADS: Stage = Stage::Roads { games: 24 };
const FINAL: Stage = Stage::Final { games: 76 };
const ADVISE: [Stage; 4] = [Stage::Cut { games: 12, keep: 9 }, Stage::Cut { games: 30, keep: FINALISTS }, ROADS, FINAL];
const JUDGE: [Stage; 3] = [Stage::Cut { games: 24, keep: 1 }, ROADS, FINAL];
const FORECAST: [Stage; 1] = [Stage::Final { games: 180 }];

#[derive(Clone, PartialEq)]
pub(crate) enum SearchKind {
    /// Ranks the options of the seat to move.
    Advise,
    /// Measures a pick, or the pair of a double turn, on the same games as `Advise` measures its finalists. A pick
    /// without a road gets its best one, and half a pair gets its best partner.
    Judge(Vec<Settlement>),
    /// Finds every seat's chance in the position itself.
    Forecast,
}

/// All that determines a search's result, and so the key under which the result can be cached.
#[derive(Clone, PartialEq)]
pub(crate) struct SearchRequest {
    pub board: Board,
    pub seed: u64,
    pub kind: SearchKind,
}

/// An option of the seat to move, with the games that have been played after it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    /// There are two on a double turn.
    pub picks: Vec<Settlement>,
    pub seat: Seat,
    pub tally: Tally,
    weights: WinWeights,
}

/// The picks' spots, in an order that doesn't depend on theirs.
pub(crate) fn spots_of(picks: &[Settlement]) -> Vec<Spot> {
    let mut spots: Vec<_> = picks.iter().map(|pick| pick.spot).collect();
    spots.sort();
    spots
}

impl Candidate {
    fn new(board: &Board, picks: Vec<Settlement>) -> Self {
        let judged = board.seat_to_move().filter(|_| !picks.is_empty());
        let weights = WinWeights::of(&board.with_unchecked(&picks), judged, &CALIBRATION);
        Self { picks, seat: board.seat_to_move().unwrap_or_default(), tally: Tally::default(), weights }
    }

    pub(crate) fn chance(&self) -> Chance {
        self.chance_of(self.seat)
    }

    pub(crate) fn chance_of(&self, seat: Seat) -> Chance {
        self.weights.chance(self.tally.wins, seat)
    }

    pub(crate) fn has_spots_of(&self, picks: &[Settlement]) -> bool {
        spots_of(&self.picks) == spots_of(picks)
    }
}

/// Some games after one option. All options play the same numbered games, and so meet the same dice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Batch {
    contender: usize,
    pub games: Range<u32>,
}

pub(crate) struct Search {
    pub board: Board,
    pub seed: u64,
    budget: u32,
    games_expected: u32,
    games_played: u32,
    /// The stage that is being played comes first.
    stages: &'static [Stage],
    /// The spots whose roads the user has chosen.
    with_given_road: Vec<Spot>,
    contenders: Vec<Candidate>,
    /// The options that were cut, best first.
    dropped: Vec<Candidate>,
    /// What is left to play of the stage.
    batches: Vec<Batch>,
}

impl Search {
    /// Starts a search of at most about so many games. The board must not be `Unplayable`, and picks must be legal.
    pub(crate) fn new(SearchRequest { board, seed, kind }: &SearchRequest, games: u32) -> Self {
        let count = ((games / GAMES_PER_OPTION) as usize).clamp(1, MOST_OPTIONS);
        let (stages, options, given) = match kind {
            SearchKind::Advise => (&ADVISE[..], with_drafter(board, |drafter| drafter.suggest(count)), &[][..]),
            SearchKind::Judge(picks) => (&JUDGE[..], with_drafter(board, |drafter| judged(drafter, picks)), &picks[..]),
            SearchKind::Forecast => (&FORECAST[..], vec![Vec::new()], &[][..]),
        };
        let mut search = Self {
            board: board.clone(),
            seed: *seed,
            budget: games,
            // The other kinds play one option, and take about a fifth of the games that advice does.
            games_expected: if *kind == SearchKind::Advise { games } else { games / 5 },
            games_played: 0,
            stages,
            with_given_road: given.iter().filter(|pick| pick.road.is_some()).map(|pick| pick.spot).collect(),
            contenders: options.into_iter().map(|picks| Candidate::new(board, picks)).collect(),
            dropped: Vec::new(),
            batches: Vec::new(),
        };
        search.begin_stage();
        search
    }

    /// The batches that the search is waiting for. There are none once it is done.
    pub(crate) fn round(&self) -> &[Batch] {
        &self.batches[..self.batches.len().min(BATCHES_IN_A_ROUND)]
    }

    /// The position from which a batch of the round is played.
    pub(crate) fn board_of(&self, batch: &Batch) -> Board {
        self.board.with_unchecked(&self.contenders[batch.contender].picks)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.batches.is_empty()
    }

    pub(crate) fn games_played(&self) -> u32 {
        self.games_played
    }

    /// About how many games the search plays in all.
    pub(crate) fn games_expected(&self) -> u32 {
        if self.is_done() { self.games_played } else { self.games_expected.max(self.games_played) }
    }

    /// Takes the tally of each batch of the round, in order. Returns false, and changes nothing, if they don't fit it.
    pub(crate) fn add_results(&mut self, tallies: &[Tally]) -> bool {
        let games = tallies.iter().map(|tally| tally.wins.iter().map(|&won| u64::from(won)).sum::<u64>());
        if self.is_done() || !games.eq(self.round().iter().map(|batch| batch.games.len() as u64)) {
            return false;
        }
        for (batch, tally) in self.batches.drain(..tallies.len()).zip(tallies) {
            self.contenders[batch.contender].tally.merge(tally);
            self.games_played += tally.games();
        }
        if self.batches.is_empty() {
            self.end_stage();
        }
        true
    }

    /// Plays all the games on this thread.
    pub(crate) fn finish(mut self) -> Self {
        while !self.is_done() {
            let play = |batch: &Batch| OUR_BOTS.play(&self.board_of(batch), self.seed, batch.games.clone());
            let tallies: Vec<_> = self.round().iter().map(play).collect();
            self.add_results(&tallies);
        }
        self
    }

    /// The options that a finished search has measured best, best first.
    pub(crate) fn finalists(&self) -> &[Candidate] {
        &self.contenders
    }

    /// The finalists, and after them the other options that have had games.
    pub(crate) fn ranking(&self) -> Vec<&Candidate> {
        self.contenders.iter().chain(self.dropped.iter().filter(|dropped| dropped.tally.games() > 0)).collect()
    }

    fn begin_stage(&mut self) {
        let Some(&stage) = self.stages.first() else { return };
        let portion = |thousandths: u32| (u64::from(self.budget) * u64::from(thousandths) / 1000) as u32;
        let games = match stage {
            Stage::Cut { keep: 1, .. } if self.contenders.len() == 1 => 0..0,
            Stage::Cut { games, .. } => 0..portion(games),
            Stage::Roads { games } => {
                let others: Vec<_> = self.contenders.iter().flat_map(|option| self.with_other_roads(option)).collect();
                // A pair has twice as many other roads, so each gets half the games.
                let games = others.first().map_or(0, |option| portion(games) / option.picks.len() as u32);
                self.contenders.extend(others);
                0..games
            }
            Stage::Final { games } => {
                self.contenders.iter_mut().for_each(|option| option.tally = Tally::default());
                FIRST_FINAL_GAME..FIRST_FINAL_GAME + portion(games).max(1)
            }
        };
        let size = (self.budget / BATCHES).max(SMALLEST_BATCH);
        for (contender, option) in self.contenders.iter().enumerate() {
            let starts = (games.start + option.tally.games()..games.end).step_by(size as usize);
            self.batches.extend(starts.map(|start| Batch { contender, games: start..games.end.min(start + size) }));
        }
        if self.batches.is_empty() {
            self.end_stage();
        }
    }

    fn end_stage(&mut self) {
        sort_best_first(&mut self.contenders, |option| (1e9 * option.chance().share()) as i64);
        match self.stages[0] {
            Stage::Cut { keep, .. } => {
                let cut = self.contenders.split_off(keep.min(self.contenders.len()));
                self.dropped.splice(..0, cut);
            }
            Stage::Roads { .. } => {
                for option in std::mem::take(&mut self.contenders) {
                    if !self.contenders.iter().any(|better| better.has_spots_of(&option.picks)) {
                        self.contenders.push(option);
                    }
                }
            }
            Stage::Final { .. } => {}
        }
        self.stages = &self.stages[1..];
        self.begin_stage();
    }

    /// The options that differ from this one in a single road, which the user hasn't chosen.
    fn with_other_roads(&self, option: &Candidate) -> Vec<Candidate> {
        let mut others = Vec::new();
        for (index, pick) in
            option.picks.iter().enumerate().filter(|(_, pick)| !self.with_given_road.contains(&pick.spot))
        {
            for &road in self.board.layout.spots[pick.spot].neighbours.iter().filter(|&&road| Some(road) != pick.road) {
                let mut picks = option.picks.clone();
                picks[index].road = Some(road);
                others.push(Candidate::new(&self.board, picks));
            }
        }
        others
    }
}

/// The options among which the judged picks' best is sought.
fn judged(drafter: &Drafter, picks: &[Settlement]) -> Vec<Vec<Settlement>> {
    let mut options = vec![drafter.in_better_order(picks)];
    if let [pick] = *picks {
        options = drafter.suggest_from(pick.spot, PARTNERS);
        options.iter_mut().for_each(|option| option[0] = pick);
    }
    options.iter().map(|option| drafter.with_roads(option)).collect()
}
