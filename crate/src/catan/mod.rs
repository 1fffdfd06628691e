//! Catan: read a layout, deal it, roll the dice, and say where to settle.

pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::shelf::Shelf;
use files::stored::Kept;
use files::words::full_spot_name;
use files::{deal, layout, report, share, typed};
use rules::board::Board;
use rules::dealer::Style;
use rules::dice::Dice;
use rules::entry::{Cursor, Entry};
use rules::layout::Layout;
use rules::origin::Upload;
use rules::table::{Action, Change, Table};
use view::contract::{Command, Out, Page, Surface, Tab};
use view::controls::{Controls, Intent};
use view::scene::Scene;
use view::{charts, draw, kept, panel};

/// Whose the board on the table is.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The shuffle that the game began with, which nobody has seen yet.
    Unseen,
    /// A link's, and only looked at. What is stored is still the user's own.
    Linked,
    Own,
}

pub(crate) struct Catan {
    table: Table,
    standing: Standing,
    /// What was on the table before a link, and returns when the link is left.
    under_link: Option<(Board, Dice)>,
    shelf: Shelf,
    /// Typed text that has a fault in it, and waits to be mended.
    unread: Option<String>,
    scene: Scene,
    controls: Controls,
}

impl Catan {
    /// A change by the user. What it replaces is kept, and so is what it makes.
    fn act(&mut self, action: Action, out: &mut Out) -> Outcome {
        let (before, dice_before) = (self.table.board().clone(), self.table.dice().clone());
        let settled = if let Action::Settle(spot) = action { Some(spot) } else { None };
        let change = self.table.act(action)?;
        let (board, dice) = (self.table.board(), self.table.dice());
        match change {
            Change::Edit => self.shelf.revise(&before, board, dice),
            Change::Retraction => self.shelf.branch(&before, board, dice),
            Change::Replacement => {
                self.shelf.keep(&before, &dice_before);
                self.shelf.keep(board, dice);
            }
        }
        settled.inspect(|&spot| out.announce(format!("Settled on {}.", full_spot_name(board, spot))));
        self.scene.follow(&before, board);
        self.scene.offer_way_back(before, board, change, &self.shelf);
        self.make_own(out);
        Ok(())
    }

    /// The table is stored, and is then no longer a link's.
    fn make_own(&mut self, out: &mut Out) {
        self.standing = Standing::Own;
        self.under_link = None;
        out.ask_for_stored();
        out.forget_link();
    }

    /// Puts a board on the table, and stores nothing.
    fn show(&mut self, board: Board, dice: Dice, standing: Standing) -> Outcome {
        let before = self.table.board().clone();
        if self.standing == Standing::Own {
            self.under_link = Some((before.clone(), self.table.latest_dice().clone()));
        }
        let change = self.table.act(Action::SetUp(board, dice))?;
        // Only a board that the visitor has had is worth going back to.
        if std::mem::replace(&mut self.standing, standing) == Standing::Unseen {
            self.table.forget_history();
        }
        self.scene.follow(&before, self.table.board());
        self.scene.open_tab(Tab::Analysis, self.table.board());
        self.scene.offer_way_back(before, self.table.board(), change, &self.shelf);
        Ok(())
    }

    /// All the keys that go into one text are one step, over the board as it was before the first.
    fn type_tiles(&mut self, text: String, out: &mut Out) -> Outcome {
        let Ok(faces) = typed::read_typed(&text, self.table.board().faces.len()) else {
            self.unread = Some(text);
            self.make_own(out);
            return Ok(());
        };
        self.unread = None;
        self.act(Action::Untype, out)?;
        self.act(Action::Type(faces), out)
    }

    fn kept(&self, place: Option<usize>) -> Outcome<Kept> {
        let kept = place.and_then(|place| self.shelf.kept().get(place));
        kept.cloned().ok_or_else(|| Diagnostic::new("that board is no longer kept"))
    }

    fn open_kept(&mut self, place: Option<usize>, out: &mut Out) -> Outcome {
        let Kept { board, dice, .. } = self.kept(place)?;
        self.act(Action::SetUp(board, dice), out)
    }

    /// For good: it leaves the table too, and undo doesn't bring it back.
    fn delete(&mut self, place: usize, out: &mut Out) -> Outcome {
        let Kept { board, .. } = self.kept(Some(place))?;
        if self.shelf.place_of(self.table.board()) == Some(place) {
            self.act(Action::Lay(Layout::base(), None), out)?;
        }
        self.shelf.delete(&board);
        self.table.forget_history();
        self.make_own(out);
        Ok(())
    }

    fn obey(&mut self, command: Command, out: &mut Out) -> Outcome {
        let (table, scene) = (&self.table, &mut self.scene);
        match command {
            Command::Deal(style) => self.act(Action::Deal(style), out)?,
            Command::DealAgain => self.act(Action::Deal(table.board().dealt.style().unwrap_or(Style::Plain)), out)?,
            Command::Roll(rolls) => self.act(Action::Roll(rolls), out)?,
            Command::RollAgain => self.act(Action::Roll(table.latest_dice().wanted), out)?,
            Command::Cancel => self.act(Action::CancelRoll, out)?,
            Command::Layout(built_in) => self.act(Action::Lay(built_in.layout(), None), out)?,
            Command::Enter(entry) => {
                self.unread.take_if(|_| entry == Entry::Clear);
                self.act(Action::Enter(entry), out)?;
            }
            Command::Type(text) => {
                self.table.end_typing();
                self.type_tiles(text, out)?;
            }
            Command::Retype(text) => self.type_tiles(text, out)?,
            Command::Undo => self.act(Action::Undo, out)?,
            Command::Redo => self.act(Action::Redo, out)?,
            Command::Open(place) => self.open_kept(Some(place), out)?,
            Command::GoBack => self.open_kept(self.scene.way_back(&self.shelf), out)?,
            Command::Delete(place) => self.delete(place, out)?,
            // What can't be read is reported when this tab comes to store.
            Command::Merge(text) => _ = self.shelf.merge(&text),
            Command::Players(players) => self.act(Action::Players(players), out)?,
            Command::Settle(spot) => self.act(Action::Settle(spot), out)?,
            Command::RestartDraft => self.act(Action::RestartDraft, out)?,
            Command::Robber(tile) => self.act(Action::Robber(tile), out)?,
            Command::Tab(tab) => scene.open_tab(tab, table.board()),
            Command::Part(part) => self.table.mark(Cursor { part, ..self.table.cursor() }),
            Command::Heat(heat) => scene.heat = heat,
            Command::Zoom(steps) => scene.zoom(steps, scene.camera.screen / 2.0),
            Command::Sort(column) => scene.sort_by(column),
            Command::Select(spot) => scene.select(spot, table.board())?,
            Command::Pair(pair) => scene.choose_pair(pair, table.board())?,
            Command::DownloadLayout => out.download("catan_layout.in", layout::BASE_FILE.into()),
            Command::DownloadTable => {
                out.download("catan_spots.csv", report::csv(table.board(), table.dice(), table.analysis()))
            }
        }
        Ok(())
    }

    fn publish(&mut self, out: &mut Out) {
        panel::publish(&self.table, self.unread.as_deref(), &mut self.scene, out);
        kept::publish(&self.shelf, self.table.board(), &self.scene, out);
    }
}

impl Game for Catan {
    const NAME: &'static str = "catan";
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let table = Table::new(seed);
        Self {
            scene: Scene::new(table.board()),
            table,
            standing: Standing::Unseen,
            under_link: None,
            shelf: Shelf::default(),
            unread: None,
            controls: Controls::default(),
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        if let Some((board, dice)) = share::follow(link)? {
            self.show(board, dice, Standing::Linked)?;
        } else if let Some((board, dice)) = self.under_link.take() {
            self.show(board, dice, Standing::Own)?;
        } else if self.standing == Standing::Unseen {
            // The first shuffle of a first visit should survive a reload too.
            self.standing = Standing::Own;
            out.ask_for_stored();
        }
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, _: u32, budget: Budget, out: &mut Out) {
        if !self.table.roll_on(budget) {
            return;
        }
        if self.table.rolling().is_some() {
            return panel::publish_progress(&self.table, out);
        }
        if self.standing == Standing::Own {
            self.shelf.revise(self.table.board(), self.table.board(), self.table.dice());
            out.ask_for_stored();
        }
        self.publish(out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let look = |game: &Self| (game.scene.selected, game.scene.camera, game.table.cursor());
        let before = look(self);
        match self.controls.interpret(input, &self.table, &mut self.scene, out) {
            Some(Intent::Settle(spot)) => return self.command(Command::Settle(spot), out),
            Some(Intent::Robber(tile)) => return self.command(Command::Robber(tile), out),
            Some(Intent::Mark(cursor)) => self.table.mark(cursor),
            None => {}
        }
        if look(self) != before {
            panel::publish_pointing(&self.table, &self.scene, out);
        }
        Ok(())
    }

    /// Even a refusal sends the views, so that a menu goes back to what is so.
    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let is_only_looking = matches!(command, Command::Heat(_) | Command::Zoom(_) | Command::Select(_));
        let outcome = self.obey(command, out);
        if is_only_looking {
            panel::publish_pointing(&self.table, &self.scene, out);
        } else {
            self.publish(out);
        }
        outcome
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        let upload = |notes: &[Diagnostic]| Upload {
            name: name.into(),
            notes: notes.iter().map(Diagnostic::to_string).collect(),
        };
        let action = if deal::looks_like_deal(text) {
            let deal = deal::read_deal(text, &self.table.board().layout)?;
            Action::Copy(deal.value, upload(&deal.notes))
        } else {
            let layout = layout::read(text)?;
            Action::Lay(layout.value, Some(upload(&layout.notes)))
        };
        self.act(action, out)?;
        self.scene.open_tab(Tab::Analysis, self.table.board());
        self.publish(out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        let stored = self.shelf.merge(stored)?;
        let before = self.table.board().clone();
        self.table = Table::resume(stored.open.board, stored.open.dice, stored.rolling);
        self.standing = Standing::Own;
        self.unread = stored.unread;
        self.scene.follow(&before, self.table.board());
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        let text = self.shelf.write_over(stored, &self.table, self.unread.as_deref())?;
        out.store(text);
        kept::publish(&self.shelf, self.table.board(), &self.scene, out);
        Ok(())
    }

    fn note_stored(&mut self) {
        self.shelf.note_stored();
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => draw::screen(&self.table, &self.scene, painter),
            Surface::Picture => draw::picture(&self.table, &self.scene, painter),
            Surface::Dice => charts::dice(self.table.dice(), painter),
            Surface::Spread => charts::spread(self.table.board(), self.scene.pair(), painter),
            Surface::Icon(resource) => draw::icon(resource, painter),
        }
    }

    fn state(&self) -> String {
        report::json(self.table.board(), self.table.dice(), self.table.analysis())
    }
}
