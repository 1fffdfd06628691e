//! The user's own boards, which outlast whatever takes their place on the table.
//!
//! A board is known by what is on it, and an edit puts the new board in place of the old. So where two tabs edit
//! one board, both results are kept.

use super::stored::{self, Kept, Stored, is_worth_keeping};
use crate::catan::rules::board::Board;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::table::Table;
use crate::engine::diagnostic::Outcome;
use crate::engine::random::hash;

fn place_in(list: &[Kept], board: &Board) -> Option<usize> {
    list.iter().position(|kept| kept.board.is_same_work(board))
}

#[derive(Default)]
pub(crate) struct Shelf {
    /// Newest first.
    kept: Vec<Kept>,
    /// As it was last read or written. What differs from this in storage is another tab's doing.
    agreed: Vec<Kept>,
    /// Hashes of those texts. To find the one that was read again means that the write failed.
    last_read: Option<u64>,
    last_written: Option<u64>,
    /// An edit has made the open board the same as one that was kept already, which the next edit must leave be.
    is_open_board_a_twin: bool,
}

impl Shelf {
    pub(crate) fn kept(&self) -> &[Kept] {
        &self.kept
    }

    pub(crate) fn place_of(&self, board: &Board) -> Option<usize> {
        place_in(&self.kept, board)
    }

    /// Keeps a board beside the others, if there is anything of the user's on it.
    pub(crate) fn keep(&mut self, board: &Board, dice: &Dice) {
        self.is_open_board_a_twin = false;
        self.put(0, board, dice);
    }

    /// Keeps a board in place of what it was before an edit.
    pub(crate) fn revise(&mut self, before: &Board, board: &Board, dice: &Dice) {
        let mut place = 0;
        if !before.is_same_work(board) {
            if let Some(outgrown) = self.place_of(before).filter(|_| !self.is_open_board_a_twin) {
                self.kept.remove(outgrown);
                place = outgrown;
            }
            self.is_open_board_a_twin = self.place_of(board).is_some();
        }
        self.put(place, board, dice);
    }

    pub(crate) fn delete(&mut self, board: &Board) {
        self.kept.retain(|kept| !kept.board.is_same_work(board));
    }

    /// Takes in what other tabs have kept and deleted, and returns all that the text holds.
    pub(crate) fn merge(&mut self, text: &str) -> Outcome<Stored> {
        let theirs = stored::read(text)?;
        let has = |list: &[Kept], kept: &Kept| place_in(list, &kept.board).is_some();
        let mut merged: Vec<_> = self.kept.iter().filter(|ours| !has(&self.agreed, ours)).cloned().collect();
        for kept in &theirs.kept {
            let is_deleted_here = has(&self.agreed, kept) && !has(&self.kept, kept);
            if !is_deleted_here && !has(&merged, kept) {
                merged.push(kept.clone());
            }
        }
        self.kept = merged;
        self.agreed = theirs.kept.clone();
        self.last_read = Some(hash(text));
        self.last_written = None;
        Ok(theirs)
    }

    /// The text to store in place of `found`.
    pub(crate) fn write_over(&mut self, found: Option<&str>, table: &Table, unread: Option<&str>) -> Outcome<String> {
        let found_hash = found.map(hash);
        if let Some(text) = found.filter(|_| found_hash != self.last_read && found_hash != self.last_written) {
            self.merge(text)?;
        }
        let text = stored::write(table, unread, &self.kept);
        self.agreed = self.kept.clone();
        self.last_read = found_hash;
        self.last_written = Some(hash(&text));
        Ok(text)
    }

    fn put(&mut self, place: usize, board: &Board, dice: &Dice) {
        if !is_worth_keeping(board) {
            return;
        }
        let mut board = board.clone();
        let twin = self.place_of(&board);
        if let Some(twin) = twin {
            // A link doesn't carry the names of files, or their notes.
            let earlier = self.kept.remove(twin).board.uploads;
            if board.uploads.layout.is_none() && board.uploads.deal.is_none() {
                board.uploads = earlier;
            }
        }
        self.kept.insert(twin.unwrap_or(place), Kept::new(board, dice.clone()));
    }
}
