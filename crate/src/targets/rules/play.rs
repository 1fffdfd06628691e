//! From the start screen through a round to its end, and round again.

use serde::Serialize;

use super::mode::{Mode, VIEW};
use super::records::{PastRound, Records};
use super::round::Round;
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
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    BackAtStart,
    Started,
    Paused,
    Hit {
        at: Vec2,
    },
    Missed,
    /// One of the last seconds has begun.
    Countdown,
    Finished {
        is_new_best: bool,
    },
}

/// What a link asks for.
#[derive(Default)]
pub(crate) struct Challenge {
    pub seed: Option<u64>,
    pub mode: Option<Mode>,
    pub score_to_beat: Option<u32>,
}

pub(crate) struct Finished {
    pub round: Round,
    pub seed: u64,
    pub is_new_best: bool,
}

pub(crate) struct Play {
    pub phase: Phase,
    pub paused: bool,
    pub round: Round,
    /// The last round to end.
    pub finished: Option<Finished>,
    pub score_to_beat: Option<u32>,
    pub records: Records,
    seed: u64,
    /// A link's round is played again and again; otherwise each round is new.
    seed_is_pinned: bool,
    next_round_id: u64,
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
        Self {
            phase: Phase::Start,
            paused: false,
            round: Round::new(Mode::Classic, seed),
            finished: None,
            score_to_beat: None,
            records: Records::default(),
            seed,
            seed_is_pinned: false,
            // Short enough for any JSON tool to leave as it is.
            next_round_id: mix(seed) >> 16,
            idle_ms: 0,
        }
    }

    pub(crate) fn bouncer(&self) -> Vec2 {
        bouncer(self.idle_ms)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.paused
    }

    pub(crate) fn accept(&mut self, Challenge { seed, mode, score_to_beat }: Challenge) -> Option<Event> {
        self.seed_is_pinned = seed.is_some();
        self.score_to_beat = score_to_beat;
        (seed.is_some() || mode.is_some()).then(|| {
            self.seed = seed.unwrap_or(self.seed);
            self.finished = None;
            self.go_to_start(mode.unwrap_or(Mode::Classic))
        })
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Start => (self.phase == Phase::Start).then(|| {
                self.phase = Phase::Playing;
                Event::Started
            }),
            Action::Again => (self.phase == Phase::Over).then(|| self.go_to_start(self.round.mode)),
            Action::Pause => self.is_running().then(|| {
                self.paused = true;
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
            Action::Choose(mode) => {
                self.score_to_beat = None;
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

    fn go_to_start(&mut self, mode: Mode) -> Event {
        self.phase = Phase::Start;
        self.paused = false;
        self.round = Round::new(mode, self.seed);
        Event::BackAtStart
    }

    fn finish(&mut self) -> Event {
        let Round { mode, score, .. } = self.round;
        let is_new_best = score > self.records.best(mode.id()).unwrap_or(0);
        self.phase = Phase::Over;
        self.records.add(PastRound { id: self.next_round_id, mode: mode.id().into(), score });
        self.next_round_id += 1;
        self.finished = Some(Finished { round: self.round.clone(), seed: self.seed, is_new_best });
        if !self.seed_is_pinned {
            self.seed = next_seed(self.seed);
        }
        Event::Finished { is_new_best }
    }
}
