//! From the start screen through a round to its end, and round again.

use serde::Serialize;

use super::challenge::{Challenge, Standing};
use super::mode::{Mode, VIEW};
use super::records::{PastRound, Records};
use super::round::Round;
use super::unfinished::{Ticket, Unfinished};
use crate::engine::geometry::{IVec2, Vec2, bounce, vec2};
use crate::engine::random::{mix, next_seed};

pub(crate) const BOUNCER_RADIUS: f64 = 50.0;
const COUNTDOWN_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Start,
    Playing,
    Over,
}

/// One that doesn't suit the phase does nothing.
pub(crate) enum Action {
    Start,
    Again,
    Pause,
    Resume,
    Scroll(IVec2),
    /// At this point of the view.
    Shoot(Vec2),
    Choose(Mode),
    /// To the unfinished round with this id.
    GoBack(u64),
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    BackAtStart,
    Started,
    Paused,
    /// An unfinished round is on show again, paused.
    WentBack,
    Hit {
        at: Vec2,
    },
    Missed,
    /// One of the last seconds has begun.
    Countdown,
    Finished,
}

pub(crate) struct Finished {
    pub round: Round,
    pub ticket: Ticket,
}

impl Finished {
    pub(crate) fn record(&self) -> PastRound {
        PastRound { id: self.ticket.id, mode: self.round.mode.id().into(), score: self.round.score }
    }
}

pub(crate) struct Play {
    pub phase: Phase,
    pub paused: bool,
    pub round: Round,
    pub ticket: Ticket,
    /// The last round to end.
    pub finished: Option<Finished>,
    pub records: Records,
    /// What the rounds from the next one on are to be.
    pub challenge: Challenge,
    records_changed: bool,
    /// Of the next round that no link has fixed.
    own_seed: u64,
    last_round_id: u64,
    /// How long the start screen has been on show.
    idle_ms: u64,
}

/// Where the start screen's target is in the view.
pub(crate) fn bouncer(idle_ms: u64) -> Vec2 {
    let travelled = vec2(90.0, 40.0) + vec2(0.19, 0.14) * idle_ms as f64;
    let span = VIEW - 2.0 * BOUNCER_RADIUS;
    vec2(bounce(travelled.x, span.x), bounce(travelled.y, span.y)) + BOUNCER_RADIUS
}

impl Play {
    pub(crate) fn new(seed: u64) -> Self {
        // Short enough for any JSON tool to leave as it is.
        let id = mix(seed) >> 16;
        Self {
            phase: Phase::Start,
            paused: false,
            round: Round::new(Mode::Classic, seed),
            ticket: Ticket { id, seed, score_to_beat: None },
            finished: None,
            records: Records::default(),
            challenge: Challenge::default(),
            records_changed: false,
            own_seed: seed,
            last_round_id: id,
            idle_ms: 0,
        }
    }

    pub(crate) fn bouncer(&self) -> Vec2 {
        bouncer(self.idle_ms)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.paused
    }

    /// Of the round on show. None outside a challenge.
    pub(crate) fn standing(&self) -> Option<Standing> {
        Some(Standing::of(self.round.score, self.ticket.score_to_beat?, self.phase == Phase::Over))
    }

    /// As far as is known: another tab's rounds come in as this one's are stored.
    pub(crate) fn is_new_best(&self) -> bool {
        self.finished.as_ref().is_some_and(|finished| self.records.is_sole_best(&finished.record()))
    }

    /// The rounds to go back to, newest first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Unfinished> {
        self.records.unfinished().iter().rev().filter(|round| round.ticket.id != self.ticket.id)
    }

    /// A round that has begun is left on show by an empty link, and by the link that it came from.
    pub(crate) fn accept(&mut self, challenge: Challenge) -> Option<Event> {
        let former = std::mem::replace(&mut self.challenge, challenge);
        if challenge == Challenge::default() {
            return (self.phase == Phase::Start && former != challenge).then(|| self.go_to_start(self.round.mode));
        }
        let mode = challenge.mode.unwrap_or(Mode::Classic);
        let is_its_round = (challenge.seed, challenge.score_to_beat, mode)
            == (Some(self.ticket.seed), self.ticket.score_to_beat, self.round.mode);
        (challenge != former && !is_its_round).then(|| {
            self.finished = None;
            self.go_to_start(mode)
        })
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Start => (self.phase == Phase::Start).then(|| {
                self.phase = Phase::Playing;
                self.own_seed = next_seed(self.own_seed);
                Event::Started
            }),
            Action::Again => (self.phase == Phase::Over).then(|| self.go_to_start(self.round.mode)),
            Action::Pause => self.is_running().then(|| {
                self.paused = true;
                self.set_aside();
                Event::Paused
            }),
            Action::Resume => {
                self.paused = false;
                None
            }
            Action::Scroll(_) | Action::Shoot(_) if !self.is_running() => None,
            Action::Scroll(direction) => {
                self.round.scroll(direction);
                None
            }
            Action::Shoot(at) => {
                Some(self.round.click(self.round.view + at).map_or(Event::Missed, |hit| Event::Hit { at: hit.center }))
            }
            Action::GoBack(id) => self.go_back(id),
            Action::Choose(mode) if mode == self.round.mode => None,
            Action::Choose(mode) => {
                // A friend's score is of one mode, but a bare seed fixes the rounds of them all.
                if self.challenge.score_to_beat.is_some() {
                    self.challenge = Challenge::default();
                }
                self.finished = None;
                Some(self.go_to_start(mode))
            }
        }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32) -> Option<Event> {
        if self.phase == Phase::Start {
            self.idle_ms += u64::from(elapsed_ms);
        }
        if !self.is_running() {
            return None;
        }
        let seconds_before = self.round.time_left_ms() / 1000;
        self.round.advance(elapsed_ms);
        match self.round.time_left_ms() {
            0 => Some(self.finish()),
            left => (left < COUNTDOWN_MS && left / 1000 < seconds_before).then_some(Event::Countdown),
        }
    }

    /// Whether play has changed the records since this was last asked.
    pub(crate) fn take_records_changed(&mut self) -> bool {
        std::mem::take(&mut self.records_changed)
    }

    /// Keeps the round on show, if it has a score that is in no record yet.
    fn set_aside(&mut self) {
        if self.phase == Phase::Playing && self.round.score > 0 {
            self.records.set_aside(Unfinished::of(self.ticket, &self.round));
            self.records_changed = true;
        }
    }

    fn go_to_start(&mut self, mode: Mode) -> Event {
        self.set_aside();
        self.phase = Phase::Start;
        self.paused = false;
        self.last_round_id += 1;
        let Challenge { seed, score_to_beat, .. } = self.challenge;
        self.ticket = Ticket { id: self.last_round_id, seed: seed.unwrap_or(self.own_seed), score_to_beat };
        self.round = Round::new(mode, self.ticket.seed);
        Event::BackAtStart
    }

    fn go_back(&mut self, id: u64) -> Option<Event> {
        let waiting = self.waiting().find(|round| round.ticket.id == id)?.clone();
        self.set_aside();
        self.phase = Phase::Playing;
        self.paused = true;
        self.ticket = waiting.ticket;
        self.round = waiting.replay();
        self.finished = None;
        if self.challenge.seed != Some(self.ticket.seed) || self.challenge.score_to_beat != self.ticket.score_to_beat {
            self.challenge = Challenge::default();
        }
        Some(Event::WentBack)
    }

    fn finish(&mut self) -> Event {
        let finished = Finished { round: self.round.clone(), ticket: self.ticket };
        self.phase = Phase::Over;
        self.records.add(finished.record());
        self.records_changed = true;
        self.finished = Some(finished);
        Event::Finished
    }
}
