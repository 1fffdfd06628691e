//! What is chosen before a game.

use std::rc::Rc;

use super::opponents::Level;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::{Board, PLAYERS};
use crate::catan::rules::draft::drafter::with_drafter;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::ids::Seat;
use crate::engine::random::Random;

const MOST_ON_BASE_BOARD: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// The board is never `Unplayable`. It may have the picks of a draft, each with its road.
    pub board: Board,
    pub seat: Seat,
    pub level: Level,
    pub seed: u64,
}

impl Setup {
    /// Deals the official board for so many seats, with 6 and 8 apart.
    pub(crate) fn deal(seed: u64, players: usize, level: Level) -> Self {
        let players = players.clamp(*PLAYERS.start(), *PLAYERS.end());
        let layout = if players > MOST_ON_BASE_BOARD { Layout::large() } else { Layout::base() };
        let board = Board::dealt(Rc::new(layout), Style::RedsApart, seed).expect("the official boards have such deals");
        Self::on(&Board { players, ..board }, seed, level)
    }

    /// Draws a seat on a board that is not `Unplayable`. A pick that was entered without its road gets a bot's.
    pub(crate) fn on(board: &Board, seed: u64, level: Level) -> Self {
        let mut settled = with_drafter(board, |drafter| drafter.complete(1, &mut GameRng::of_game(seed, 0)));
        settled.truncate(board.settled.len());
        let seat = Seat(Random::new(seed, "seat", 0).index(board.players));
        Self { board: Board { settled, ..board.without_robber() }, seat, level, seed }
    }

    /// Whether the board is the one that the seed deals, and not the user's own.
    pub(crate) fn is_dealt(&self) -> bool {
        self.board == Self::deal(self.seed, self.board.players, self.level).board
    }

    /// A draft that has begun keeps its number of seats.
    pub(crate) fn with_players(&self, players: usize) -> Self {
        if !self.board.settled.is_empty() || !PLAYERS.contains(&players) {
            self.clone()
        } else if self.is_dealt() {
            Self::deal(self.seed, players, self.level)
        } else {
            Self::on(&Board { players, ..self.board.clone() }, self.seed, self.level)
        }
    }
}
