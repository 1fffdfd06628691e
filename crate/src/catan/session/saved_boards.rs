//! The user's own boards, which outlast whatever replaces them as the open board.
//!
//! The list knows a board by what is on it and by its dice, so no change to one copy of a board touches a copy with
//! other dice. An edit or a roll replaces the saved board with the changed one.

use std::collections::HashMap;
use std::mem::take;

use crate::catan::files::stored::contents::SavedBoard;
use crate::catan::files::stored::items::{SavedBoardData, Stored};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::origin::Uploads;
use crate::catan::rules::dice::Dice;
use crate::engine::collection::Collection;
use crate::engine::collection::item::ItemRef;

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

/// Whether a saved board is this board with these dice. An untouched board's dice go with its next deal, so they don't count.
fn is_copy(saved: &SavedBoard, board: &Board, dice: &Dice) -> bool {
    is_same_work(&saved.board, board) && (saved.dice == *dice || board.is_untouched())
}

/// `board`, which may come from a link and so lack the names of its files and their notes, with those of its saved copy.
fn with_uploads(board: &Board, saved: &Board) -> Board {
    let source = if *board.uploads == Uploads::default() { saved } else { board };
    Board { uploads: source.uploads.clone(), ..board.clone() }
}

struct Entry {
    saved: SavedBoard,
    /// There are none until the board is stored, and several if it was entered on several devices.
    items: Vec<ItemRef>,
    is_stored: bool,
}

#[derive(Default)]
pub(crate) struct SavedBoards {
    /// The newest board comes first.
    list: Vec<Entry>,
    /// The items that the collection has yet to be told to delete.
    dropped: Vec<ItemRef>,
    /// An edit or a roll has made the open board equal to one that was saved already, whose dice and pieces must stay.
    is_open_board_a_duplicate: bool,
    /// A board that is saved only because the last undo left it. A redo goes on editing it instead of copying it.
    undone: Option<Board>,
}

impl SavedBoards {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Board, &Dice)> {
        self.list.iter().map(|entry| (&entry.saved.board, &entry.saved.dice))
    }

    /// Whether only their dice tell this board from another.
    pub(crate) fn has_twin(&self, board: &Board) -> bool {
        self.iter().filter(|(other, _)| is_same_work(other, board)).count() > 1
    }

    pub(super) fn index_of(&self, board: &Board, dice: &Dice) -> Option<usize> {
        self.list.iter().position(|entry| is_copy(&entry.saved, board, dice))
    }

    pub(super) fn get(&self, index: usize) -> Option<&SavedBoard> {
        self.list.get(index).map(|entry| &entry.saved)
    }

    /// Saves a board beside the others.
    pub(super) fn add(&mut self, board: &Board, dice: &Dice) {
        self.is_open_board_a_duplicate = false;
        self.insert(0, board, dice, Vec::new());
    }

    /// Like `add`. The next key takes this text back, which must not remove a board that the text only happened to match.
    pub(super) fn add_typed(&mut self, board: &Board, dice: &Dice) {
        self.is_open_board_a_duplicate = self.index_of(board, dice).is_some();
        self.insert(0, board, dice, Vec::new());
    }

    /// Saves a board in place of what it was before an edit or a roll.
    pub(super) fn revise(&mut self, before: &SavedBoard, board: &Board, dice: &Dice) {
        let keeps_pieces = is_same_work(&before.board, board);
        if keeps_pieces && before.dice == *dice {
            return self.insert(0, board, dice, Vec::new());
        }
        let outdated = self.index_of(&before.board, &before.dice).filter(|_| !self.is_open_board_a_duplicate);
        let entry = outdated.map(|index| self.list.remove(index));
        let is_redone = self.undone.take().is_some_and(|undone| !keeps_pieces && is_same_work(&undone, board));
        self.is_open_board_a_duplicate = self.index_of(board, dice).is_some() && !is_redone;
        let board = entry
            .as_ref()
            .filter(|_| keeps_pieces)
            .map_or(board.clone(), |entry| with_uploads(board, &entry.saved.board));
        self.insert(outdated.unwrap_or(0), &board, dice, entry.map_or(Vec::new(), |entry| entry.items));
    }

    /// Saves the board that an undo has led to, beside the one from before the undo.
    pub(super) fn branch(&mut self, before: &Board, board: &Board, dice: &Dice) {
        self.undone = (!self.is_open_board_a_duplicate).then(|| before.clone());
        self.is_open_board_a_duplicate = self.index_of(board, dice).is_some();
        self.insert(0, board, dice, Vec::new());
    }

    pub(super) fn delete(&mut self, SavedBoard { board, dice }: &SavedBoard) {
        if let Some(index) = self.index_of(board, dice) {
            self.dropped.append(&mut self.list.remove(index).items);
        }
    }

    pub(super) fn store(&mut self, collection: &mut Collection<Stored>) {
        for entry in self.list.iter_mut().rev().filter(|entry| !entry.is_stored) {
            let data = Stored::Board(SavedBoardData::of(&entry.saved));
            // Each key of a typed text drops the last key's board and adds another, which stays one item.
            let item = match entry.items.pop().or_else(|| self.dropped.pop()) {
                Some(earlier) => collection.edit(&earlier, data),
                None => collection.add("board", data),
            };
            self.dropped.append(&mut entry.items);
            entry.items.push(item);
            entry.is_stored = true;
        }
        for item in self.dropped.drain(..) {
            collection.delete(&item);
        }
    }

    /// Makes the list that of the collection. Returns what another tab has made of `open`, if it has changed it.
    pub(super) fn follow(&mut self, collection: &Collection<Stored>, open: &SavedBoard) -> Option<SavedBoard> {
        let open_item =
            self.index_of(&open.board, &open.dice).and_then(|index| self.list[index].items.first().cloned());
        let mut unchanged = HashMap::new();
        for Entry { saved, items, .. } in take(&mut self.list) {
            let now =
                items.first().and_then(|item| collection.successor(item).filter(|now| now.item.to_ref() == *item));
            unchanged.extend(now.map(|now| (now.key, saved)));
        }
        let open_key = open_item.and_then(|item| collection.successor(&item)).map(|now| now.key);
        let mut changed_open = None;
        for kept in collection.oldest_first().into_iter().rev() {
            let Stored::Board(data) = kept.data else { continue };
            let known = unchanged.remove(kept.key);
            let is_changed_open = known.is_none() && open_key == Some(kept.key);
            let Some(saved) = known.or_else(|| data.read().ok()) else { continue };
            if is_changed_open {
                changed_open = Some(saved.clone());
            }
            match self.index_of(&saved.board, &saved.dice) {
                Some(same) => self.list[same].items.push(kept.item.to_ref()),
                None => self.list.push(Entry { saved, items: vec![kept.item.to_ref()], is_stored: true }),
            }
        }
        changed_open
    }

    /// A board that is saved already keeps its index. One without any of the user's work is not saved.
    /// `items` are those of the board that this one was edited from.
    fn insert(&mut self, index: usize, board: &Board, dice: &Dice, mut items: Vec<ItemRef>) {
        let mut saved = SavedBoard { board: board.clone(), dice: dice.clone() };
        if !board.has_users_work() {
            return self.dropped.append(&mut items);
        }
        let Some(existing) = self.index_of(board, dice) else {
            return self.list.insert(index, Entry { saved, items, is_stored: false });
        };
        self.dropped.append(&mut items);
        if self.is_open_board_a_duplicate {
            return;
        }
        let existing = &mut self.list[existing];
        saved.board = with_uploads(board, &existing.saved.board);
        // An untouched board keeps its dice until its next deal, as a link or an undo may have older ones.
        if saved.board.faces == existing.saved.board.faces {
            saved.dice = existing.saved.dice.clone();
        }
        existing.is_stored &= saved == existing.saved;
        existing.saved = saved;
    }
}
