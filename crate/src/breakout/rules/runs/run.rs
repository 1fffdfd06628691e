//! A run: one play through a list of levels, with its lives and its score.

use super::build::Build;
use super::challenge::Verdict;
use super::generated::{Generator, RunOptions};
use super::level_plans::Length;
use super::setup::{BuiltInLevels, Mode, RunSetup, Source};
use super::stats::{Measure, RunStats, Stars};
use super::upgrades::Upgrade;
use crate::breakout::rules::VERSION;
use crate::breakout::rules::levels::kinds::Bonus;
use crate::breakout::rules::levels::level::Level;
use crate::breakout::rules::perks::{ActivePerks, Modifier};
use crate::breakout::rules::physics::dimensions::STEP_MS;
use crate::breakout::rules::physics::field::{self, Field};
use crate::breakout::rules::physics::step::Steering;
use crate::engine::clock::FixedStep;
use crate::engine::daily::{self, RoundReport, RoundStatus, is_daily_seed, report_progress};
use crate::engine::random::mix;

pub(crate) const MOST_LIVES: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Playing,
    Paused,
    /// A level with nothing to break, shown until the player goes on.
    Scenery,
    Cleared,
    Won,
    Over,
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    OnField(field::Event),
    /// A level began, or a suspended run became the current one.
    LevelBegan,
    ChallengeBeaten,
    Paused,
    Resumed,
    /// The run's phase says whether the level was cleared or lost.
    LevelEnded,
}

impl Event {
    /// Whether no ball is in flight after this event.
    pub(crate) fn is_break_in_play(&self) -> bool {
        matches!(self, Event::LevelBegan | Event::Paused | Event::LevelEnded | Event::OnField(field::Event::BallLost))
    }
}

/// Identifies a run across tabs, visits and devices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RunId(pub u64);

impl RunId {
    /// A day's first try has the same id everywhere, so that all tabs and devices go on with one run.
    pub(crate) fn of_first_try(seed: u64) -> Self {
        Self(seed)
    }

    /// A won run can go on only once, however often its result is opened.
    fn after_finale(seed: u64, score: u32) -> Self {
        Self(mix(seed ^ mix(score.into())) >> 16)
    }

    pub(crate) fn is_of_first_try(self) -> bool {
        is_daily_seed(self.0)
    }
}

/// What tells a run from the others in a list.
pub(crate) struct Standing {
    pub score: u32,
    pub level_number: usize,
    pub score_to_beat: Option<u32>,
    pub is_daily: bool,
    pub mode: Mode,
    pub rank: usize,
}

#[derive(Clone)]
pub(crate) struct Run {
    /// None until the session has given the run its id, and for a result that is only looked at.
    pub id: Option<RunId>,
    /// The milliseconds for which anything has moved, and one for each other change. It tells which of two states of
    /// a run is further on.
    pub progress: u64,
    pub setup: RunSetup,
    /// The version of the rules that the run began under, which is older than `VERSION` only for a restored run.
    pub rules_version: u32,
    pub level_index: usize,
    pub lives: u32,
    pub score: u32,
    pub build: Build,
    pub stats: RunStats,
    pub has_skipped: bool,
    /// The score at the challenge's last level, once the player has gone on past that level.
    pub final_score: Option<u32>,
    pub field: Field,
    pub phase: Phase,
    /// How long the run has been in its phase.
    pub phase_ms: u32,
    /// The events since the session last took them.
    pub events: Vec<Event>,
    /// The score that a restart of the level returns to.
    pub score_before_level: u32,
    clock: FixedStep<STEP_MS>,
}

impl Run {
    pub(crate) fn new(setup: RunSetup) -> Self {
        let build = setup.generator().map(Generator::first_build).unwrap_or_default();
        let mut run = Self {
            id: None,
            progress: 0,
            rules_version: VERSION,
            level_index: setup.first_level_index,
            lives: setup.difficulty.lives(),
            score: 0,
            stats: RunStats::default(),
            has_skipped: false,
            final_score: None,
            field: setup.field(setup.first_level_index, &build),
            build,
            phase: Phase::Playing,
            phase_ms: 0,
            events: Vec::new(),
            score_before_level: 0,
            clock: FixedStep::default(),
            setup,
        };
        run.add_lives(run.field.perks.get(Modifier::Lives));
        run.begin_level(run.level_index);
        run
    }

    /// The endless run that goes on from this one, with an upgrade to choose. None unless this is a full run that was won.
    pub(crate) fn going_on(&self, built_in: &BuiltInLevels) -> Option<Run> {
        let generator = self.setup.generator().filter(|generator| generator.length() == Length::Full)?;
        (self.phase == Phase::Won).then(|| Run {
            id: Some(RunId::after_finale(generator.seed, self.score)),
            setup: built_in.generated(generator.seed, RunOptions { is_endless: true, ..generator.options }),
            phase: Phase::Cleared,
            ..self.clone()
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        self.setup.source.mode()
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Over)
    }

    /// Whether starting the run again would lose nothing.
    pub(crate) fn is_unplayed(&self) -> bool {
        !self.is_worth_going_back_to() && self.field.played_ms == 0 && self.field.is_at_rest()
    }

    pub(crate) fn is_worth_going_back_to(&self) -> bool {
        let has_moved_on = self.level_index != self.setup.first_level_index;
        let was_chosen = self.setup.challenge.is_some() || self.setup.rank() > 0;
        has_moved_on || was_chosen || self.score > 0 || self.field.lives_lost > 0
    }

    pub(crate) fn is_first_try(&self) -> bool {
        self.id.is_some_and(RunId::is_of_first_try)
    }

    pub(crate) fn standing(&self) -> Standing {
        let score_to_beat = self.setup.challenge.map(|challenge| challenge.score);
        Standing {
            score: self.score,
            level_number: self.level_number(),
            score_to_beat,
            is_daily: self.setup.is_daily(),
            mode: self.mode(),
            rank: self.setup.rank(),
        }
    }

    /// Whether the score can be a record or a challenge.
    pub(crate) fn score_counts(&self) -> bool {
        self.setup.source != Source::Editor && !self.has_skipped
    }

    /// How the run stands against its challenge, if it has one.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let challenge = self.setup.challenge?;
        Some(match self.final_score {
            Some(score) => challenge.judge(score, true),
            None if self.has_skipped => Verdict::Void,
            None => challenge.judge(self.score, self.is_at_finish()),
        })
    }

    /// The run's progress if it is the Daily's, whose stars go by those of its levels. Without a twist, each level is a star.
    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        let twist = self.setup.generator().filter(|generator| generator.is_daily())?.twist();
        let status = match self.stats[Measure::Bricks] {
            _ if self.has_ended() => RoundStatus::Over,
            0 => RoundStatus::Fresh,
            _ => RoundStatus::UnderWay,
        };
        let stars = match twist {
            Some(twist) => daily::stars(self.stats[Measure::Stars], twist.stars),
            None => daily::stars(self.stats[Measure::Levels], [1, 2, 3]),
        };
        Some(RoundReport {
            seed: self.setup.seed,
            is_first_try: self.is_first_try(),
            has_twist: twist.is_some(),
            status,
            progress: report_progress(self.progress as u32, self.stats[Measure::Bricks] + u32::from(stars)),
            score: self.score,
            stars,
        })
    }

    /// Whether the run has ended, or has just cleared the level at which its challenge stops.
    fn is_at_finish(&self) -> bool {
        let last_level_index = self.setup.challenge.and_then(|challenge| challenge.last_level_index);
        self.has_ended() || (self.phase == Phase::Cleared && last_level_index == Some(self.level_index))
    }

    /// The current level as the player counts it, from 1.
    pub(crate) fn level_number(&self) -> usize {
        self.level_index + 1
    }

    pub(crate) fn current_level(&self) -> &Level {
        &self.setup.levels[self.level_index]
    }

    pub(crate) fn is_on_last_level(&self) -> bool {
        self.level_number() == self.setup.levels.len()
    }

    /// The stars of the current level, which mean something once it is cleared.
    pub(crate) fn stars(&self) -> Stars {
        let is_in_time = self.level_seconds() <= self.setup.par_seconds(self.level_index);
        Stars { is_in_time, lost_no_life: self.field.lives_lost == 0 }
    }

    pub(crate) fn level_seconds(&self) -> u32 {
        self.field.played_ms / 1000
    }

    /// The upgrades on offer. Empty unless one is to be chosen now.
    pub(crate) fn offers(&self) -> Vec<&'static Upgrade> {
        if let (Some(generator), Phase::Cleared) = (self.setup.generator(), self.phase) {
            generator.offers(&self.build, self.level_index)
        } else {
            Vec::new()
        }
    }

    /// Adds an upgrade, and begins the next level with it.
    pub(crate) fn choose_upgrade(&mut self, upgrade: &'static Upgrade) {
        let mut new_perks = ActivePerks::default();
        new_perks.add(upgrade.perks);
        self.add_lives(new_perks.get(Modifier::Lives));
        self.build = self.build.with(upgrade);
        self.go_to_next_level();
    }

    /// `more` may be negative, but never takes the last life.
    fn add_lives(&mut self, more: i32) {
        self.lives = self.lives.saturating_add_signed(more).clamp(1, MOST_LIVES);
    }

    /// How far drawing is ahead of the last step.
    pub(crate) fn seconds_since_step(&self) -> f64 {
        if self.phase == Phase::Playing { self.clock.carried_seconds() } else { 0.0 }
    }

    fn set_phase(&mut self, phase: Phase, event: Event) {
        self.phase = phase;
        self.phase_ms = 0;
        self.events.push(event);
    }

    pub(crate) fn begin_level(&mut self, level_index: usize) {
        self.level_index = level_index;
        self.field = self.setup.field(level_index, &self.build);
        self.score_before_level = self.score;
        self.clock = FixedStep::default();
        self.set_phase(if self.field.is_cleared() { Phase::Scenery } else { Phase::Playing }, Event::LevelBegan);
    }

    pub(crate) fn end_level(&mut self) {
        let ending = if self.is_on_last_level() { Phase::Won } else { Phase::Cleared };
        self.set_phase(if self.lives == 0 { Phase::Over } else { ending }, Event::LevelEnded);
    }

    /// Leaving a level that is not cleared counts as a skip.
    pub(crate) fn go_to_next_level(&mut self) {
        if self.is_at_finish() && !self.has_skipped {
            self.final_score = Some(self.score);
        }
        self.has_skipped |= !self.field.is_cleared();
        if self.is_on_last_level() { self.end_level() } else { self.begin_level(self.level_index + 1) }
    }

    /// Lives that were lost in the level stay lost, and so still cost its star.
    pub(crate) fn restart_level(&mut self) {
        let lives_lost = self.field.lives_lost;
        self.score = self.score_before_level;
        self.begin_level(self.level_index);
        self.field.lives_lost = lives_lost;
    }

    pub(crate) fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.set_phase(Phase::Paused, Event::Paused);
        }
    }

    /// With the ball on the paddle and nothing falling there is nothing to lose, and no need to pause.
    pub(crate) fn pause_if_moving(&mut self) {
        if !self.field.is_at_rest() {
            self.pause();
        }
    }

    pub(crate) fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.set_phase(Phase::Playing, Event::Resumed);
        }
    }

    /// `watch` sees the field after every step.
    pub(crate) fn advance(&mut self, elapsed_ms: u32, steering: Steering, watch: &mut dyn FnMut(&Field)) {
        self.phase_ms = self.phase_ms.saturating_add(elapsed_ms);
        if self.phase != Phase::Playing {
            return;
        }
        for _ in 0..self.clock.steps(elapsed_ms) {
            if !self.field.is_at_rest() {
                self.progress += u64::from(STEP_MS);
            }
            self.field.step(steering);
            for event in std::mem::take(&mut self.field.events) {
                self.apply_field_event(event);
            }
            watch(&self.field);
            if self.field.is_cleared() || self.lives == 0 {
                self.count_ended_level();
                return self.end_level();
            }
        }
    }

    fn count_ended_level(&mut self) {
        self.stats.add(Measure::Seconds, self.level_seconds());
        if self.lives > 0 {
            let stars = self.stars().count();
            self.stats.add(Measure::Levels, 1);
            self.stats.add(Measure::Stars, stars);
            if stars == Stars::MOST {
                self.add_lives(self.field.perks.get(Modifier::LivesForStars));
            }
        }
    }

    fn apply_field_event(&mut self, event: field::Event) {
        self.stats.count(event, &self.field);
        let verdict_before = self.verdict();
        self.score = self.score.saturating_add(event.points());
        if self.verdict() != verdict_before {
            self.events.push(Event::ChallengeBeaten);
        }
        if let field::Event::Caught(Bonus::Life) = event {
            self.add_lives(1);
        } else if let field::Event::BallLost = event {
            self.lives -= 1;
            if self.lives > 0 {
                self.field.place_balls_on_paddle();
            }
        }
        self.events.push(Event::OnField(event));
    }
}
