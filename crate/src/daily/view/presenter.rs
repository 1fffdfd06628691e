//! Passes the page's requests to the session, and turns the session's events into views and redraws.

use super::contract::{Bar, Command, Out, Surface, View};
use super::{bar, calendar, day, star_ring};
use crate::daily::files::date;
use crate::daily::session::{Event, Session};
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;

#[derive(Default)]
pub(crate) struct Presenter {
    /// How far the star ring's animation has come.
    animation_ms: u32,
    /// Every hit of a round is reported, and few of them change the bar.
    sent_bar: LastSent<Option<Bar>>,
}

impl Presenter {
    pub(crate) fn enter(&mut self, session: &Session, out: &mut Out) {
        self.animation_ms = 0;
        send_page(session, out);
    }

    pub(crate) fn tick(&mut self, elapsed_ms: u32, out: &mut Out) {
        if self.animation_ms < star_ring::ANIMATION_MS {
            self.animation_ms += elapsed_ms;
            out.redraw(Surface::Screen);
        }
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) -> Outcome {
        let event = match command {
            Command::Today(text) => session.set_today(date::read(&text)?),
            Command::Report { round, report, is_on_screen } => Some(session.take_report(round, report, is_on_screen)),
            Command::EarlierMonth => session.show_earlier_month(),
            Command::LaterMonth => session.show_later_month(),
        };
        self.present(session, event, out);
        Ok(())
    }

    /// Sends the views that an event may have changed.
    pub(crate) fn present(&mut self, session: &Session, event: Option<Event>, out: &mut Out) {
        match event {
            Some(Event::DateChanged | Event::MonthChanged) => send_page(session, out),
            // The page is hidden during play, and is sent afresh when it opens.
            Some(Event::TryProgressed) => self.send_bar(session, out),
            // These can happen while the page is on show: Catan's review, for one, ends in the background.
            Some(Event::TryEnded | Event::RecordsMerged) => {
                self.send_bar(session, out);
                send_page(session, out);
            }
            None => {}
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => star_ring::draw(session.open_day_record(), self.animation_ms, painter),
        }
    }

    fn send_bar(&mut self, session: &Session, out: &mut Out) {
        if let Some(bar) = self.sent_bar.if_changed(bar::view(session)) {
            out.view(View::Bar(bar));
        }
    }
}

fn send_page(session: &Session, out: &mut Out) {
    out.view(View::Day(Box::new(day::view(session.records(), session.open_day(), session.today()))));
    out.view(View::Calendar(calendar::view(session)));
    out.redraw(Surface::Screen);
}
