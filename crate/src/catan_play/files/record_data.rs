//! A record as plain data, for storage and for workers.

use serde::{Deserialize, Serialize};

use crate::catan::files::board_data::BoardData;
use crate::catan::files::readers::record::check_start;
use crate::catan::rules::game::moves::PlayedMove;
use crate::catan::rules::game::record::Record;
use crate::engine::diagnostic::{Diagnostic, Outcome};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordData {
    pub board: BoardData,
    pub has_trading: bool,
    pub moves: Vec<PlayedMove>,
}

impl RecordData {
    pub(crate) fn of(record: &Record) -> Self {
        Self { board: BoardData::of(&record.board), has_trading: record.has_trading, moves: record.moves.clone() }
    }

    /// Checks the board and every move.
    pub(crate) fn to_record(&self) -> Outcome<Record> {
        let board = self.board.to_board().ok_or_else(|| Diagnostic::new("a game's board can't be read"))?;
        check_start(&board, self.moves.len())?;
        let record = Record { board, has_trading: self.has_trading, moves: self.moves.clone() };
        record.replay(|_, _| {})?;
        Ok(record)
    }
}
