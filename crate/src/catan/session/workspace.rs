//! The open board and the saved ones: whose the open board is, and when a change is saved and stored.

use super::editor::{BoardEditor, Change, Edit};
use super::events::{Event, EventQueue};
use super::invalid_text::InvalidText;
use super::saved_boards::{SavedBoards, is_same_work};
use crate::catan::files::readers::typed::read_typed;
use crate::catan::files::stored::contents::{OpenBoard, SavedBoard};
use crate::catan::files::stored::items::{OPEN_BOARD_ID, OpenBoardData, Stored};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::{Cursor, Entry};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::dice::Dice;
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::clock::Budget;
use crate::engine::collection::Collection;
use crate::engine::diagnostic::Outcome;

#[derive(Clone, Copy, PartialEq)]
enum Ownership {
    /// The open board is the shuffle that the game was created with, which nobody has seen yet.
    Unseen,
    /// The open board is a link's, and has only been looked at. The user's own is still the one that is stored.
    Linked,
    Own,
}

pub(crate) struct Workspace {
    editor: BoardEditor,
    ownership: Ownership,
    /// The user's own board while a link's is open. It returns when the link is left.
    own_editor: Option<BoardEditor>,
    saved: SavedBoards,
    /// The saved board that was last replaced. The user is offered to go back to it, until they edit the new one.
    replaced: Option<SavedBoard>,
    /// The open board as it was opened. Undo can go back beyond that, and must then leave it among the saved boards.
    as_opened: Option<Board>,
    invalid_text: InvalidText,
    has_unstored_changes: bool,
}

pub(super) fn stored_open_board(collection: &Collection<Stored>) -> Option<OpenBoard> {
    let Stored::OpenBoard(open) = collection.get(OPEN_BOARD_ID)?.data else { return None };
    open.read().ok()
}

impl Workspace {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            editor: BoardEditor::new(seed),
            ownership: Ownership::Unseen,
            own_editor: None,
            saved: SavedBoards::default(),
            replaced: None,
            as_opened: None,
            invalid_text: InvalidText::default(),
            has_unstored_changes: false,
        }
    }

    pub(crate) fn editor(&self) -> &BoardEditor {
        &self.editor
    }

    pub(crate) fn saved_boards(&self) -> &SavedBoards {
        &self.saved
    }

    /// The board that was last replaced, as long as it is among the saved ones.
    pub(crate) fn replaced_index(&self) -> Option<usize> {
        self.replaced.as_ref().and_then(|replaced| self.saved.index_of(&replaced.board, &replaced.dice))
    }

    /// The open board's place among the saved ones.
    pub(crate) fn open_index(&self) -> Option<usize> {
        self.saved.index_of(self.editor.board(), self.editor.dice())
    }

    pub(crate) fn invalid_text(&self) -> Option<&str> {
        self.invalid_text.get()
    }

    /// The open board and its dice while they are only a link's, which a reload would need again.
    pub(super) fn linked(&self) -> Option<(&Board, &Dice)> {
        (self.ownership == Ownership::Linked).then(|| (self.editor.board(), self.editor.latest_dice()))
    }

    /// Opens the board that was open last.
    pub(super) fn resume(&mut self, collection: &Collection<Stored>) {
        self.saved.follow(collection, &self.editor.to_saved());
        self.invalid_text = InvalidText::newest_in(collection);
        if let Some(OpenBoard { saved, rolling }) = stored_open_board(collection) {
            self.as_opened = Some(saved.board.clone());
            self.editor = BoardEditor::resume(saved.board, saved.dice, rolling);
            self.ownership = Ownership::Own;
        }
    }

    /// Takes in the saved boards. Another tab's edit of the open board becomes a step that can be undone.
    pub(super) fn follow(&mut self, collection: &Collection<Stored>) {
        let own = self.own_editor.as_mut().unwrap_or(&mut self.editor);
        if let Some(SavedBoard { board, dice }) = self.saved.follow(collection, &own.to_saved()) {
            self.as_opened = Some(board.clone());
            own.edit(Edit::SetUp(board, dice)).expect("any board can be set up");
        }
    }

    pub(super) fn store(&mut self, collection: &mut Collection<Stored>) {
        if !std::mem::take(&mut self.has_unstored_changes) {
            return;
        }
        self.saved.store(collection);
        self.invalid_text.store(collection);
        let open = OpenBoard { saved: self.editor.to_saved(), rolling: self.editor.rolling().cloned() };
        collection.set_latest(OPEN_BOARD_ID, Stored::OpenBoard(OpenBoardData::of(open)));
    }

    /// Opens a link's board or, without one, the user's own. Returns whether the open board was replaced.
    pub(super) fn enter(&mut self, linked: Option<(Board, Dice)>) -> Outcome<bool> {
        if let Some((board, dice)) = linked {
            self.open_without_saving(board, dice, Ownership::Linked)?;
            return Ok(true);
        }
        if let Some(own) = self.own_editor.take() {
            self.open_without_saving(own.board().clone(), own.latest_dice().clone(), Ownership::Own)?;
            return Ok(true);
        }
        if self.ownership == Ownership::Unseen {
            // The first shuffle of a first visit should survive a reload too.
            self.ownership = Ownership::Own;
            self.has_unstored_changes = true;
        }
        Ok(false)
    }

    pub(super) fn move_cursor(&mut self, cursor: Cursor) {
        self.editor.move_cursor(cursor);
    }

    /// Goes on with a long run of dice. Returns whether it has just finished.
    pub(super) fn continue_rolling(&mut self, budget: Budget, events: &mut EventQueue) -> bool {
        let Some(before) = self.editor.rolling().map(|_| self.editor.to_saved()) else { return false };
        if !self.editor.continue_rolling(budget) {
            return false;
        }
        if self.editor.rolling().is_some() {
            events.push(Event::RollProgressed);
            return false;
        }
        if self.ownership == Ownership::Own {
            self.saved.revise(&before, self.editor.board(), self.editor.dice());
            self.has_unstored_changes = true;
        }
        events.push(Event::RollFinished);
        true
    }

    /// Makes a change for the user. The board that it makes is saved, and so is a board that it replaces.
    pub(super) fn edit(&mut self, edit: Edit, events: &mut EventQueue) -> Outcome {
        let before = self.editor.to_saved();
        let settled = if let Edit::Settle(pick) = edit { Some(pick.spot) } else { None };
        if matches!(edit, Edit::Enter(Entry::Clear)) {
            self.invalid_text.set(None);
        }
        let is_typed = matches!(edit, Edit::Type(_));
        let is_undoing_opened = matches!(edit, Edit::Undo)
            && self.as_opened.as_ref().is_some_and(|opened| is_same_work(opened, &before.board));
        let mut change = self.editor.edit(edit)?;
        if is_undoing_opened && change == Change::Revision && !is_same_work(&before.board, self.editor.board()) {
            change = Change::Retraction;
        }
        let board = self.editor.board();
        let dice = self.editor.dice();
        match change {
            Change::Revision => self.saved.revise(&before, board, dice),
            Change::Retraction => self.saved.branch(&before.board, board, dice),
            Change::Replacement => {
                self.as_opened = Some(board.clone());
                self.saved.add(&before.board, &before.dice);
                if is_typed { self.saved.add_typed(board, dice) } else { self.saved.add(board, dice) }
            }
        }
        if let Some(spot) = settled {
            events.push(Event::Settled(spot));
        }
        self.track_replaced(before, change);
        self.take_ownership();
        Ok(())
    }

    /// Lays typed tiles over the board, as an undo step of its own.
    pub(super) fn type_tiles(&mut self, text: String, events: &mut EventQueue) -> Outcome {
        self.editor.end_typing();
        self.retype_tiles(text, events)
    }

    /// Replaces what was last typed, so that all the keys that go into one text are one undo step.
    pub(super) fn retype_tiles(&mut self, text: String, events: &mut EventQueue) -> Outcome {
        let Ok(faces) = read_typed(&text, self.editor.board().faces.len()) else {
            self.invalid_text.set(Some(text));
            self.take_ownership();
            return Ok(());
        };
        self.invalid_text.set(None);
        self.edit(Edit::UndoTyping, events)?;
        self.edit(Edit::Type(faces), events)
    }

    pub(super) fn open_saved(&mut self, index: Option<usize>, events: &mut EventQueue) -> Outcome {
        let SavedBoard { board, dice } = self.saved_board(index)?;
        self.edit(Edit::SetUp(board, dice), events)
    }

    /// Deletes a board for good: it is closed if it is open, and undo doesn't bring it back.
    pub(super) fn delete_saved(&mut self, index: usize, events: &mut EventQueue) -> Outcome {
        let saved = self.saved_board(Some(index))?;
        if self.open_index() == Some(index) {
            self.edit(Edit::Layout(Layout::base(), None), events)?;
        }
        self.saved.delete(&saved);
        self.editor.forget_history();
        self.take_ownership();
        Ok(())
    }

    fn saved_board(&self, index: Option<usize>) -> Result<SavedBoard, IllegalAction> {
        index.and_then(|index| self.saved.get(index)).cloned().ok_or(IllegalAction::NoSuchBoard)
    }

    /// Makes the open board the user's own, so that it is stored and no longer needs a link.
    fn take_ownership(&mut self) {
        self.ownership = Ownership::Own;
        self.own_editor = None;
        self.has_unstored_changes = true;
    }

    fn open_without_saving(&mut self, board: Board, dice: Dice, ownership: Ownership) -> Outcome {
        let before = self.editor.to_saved();
        if self.ownership == Ownership::Own {
            let SavedBoard { board, dice } = before.clone();
            self.own_editor = Some(BoardEditor::resume(board, dice, self.editor.rolling().cloned()));
        }
        self.as_opened = Some(board.clone());
        let change = self.editor.edit(Edit::SetUp(board, dice))?;
        // Undo must not lead to a board that the user has never seen.
        if self.ownership == Ownership::Unseen {
            self.editor.forget_history();
        }
        self.ownership = ownership;
        self.track_replaced(before, change);
        Ok(())
    }

    fn track_replaced(&mut self, before: SavedBoard, change: Change) {
        let board = self.editor.board();
        if is_same_work(&before.board, board) {
            return;
        }
        match change {
            // Whoever restores the number of players probably wants the picks back that the smaller number dropped.
            Change::Revision if before.board.players != board.players => {}
            Change::Revision => self.replaced = None,
            Change::Replacement | Change::Retraction if self.saved.index_of(&before.board, &before.dice).is_some() => {
                self.replaced = Some(before)
            }
            Change::Replacement | Change::Retraction => {}
        }
    }
}
