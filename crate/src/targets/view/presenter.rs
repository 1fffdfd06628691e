//! Passes the page's requests to the session, and turns the session's events into views, redraws and feedback.

use super::contract::{Command, Out, Readouts, Surface, View};
use super::controls::Controls;
use super::draw::art::CELEBRATION_MS;
use super::draw::{self, charts};
use super::feedback::Feedback;
use super::orientation::Orientation;
use super::race::Race;
use super::{panel, snapshot};
use crate::engine::daily::RoundReport;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::targets::files::link::{self, Destination};
use crate::targets::rules::challenge::ChallengeStatus;
use crate::targets::rules::ghost::replay::Replay;
use crate::targets::rules::round::Round;
use crate::targets::session::{Event, Phase, Session};

/// For this long after a replay a press does nothing, as it was meant to stop that and not to start a round.
const REPLAY_GUARD_MS: u32 = 400;

#[derive(Default)]
pub(crate) struct Presenter {
    controls: Controls,
    feedback: Feedback,
    /// The results name directions as the player saw them, even if the screen has been turned since. It is None
    /// for results from before a reload, which go by the screen as it is.
    orientation_at_finish: Option<Orientation>,
    race: Race,
    /// The last round, while it is being watched.
    replay: Option<Replay>,
    replay_guard_ms: u32,
    utc_offset_minutes: i32,
    /// What the address bar stands for.
    address_bar: Destination,
    sent_readouts: LastSent<Readouts>,
    sent_challenge_status: LastSent<ChallengeStatus>,
    sent_daily_report: Option<RoundReport>,
}

impl Presenter {
    /// `linked` is what the address asks for.
    pub(crate) fn enter(&mut self, session: &mut Session, linked: Destination, out: &mut Out) {
        self.replay = None;
        let event = session.enter(linked.clone());
        self.address_bar = linked;
        self.sent_daily_report = None;
        if event.is_none() {
            self.send_panel(session, out);
        }
        self.present(session, event, out);
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, out: &mut Out) {
        self.feedback.play_pending_end_tune(session, out);
        self.replay_guard_ms = self.replay_guard_ms.saturating_sub(elapsed_ms);
        self.advance_replay(session, elapsed_ms, out);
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

    fn advance_replay(&mut self, session: &Session, elapsed_ms: u32, out: &mut Out) {
        let Some(replay) = &mut self.replay else { return };
        self.feedback.advance(elapsed_ms);
        for result in replay.advance(elapsed_ms) {
            self.feedback.respond_to_shot(result, &replay.round, self.controls.orientation(), out);
        }
        out.redraw(Surface::Screen);
        if replay.round.is_over() {
            self.set_replay(None, session, out);
        }
    }

    fn set_replay(&mut self, replay: Option<Replay>, session: &Session, out: &mut Out) {
        self.replay_guard_ms = if replay.is_none() { REPLAY_GUARD_MS } else { 0 };
        self.replay = replay;
        self.feedback = Feedback::default();
        self.send_panel(session, out);
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        if self.replay.is_some() && (input.resumes() || matches!(input, Input::KeyDown(_))) {
            self.set_replay(None, session, out);
            return self.present(session, None, out);
        }
        if self.replay_guard_ms > 0 && matches!(input, Input::Press(_)) {
            return;
        }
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
            Command::Routine => session.play_routine(),
            Command::NewRoutine => session.begin_routine(),
            Command::Watch => {
                let last =
                    session.last_round().filter(|_| session.round().is_drill() && !session.phase().is_in_round());
                self.set_replay(last.map(|last| Replay::new(last.play.clone())), session, out);
                None
            }
            Command::UtcOffset(minutes) => {
                self.utc_offset_minutes = minutes;
                None
            }
        };
        self.present(session, event, out);
    }

    pub(crate) fn follow(&mut self, session: &mut Session, out: &mut Out) {
        let event = session.follow();
        self.send_panel(session, out);
        self.present(session, event, out);
    }

    /// Sends the panel's view, and has every surface drawn again.
    fn send_panel(&mut self, session: &Session, out: &mut Out) {
        self.race = Race::of(session);
        let orientation = self.orientation_at_finish.unwrap_or(self.controls.orientation());
        out.view(View::Panel(Box::new(panel::panel(session, orientation, self.replay.is_some()))));
        for surface in
            [Surface::Screen, Surface::Minimap, Surface::Aim, Surface::Times, Surface::History, Surface::Days]
        {
            out.redraw(surface);
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        let analysis = session.last_round().map(|last| &last.analysis);
        let orientation = self.controls.orientation();
        match (surface, session.round(), analysis) {
            (Surface::Screen, Round::Arena(arena), _) => draw::arena::screen(session, arena, &self.feedback, painter),
            (Surface::Screen, Round::Drill(drill), _) => match &self.replay {
                Some(replay) => draw::drill::replay(replay, orientation, &self.feedback, session.device(), painter),
                None => draw::drill::screen(session, drill, orientation, &self.feedback, &self.race, painter),
            },
            (Surface::Minimap, Round::Arena(arena), _) => charts::minimap(arena, painter),
            (Surface::Aim, round, Some(analysis)) => charts::aim(&analysis.aim_points, round.is_drill(), painter),
            (Surface::Times, _, Some(analysis)) => charts::times(&analysis.target_times_ms, painter),
            (Surface::History, ..) => charts::history(session, painter),
            (Surface::Days, ..) => charts::days(session, self.utc_offset_minutes, painter),
            (Surface::Minimap, Round::Drill(_), _) | (Surface::Aim | Surface::Times, _, None) => {}
        }
    }

    pub(crate) fn snapshot(&self, session: &Session) -> String {
        snapshot::json(session, self.controls.orientation())
    }

    /// Sends the page whatever has changed. It runs after every request, whether that had an event or not.
    fn present(&mut self, session: &Session, event: Option<Event>, out: &mut Out) {
        let destination = session.destination();
        if self.address_bar != destination {
            self.address_bar = destination;
            out.set_link(link::for_address_bar(&self.address_bar));
        }
        if event.is_some_and(|event| !matches!(event, Event::DeviceChanged)) {
            self.replay = None;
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
        if let Some(readouts) =
            self.sent_readouts.if_changed(panel::readouts(session, &self.race, self.replay.as_ref()))
        {
            out.view(View::Readouts(readouts));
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
