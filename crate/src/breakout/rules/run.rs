//! One go at a set of levels, with its lives and its score.

use super::challenge::Verdict;
use super::court::STEP_MS;
use super::drawn;
use super::field::{self, Field};
use super::kinds::Power;
use super::level::Level;
use super::perks::{Kit, Stat};
use super::step::Steering;
use super::tally::{Measure, Stars, Tally};
use super::terms::{Mode, Source, Terms};
use super::upgrades::Upgrade;
use crate::engine::clock::FixedStep;
use crate::engine::daily::{MOST_STARS, RoundReport, RoundStatus};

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
    /// Or a run that was set aside is back.
    LevelBegan,
    PassedRival,
    Paused,
    Resumed,
    /// The phase says how.
    LevelEnded,
}

impl Event {
    /// Whether no ball is in flight after it.
    pub(crate) fn is_break_in_play(&self) -> bool {
        matches!(self, Event::LevelBegan | Event::Paused | Event::LevelEnded | Event::OnField(field::Event::BallLost))
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub terms: Terms,
    pub level: usize,
    pub lives: u32,
    pub score: u32,
    /// In the order in which they were chosen.
    pub upgrades: Vec<&'static Upgrade>,
    pub tally: Tally,
    pub has_skipped: bool,
    /// The score where the rival stopped, once the player has gone on past there.
    pub final_score: Option<u32>,
    pub field: Field,
    pub phase: Phase,
    /// How long it has been in this phase.
    pub phase_ms: u32,
    /// What has happened since they were last taken.
    pub events: Vec<Event>,
    /// What a restart of the level returns to.
    pub score_before_level: u32,
    clock: FixedStep<STEP_MS>,
}

impl Run {
    pub(crate) fn new(terms: Terms) -> Self {
        let mut run = Self {
            level: terms.first_level,
            lives: terms.difficulty.lives(),
            score: 0,
            upgrades: Vec::new(),
            tally: Tally::default(),
            has_skipped: false,
            final_score: None,
            field: terms.field(terms.first_level, &[]),
            phase: Phase::Playing,
            phase_ms: 0,
            events: Vec::new(),
            score_before_level: 0,
            clock: FixedStep::default(),
            terms,
        };
        run.begin_level(run.level);
        run
    }

    pub(crate) fn mode(&self) -> Mode {
        self.terms.source.mode()
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Over)
    }

    /// Whether the score can be a record or a challenge.
    pub(crate) fn score_counts(&self) -> bool {
        self.terms.source != Source::Draft && !self.has_skipped
    }

    /// None outside a challenge.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let rival = self.terms.rival?;
        Some(match self.final_score {
            Some(score) => rival.judge(score, true),
            None if self.has_skipped => Verdict::Void,
            None => rival.judge(self.score, self.is_at_finish()),
        })
    }

    /// A star for each level that is cleared.
    pub(crate) fn daily_report(&self) -> Option<RoundReport> {
        let progress = self.tally[Measure::Bricks];
        let status = match progress {
            _ if self.has_ended() => RoundStatus::Over,
            0 => RoundStatus::Fresh,
            _ => RoundStatus::UnderWay,
        };
        let stars = self.tally[Measure::Levels].min(MOST_STARS.into()) as u8;
        self.terms.is_daily().then_some(RoundReport {
            seed: self.terms.seed,
            status,
            progress,
            score: self.score,
            stars,
        })
    }

    fn is_at_finish(&self) -> bool {
        let last_level = self.terms.rival.and_then(|rival| rival.last_level);
        self.has_ended() || (self.phase == Phase::Cleared && last_level == Some(self.level))
    }

    pub(crate) fn current_level(&self) -> &Level {
        &self.terms.levels[self.level]
    }

    pub(crate) fn is_on_last_level(&self) -> bool {
        self.level + 1 == self.terms.levels.len()
    }

    /// Of a level that has been cleared.
    pub(crate) fn stars(&self) -> Stars {
        let is_in_time = self.level_seconds() <= self.terms.par_seconds(self.level);
        Stars { is_in_time, lost_no_life: self.field.lives_lost == 0 }
    }

    pub(crate) fn level_seconds(&self) -> u32 {
        self.field.played_ms / 1000
    }

    /// Empty unless an upgrade is to be chosen now.
    pub(crate) fn offers(&self) -> Vec<&'static Upgrade> {
        if let (Source::Drawn(unlocked), Phase::Cleared) = (self.terms.source, self.phase) {
            drawn::offers(self.terms.seed, unlocked, self.level)
        } else {
            Vec::new()
        }
    }

    /// Takes it into the next level.
    pub(crate) fn choose(&mut self, upgrade: &'static Upgrade) {
        let mut its_own = Kit::default();
        its_own.add(upgrade.perks);
        self.add_lives(its_own.get(Stat::Lives));
        self.upgrades.push(upgrade);
        self.go_to_next_level();
    }

    /// It never takes the last.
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

    pub(crate) fn begin_level(&mut self, level: usize) {
        self.level = level;
        self.field = self.terms.field(level, &self.upgrades);
        self.score_before_level = self.score;
        self.clock = FixedStep::default();
        self.set_phase(if self.field.is_cleared() { Phase::Scenery } else { Phase::Playing }, Event::LevelBegan);
    }

    pub(crate) fn end_level(&mut self) {
        let ending = if self.is_on_last_level() { Phase::Won } else { Phase::Cleared };
        self.set_phase(if self.lives == 0 { Phase::Over } else { ending }, Event::LevelEnded);
    }

    pub(crate) fn go_to_next_level(&mut self) {
        if self.is_at_finish() && !self.has_skipped {
            self.final_score = Some(self.score);
        }
        self.has_skipped |= !self.field.is_cleared();
        if self.is_on_last_level() { self.end_level() } else { self.begin_level(self.level + 1) }
    }

    pub(crate) fn restart_level(&mut self) {
        self.score = self.score_before_level;
        self.begin_level(self.level);
    }

    pub(crate) fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.set_phase(Phase::Paused, Event::Paused);
        }
    }

    /// With the ball in hand and nothing falling there is nothing to lose, and no need to pause.
    pub(crate) fn leave(&mut self) {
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
            self.field.step(steering);
            std::mem::take(&mut self.field.events).into_iter().for_each(|event| self.count(event));
            watch(&self.field);
            if self.field.is_cleared() || self.lives == 0 {
                self.count_level();
                return self.end_level();
            }
        }
    }

    fn count_level(&mut self) {
        self.tally.add(Measure::Seconds, self.level_seconds());
        if self.lives > 0 {
            let stars = self.stars().count();
            self.tally.add(Measure::Levels, 1);
            self.tally.add(Measure::Stars, stars);
            self.add_lives(if stars == Stars::MOST { self.field.kit.get(Stat::LivesForStars) } else { 0 });
        }
    }

    fn count(&mut self, event: field::Event) {
        self.tally.count(event, &self.field);
        let verdict_before = self.verdict();
        self.score = self.score.saturating_add(event.points());
        if self.verdict() != verdict_before {
            self.events.push(Event::PassedRival);
        }
        if let field::Event::Caught(Power::Life) = event {
            self.add_lives(1);
        } else if let field::Event::BallLost = event {
            self.lives -= 1;
            if self.lives > 0 {
                self.field.take_up_balls();
            }
        }
        self.events.push(Event::OnField(event));
    }
}
