//! Passes the page's requests to the session, and turns the session's events into views, redraws and feedback.

use super::contract::{Command, Out, Readouts, Surface, View};
use super::controls::Controls;
use super::draw::art::CELEBRATION_MS;
use super::draw::{self, charts};
use super::feedback::Feedback;
use super::orientation::Orientation;
use super::{panel, snapshot};
use crate::engine::daily::RoundReport;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::targets::files::link;
use crate::targets::rules::challenge::{Challenge, ChallengeStatus};
use crate::targets::rules::round::Round;
use crate::targets::session::{Event, Phase, Session};

#[derive(Default)]
pub(crate) struct Presenter {
    controls: Controls,
    feedback: Feedback,
    /// The results name directions as the player saw them, even if the screen has been turned since. It is None
    /// for results from before a reload, which go by the screen as it is.
    orientation_at_finish: Option<Orientation>,
    /// The challenge that the address bar stands for.
    address_bar: Challenge,
    sent_readouts: LastSent<Readouts>,
    sent_challenge_status: LastSent<ChallengeStatus>,
    sent_daily_report: Option<RoundReport>,
}

impl Presenter {
    /// `linked` is what the address asks for.
    pub(crate) fn enter(&mut self, session: &mut Session, linked: Challenge, out: &mut Out) {
        let event = session.enter(linked);
        self.address_bar = linked;
        self.sent_daily_report = None;
        if event.is_none() {
            self.send_panel(session, out);
        }
        self.present(session, event, out);
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, out: &mut Out) {
        self.feedback.play_pending_end_tune(session, out);
        if session.phase() == Phase::Playing {
            self.controls.repeat_held_arrows(session, elapsed_ms);
            self.feedback.advance(elapsed_ms);
            out.redraw(Surface::Minimap);
        }
        if is_animating(session) {
            out.redraw(Surface::Screen);
        }
        let event = session.advance(elapsed_ms, self.controls.pointer_on_field());
        self.present(session, event, out);
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        let orientation_before = self.controls.orientation();
        let event = self.controls.handle(session, input);
        if self.controls.orientation() != orientation_before {
            self.send_panel(session, out);
        }
        self.present(session, event, out);
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) {
        let event = match command {
            Command::Mode(mode) => session.choose_mode(mode),
            Command::Customize(settings) => session.customize(settings),
            Command::Pause => session.pause(),
            Command::Resume => session.resume(),
            // The Restart button can lie where Resume has just been, so a double tap on Resume would press it.
            Command::Restart if session.is_within_double_tap() => None,
            Command::Restart => session.restart(),
            Command::Reopen(id) => session.reopen(id),
        };
        self.present(session, event, out);
    }

    pub(crate) fn follow(&mut self, session: &mut Session, out: &mut Out) {
        let event = session.follow();
        self.send_panel(session, out);
        self.present(session, event, out);
    }

    /// Sends the panel's view, and has every surface drawn again.
    fn send_panel(&self, session: &Session, out: &mut Out) {
        let orientation = self.orientation_at_finish.unwrap_or(self.controls.orientation());
        out.view(View::Panel(Box::new(panel::panel(session, orientation))));
        for surface in [Surface::Screen, Surface::Minimap, Surface::Aim, Surface::Times, Surface::History] {
            out.redraw(surface);
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        let analysis = session.last_round().map(|last| &last.analysis);
        match (surface, session.round(), analysis) {
            (Surface::Screen, Round::Arena(arena), _) => draw::arena::screen(session, arena, &self.feedback, painter),
            (Surface::Screen, Round::Drill(drill), _) => {
                draw::drill::screen(session, drill, self.controls.orientation(), &self.feedback, painter)
            }
            (Surface::Minimap, Round::Arena(arena), _) => charts::minimap(arena, painter),
            (Surface::Aim, round, Some(analysis)) => charts::aim(&analysis.aim_points, round.is_drill(), painter),
            (Surface::Times, _, Some(analysis)) => charts::times(&analysis.target_times_ms, painter),
            (Surface::History, ..) => charts::history(session, painter),
            (Surface::Minimap, Round::Drill(_), _) | (Surface::Aim | Surface::Times, _, None) => {}
        }
    }

    pub(crate) fn snapshot(&self, session: &Session) -> String {
        snapshot::json(session, self.controls.orientation())
    }

    /// Sends the page whatever has changed. It runs after every request, whether that had an event or not.
    fn present(&mut self, session: &Session, event: Option<Event>, out: &mut Out) {
        if self.address_bar != session.challenge() {
            self.address_bar = session.challenge();
            out.set_link(link::for_address_bar(self.address_bar));
        }
        if let Some(readouts) = self.sent_readouts.if_changed(panel::readouts(session)) {
            out.view(View::Readouts(readouts));
        }
        if let Some(Event::Finished) = event {
            self.orientation_at_finish = Some(self.controls.orientation());
        }
        if let Some(event) = event {
            self.feedback.respond_to(event, session, self.controls.orientation(), out);
        }
        let new_status = session.challenge_status().and_then(|status| self.sent_challenge_status.if_changed(status));
        if new_status.is_some() || event.is_some_and(changes_panel) {
            self.send_panel(session, out);
        }
        out.report_round_and_first_result(
            || session.first_daily_result(),
            &mut self.sent_daily_report,
            session.daily_report(),
        );
    }
}

/// Shots and the countdown change only the readouts, which are much cheaper to send than the panel.
fn changes_panel(event: Event) -> bool {
    !matches!(event, Event::Shot(_) | Event::Countdown)
}

fn is_animating(session: &Session) -> bool {
    match session.phase() {
        Phase::Start => session.setup().drill_settings().is_none_or(|settings| settings.speed > 0),
        Phase::Playing => true,
        Phase::Paused => false,
        Phase::Ending | Phase::Over => session.idle_ms() < CELEBRATION_MS && session.is_new_best(),
    }
}
