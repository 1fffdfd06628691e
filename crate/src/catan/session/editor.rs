//! The open board with its dice, the edits that can be made to it, and their undo history.

use std::mem::{replace, take};
use std::rc::Rc;

use crate::catan::files::stored::contents::SavedBoard;
use crate::catan::rules::analysis::Analysis;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::entry::{Cursor, Entry, enter_all};
use crate::catan::rules::board::face::Face;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::origin::{Upload, Uploads};
use crate::catan::rules::board::{Board, PLAYERS, Settlement};
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice};
use crate::catan::rules::ids::{Spot, Tile};
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::clock::Budget;
use crate::engine::history::History;
use crate::engine::random::next_seed;

pub(crate) enum Edit {
    Deal(Style),
    /// Opens another layout, with a plain shuffle on it.
    Layout(Layout, Option<Upload>),
    /// Replaces the board with a deal file's tiles, which are in the layout's order.
    UploadedDeal(Vec<Face>, Upload),
    /// Lays tiles row by row, over those that are there.
    Type(Vec<Face>),
    /// Takes back a `Type`, if that was the last edit, so that the next one can replace it.
    UndoTyping,
    /// Replaces the board and its dice, as a link does.
    SetUp(Board, Dice),
    Enter(Entry),
    Players(usize),
    Settle(Settlement),
    /// Points the newest settlement's road towards this spot.
    Road(Spot),
    /// Goes back to before this turn of the draft.
    RewindDraft(usize),
    Robber(Option<Tile>),
    Undo,
    Redo,
    Roll(u64),
    CancelRoll,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    /// The board is still the same one, continued or corrected.
    Revision,
    /// Another board has replaced this one, or much of it has gone.
    Replacement,
    /// An undo has taken away work that must not be lost, such as several pieces.
    Retraction,
}

#[derive(Clone)]
struct Snapshot {
    board: Board,
    cursor: Cursor,
    /// The last run of dice that finished.
    dice: Dice,
    /// A run of dice that is still under way.
    rolling: Option<Dice>,
}

/// A state that undo or redo goes to, with the kind of change that leads there.
struct Step {
    snapshot: Snapshot,
    change: Change,
}

impl Snapshot {
    /// Takes a step, and returns the step back. A board that was replaced returns with its own dice, while a revision
    /// keeps the current dice.
    fn exchange(&mut self, Step { mut snapshot, change }: Step) -> Step {
        if change == Change::Revision {
            snapshot.dice = self.dice.clone();
            snapshot.rolling = self.rolling.clone();
        }
        Step { snapshot: replace(self, snapshot), change }
    }
}

pub(crate) struct BoardEditor {
    now: Snapshot,
    history: History<Step>,
    /// The last edit was a `Type` that changed the board.
    has_just_typed: bool,
    analysis: Analysis,
    /// The seed of the latest deal or roll.
    seed: u64,
}

impl BoardEditor {
    pub(super) fn new(seed: u64) -> Self {
        let board = Board::dealt(Rc::new(Layout::base()), Style::Plain, seed).expect("a plain deal always works");
        let dice = Dice::start(seed, DEFAULT_ROLLS).expect("the default is within the limit");
        Self {
            analysis: Analysis::of(&board, &dice),
            now: Snapshot { cursor: Cursor::at_first_gap(&board), board, dice, rolling: None },
            history: History::default(),
            has_just_typed: false,
            seed,
        }
    }

    /// Opens a board as it was left: with the dice that were shown, and any run that was under way.
    pub(super) fn resume(board: Board, dice: Dice, rolling: Option<Dice>) -> Self {
        let mut editor = Self::new(dice.seed);
        editor.set_up(board, dice);
        editor.forget_history();
        if let Some(rolling) = rolling {
            editor.set_dice(rolling);
        }
        editor.analyse();
        editor
    }

    pub(crate) fn board(&self) -> &Board {
        &self.now.board
    }

    /// The board with the dice that are shown.
    pub(super) fn to_saved(&self) -> SavedBoard {
        SavedBoard { board: self.board().clone(), dice: self.dice().clone() }
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.now.cursor
    }

    pub(super) fn move_cursor(&mut self, cursor: Cursor) {
        self.now.cursor = cursor;
    }

    pub(crate) fn dice(&self) -> &Dice {
        &self.now.dice
    }

    pub(crate) fn rolling(&self) -> Option<&Dice> {
        self.now.rolling.as_ref()
    }

    pub(crate) fn latest_dice(&self) -> &Dice {
        self.rolling().unwrap_or(self.dice())
    }

    pub(crate) fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<Change, IllegalAction> {
        let is_typing = matches!(edit, Edit::Type(_));
        let before = self.now.board.clone();
        let change = self.apply(edit)?;
        self.has_just_typed = is_typing && self.now.board != before;
        self.analyse();
        Ok(change)
    }

    /// Clears the undo history, except that the picks on the board can still be taken back.
    pub(super) fn forget_history(&mut self) {
        self.history = History::default();
        self.has_just_typed = false;
        let picks = take(&mut self.now.board.settled);
        self.settle_one_by_one(picks);
    }

    /// Makes whatever is typed next an undo step of its own.
    pub(super) fn end_typing(&mut self) {
        self.has_just_typed = false;
    }

    /// Goes on with a long run of dice. Returns false if there is none, or no time for it.
    pub(super) fn continue_rolling(&mut self, budget: Budget) -> bool {
        let Some(mut dice) = self.now.rolling.take_if(|_| budget()) else { return false };
        dice.roll(budget);
        self.set_dice(dice);
        if self.now.rolling.is_none() {
            self.analyse();
        }
        true
    }

    fn apply(&mut self, edit: Edit) -> Result<Change, IllegalAction> {
        let mut board = self.now.board.clone();
        let mut cursor = self.now.cursor;
        match edit {
            Edit::Deal(style) => return self.deal(board.emptied(), style, next_seed(self.seed)),
            Edit::Layout(layout, upload) => {
                let mut blank = Board::blank(Rc::new(layout));
                blank.uploads = Rc::new(Uploads { layout: upload, deal: None });
                if blank.layout == board.layout {
                    blank.players = board.players;
                }
                return self.deal(blank, Style::Plain, self.seed);
            }
            Edit::UploadedDeal(faces, upload) => {
                let uploads = Rc::new(Uploads { layout: board.uploads.layout.clone(), deal: Some(upload) });
                return Ok(self.set_up(Board { faces, uploads, ..board.emptied() }, self.latest_dice().clone()));
            }
            Edit::SetUp(board, dice) => {
                // A long run replaces the dice that stand in for it. Another seed keeps a saved board's dice from being those.
                let stand_in = (!dice.is_done()).then(|| Dice::start(dice.seed ^ 1, DEFAULT_ROLLS)).transpose()?;
                let change = self.set_up(board, dice);
                if let Some(stand_in) = stand_in {
                    self.now.dice = stand_in;
                }
                return Ok(change);
            }
            Edit::Undo => return Ok(self.undo()),
            Edit::Redo => return Ok(self.redo()),
            Edit::UndoTyping => {
                if self.has_just_typed {
                    self.undo();
                }
                return Ok(Change::Revision);
            }
            Edit::Type(faces) => {
                enter_all(faces, &mut board);
                cursor = Cursor::at_first_gap(&board);
            }
            Edit::Enter(entry) => cursor.enter(entry, &mut board)?,
            Edit::Players(players) => {
                board.players = players.clamp(*PLAYERS.start(), *PLAYERS.end());
                board.settled.truncate(2 * board.players);
            }
            Edit::Settle(settlement) => board.settle(settlement)?,
            Edit::Road(towards) => board.point_road(towards)?,
            Edit::RewindDraft(turn) => board.settled.truncate(turn),
            Edit::Robber(tile) => board.robber = tile.filter(|&tile| board.layout.has_tile(tile)),
            Edit::Roll(rolls) => self.set_dice(Dice::start(next_seed(self.seed), rolls)?),
            Edit::CancelRoll => self.set_dice(self.now.dice.clone()),
        }
        let change = if loses_work(&self.now.board, &board) { Change::Replacement } else { Change::Revision };
        self.move_to(board, cursor, change);
        Ok(change)
    }

    fn deal(&mut self, blank: Board, style: Style, seed: u64) -> Result<Change, IllegalAction> {
        let board =
            Board { players: blank.players, uploads: blank.uploads, ..Board::dealt(blank.layout, style, seed)? };
        Ok(self.set_up(board, Dice::start(seed, self.now.dice.wanted)?))
    }

    fn set_up(&mut self, mut board: Board, dice: Dice) -> Change {
        if board != self.now.board {
            let picks = take(&mut board.settled);
            let cursor = Cursor::at_first_gap(&board);
            self.move_to(board, cursor, Change::Replacement);
            self.settle_one_by_one(picks);
        }
        self.set_dice(dice);
        Change::Replacement
    }

    /// Records each pick as a step, so that undo takes back the last pick and not the whole board.
    fn settle_one_by_one(&mut self, picks: Vec<Settlement>) {
        for pick in picks {
            self.move_to(self.now.board.with_unchecked(&[pick]), self.now.cursor, Change::Revision);
        }
    }

    fn move_to(&mut self, board: Board, cursor: Cursor, change: Change) {
        if board != self.now.board {
            self.history.record(Step { snapshot: self.now.clone(), change });
        }
        self.now.board = board;
        self.now.cursor = cursor;
    }

    fn undo(&mut self) -> Change {
        let mut change = Change::Revision;
        self.history.undo(|step| {
            let retracts = step.change == Change::Revision && loses_pieces(&self.now.board, &step.snapshot.board);
            change = if retracts { Change::Retraction } else { step.change };
            self.now.exchange(step)
        });
        change
    }

    fn redo(&mut self) -> Change {
        let mut change = Change::Revision;
        self.history.redo(|step| {
            change = step.change;
            self.now.exchange(step)
        });
        change
    }

    /// Starts or continues a run. The last finished run stays on the screen until this one ends.
    fn set_dice(&mut self, dice: Dice) {
        self.seed = dice.seed;
        if dice.is_done() {
            self.now.dice = dice;
            self.now.rolling = None;
        } else {
            self.now.rolling = Some(dice);
        }
    }

    fn analyse(&mut self) {
        self.analysis = Analysis::of(&self.now.board, &self.now.dice);
    }
}

/// Whether `next`, on the same layout, takes away a pick or several pieces.
fn loses_work(board: &Board, next: &Board) -> bool {
    loses_pieces(board, next) || next.settled.len() < board.settled.len()
}

/// Whether `next` overwrites more than the one piece that a correction would.
fn loses_pieces(board: &Board, next: &Board) -> bool {
    let is_overwritten = |(old, new): &(&Face, &Face)| {
        (old.resource.is_some() && old.resource != new.resource) || (old.number != 0 && old.number != new.number)
    };
    let tiles = board.faces.iter().zip(&next.faces).filter(is_overwritten).count();
    let harbours = board.harbours.iter().zip(&next.harbours).filter(|(old, new)| old.is_some() && old != new).count();
    !board.is_untouched() && tiles + harbours > 1
}
