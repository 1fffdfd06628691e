//! The board and the dice as a player has them, and all that can be done with them.

use std::rc::Rc;

use super::analysis::Analysis;
use super::board::{Board, PLAYERS};
use super::dealer::Style;
use super::dice::{DEFAULT_ROLLS, Dice};
use super::entry::{Cursor, Entry, enter_all};
use super::face::Face;
use super::illegal::Illegal;
use super::layout::Layout;
use crate::engine::clock::Budget;
use crate::engine::history::History;
use crate::engine::random::next_seed;

pub(crate) enum Action {
    Deal(Style),
    /// Another layout, with a plain shuffle on it.
    Lay(Layout),
    /// A real board's tiles, in the order of the layout.
    Copy(Vec<Face>),
    /// The same, row by row, over what is there.
    Type(Vec<Face>),
    Enter(Entry),
    Players(usize),
    Settle(usize),
    RestartDraft,
    Robber(Option<usize>),
    Undo,
    Roll(u64),
    CancelRoll,
}

/// What undo takes back.
#[derive(Clone)]
struct Position {
    board: Board,
    cursor: Cursor,
}

pub(crate) struct Table {
    board: Board,
    pub cursor: Cursor,
    history: History<Position>,
    /// The last run to finish, and one under way.
    dice: Dice,
    rolling: Option<Dice>,
    analysis: Analysis,
    /// Of the latest deal or roll.
    seed: u64,
}

impl Table {
    pub(crate) fn new(seed: u64) -> Self {
        let board = Board::dealt(Rc::new(Layout::base()), Style::Plain, seed).expect("a plain deal always works");
        let dice = Dice::start(seed, DEFAULT_ROLLS).expect("the default is within the limit");
        let (cursor, analysis) = (Cursor::at_start(&board), Analysis::of(&board, &dice));
        Self { board, cursor, history: History::default(), dice, rolling: None, analysis, seed }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn dice(&self) -> &Dice {
        &self.dice
    }

    pub(crate) fn rolling(&self) -> Option<&Dice> {
        self.rolling.as_ref()
    }

    pub(crate) fn latest_dice(&self) -> &Dice {
        self.rolling().unwrap_or(&self.dice)
    }

    pub(crate) fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// After a reload there is no history, but a draft can still be taken back.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo() || !self.board.settled.is_empty()
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Illegal> {
        let mut next = Position { board: self.board.clone(), cursor: self.cursor };
        let board = &mut next.board;
        match action {
            Action::Deal(style) => return self.deal(self.board.layout.clone(), style, next_seed(self.seed)),
            Action::Lay(layout) => return self.deal(Rc::new(layout), Style::Plain, self.seed),
            Action::Copy(faces) => *board = Board { faces, ..board.emptied() },
            Action::Type(faces) => enter_all(faces, board),
            Action::Enter(entry) => next.cursor.enter(entry, board)?,
            Action::Players(players) => {
                board.players = players.clamp(*PLAYERS.start(), *PLAYERS.end());
                board.settled.truncate(2 * board.players);
            }
            Action::Settle(spot) => board.settle(spot)?,
            Action::RestartDraft => board.settled.clear(),
            Action::Robber(tile) => board.robber = tile.filter(|&tile| tile < board.faces.len()),
            Action::Undo => {
                self.undo();
                return Ok(());
            }
            Action::Roll(rolls) => self.take_dice(Dice::start(next_seed(self.seed), rolls)?),
            Action::CancelRoll => self.take_dice(self.dice.clone()),
        }
        self.move_to(next);
        Ok(())
    }

    /// Takes a board and its dice whole, as from a link.
    pub(crate) fn set_up(&mut self, board: Board, dice: Dice) {
        let cursor = if board.layout == self.board.layout { self.cursor } else { Cursor::at_start(&board) };
        self.move_to(Position { board, cursor });
        self.take_dice(dice);
    }

    pub(crate) fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Goes on with a long run. Returns whether there was one, and time for it.
    pub(crate) fn roll_on(&mut self, budget: Budget) -> bool {
        let Some(mut dice) = self.rolling.take_if(|_| budget()) else { return false };
        dice.roll(budget);
        self.take_dice(dice);
        true
    }

    fn deal(&mut self, layout: Rc<Layout>, style: Style, seed: u64) -> Result<(), Illegal> {
        let mut board = Board::dealt(layout, style, seed)?;
        if board.layout == self.board.layout {
            board.players = self.board.players;
        }
        self.set_up(board, Dice::start(seed, self.dice.wanted)?);
        Ok(())
    }

    fn move_to(&mut self, Position { board, cursor }: Position) {
        let cursor = std::mem::replace(&mut self.cursor, cursor);
        if board != self.board {
            self.history.record(Position { board: std::mem::replace(&mut self.board, board), cursor });
            self.analyse();
        }
    }

    fn undo(&mut self) {
        if !self.history.can_undo() {
            self.board.settled.pop();
        }
        self.history.undo(|Position { board, cursor }| Position {
            board: std::mem::replace(&mut self.board, board),
            cursor: std::mem::replace(&mut self.cursor, cursor),
        });
        self.analyse();
    }

    /// Until a run ends, the last one stays on show.
    fn take_dice(&mut self, dice: Dice) {
        self.seed = dice.seed;
        self.rolling = Some(dice);
        if let Some(done) = self.rolling.take_if(|dice| dice.is_done()) {
            self.dice = done;
            self.analyse();
        }
    }

    fn analyse(&mut self) {
        self.analysis = Analysis::of(&self.board, &self.dice);
    }
}
