//! Version 3 of the stored format. Changing a field needs a new version and a migration.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::contents::{PracticeResult, SavedBoard, Stored};
use crate::catan::files::board_data::BoardData;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::origin::{Upload, Uploads};
use crate::catan::rules::dice::Dice;
use crate::catan::rules::game::lookup::Unplayable;
use crate::catan::rules::ids::Seat;
use crate::catan::rules::practice::{MOST_PRACTICE_PLAYERS, Practice};
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::damaged;

/// A loss of 100 points, in tenths.
const GREATEST_LOSS: u32 = 1000;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredData {
    open: SavedBoardData,
    rolling: Option<DiceData>,
    invalid_text: Option<String>,
    saved: Vec<SavedBoardData>,
    first_tries: Vec<PracticeData>,
    results: Vec<ResultData>,
}

#[derive(Serialize, Deserialize)]
struct SavedBoardData {
    board: BoardData,
    dice: DiceData,
    layout_file: Option<UploadData>,
    deal_file: Option<UploadData>,
}

#[derive(Serialize, Deserialize)]
struct DiceData {
    seed: u64,
    rolls: u64,
    /// How often each total from 2 to 12 came. None for a run that has not finished, which starts again.
    counts: Option<[u64; 11]>,
}

#[derive(Serialize, Deserialize)]
struct UploadData {
    name: String,
    notes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct PracticeData {
    board: BoardData,
    seat: Seat,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
struct ResultData {
    fingerprint: u32,
    loss: u32,
}

impl StoredData {
    pub(super) fn of(stored: &Stored) -> Self {
        let result = |&PracticeResult { fingerprint, loss }: &PracticeResult| ResultData { fingerprint, loss };
        Self {
            open: SavedBoardData::of(&stored.open),
            rolling: stored.rolling.as_ref().map(DiceData::of),
            invalid_text: stored.invalid_text.clone(),
            saved: stored.saved.iter().map(SavedBoardData::of).collect(),
            first_tries: stored.first_tries.iter().map(PracticeData::of).collect(),
            results: stored.results.iter().map(result).collect(),
        }
    }

    pub(super) fn into_stored(self) -> Outcome<Stored> {
        let result = |ResultData { fingerprint, loss }| PracticeResult { fingerprint, loss: loss.min(GREATEST_LOSS) };
        Ok(Stored {
            open: self.open.into_saved_board()?,
            rolling: self.rolling.map(DiceData::into_dice).transpose()?,
            invalid_text: self.invalid_text,
            saved: self.saved.into_iter().map(SavedBoardData::into_saved_board).collect::<Outcome<_>>()?,
            first_tries: self.first_tries.into_iter().map(PracticeData::into_practice).collect::<Outcome<_>>()?,
            results: self.results.into_iter().map(result).collect(),
        })
    }
}

impl SavedBoardData {
    fn of(SavedBoard { board, dice }: &SavedBoard) -> Self {
        let file = |upload: &Option<Upload>| upload.clone().map(|Upload { name, notes }| UploadData { name, notes });
        Self {
            board: BoardData::of(board),
            dice: DiceData::of(dice),
            layout_file: file(&board.uploads.layout),
            deal_file: file(&board.uploads.deal),
        }
    }

    fn into_saved_board(self) -> Outcome<SavedBoard> {
        let upload = |file: Option<UploadData>| file.map(|UploadData { name, notes }| Upload { name, notes });
        let mut board = self.board.to_board().ok_or_else(|| damaged("a board breaks the rules"))?;
        board.uploads = Rc::new(Uploads { layout: upload(self.layout_file), deal: upload(self.deal_file) });
        Ok(SavedBoard { board, dice: self.dice.into_dice()? })
    }
}

impl DiceData {
    fn of(dice: &Dice) -> Self {
        Self { seed: dice.seed, rolls: dice.wanted, counts: dice.is_done().then(|| dice.counts()) }
    }

    fn into_dice(self) -> Outcome<Dice> {
        let dice = match self.counts {
            Some(counts) => Dice::finished(self.seed, self.rolls, counts),
            None => Dice::start(self.seed, self.rolls).ok(),
        };
        dice.ok_or_else(|| damaged("a board's dice don't add up"))
    }
}

impl PracticeData {
    fn of(practice: &Practice) -> Self {
        Self { board: BoardData::of(&practice.board), seat: practice.seat, seed: practice.seed }
    }

    fn into_practice(self) -> Outcome<Practice> {
        let is_playable = |board: &Board| {
            Unplayable::of(board).is_none() && board.players <= MOST_PRACTICE_PLAYERS && self.seat.0 < board.players
        };
        let board =
            self.board.to_board().filter(is_playable).ok_or_else(|| damaged("a practice draft breaks the rules"))?;
        Ok(Practice { board, seat: self.seat, seed: self.seed })
    }
}
