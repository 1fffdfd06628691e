//! The Daily: four short rounds from the date. Each is played in its own game, which reports how it stands.

pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::daily::{RoundReport, RoundStatus};
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use rules::day::Day;
use rules::log::{Log, Sitting};
use rules::round::Round;
use view::contract::{Command, Out, Page, Surface, View};
use view::{panel, wreath};

#[derive(Default)]
pub(crate) struct Daily {
    log: Log,
    today: Day,
    /// That a link has named. Without one, the page follows today.
    chosen: Option<Day>,
    /// A day of the month in the calendar, once that has been turned.
    month: Option<Day>,
    /// The last to have been reported.
    sitting: Option<Sitting>,
    /// What this tab last stored, which need not be read again at every hit of a round.
    written: String,
    shown_ms: u32,
}

impl Daily {
    fn day(&self) -> Day {
        self.chosen.unwrap_or(self.today)
    }

    fn month(&self) -> Day {
        self.month.unwrap_or(self.day())
    }

    fn publish(&self, out: &mut Out) {
        out.view(View::Day(Box::new(panel::programme(&self.log, self.day(), self.today))));
        out.view(View::Calendar(panel::calendar(&self.log, self.month(), self.day(), self.today)));
        out.redraw(Surface::Screen);
    }

    fn publish_strip(&self, out: &mut Out) {
        out.view(View::Strip(self.sitting.map(|sitting| panel::strip(&self.log, sitting, self.today))));
    }

    fn hear(&mut self, round: Round, report: RoundReport, out: &mut Out) {
        let day = Day::of_seed(report.seed).filter(|day| day.has_come(self.today));
        self.sitting = day.map(|day| Sitting { day, round, report });
        let has_changed = self.sitting.is_some_and(|sitting| self.log.note(sitting, self.today));
        self.publish_strip(out);
        // Catan's review can end while the Daily's own page is on show.
        if report.status == RoundStatus::Over {
            self.publish(out);
        }
        if has_changed {
            out.ask_for_stored();
        }
    }
}

impl Game for Daily {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = Page;

    fn new(_: u64) -> Self {
        Self::default()
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let chosen = link.get("date").map(files::read_day).transpose()?;
        if let Some(day) = chosen.filter(|day| !day.has_come(self.today)) {
            return Err(Diagnostic::new(format!("{day} hasn't come yet, so here is today's Daily")));
        }
        self.chosen = chosen;
        self.month = None;
        self.shown_ms = 0;
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        if self.shown_ms < wreath::LIGHTING_MS {
            self.shown_ms += elapsed_ms;
            out.redraw(Surface::Screen);
        }
    }

    fn input(&mut self, _: Input, _: &mut Out) -> Outcome {
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Report(round, report) => {
                self.hear(round, report, out);
                return Ok(());
            }
            Command::Today(date) => self.today = files::read_day(&date)?,
            Command::EarlierMonth => self.month = panel::earlier_month(self.month()).or(self.month),
            Command::LaterMonth => self.month = panel::later_month(self.month(), self.today).or(self.month),
        }
        self.publish(out);
        Ok(())
    }

    /// Also takes in what another tab has just stored.
    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        let mut log = files::read(stored)?;
        log.merge(&self.log);
        self.log = log;
        self.publish_strip(out);
        self.publish(out);
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        if let Some(stored) = stored.filter(|&stored| stored != self.written) {
            self.restore(stored, out)?;
        }
        if !self.log.0.is_empty() {
            self.written = files::write(&self.log);
            out.store(self.written.clone());
        }
        Ok(())
    }

    fn draw(&self, Surface::Screen: Surface, painter: &mut dyn Painter) {
        wreath::draw(self.log.entry(self.day()), self.shown_ms, painter);
    }

    fn state(&self) -> String {
        files::snapshot(self.day(), self.log.entry(self.day()))
    }
}
