//! What the items of version 3 hold. Changing a field needs a new version and a migration.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::contents::{FirstTry, OpenBoard, SavedBoard};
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
pub(crate) const OPEN_BOARD_ID: &str = "open-board";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    OpenBoard(OpenBoardData),
    Board(SavedBoardData),
    FirstTry(FirstTryData),
    /// Typed tiles that can't be read yet. A correction leaves None, as a backup would bring a deleted item back.
    InvalidText(Option<String>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct OpenBoardData {
    saved: SavedBoardData,
    rolling: Option<DiceData>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedBoardData {
    pub(super) board: BoardData,
    dice: DiceData,
    layout_file: Option<UploadData>,
    deal_file: Option<UploadData>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct DiceData {
    seed: u64,
    rolls: u64,
    /// How often each total from 2 to 12 came. None for a run that has not finished, which starts again.
    counts: Option<[u64; 11]>,
}

#[derive(Clone, Serialize, Deserialize)]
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
pub(crate) struct FirstTryData {
    fingerprint: u32,
    draft: Option<PracticeData>,
    loss: Option<u32>,
}

impl OpenBoardData {
    pub(crate) fn of(OpenBoard { saved, rolling }: OpenBoard) -> Self {
        Self { saved: SavedBoardData::of(&saved), rolling: rolling.as_ref().map(DiceData::of) }
    }

    pub(crate) fn read(&self) -> Outcome<OpenBoard> {
        Ok(OpenBoard { saved: self.saved.read()?, rolling: self.rolling.map(DiceData::into_dice).transpose()? })
    }
}

impl FirstTryData {
    pub(crate) fn of(&FirstTry { fingerprint, ref draft, loss }: &FirstTry) -> Self {
        Self { fingerprint, draft: draft.as_ref().map(PracticeData::of), loss }
    }

    pub(crate) fn read(&self) -> Outcome<FirstTry> {
        let draft = self.draft.as_ref().map(PracticeData::read).transpose()?;
        Ok(FirstTry { fingerprint: self.fingerprint, draft, loss: self.loss.map(|loss| loss.min(GREATEST_LOSS)) })
    }
}

impl SavedBoardData {
    pub(crate) fn of(SavedBoard { board, dice }: &SavedBoard) -> Self {
        let file = |upload: &Option<Upload>| upload.clone().map(|Upload { name, notes }| UploadData { name, notes });
        Self {
            board: BoardData::of(board),
            dice: DiceData::of(dice),
            layout_file: file(&board.uploads.layout),
            deal_file: file(&board.uploads.deal),
        }
    }

    pub(crate) fn read(&self) -> Outcome<SavedBoard> {
        let upload = |file: &Option<UploadData>| file.clone().map(|UploadData { name, notes }| Upload { name, notes });
        let mut board = self.board.to_board().ok_or_else(|| damaged("a board breaks the rules"))?;
        board.uploads = Rc::new(Uploads { layout: upload(&self.layout_file), deal: upload(&self.deal_file) });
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

    fn read(&self) -> Outcome<Practice> {
        let is_playable = |board: &Board| {
            Unplayable::of(board).is_none() && board.players <= MOST_PRACTICE_PLAYERS && self.seat.0 < board.players
        };
        let board =
            self.board.to_board().filter(is_playable).ok_or_else(|| damaged("a practice draft breaks the rules"))?;
        Ok(Practice { board, seat: self.seat, seed: self.seed })
    }
}
