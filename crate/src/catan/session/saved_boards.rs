//! The user's own boards, which outlast whatever replaces them as the open board.
//!
//! A board is identified by what is on it, and an edit replaces the saved board with the edited one. So when two tabs
//! edit one board, both results are saved.

use crate::catan::files::stored::contents::SavedBoard;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::origin::Uploads;
use crate::catan::rules::dice::Dice;

/// Whether two boards have the same work of the user's. Of an untouched board, only the layout is their work.
pub(super) fn is_same_work(a: &Board, b: &Board) -> bool {
    let is_alike = if a.is_untouched() && b.is_untouched() {
        a.uploads.layout == b.uploads.layout
    } else {
        a.faces == b.faces
            && a.settled == b.settled
            && a.harbours == b.harbours
            && a.robber == b.robber
            && a.players == b.players
    };
    is_alike && a.layout == b.layout
}

pub(super) fn index_in(list: &[SavedBoard], board: &Board) -> Option<usize> {
    list.iter().position(|saved| is_same_work(&saved.board, board))
}

#[derive(Default)]
pub(crate) struct SavedBoards {
    /// The newest board comes first.
    list: Vec<SavedBoard>,
    /// The list as it was last read or written. Where storage differs from this, another tab has changed it.
    last_synced: Vec<SavedBoard>,
    /// An edit has made the open board equal to one that was saved already, which the next edit must not replace.
    is_open_board_a_duplicate: bool,
    /// A board that is saved only because the last undo left it. A redo goes on editing it instead of copying it.
    undone: Option<Board>,
}

impl SavedBoards {
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Board> {
        self.list.iter().map(|saved| &saved.board)
    }

    pub(crate) fn index_of(&self, board: &Board) -> Option<usize> {
        index_in(&self.list, board)
    }

    pub(super) fn list(&self) -> &[SavedBoard] {
        &self.list
    }

    /// Saves a board beside the others.
    pub(super) fn add(&mut self, board: &Board, dice: &Dice) {
        self.is_open_board_a_duplicate = false;
        self.insert(0, board, dice);
    }

    /// Saves a board in place of what it was before an edit.
    pub(super) fn revise(&mut self, before: &Board, board: &Board, dice: &Dice) {
        let mut index = 0;
        if !is_same_work(before, board) {
            if let Some(outdated) = self.index_of(before).filter(|_| !self.is_open_board_a_duplicate) {
                self.list.remove(outdated);
                index = outdated;
            }
            let is_redone = self.undone.take().is_some_and(|undone| is_same_work(&undone, board));
            self.is_open_board_a_duplicate = self.index_of(board).is_some() && !is_redone;
        }
        self.insert(index, board, dice);
    }

    /// Saves the board that an undo has led to, beside the one from before the undo.
    pub(super) fn branch(&mut self, before: &Board, board: &Board, dice: &Dice) {
        self.undone = (!self.is_open_board_a_duplicate).then(|| before.clone());
        self.is_open_board_a_duplicate = self.index_of(board).is_some();
        self.insert(0, board, dice);
    }

    pub(super) fn delete(&mut self, board: &Board) {
        self.list.retain(|saved| !is_same_work(&saved.board, board));
    }

    /// Takes in what other tabs have added to the stored list and deleted from it.
    pub(super) fn merge(&mut self, stored: &[SavedBoard]) {
        let has = |list: &[SavedBoard], saved: &SavedBoard| index_in(list, &saved.board).is_some();
        let mut merged: Vec<_> = self.list.iter().filter(|ours| !has(&self.last_synced, ours)).cloned().collect();
        for saved in stored {
            let is_deleted_here = has(&self.last_synced, saved) && !has(&self.list, saved);
            if !is_deleted_here && !has(&merged, saved) {
                merged.push(saved.clone());
            }
        }
        self.list = merged;
        self.last_synced = stored.to_vec();
    }

    pub(super) fn note_stored(&mut self) {
        self.last_synced = self.list.clone();
    }

    /// A board that is saved already stays at its own index, and one without any of the user's work is not saved.
    fn insert(&mut self, index: usize, board: &Board, dice: &Dice) {
        if !board.has_users_work() {
            return;
        }
        let mut saved = SavedBoard { board: board.clone(), dice: dice.clone() };
        let Some(existing) = self.index_of(board) else { return self.list.insert(index, saved) };
        // The board may come from a link, which doesn't carry the names of files or their notes.
        if *board.uploads == Uploads::default() {
            saved.board.uploads = self.list[existing].board.uploads.clone();
        }
        self.list[existing] = saved;
    }
}
