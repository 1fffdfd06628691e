//! From the start screen through a round to its end, and round again.

use serde::Serialize;

use super::challenge::{Challenge, Standing};
use super::daily;
use super::mode::{Goal, Setup};
use super::records::{League, PastRound, Records};
use super::round::{Round, Stroke};
use super::summary::Summary;
use super::unfinished::{Ticket, Unfinished};
use crate::engine::daily::RoundReport;
use crate::engine::device::Device;
use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::random::{mix, next_seed};

const COUNTDOWN_MS: u32 = 3000;
/// A tap that was meant for the last target must not start another round, or land on a button.
pub(crate) const SETTLING_MS: u64 = 800;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Start,
    Playing,
    Over,
}

/// One that doesn't suit the phase does nothing.
pub(crate) enum Action {
    Start,
    /// From the end to the start screen.
    Again,
    /// From any phase straight into a new round. One that is under way is given up, unless a pause has kept it.
    Restart,
    Pause,
    Resume,
    Scroll(IVec2),
    /// At this point of the arena or the field.
    Shoot(Vec2),
    Choose(Setup),
    /// To the unfinished round with this id.
    GoBack(u64),
    Use(Device),
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    BackAtStart,
    Started,
    Paused,
    Resumed,
    /// An unfinished round is on show again, paused.
    WentBack,
    Stroke(Stroke),
    /// One of the last seconds has begun.
    Countdown,
    Finished,
    /// The end has been on show for long enough to be seen.
    Settled,
    ChangedDevice,
}

pub(crate) struct Finished {
    pub record: PastRound,
    pub league: League,
    pub seed: u64,
    pub summary: Summary,
}

pub(crate) struct Play {
    pub phase: Phase,
    pub paused: bool,
    /// How long the start screen or the end has been on show.
    pub idle_ms: u64,
    pub setup: Setup,
    pub round: Round,
    pub ticket: Ticket,
    /// The last round of this setup to end.
    pub finished: Option<Finished>,
    pub records: Records,
    /// What the rounds from the next one on are to be.
    pub challenge: Challenge,
    pub device: Device,
    records_changed: bool,
    /// Of the next round that no link has fixed.
    own_seed: u64,
    last_round_id: u64,
}

impl Play {
    pub(crate) fn new(seed: u64) -> Self {
        // Short enough for any JSON tool to leave as it is.
        let id = mix(seed) >> 16;
        Self {
            phase: Phase::Start,
            paused: false,
            idle_ms: 0,
            setup: Setup::default(),
            round: Round::new(Setup::default(), seed),
            ticket: Ticket { id, seed, score_to_beat: None, device: None },
            finished: None,
            records: Records::default(),
            challenge: Challenge::default(),
            device: Device::default(),
            records_changed: false,
            own_seed: seed,
            last_round_id: id,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.phase == Phase::Playing && !self.paused
    }

    pub(crate) fn has_just_begun(&self) -> bool {
        self.is_running() && matches!(&self.round, Round::Drill(drill) if drill.has_just_begun())
    }

    pub(crate) fn is_daily(&self) -> bool {
        daily::is_daily(self.ticket.seed, self.setup)
    }

    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        self.is_daily().then(|| daily::report(self.ticket.seed, &self.round))
    }

    pub(crate) fn is_settling(&self) -> bool {
        self.phase == Phase::Over && self.idle_ms < SETTLING_MS
    }

    /// Of the round on show.
    pub(crate) fn league(&self) -> League {
        League { mode: self.setup.id(), device: self.ticket.device.unwrap_or(self.device) }
    }

    /// Of the round on show. None outside a challenge.
    pub(crate) fn standing(&self) -> Option<Standing> {
        let can_fall = self.round.goal() == Some(Goal::Hit);
        Some(Standing::of(self.round.score(), self.ticket.score_to_beat?, self.phase == Phase::Over, can_fall))
    }

    /// As far as is known: another tab's rounds come in as this one's are stored.
    pub(crate) fn is_new_best(&self) -> bool {
        self.finished.as_ref().is_some_and(|finished| self.records.is_sole_best(&finished.league, &finished.record))
    }

    /// The rounds to go back to, newest first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Unfinished> {
        self.records.unfinished().iter().rev().filter(|round| round.ticket.id != self.ticket.id)
    }

    /// A round is left on show by the link that it came from. An empty link opens Classic, but doesn't break into a
    /// round of one of its variants.
    pub(crate) fn accept(&mut self, challenge: Challenge) -> Option<Event> {
        let former = std::mem::replace(&mut self.challenge, challenge);
        let outlasts_empty_link = match self.phase {
            Phase::Start => false,
            Phase::Playing => self.round.goal().is_none(),
            Phase::Over => self.setup == Setup::default(),
        };
        if challenge == Challenge::default() && outlasts_empty_link {
            self.challenge.setup = self.setup;
            return None;
        }
        let is_its_round = (challenge.seed, challenge.score_to_beat, challenge.setup)
            == (Some(self.ticket.seed), self.ticket.score_to_beat, self.setup);
        (challenge != former && !is_its_round).then(|| {
            self.finished = None;
            self.set_aside();
            let at_start = self.go_to_start();
            self.go_on_with_daily().unwrap_or(at_start)
        })
    }

    /// To start it anew would end the try that counts. The link may bring a friend's score into it.
    fn go_on_with_daily(&mut self) -> Option<Event> {
        let is_it = |round: &&Unfinished| (round.ticket.seed, round.setup()) == (self.ticket.seed, self.setup);
        let (id, challenge) = (self.waiting().find(is_it).filter(|_| self.is_daily())?.ticket.id, self.challenge);
        let event = self.go_back(id);
        self.challenge = challenge;
        self.ticket.score_to_beat = challenge.score_to_beat.or(self.ticket.score_to_beat);
        event
    }

    pub(crate) fn act(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Start => (self.phase == Phase::Start).then(|| self.start()),
            Action::Again => (self.phase == Phase::Over).then(|| self.go_to_start()),
            // A slip of the finger must not end the try that counts.
            Action::Restart if self.is_daily() && self.phase == Phase::Playing => None,
            Action::Restart => {
                if self.records.unfinished().iter().any(|kept| kept.ticket.id == self.ticket.id) {
                    self.set_aside();
                }
                self.go_to_start();
                Some(self.start())
            }
            Action::Pause => self.is_running().then(|| {
                self.paused = true;
                self.set_aside();
                Event::Paused
            }),
            Action::Resume => std::mem::take(&mut self.paused).then(|| {
                if let Round::Drill(drill) = &mut self.round {
                    drill.resumed_at_ms = drill.elapsed_ms;
                }
                Event::Resumed
            }),
            Action::Scroll(_) | Action::Shoot(_) if !self.is_running() => None,
            Action::Scroll(direction) => {
                if let Round::Arena(arena) = &mut self.round {
                    arena.scroll(direction);
                }
                None
            }
            Action::Shoot(at) => self.round.shoot(at).map(|stroke| self.credit(stroke)),
            Action::GoBack(id) => self.go_back(id),
            Action::Choose(setup) => (setup != self.setup).then(|| self.choose(setup)),
            Action::Use(device) => {
                (std::mem::replace(&mut self.device, device) != device).then_some(Event::ChangedDevice)
            }
        }
    }

    /// `pointer` is on the field, where there is one.
    pub(crate) fn advance(&mut self, elapsed_ms: u32, pointer: Option<Vec2>) -> Option<Event> {
        if !self.is_running() {
            let was_settling = self.is_settling();
            self.idle_ms += u64::from(elapsed_ms);
            return (was_settling && !self.is_settling()).then_some(Event::Settled);
        }
        let seconds_before = self.round.time_left_ms() / 1000;
        let stroke = self.round.advance(elapsed_ms, pointer).map(|stroke| self.credit(stroke));
        match self.round.time_left_ms() {
            0 => Some(self.finish()),
            left if left < COUNTDOWN_MS && left / 1000 < seconds_before => Some(Event::Countdown),
            _ => stroke,
        }
    }

    /// Whether play has changed the records since this was last asked.
    pub(crate) fn take_records_changed(&mut self) -> bool {
        std::mem::take(&mut self.records_changed)
    }

    fn credit(&mut self, stroke: Stroke) -> Event {
        if matches!(stroke, Stroke::Hit { .. }) && self.ticket.device != Some(Device::Touch) {
            self.ticket.device = Some(self.device);
        }
        Event::Stroke(stroke)
    }

    fn choose(&mut self, setup: Setup) -> Event {
        // A friend's score is of one setup, but a bare seed fixes the rounds of them all.
        let seed = self.challenge.seed.filter(|_| self.challenge.score_to_beat.is_none());
        self.challenge = Challenge { seed, setup, score_to_beat: None };
        self.finished = None;
        self.set_aside();
        self.go_to_start()
    }

    /// Keeps the round on show, if it has a score that is in no record yet.
    fn set_aside(&mut self) {
        let has_scored = self.round.score() > 0 || (self.is_daily() && daily::hits(&self.round) > 0);
        if self.phase == Phase::Playing && has_scored {
            self.records.set_aside(Unfinished::of(self.ticket, self.setup, &self.round));
            self.records_changed = true;
        }
    }

    fn go_to_start(&mut self) -> Event {
        let Challenge { seed, setup, score_to_beat } = self.challenge;
        self.phase = Phase::Start;
        self.paused = false;
        self.last_round_id += 1;
        self.ticket =
            Ticket { id: self.last_round_id, seed: seed.unwrap_or(self.own_seed), score_to_beat, device: None };
        self.setup = setup;
        self.round = Round::new(setup, self.ticket.seed);
        Event::BackAtStart
    }

    fn start(&mut self) -> Event {
        self.phase = Phase::Playing;
        self.own_seed = next_seed(self.own_seed);
        Event::Started
    }

    fn go_back(&mut self, id: u64) -> Option<Event> {
        let waiting = self.waiting().find(|round| round.ticket.id == id)?.clone();
        self.set_aside();
        self.phase = Phase::Playing;
        self.paused = true;
        self.ticket = waiting.ticket;
        self.setup = waiting.setup();
        self.round = waiting.replay();
        self.finished = None;
        let its_own =
            Challenge { seed: Some(self.ticket.seed), setup: self.setup, score_to_beat: self.ticket.score_to_beat };
        if self.challenge != its_own {
            self.challenge = Challenge { setup: self.setup, ..Challenge::default() };
        }
        Some(Event::WentBack)
    }

    fn finish(&mut self) -> Event {
        let (league, summary) = (self.league(), Summary::of(&self.round));
        let record = PastRound {
            id: self.ticket.id,
            mode: league.mode.clone(),
            score: self.round.score(),
            device: Some(league.device),
            figures: Some(summary.figures),
        };
        self.phase = Phase::Over;
        self.idle_ms = 0;
        self.records.add(record.clone());
        self.records_changed = true;
        self.finished = Some(Finished { record, league, seed: self.ticket.seed, summary });
        Event::Finished
    }
}
