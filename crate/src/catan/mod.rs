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
use files::words::spot_name;
use files::{deal, layout, report, share, typed};
use rules::entry::Entry;
use rules::illegal::Illegal;
use rules::table::{Action, Table};
use view::contract::{Command, Out, Page, Part, Surface, View};
use view::controls::{Controls, Intent};
use view::scene::Scene;
use view::{charts, draw, panel};

pub(crate) struct Catan {
    table: Table,
    scene: Scene,
    controls: Controls,
    /// The board is the shuffle that the game began with, and nobody has seen it yet.
    is_unseen: bool,
}

impl Catan {
    /// A change by the user. It is stored, and the board is then no longer a link's.
    fn act(&mut self, action: Action, out: &mut Out) -> Outcome {
        let before = self.table.board().clone();
        let settled = if let Action::Settle(spot) = action { Some(spot) } else { None };
        self.table.act(action)?;
        self.is_unseen = false;
        self.scene.follow(&before, self.table.board());
        settled.inspect(|&spot| out.announce(format!("Settled on {}.", spot_name(&before, spot))));
        out.ask_for_stored();
        out.forget_link();
        Ok(())
    }

    /// Returns whether the link had a board.
    fn follow(&mut self, link: &Link) -> Outcome<bool> {
        let Some((board, dice)) = share::follow(link)? else { return Ok(false) };
        let before = self.table.board().clone();
        self.table.set_up(board, dice);
        // Only a board that the visitor has had is worth going back to.
        if std::mem::take(&mut self.is_unseen) {
            self.table.forget_history();
        }
        self.scene.follow(&before, self.table.board());
        Ok(true)
    }

    fn obey(&mut self, command: Command, out: &mut Out) -> Outcome {
        let (table, scene) = (&self.table, &mut self.scene);
        let point_of =
            |spot: usize| table.board().layout.spots.get(spot).map(|spot| spot.point).ok_or(Illegal::NoSuchSpot);
        match command {
            Command::Deal(style) => {
                self.act(Action::Deal(style), out)?;
                self.scene.style = style;
            }
            Command::DealAgain => self.act(Action::Deal(self.scene.style), out)?,
            Command::Roll(rolls) => self.act(Action::Roll(rolls), out)?,
            Command::RollAgain => self.act(Action::Roll(table.latest_dice().wanted), out)?,
            Command::Cancel => self.act(Action::CancelRoll, out)?,
            Command::Layout(built_in) => self.act(Action::Lay(built_in.layout()), out)?,
            Command::Enter(entry) => {
                if entry == Entry::Clear {
                    scene.part = Part::Resources;
                }
                self.act(Action::Enter(entry), out)?;
            }
            Command::Type(text) => {
                let faces = typed::read_typed(&text, table.board().faces.len());
                out.view(View::TypingFault(faces.as_ref().err().map(Diagnostic::to_string)));
                faces.map_or(Ok(()), |faces| self.act(Action::Type(faces), out))?;
            }
            Command::Undo => self.act(Action::Undo, out)?,
            Command::Players(players) => self.act(Action::Players(players), out)?,
            Command::Settle(spot) => self.act(Action::Settle(spot), out)?,
            Command::RestartDraft => self.act(Action::RestartDraft, out)?,
            Command::Robber(tile) => self.act(Action::Robber(tile), out)?,
            Command::Tab(tab) => scene.open_tab(tab, table.board()),
            Command::Part(part) => scene.part = part,
            Command::Heat(heat) => scene.heat = heat,
            Command::Zoom(steps) => scene.zoom(steps, scene.camera.screen / 2.0),
            Command::Sort(column) => scene.sort_by(column),
            Command::Select(spot) => {
                scene.bring_into_view(point_of(spot)?);
                scene.selected = Some(spot);
            }
            Command::Pair(pair) => scene.chosen_pair = Some(point_of(pair[0].max(pair[1])).and(Ok(pair))?),
            Command::DownloadLayout => out.download("catan_layout.in", layout::BASE_FILE.into()),
            Command::DownloadTable => {
                out.download("catan_spots.csv", report::csv(table.board(), table.dice(), table.analysis()))
            }
        }
        Ok(())
    }
}

impl Game for Catan {
    const NAME: &'static str = "catan";
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let table = Table::new(seed);
        Self { scene: Scene::new(table.board()), table, controls: Controls::default(), is_unseen: true }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        // The first shuffle of a first visit should survive a reload too.
        if !self.follow(link)? && std::mem::take(&mut self.is_unseen) {
            out.ask_for_stored();
        }
        panel::publish(&self.table, &mut self.scene, out);
        Ok(())
    }

    fn tick(&mut self, _: u32, budget: Budget, out: &mut Out) {
        match (self.table.roll_on(budget), self.table.rolling()) {
            (true, Some(_)) => panel::publish_progress(&self.table, out),
            (true, None) => panel::publish(&self.table, &mut self.scene, out),
            (false, _) => {}
        }
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let look = |game: &Self| (game.scene.selected, game.scene.camera, game.table.cursor);
        let before = look(self);
        match self.controls.interpret(input, &self.table, &mut self.scene, out) {
            Some(Intent::Act(action)) => {
                let outcome = self.act(action, out);
                panel::publish(&self.table, &mut self.scene, out);
                return outcome;
            }
            Some(Intent::Mark(cursor)) => self.table.cursor = cursor,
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
            panel::publish(&self.table, &mut self.scene, out);
        }
        outcome
    }

    fn open(&mut self, _: &str, text: &str, out: &mut Out) -> Outcome {
        let action = match deal::looks_like_deal(text) {
            true => Action::Copy(deal::read_deal(text, &self.table.board().layout)?.value),
            false => Action::Lay(layout::read(text)?.value),
        };
        self.act(action, out)?;
        panel::publish(&self.table, &mut self.scene, out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.follow(&Link::parse(&share::STORED.read::<String>(stored)?)?).map(drop)
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        // The last tab to change its board wins, but never over something that it can't read.
        if let Some(stored) = stored {
            share::follow(&Link::parse(&share::STORED.read::<String>(stored)?)?)?;
        }
        out.store(share::STORED.write(&share::query(self.table.board(), self.table.latest_dice())));
        Ok(())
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
