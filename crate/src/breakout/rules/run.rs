//! One go at a set of levels, with its lives and its score.

use std::rc::Rc;

use super::bricks::Bricks;
use super::challenge::{Rival, Verdict};
use super::court::{STEP_MS, WIDE};
use super::difficulty::Difficulty;
use super::effects::Repeat;
use super::field::{self, Field};
use super::kinds::Power;
use super::level::{Level, Levels};
use super::step::Steering;
use crate::engine::clock::FixedStep;
use crate::engine::random::Random;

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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Campaign,
    Opened,
}

/// All that a friend needs to play the same run.
#[derive(Clone)]
pub(crate) struct Terms {
    pub levels: Levels,
    pub source: Source,
    pub first_level: usize,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub rival: Option<Rival>,
}

impl Terms {
    pub(crate) fn is_own_campaign(&self) -> bool {
        self.source == Source::Campaign && self.rival.is_none()
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let choices = |terms: &Self| (terms.first_level, terms.difficulty, terms.seed, terms.rival);
        Rc::ptr_eq(&self.levels, &other.levels) && choices(self) == choices(other)
    }

    fn field(&self, level: usize) -> Field {
        let random = Random::new(self.seed, "breakout", level as u64);
        // People make their sets for LBreakoutHD, and links pin the campaign's own rule.
        let repeat = if self.source == Source::Opened { Repeat::Adds } else { Repeat::Renews };
        Field { repeat, ..Field::new(&self.levels[level], &WIDE, self.difficulty.handling(), random) }
    }
}

#[derive(Clone)]
pub(crate) struct Run {
    pub terms: Terms,
    pub level: usize,
    pub lives: u32,
    pub score: u32,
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
            has_skipped: false,
            final_score: None,
            field: terms.field(terms.first_level),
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

    /// A run at a later level, of which only these bricks are left.
    pub(crate) fn partway(terms: Terms, level: usize, bricks: Bricks) -> Self {
        let mut run = Self::new(terms);
        run.begin_level(level);
        run.field.bricks = bricks;
        if run.field.is_cleared() {
            run.end_level();
        }
        run
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Over)
    }

    /// Whether the score can be a record or a challenge.
    pub(crate) fn score_counts(&self) -> bool {
        self.terms.source == Source::Campaign && !self.has_skipped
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

    /// How far drawing is ahead of the last step.
    pub(crate) fn seconds_since_step(&self) -> f64 {
        if self.phase == Phase::Playing { self.clock.carried_seconds() } else { 0.0 }
    }

    fn set_phase(&mut self, phase: Phase, event: Event) {
        self.phase = phase;
        self.phase_ms = 0;
        self.events.push(event);
    }

    fn begin_level(&mut self, level: usize) {
        self.level = level;
        self.field = self.terms.field(level);
        self.score_before_level = self.score;
        self.clock = FixedStep::default();
        self.set_phase(if self.field.is_cleared() { Phase::Scenery } else { Phase::Playing }, Event::LevelBegan);
    }

    fn end_level(&mut self) {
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
            std::mem::take(&mut self.field.events).into_iter().for_each(|event| self.tally(event));
            watch(&self.field);
            if self.field.is_cleared() || self.lives == 0 {
                return self.end_level();
            }
        }
    }

    fn tally(&mut self, event: field::Event) {
        let verdict_before = self.verdict();
        self.score = self.score.saturating_add(event.points());
        if self.verdict() != verdict_before {
            self.events.push(Event::PassedRival);
        }
        if let field::Event::Caught(Power::Life) = event {
            self.lives = (self.lives + 1).min(MOST_LIVES);
        } else if let field::Event::BallLost = event {
            self.lives -= 1;
            if self.lives > 0 {
                self.field.add_held_ball();
            }
        }
        self.events.push(Event::OnField(event));
    }
}
