//! A game as its draft and its moves, from which every state of it follows.

use super::legality::IllegalMove;
use super::lookup::BoardLookup;
use super::moves::{Phase, PlayedMove};
use super::state::GameState;
use crate::catan::rules::board::Board;
use crate::catan::rules::ids::Seat;

/// The most moves in a record. A game of four has about 330.
pub(crate) const MOST_MOVES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// The board is never `Unplayable`, and each pick has its road. There are moves only once the draft is whole.
    pub board: Board,
    pub has_trading: bool,
    pub moves: Vec<PlayedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RefusedMove {
    /// Moves count from 1.
    pub number: usize,
    pub cause: IllegalMove,
    /// Whose move was due, and of what kind.
    pub due: (Seat, Phase),
}

impl Record {
    pub(crate) fn lookup(&self) -> BoardLookup {
        BoardLookup::of(&self.board).with_trading(self.has_trading)
    }

    /// The record as it was after so many moves.
    pub(crate) fn up_to(&self, moves: usize) -> Self {
        Self { board: self.board.clone(), has_trading: self.has_trading, moves: self.moves[..moves].to_vec() }
    }

    /// Hands each move to `observe`, with the states before and after it, and returns the last state. The moves must be legal.
    pub(crate) fn for_each_move(&self, mut observe: impl FnMut(PlayedMove, &GameState, &GameState)) -> GameState {
        let lookup = self.lookup();
        let mut game = GameState::after_draft(&self.board, &self.board.settled, &lookup);
        for &played in &self.moves {
            let before = game;
            game.play_unchecked(played, &lookup);
            observe(played, &before, &game);
        }
        game
    }

    /// The moves must be legal.
    pub(crate) fn last_state(&self) -> GameState {
        self.for_each_move(|_, _, _| {})
    }

    /// Checks and plays each move, and hands it to `observe` with the state after it. Returns the last state.
    pub(crate) fn replay(&self, mut observe: impl FnMut(PlayedMove, &GameState)) -> Result<GameState, RefusedMove> {
        let lookup = self.lookup();
        let mut game = GameState::after_draft(&self.board, &self.board.settled, &lookup);
        for (&played, number) in self.moves.iter().zip(1..) {
            let due = (game.public.to_move, game.public.phase);
            game.play(played, &lookup).map_err(|cause| RefusedMove { number, cause, due })?;
            observe(played, &game);
        }
        Ok(game)
    }
}
