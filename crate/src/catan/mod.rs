//! Catan: read a layout, deal it, roll the dice, and say where to settle.

pub mod files;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use serde::Deserialize;

use crate::engine::camera::{Camera, Gestures};
use crate::engine::game::{Budget, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::random::next_seed;
use files::words::spot_name;
use files::{deal, layout, report, share, typed};
use rules::advice::Adviser;
use rules::analysis::Analysis;
use rules::board::Board;
use rules::dealer::Style;
use rules::dice::{DEFAULT_ROLLS, Dice};
use rules::draft::Pick;
use rules::entry::{self, Cursor, Entry};
use rules::face::Resource;
use rules::layout::Layout;
use view::panel::{self as views, Column};
use view::{charts, draw};

pub const LISTING: Listing = Listing { name: "catan", create: |seed| Box::new(Catan::new(seed)), claim: layout::claim };

const UNDO_STEPS: usize = 200;
const PICKS_SHOWN: usize = 5;
const PAIRS_SHOWN: usize = 5;

/// What a tap on the board does.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tool {
    Look,
    Tiles,
    Harbours,
    Draft,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Heat {
    Off,
    Total,
    Of(Resource),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Deal(Style),
    Roll(u64),
    Cancel,
    Layout(String),
    Enter(Entry),
    Type(String),
    Undo,
    Tool(Tool),
    Heat(Heat),
    Zoom(i32),
    Sort(Column),
    Select(usize),
    Players(usize),
    Settle(usize),
    RestartDraft,
    Robber(Option<usize>),
    Pair(usize, usize),
    DownloadLayout,
    DownloadTable,
}

struct Catan {
    /// Of the latest deal or roll.
    seed: u64,
    board: Board,
    earlier: Vec<(Board, Cursor)>,
    /// The last run to finish, and one under way.
    dice: Dice,
    rolling: Option<Dice>,
    analysis: Analysis,
    /// Worked out only while the draft is on show.
    picks: Vec<Pick>,
    best_pairs: Vec<[usize; 2]>,
    chosen_pair: Vec<usize>,
    tool: Tool,
    heat: Heat,
    /// And whether it is sorted against its natural order.
    sorted_by: (Column, bool),
    cursor: Cursor,
    selected: Option<usize>,
    camera: Camera,
    gestures: Gestures,
    /// Counts changes of the board, to tell when its cached picture is stale.
    revision: u64,
}

impl Catan {
    fn new(seed: u64) -> Self {
        let board = Board::dealt(Rc::new(Layout::base()), Style::Plain, seed).expect("a plain deal always works");
        let dice = Dice::start(seed, DEFAULT_ROLLS).expect("the default is within the limit");
        Self {
            seed,
            earlier: Vec::new(),
            rolling: None,
            analysis: Analysis::of(&board, &dice),
            picks: Vec::new(),
            best_pairs: Vec::new(),
            chosen_pair: Vec::new(),
            tool: Tool::Look,
            heat: Heat::Off,
            sorted_by: (Column::Total, false),
            cursor: Cursor::at_start(&board),
            selected: None,
            camera: Camera { center: board.layout.extent().center(), scale: 60.0, screen: vec2(630.0, 590.0) },
            gestures: Gestures::default(),
            revision: 0,
            board,
            dice,
        }
    }

    /// A change by the user: it can be undone, and it is stored.
    fn replace_board(&mut self, board: Board, out: &mut Outbox) {
        self.remember_board(&board);
        self.show_board(board, out);
        out.keep();
    }

    fn remember_board(&mut self, next: &Board) {
        if *next != self.board {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS - 1));
            self.earlier.push((self.board.clone(), self.cursor));
        }
    }

    fn show_board(&mut self, board: Board, out: &mut Outbox) {
        let old = std::mem::replace(&mut self.board, board);
        if old.layout != self.board.layout {
            (self.cursor, self.selected) = (Cursor::at_start(&self.board), None);
            self.fit_camera(out);
        }
        if old.layout != self.board.layout || old.faces != self.board.faces {
            self.chosen_pair.clear();
        }
        self.revision += 1;
        self.analyse(out);
    }

    fn analyse(&mut self, out: &mut Outbox) {
        self.analysis = Analysis::of(&self.board, &self.dice);
        (self.picks, self.best_pairs) = match self.tool {
            Tool::Draft => {
                let adviser = Adviser::new(&self.board);
                (adviser.best_picks(PICKS_SHOWN), adviser.best_pairs(PAIRS_SHOWN))
            }
            _ => Default::default(),
        };
        views::publish(self, out);
    }

    /// The pair whose cards are shown: the user's, or else the best.
    fn pair(&self) -> &[usize] {
        self.best_pairs.first().filter(|_| self.chosen_pair.is_empty()).map_or(&self.chosen_pair, |best| best)
    }

    /// Takes a run that has begun. Until it ends, the last one stays on show.
    fn take_dice(&mut self, dice: Dice, out: &mut Outbox) {
        out.view("progress", &(!dice.is_done()).then_some([dice.rolled, dice.wanted]));
        self.seed = dice.seed;
        if dice.is_done() {
            (self.dice, self.rolling) = (dice, None);
            self.analyse(out);
        } else {
            self.rolling = Some(dice);
        }
    }

    fn deal(&mut self, layout: Rc<Layout>, style: Style, seed: u64, out: &mut Outbox) -> Outcome {
        let mut board = Board::dealt(layout, style, seed)?;
        if board.layout == self.board.layout {
            board.players = self.board.players;
        }
        self.replace_board(board, out);
        self.take_dice(Dice::start(seed, self.dice.wanted)?, out);
        Ok(())
    }

    fn settle(&mut self, spot: usize, out: &mut Outbox) -> Outcome {
        let mut board = self.board.clone();
        board.settle(spot)?;
        out.announce(format!("Settled on {}.", spot_name(&board, spot)));
        self.replace_board(board, out);
        Ok(())
    }

    fn change_board(&mut self, command: Command, out: &mut Outbox) -> Outcome {
        let (mut board, mut cursor) = (self.board.clone(), self.cursor);
        match command {
            Command::Enter(entry) => cursor.enter(entry, &mut board)?,
            Command::Type(text) => entry::enter_all(typed::read_typed(&text, board.faces.len())?, &mut board),
            Command::Players(players) => {
                board.players = players.clamp(3, 6);
                board.settled.truncate(2 * board.players);
            }
            Command::Robber(tile) => board.robber = tile.filter(|&tile| tile < board.faces.len()),
            _ => board.settled.clear(),
        }
        self.replace_board(board, out);
        self.cursor = cursor;
        Ok(())
    }
}

impl Game for Catan {
    fn enter(&mut self, link: &Link, out: &mut Outbox) -> Outcome {
        if let Some((board, dice)) = share::follow(link)? {
            // Only a board that the visitor has had is worth going back to.
            if self.revision > 0 {
                self.remember_board(&board);
            }
            self.show_board(board, out);
            self.take_dice(dice, out);
        } else if self.revision == 0 {
            // The first shuffle of a first visit should survive a reload too.
            self.revision += 1;
            out.keep();
        }
        self.analyse(out);
        Ok(())
    }

    fn tick(&mut self, _: u32, budget: Budget, out: &mut Outbox) {
        if let Some(mut dice) = self.rolling.take_if(|_| budget()) {
            dice.roll(budget);
            self.take_dice(dice, out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Outbox) {
        self.point(input, out);
    }

    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome {
        let is_spot = |spot: usize| spot < self.board.layout.spots.len();
        match parse_command(json)? {
            Command::Deal(style) => self.deal(self.board.layout.clone(), style, next_seed(self.seed), out)?,
            Command::Roll(rolls) => {
                self.take_dice(Dice::start(next_seed(self.seed), rolls)?, out);
                out.keep();
            }
            Command::Cancel => {
                self.take_dice(self.dice.clone(), out);
                out.keep();
            }
            Command::Layout(name) => {
                let layout = share::built_in(&name).ok_or_else(|| Diagnostic::new("there is no such board"))?;
                self.deal(Rc::new(layout), Style::Plain, self.seed, out)?;
            }
            Command::Undo => {
                // After a reload there is no history, but a draft can still be taken back.
                let unsettled = || {
                    self.board
                        .settled
                        .split_last()
                        .map(|(_, rest)| (Board { settled: rest.into(), ..self.board.clone() }, self.cursor))
                };
                if let Some((board, cursor)) = self.earlier.pop().or_else(unsettled) {
                    self.show_board(board, out);
                    self.cursor = cursor;
                    out.keep();
                }
            }
            Command::Tool(tool) => {
                self.tool = tool;
                self.analyse(out);
            }
            Command::Heat(heat) => self.heat = heat,
            Command::Zoom(steps) => self.zoom(steps, self.camera.screen / 2.0, out),
            Command::Sort(column) => {
                self.sorted_by = (column, self.sorted_by == (column, false));
                views::publish(self, out);
            }
            Command::Select(spot) if is_spot(spot) => {
                self.select(Some(spot), out);
                self.bring_into_view(self.board.layout.spots[spot].point, out);
            }
            Command::Pair(a, b) if is_spot(a) && is_spot(b) => {
                self.chosen_pair = vec![a, b];
                views::publish(self, out);
            }
            Command::Select(_) | Command::Pair(..) => return Err(Diagnostic::new("there is no such spot")),
            Command::Settle(spot) => self.settle(spot, out)?,
            change @ (Command::Enter(_)
            | Command::Type(_)
            | Command::Players(_)
            | Command::Robber(_)
            | Command::RestartDraft) => self.change_board(change, out)?,
            Command::DownloadLayout => out.download("catan_layout.in", layout::BASE_FILE.into()),
            Command::DownloadTable => {
                out.download("catan_spots.csv", report::csv(&self.board, &self.dice, &self.analysis))
            }
        }
        out.redraw(SCREEN);
        Ok(())
    }

    fn open(&mut self, _: &str, text: &str, out: &mut Outbox) -> Outcome {
        if deal::looks_like_deal(text) {
            // The harbours of a shuffle would skew the advice for a real board.
            let faces = deal::read_deal(text, &self.board.layout)?;
            self.replace_board(
                Board { faces, players: self.board.players, ..Board::blank(self.board.layout.clone()) },
                out,
            );
            return Ok(());
        }
        self.deal(Rc::new(layout::read(text)?), Style::Plain, self.seed, out)
    }

    fn restore(&mut self, stored: &str, out: &mut Outbox) -> Outcome {
        self.enter(&Link::parse(&share::STORED.read::<String>(stored)?)?, out)
    }

    fn keep(&mut self, stored: Option<&str>) -> Outcome<String> {
        // The last tab to change its board wins, but never over something that it can't read.
        if let Some(stored) = stored {
            share::follow(&Link::parse(&share::STORED.read::<String>(stored)?)?)?;
        }
        Ok(share::STORED.write(&share::query(&self.board, self.rolling.as_ref().unwrap_or(&self.dice))))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        match surface {
            SCREEN => draw::screen(self, painter),
            charts::DICE => charts::dice(&self.dice, painter),
            charts::SPREAD => charts::spread(&self.board, self.pair(), painter),
            _ if let Some(resource) = Resource::named(surface) => draw::icon(resource, painter),
            _ => draw::picture(self, surface != POSTER, painter),
        }
    }

    fn state(&self) -> String {
        report::json(&self.board, &self.dice, &self.analysis)
    }
}
