//! A draft against bots, with no hints.

use std::rc::Rc;

use super::board::{Board, Settlement};
use super::bots::opening::WHIM;
use super::dealer::Style;
use super::game::luck::Luck;
use super::illegal::Illegal;
use super::layout::Layout;
use super::playout::with_bots;
use crate::engine::daily::is_daily_seed;
use crate::engine::random::Random;

pub(crate) const MOST_PRACTISING: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Practice {
    /// Never `Unplayable`.
    pub board: Board,
    /// The player's.
    pub seat: usize,
    /// Of the bots' whims, and of the games that judge the picks.
    pub seed: u64,
}

impl Practice {
    /// The base board with 6 and 8 apart, and a seat by lot.
    pub(crate) fn deal(seed: u64, players: usize) -> Result<Self, Illegal> {
        let players = players.clamp(2, MOST_PRACTISING);
        let board = Board { players, ..Board::dealt(Rc::new(Layout::base()), Style::RedsApart, seed)? };
        Ok(Self { board, seat: Random::new(seed, "seat", 0).index(players), seed })
    }

    /// Whether it is a day's own deal and seat, however far its draft has come.
    pub(crate) fn is_daily(&self) -> bool {
        let unbegun = || Self { board: self.board.before(0), ..self.clone() };
        is_daily_seed(self.seed) && Self::deal(self.seed, MOST_PRACTISING).is_ok_and(|dealt| dealt == unbegun())
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        self.board.seat_to_move() == Some(self.seat) && !self.board.is_drafted()
    }

    pub(crate) fn has_player_placed(&self) -> bool {
        self.board.settled.len() > self.seat
    }

    pub(crate) fn place(&mut self, pick: Settlement) -> Result<(), Illegal> {
        if !self.is_players_turn() {
            return Err(Illegal::NotYourTurn);
        }
        pick.road.ok_or(Illegal::RoadLeadsElsewhere)?;
        self.board.settle(pick)
    }

    /// Where it is a bot's turn. The same position gets the same answer, so a friend meets the same bots.
    pub(crate) fn let_bot_place(&mut self) -> Option<Settlement> {
        self.board.seat_to_move().filter(|&seat| seat != self.seat)?;
        let luck = &mut Luck::of_game(!self.seed, self.board.settled.len() as u32);
        let pick = with_bots(&self.board, |mut playout| playout.pick(WHIM, luck))?;
        self.board.settled.push(pick);
        Some(pick)
    }

    /// As it was before the player's first pick, or their second.
    pub(crate) fn before_pick(&self, pick: usize) -> Self {
        Self { board: self.board.before(self.board.turns_of(self.seat)[pick.min(1)]), ..self.clone() }
    }
}
