//! The review of a game: every seat's chance turn by turn, and what each of one seat's moves gained or cost.

use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::search::{GAMES_FOR_A_MOVE, rank};
use crate::catan::rules::bots::table::play_to_end;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::moves::{Move, Phase};
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::simulation::chance::{Z, tenths};
use crate::catan::rules::simulation::review::Grade;
use crate::catan::rules::simulation::tally::Wins;

/// Every review has this seed, so that a record gets the same one wherever it is opened.
const SEED: u64 = 0;
const GAMES_FOR_A_FORECAST: u32 = 1000;
/// A longer game than this, in turns and choices together, gets fewer games for each, and so takes no longer to review.
const USUAL_PIECES: u32 = 130;
const COSTLIEST: usize = 3;
/// The games that measure a move are numbered from here, so that they are not those for which the best one was chosen.
const FIRST_FRESH_GAME: u32 = 1 << 31;

/// Who wins the games that bots play on from the end of a record, with every card where it really is.
pub(crate) fn forecast(record: &Record, games: u32) -> Wins {
    let lookup = record.lookup();
    let scorer = Scorer::new(&record.board);
    let start = record.last_state();
    let mut wins = Wins::default();
    for number in 0..games {
        let mut game = start;
        let rng = &mut GameRng::of_game(SEED + record.moves.len() as u64, number);
        play_to_end(&mut game, &scorer, &lookup, [&FITTED.tactics; MOST_SEATS], rng, |_, _| {});
        wins[game.public.to_move] += 1;
    }
    wins
}

/// By how much one move's chance is above another's, over the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gap {
    /// The games that only the first move won, and those that only the second did.
    only_first: u32,
    only_second: u32,
    games: u32,
}

impl Gap {
    fn count(&mut self, first_won: bool, second_won: bool) {
        self.only_first += u32::from(first_won && !second_won);
        self.only_second += u32::from(second_won && !first_won);
    }

    pub(crate) fn share(self) -> f64 {
        (f64::from(self.only_first) - f64::from(self.only_second)) / f64::from(self.games.max(1))
    }

    /// Half of the 95% interval.
    pub(crate) fn margin(self) -> f64 {
        Z * f64::from(self.only_first + self.only_second).sqrt() / f64::from(self.games.max(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveReview {
    /// The move's index in the record.
    pub index: usize,
    pub best: Move,
    /// The chance after the move that was made, unless that is the best.
    pub chance: Option<f64>,
    /// How far the best move is above the one that was made.
    pub loss: Gap,
    /// How far the move that was made is above that of a bot that doesn't search.
    pub gain: Gap,
}

impl MoveReview {
    /// Judges a record's last move by what its seat could know before it.
    pub(crate) fn of_last_move(record: &Record, games: u32) -> Option<Self> {
        let index = record.moves.len().checked_sub(1)?;
        let before = record.up_to(index);
        let mut decision = Decision::new(&before, record.moves[index].seat, SEED + index as u64);
        let made = record.moves[index].chosen.canonical(&decision.lookup);
        decision.learn_from(made);
        // Trades with other seats are left out, as the record doesn't say whether they were offered and declined.
        let mut moves = decision.likely_moves();
        moves.retain(|&other| other != made);
        moves.insert(0, made);
        Some(Self::measure(&decision, index, made, rank(&decision, &moves, games)[0].chosen, games.div_ceil(2)))
    }

    /// Compares the move with the best one, and with what the simulated bot does in each game.
    fn measure(decision: &Decision, index: usize, made: Move, best: Move, games: u32) -> Self {
        let [mut loss, mut gain] = [Gap { games, ..Gap::default() }; 2];
        let mut wins = 0;
        for number in FIRST_FRESH_GAME..FIRST_FRESH_GAME + games {
            let usual = decision.simulated_move(number);
            if best == made && usual == made {
                continue;
            }
            let has_won = |chosen| decision.play_out(chosen, number).public.to_move == decision.seat();
            let by_made = has_won(made);
            let by_best = if best == made { by_made } else { has_won(best) };
            let by_usual = match usual {
                _ if usual == made => by_made,
                _ if usual == best => by_best,
                _ => has_won(usual),
            };
            wins += u32::from(by_made);
            loss.count(by_best, by_made);
            gain.count(by_made, by_usual);
        }
        Self { index, best, chance: (best != made).then(|| f64::from(wins) / f64::from(games)), loss, gain }
    }

    /// Grades a move by its loss less the margin, so that the luck of the games earns no bad grade. Among a game's
    /// fifty moves one or two just clear a 95% margin by chance, so the first point beyond it is free too.
    pub(crate) fn grade(&self) -> Grade {
        match self.loss.share() - self.loss.margin() {
            _ if self.loss.share() <= 0.0 => Grade::Best,
            ..0.01 => Grade::Good,
            ..0.03 => Grade::Inaccuracy,
            ..0.08 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// One part of the work of a review. Each is about the record up to so many moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Piece {
    Forecast { moves: usize, games: u32 },
    LastMove { moves: usize, games: u32 },
}

/// Every seat's chance at the start of a turn, or at the end of the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Forecast {
    pub moves: usize,
    pub wins: Option<Wins>,
}

impl Forecast {
    pub(crate) fn chance(&self, seat: Seat) -> Option<f64> {
        self.wins.map(|wins| f64::from(wins[seat]) / f64::from(wins.iter().sum::<u32>().max(1)))
    }
}

/// How the seat's chance got from the end of the draft to the end of the record.
pub(crate) struct Split {
    pub start: f64,
    pub end: f64,
    /// What its moves gained over those of a bot that doesn't search. All the rest is luck, and the rivals' play.
    pub choices: f64,
    pub margin: f64,
}

/// A review, which fills in as its pieces are worked out, in any order.
pub(crate) struct GameReview {
    pub seat: Seat,
    pub pieces: Vec<Piece>,
    pub forecasts: Vec<Forecast>,
    /// In the order of the record.
    pub moves: Vec<MoveReview>,
}

impl GameReview {
    pub(crate) fn plan(record: &Record, seat: Seat) -> Self {
        let lookup = record.lookup();
        let mut turn_starts = vec![0];
        let mut choices = Vec::new();
        let mut moves = 0;
        record.for_each_move(|played, before, after| {
            moves += 1;
            if after.public.turns > before.public.turns || moves == record.moves.len() {
                turn_starts.push(moves);
            }
            let is_choice = || {
                before.public.phase == Phase::Discard
                    || before.legal_moves(&lookup) != [played.chosen.canonical(&lookup)]
            };
            if played.seat == seat && is_choice() {
                choices.push(moves);
            }
        });
        let count = (turn_starts.len() + choices.len()) as u32;
        let scaled = |games: u32| games * USUAL_PIECES / count.max(USUAL_PIECES);
        let forecasts = turn_starts.iter().map(|&moves| Piece::Forecast { moves, games: scaled(GAMES_FOR_A_FORECAST) });
        let last_moves = choices.iter().map(|&moves| Piece::LastMove { moves, games: scaled(GAMES_FOR_A_MOVE) });
        Self {
            seat,
            pieces: forecasts.chain(last_moves).collect(),
            forecasts: turn_starts.iter().map(|&moves| Forecast { moves, wins: None }).collect(),
            moves: Vec::new(),
        }
    }

    pub(crate) fn add_forecast(&mut self, moves: usize, wins: Wins) {
        if let Some(forecast) = self.forecasts.iter_mut().find(|forecast| forecast.moves == moves) {
            forecast.wins = Some(wins);
        }
    }

    pub(crate) fn add_move(&mut self, review: MoveReview) {
        let is_planned = |piece: &Piece| matches!(*piece, Piece::LastMove { moves, .. } if moves - 1 == review.index);
        if let Err(place) = self.moves.binary_search_by_key(&review.index, |known| known.index)
            && self.pieces.iter().any(is_planned)
        {
            self.moves.insert(place, review);
        }
    }

    pub(crate) fn pieces_done(&self) -> usize {
        self.moves.len() + self.forecasts.iter().filter(|forecast| forecast.wins.is_some()).count()
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.pieces_done() == self.pieces.len()
    }

    /// The moves that surely lost the most, worst first. A piece that was overlooked again and again is listed once.
    pub(crate) fn costliest(&self) -> Vec<MoveReview> {
        let mut moves: Vec<_> = self.moves.iter().copied().filter(|review| review.grade().has_better_pick()).collect();
        sort_best_first(&mut moves, |review| tenths(review.loss.share()));
        let mut missed = Vec::new();
        moves.retain(|review| {
            let is_piece = matches!(review.best, Move::Road(_) | Move::Settle(_) | Move::City(_));
            let is_repeat = is_piece && missed.contains(&review.best);
            missed.push(review.best);
            !is_repeat
        });
        moves.truncate(COSTLIEST);
        moves
    }

    /// The mean loss of a move, in hundredths of a point. A move that did better than the search's lost nothing.
    pub(crate) fn average_loss(&self) -> Option<u32> {
        let sum: f64 = self.moves.iter().map(|review| review.loss.share().max(0.0)).sum();
        self.is_whole().then(|| (1e4 * sum / self.moves.len().max(1) as f64).round() as u32)
    }

    pub(crate) fn split(&self) -> Option<Split> {
        let gains = || self.moves.iter().map(|review| review.gain);
        let split = Split {
            start: self.forecasts.first()?.chance(self.seat)?,
            end: self.forecasts.last()?.chance(self.seat)?,
            choices: gains().map(Gap::share).sum(),
            margin: gains().map(|gain| gain.margin() * gain.margin()).sum::<f64>().sqrt(),
        };
        self.is_whole().then_some(split)
    }
}
