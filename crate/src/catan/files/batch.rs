//! The message that asks a worker or a thread to play one batch of a search's games.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::board_data::BoardData;
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::simulation::playout::OUR_BOTS;
use crate::catan::rules::simulation::search::{Batch, Search};
use crate::catan::rules::simulation::tally::Tally;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct BatchMessage {
    /// The position after the picks that are being tried.
    pub board: BoardData,
    /// The seed's high and low halves, because a JavaScript number can't hold 64 bits.
    pub seed: [u32; 2],
    pub games: Range<u32>,
}

impl BatchMessage {
    /// One message for each batch of the round that the search is waiting for.
    pub(crate) fn for_round(search: &Search) -> Vec<Self> {
        let message = |batch: &Batch| Self {
            board: BoardData::of(&search.board_of(batch)),
            seed: [(search.seed >> 32) as u32, search.seed as u32],
            games: batch.games.clone(),
        };
        search.round().iter().map(message).collect()
    }

    /// None if no game can be played on the message's board.
    pub(crate) fn play(&self) -> Option<Tally> {
        let board = self.board.to_board().filter(|board| Unplayable::of(board).is_none())?;
        let [high, low] = self.seed.map(u64::from);
        Some(OUR_BOTS.play(&board, high << 32 | low, self.games.clone()))
    }
}
