//! Bots finish a draft, and play the game that follows it.

use std::ops::Range;

use super::tally::Tally;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::bots::table::play_to_end;
use crate::catan::rules::draft::drafter::{DRAFT_NOISE, Drafter};
use crate::catan::rules::draft::openings::OpeningRater;
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::moves::PlayedMove;
use crate::catan::rules::game::record::Record;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::state::GameState;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;
use crate::catan::rules::score::weights::{Tactics, Weights};

/// The kind of bot that sits in every seat. The boards that they get must not be `Unplayable`.
pub(crate) struct Bots<'a> {
    pub weights: &'a Weights,
    pub has_trading: bool,
}

pub(crate) static OUR_BOTS: Bots = Bots { weights: &FITTED, has_trading: true };

impl Bots<'_> {
    /// Plays the games with these numbers, and tallies them for the seat that placed last. Each has its own random
    /// numbers, so it ends the same on any worker.
    pub(crate) fn play(&self, board: &Board, seed: u64, games: Range<u32>) -> Tally {
        let seat = board.last_seat().unwrap_or_default();
        let mut tally = Tally::default();
        self.with_playout(board, |playout| {
            for game in games {
                let rng = &mut GameRng::of_game(seed, game);
                let draft = playout.drafter.complete(DRAFT_NOISE, rng);
                let end = playout.play(&draft, [&self.weights.tactics; MOST_SEATS], rng, |played, game| {
                    if played.seat == seat {
                        tally.count_move(played, game, board.players);
                    }
                });
                if let Some(second) = draft.get(board.turns_of(seat)[1]) {
                    tally.count_second_spot(second.spot);
                }
                tally.count_end(seat, &end);
            }
        });
        tally
    }

    /// The record of the game that `play` plays under this number.
    pub(crate) fn record(&self, board: &Board, seed: u64, game: u32) -> Record {
        let mut moves = Vec::new();
        let rng = &mut GameRng::of_game(seed, game);
        let settled = self.with_playout(board, |playout| {
            let draft = playout.drafter.complete(DRAFT_NOISE, rng);
            playout.play(&draft, [&self.weights.tactics; MOST_SEATS], rng, |played, _| moves.push(played));
            draft
        });
        Record { board: Board { settled, ..board.without_robber() }, has_trading: self.has_trading, moves }
    }

    pub(crate) fn with_playout<T>(&self, board: &Board, play: impl FnOnce(&Playout) -> T) -> T {
        let board = board.without_robber();
        let scorer = &Scorer::with_weights(&board, &self.weights.score);
        let lookup = &BoardLookup::of(&board).with_trading(self.has_trading);
        let drafter = Drafter::new(OpeningRater { scorer, lookup, weights: &self.weights.opening });
        play(&Playout { scorer, lookup, drafter })
    }
}

/// What is worked out once for any number of games from a position.
pub(crate) struct Playout<'a> {
    scorer: &'a Scorer<'a>,
    lookup: &'a BoardLookup,
    pub drafter: Drafter<'a>,
}

impl Playout<'_> {
    /// Plays the game after a whole draft, and returns its last state.
    pub(crate) fn play(
        &self,
        draft: &[Settlement],
        tactics: [&Tactics; MOST_SEATS],
        rng: &mut GameRng,
        observe: impl FnMut(PlayedMove, &GameState),
    ) -> GameState {
        let mut game = GameState::after_draft(self.scorer.board, draft, self.lookup);
        play_to_end(&mut game, self.scorer, self.lookup, tactics, rng, observe);
        game
    }
}
