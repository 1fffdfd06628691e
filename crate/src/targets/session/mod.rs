//! The flow from the start screen through a round to its results, and what a link, a pause or a restart does to it.

mod following;
pub(crate) mod ghost;
mod routines;
pub(crate) mod storage;
mod unfinished_rounds;

use serde::Serialize;

use super::files::link::Destination;
use super::rules::analysis::Analysis;
use super::rules::challenge::{Challenge, ChallengeStatus};
use super::rules::daily;
use super::rules::ghost::pace::Pace;
use super::rules::mode::{DrillSettings, Mode, Setup};
use super::rules::records::{Category, FinishedRound, Records};
use super::rules::round::{Round, RoundInfo, ShotResult};
use super::rules::unfinished::UnfinishedRound;
use crate::engine::daily::twists::Twist;
use crate::engine::daily::twists::targets::DailyDrill;
use crate::engine::daily::{RoundReport, STORE_EVERY_MS};
use crate::engine::device::Device;
use crate::engine::geometry::{IVec2, Vec2};
use crate::engine::random::next_seed;
use storage::Storage;

/// The last seconds of a round are counted down.
const COUNTDOWN_MS: u32 = 3000;
/// How long `Phase::Ending` lasts.
pub(crate) const ENDING_MS: u64 = 800;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Start,
    Playing,
    Paused,
    /// The round has just ended. A tap that was meant for the last target must not start another or press a button.
    Ending,
    Over,
}

impl Phase {
    pub(crate) fn is_in_round(self) -> bool {
        matches!(self, Phase::Playing | Phase::Paused)
    }

    pub(crate) fn is_after_round(self) -> bool {
        matches!(self, Phase::Ending | Phase::Over)
    }
}

/// What an action did. An action that doesn't suit the phase does nothing, and returns no event.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    ReturnedToStart,
    Started,
    Paused,
    Resumed,
    /// An unfinished round is open again, paused.
    Reopened,
    Shot(ShotResult),
    /// One of the last seconds has begun.
    Countdown,
    Finished,
    /// `Phase::Ending` has given way to `Phase::Over`.
    EndingElapsed,
    DeviceChanged,
}

/// The result of the last round to end.
pub(crate) struct LastRound {
    pub record: FinishedRound,
    pub category: Category,
    pub play: UnfinishedRound,
    pub pace: Pace,
    pub analysis: Analysis,
}

pub(crate) struct Session {
    phase: Phase,
    /// The time spent outside play since the last round ended, or since the game was loaded.
    idle_ms: u64,
    /// The open round. On the start screen it is the one that is about to begin.
    round: Round,
    info: RoundInfo,
    /// This is cleared when the setup changes, so it always has the open round's setup.
    last_round: Option<LastRound>,
    /// What new rounds are made from. The address bar shows it.
    challenge: Challenge,
    /// The pace that came with the last link's score to beat.
    friends_pace: Option<Pace>,
    /// While a routine is open, it chooses the rounds.
    routine_id: Option<u64>,
    device: Device,
    storage: Storage,
    /// The seed for the next round, unless the challenge has one.
    free_play_seed: u64,
}

impl Session {
    pub(crate) fn new(seed: u64) -> Self {
        let mut storage = Storage::new(seed);
        let id = storage.new_round_id();
        let setup = Setup::default();
        Self {
            phase: Phase::Start,
            idle_ms: 0,
            round: Round::new(setup, seed),
            info: RoundInfo { id, setup, seed, has_fixed_seed: false, score_to_beat: None, device: None },
            last_round: None,
            challenge: Challenge::default(),
            friends_pace: None,
            routine_id: None,
            device: Device::default(),
            storage,
            free_play_seed: seed,
        }
    }
}

/// What the view may ask.
impl Session {
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn idle_ms(&self) -> u64 {
        self.idle_ms
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) fn setup(&self) -> Setup {
        self.info.setup
    }

    pub(crate) fn score_to_beat(&self) -> Option<u32> {
        self.info.score_to_beat
    }

    pub(crate) fn last_round(&self) -> Option<&LastRound> {
        self.last_round.as_ref()
    }

    pub(crate) fn challenge(&self) -> Challenge {
        self.challenge
    }

    /// What the address bar must open, for a reload to lead back here.
    pub(crate) fn destination(&self) -> Destination {
        let pace = self.friends_pace.as_ref().filter(|pace| Some(pace.final_score()) == self.challenge.score_to_beat);
        if self.routine_id.is_some() {
            Destination::Routine
        } else {
            Destination::Rounds(self.challenge, pace.cloned())
        }
    }

    pub(crate) fn twist(&self) -> Option<&'static Twist<DailyDrill>> {
        daily::twist(self.info.seed, self.info.setup)
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    pub(crate) fn records(&self) -> &Records {
        self.storage.records()
    }

    /// The category that the open round counts for.
    pub(crate) fn category(&self) -> Category {
        Category { setup: self.info.setup, device: self.info.device.unwrap_or(self.device) }
    }

    /// Returns None if the open round has no score to beat.
    pub(crate) fn challenge_status(&self) -> Option<ChallengeStatus> {
        Some(ChallengeStatus::of(&self.round, self.info.score_to_beat?))
    }

    /// Whether the last round is a new best. A better one from another tab ends that.
    pub(crate) fn is_new_best(&self) -> bool {
        self.last_round().is_some_and(|last| self.records().is_sole_best(last.category, &last.record))
    }

    pub(crate) fn is_daily(&self) -> bool {
        daily::is_daily(self.info)
    }

    /// A slip of the finger must not end the Daily's first try, and a routine measures with one round.
    pub(crate) fn can_restart(&self) -> bool {
        !self.is_daily() && self.routine_step().is_none()
    }

    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        daily::report(self.info, &self.round)
    }

    pub(crate) fn first_daily_result(&self) -> Option<RoundReport> {
        daily::first_result(self.info.seed, self.records())
    }

    /// Whether a tap now would be the second half of a double tap that started or resumed a drill.
    pub(crate) fn is_within_double_tap(&self) -> bool {
        self.phase == Phase::Playing && matches!(&self.round, Round::Drill(drill) if drill.is_within_double_tap())
    }
}

/// The player's actions, and the passing of time.
impl Session {
    pub(crate) fn enter(&mut self, destination: Destination) -> Option<Event> {
        let Destination::Rounds(challenge, pace) = destination else { return self.enter_routine() };
        self.friends_pace = pace.or(self.friends_pace.take());
        if self.routine_id.is_some() {
            self.switch_to(Challenge::default());
            return self.enter_rounds(challenge).or(Some(Event::ReturnedToStart));
        }
        self.enter_rounds(challenge)
    }

    /// A link that names the open round, or an unfinished one, goes on with it.
    fn enter_rounds(&mut self, challenge: Challenge) -> Option<Event> {
        let is_in_round = self.phase.is_in_round();
        let names_open_round = challenge == Challenge::of_round(self.info);
        if challenge == Challenge::default() && self.outlasts_empty_link() {
            let is_in_challenge = is_in_round && self.info.score_to_beat.is_some();
            self.challenge =
                if is_in_challenge { Challenge::of_round(self.info) } else { Challenge::free_play(self.info.setup) };
            return None;
        }
        if names_open_round && is_in_round {
            self.challenge = Challenge::after_round(self.info);
            return None;
        }
        if let Some(id) = self.unfinished_named_by(challenge) {
            return self.reopen(id);
        }
        if names_open_round || challenge == self.challenge {
            self.challenge = challenge;
            return None;
        }
        let switched = self.switch_to(challenge);
        Some(self.reopen_unfinished_practice().unwrap_or(switched))
    }

    pub(crate) fn choose_mode(&mut self, mode: Mode) -> Option<Event> {
        // Choosing the open mode again must not reset its custom settings.
        if mode == self.info.setup.mode() && self.routine_id.is_none() {
            return None;
        }
        self.choose_setup(Setup::standard(mode))
    }

    /// Changes the open drill's settings. None restores the standard ones.
    pub(crate) fn customize(&mut self, settings: Option<DrillSettings>) -> Option<Event> {
        self.choose_setup(Setup::new(self.info.setup.mode(), settings))
    }

    pub(crate) fn start(&mut self) -> Option<Event> {
        if self.phase != Phase::Start {
            return None;
        }
        self.phase = Phase::Playing;
        if self.routine_step().is_none() {
            self.routine_id = None;
        }
        self.free_play_seed = next_seed(self.free_play_seed);
        Some(Event::Started)
    }

    /// Goes from the end of a round to the start screen.
    pub(crate) fn return_to_start(&mut self) -> Option<Event> {
        self.phase.is_after_round().then(|| self.prepare_new_round())
    }

    /// Starts a new round from any phase. A round that is under way is given up, unless it is already among the
    /// unfinished rounds, as it is after a pause.
    pub(crate) fn restart(&mut self) -> Option<Event> {
        if !self.can_restart() && self.phase.is_in_round() {
            return None;
        }
        // A routine's next step waits on its start screen, which says what it is for.
        if self.phase.is_after_round() && self.next_routine_round().is_some() {
            return Some(self.prepare(self.challenge));
        }
        if self.records().find_unfinished(self.info.id).is_some() {
            self.keep_unfinished();
        }
        self.prepare_new_round();
        self.start()
    }

    pub(crate) fn pause(&mut self) -> Option<Event> {
        if self.phase != Phase::Playing {
            return None;
        }
        self.phase = Phase::Paused;
        // Leaving the page pauses, so this is also what lets a round outlast a reload.
        self.keep_unfinished();
        Some(Event::Paused)
    }

    pub(crate) fn resume(&mut self) -> Option<Event> {
        if self.phase != Phase::Paused {
            return None;
        }
        self.phase = Phase::Playing;
        if let Round::Drill(drill) = &mut self.round {
            drill.note_resumed();
        }
        Some(Event::Resumed)
    }

    pub(crate) fn scroll(&mut self, direction: IVec2) {
        if self.phase == Phase::Playing
            && let Round::Arena(arena) = &mut self.round
        {
            arena.scroll(direction);
        }
    }

    /// Shoots at a point of the arena or the field.
    pub(crate) fn shoot(&mut self, at: Vec2) -> Option<Event> {
        if self.phase != Phase::Playing {
            return None;
        }
        let result = self.round.shoot(at)?;
        Some(self.note_shot(result))
    }

    pub(crate) fn set_device(&mut self, device: Device) -> Option<Event> {
        if device == self.device {
            return None;
        }
        self.device = device;
        Some(Event::DeviceChanged)
    }

    /// `pointer` is a point of the field, or None while no finger is down.
    pub(crate) fn advance(&mut self, elapsed_ms: u32, pointer: Option<Vec2>) -> Option<Event> {
        if self.phase != Phase::Playing {
            return self.advance_idle(elapsed_ms);
        }
        let seconds_before = self.round.time_left_ms() / 1000;
        let stores_before = self.round.elapsed_ms() / STORE_EVERY_MS;
        let shot = self.round.advance(elapsed_ms, pointer).map(|result| self.note_shot(result));
        if self.round.elapsed_ms() / STORE_EVERY_MS > stores_before && !self.round.is_over() {
            self.keep_first_try();
        }
        match self.round.time_left_ms() {
            0 => Some(self.finish()),
            left_ms if left_ms < COUNTDOWN_MS && left_ms / 1000 < seconds_before => Some(Event::Countdown),
            _ => shot,
        }
    }
}

/// The steps that actions are made of.
impl Session {
    /// An empty link opens Classic, but doesn't replace an arena's round that is under way, or Classic's results.
    fn outlasts_empty_link(&self) -> bool {
        match self.phase {
            Phase::Start => false,
            Phase::Playing | Phase::Paused => !self.round.is_drill(),
            Phase::Ending | Phase::Over => self.info.setup == Setup::default(),
        }
    }

    fn choose_setup(&mut self, setup: Setup) -> Option<Event> {
        if setup == self.info.setup && self.routine_id.is_none() {
            return None;
        }
        // A friend's score belongs to one setup, and ends with it. A seed without a score applies to every setup.
        let seed = self.challenge.seed.filter(|_| self.challenge.score_to_beat.is_none());
        Some(self.switch_to(Challenge { setup, seed, score_to_beat: None }))
    }

    fn switch_to(&mut self, challenge: Challenge) -> Event {
        self.routine_id = None;
        self.prepare(challenge)
    }

    /// Leaves the open round for the routine's next one, or else for a new one of the challenge.
    fn prepare(&mut self, challenge: Challenge) -> Event {
        self.keep_unfinished();
        self.challenge = challenge;
        let event = self.prepare_new_round();
        self.last_round = self.stored_last_round();
        event
    }

    /// Every way into the Daily's round comes through here, and so none can begin it again before its first try ends.
    fn prepare_new_round(&mut self) -> Event {
        let of_routine = self.next_routine_round();
        if let Some((_, step)) = of_routine {
            self.challenge = Challenge::free_play(step.setup());
        }
        let Challenge { setup, seed, score_to_beat } = self.challenge;
        let has_fixed_seed = seed.is_some();
        let seed = seed.unwrap_or(self.free_play_seed);
        self.last_round.take_if(|last| last.record.setup != setup);
        self.phase = Phase::Start;
        self.round = Round::new(setup, seed);
        let id = of_routine.map_or_else(|| self.storage.new_round_id(), |(id, _)| id);
        self.info = RoundInfo { id, setup, seed, has_fixed_seed, score_to_beat, device: None };
        let first_try_id = daily::first_try_id(seed);
        let is_begun_as_this =
            self.records().find_unfinished(first_try_id).is_some_and(|begun| begun.info.setup == setup);
        if (self.is_daily() || is_begun_as_this) && self.records().latest_result(first_try_id).is_none() {
            self.info.id = first_try_id;
        }
        match self.records().find_unfinished(self.info.id) {
            Some(begun) => self.go_on_with(begun.clone()),
            None => Event::ReturnedToStart,
        }
    }

    /// The results of a round that ended just before a reload, or in another tab, if it has the open setup.
    fn stored_last_round(&self) -> Option<LastRound> {
        let play = self.storage.recent_round().filter(|play| play.info.setup == self.info.setup)?;
        let record = *self.records().latest_result(play.info.id)?;
        let category = Category { setup: record.setup, device: record.device? };
        let round = play.rebuild();
        Some(LastRound { record, category, play, pace: Pace::of(&round), analysis: Analysis::of(&round) })
    }

    fn note_shot(&mut self, result: ShotResult) -> Event {
        if let ShotResult::Hit { .. } = result {
            self.info.note_hit_by(self.device);
        }
        self.keep_first_try();
        Event::Shot(result)
    }

    fn advance_idle(&mut self, elapsed_ms: u32) -> Option<Event> {
        self.idle_ms += u64::from(elapsed_ms);
        if self.phase != Phase::Ending || self.idle_ms < ENDING_MS {
            return None;
        }
        self.phase = Phase::Over;
        Some(Event::EndingElapsed)
    }

    fn finish(&mut self) -> Event {
        let category = self.category();
        let analysis = Analysis::of(&self.round);
        let record = FinishedRound {
            id: self.info.id,
            setup: self.info.setup,
            score: self.round.score(),
            device: Some(category.device),
            figures: Some(analysis.figures),
            saved_at: self.storage.collection.date_ms(),
        };
        let play = UnfinishedRound::of(self.info, &self.round);
        let pace = Pace::of(&self.round);
        if record.score > self.records().best(category).unwrap_or(0) {
            self.storage.add_pace(record.id, pace.clone());
        }
        self.update_routine(&analysis);
        self.storage.add_finished(record, &play);
        self.last_round = Some(LastRound { record, category, play, pace, analysis });
        self.phase = Phase::Ending;
        self.idle_ms = 0;
        Event::Finished
    }
}

#[cfg(test)]
impl Session {
    pub(crate) fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}
