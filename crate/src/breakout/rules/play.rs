//! What a player can do: from run to run, through the campaign or a set of their own, with records and challenges.

use std::rc::Rc;

use super::difficulty::Difficulty;
use super::field::Field;
use super::level::Level;
use super::records::{Record, Records};
use super::run::{Event, Phase, Run, Terms};
use super::step::Steering;

/// A click meant for the ball must not dismiss the message that has just appeared.
pub(crate) const MESSAGE_GUARD_MS: u32 = 400;

pub(crate) enum Action {
    Steer(Steering),
    /// Serves, or goes on from a message.
    Proceed,
    Pause,
    Resume,
    /// The player has looked away.
    Leave,
    /// Counted from 0. One that hasn't been reached is not opened.
    ChooseLevel(usize),
    ChooseDifficulty(Difficulty),
    RestartLevel,
    SkipLevel,
    PlaySet(Rc<[Level]>),
    PlayCampaign,
    Accept(Challenge),
}

/// What a link asks for.
pub(crate) struct Challenge {
    pub seed: Option<u64>,
    /// Of the campaign, counted from 0.
    pub level: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub score_to_beat: Option<u32>,
}

pub(crate) struct Play {
    pub run: Run,
    pub records: Records,
    pub score_to_beat: Option<u32>,
    pub campaign: Rc<[Level]>,
    steering: Steering,
}

impl Play {
    pub(crate) fn new(campaign: Rc<[Level]>, seed: u64) -> Self {
        let mut run =
            Run::new(Terms { levels: campaign.clone(), first_level: 0, difficulty: Difficulty::Normal, seed });
        run.events.clear();
        Self { run, records: Records::default(), score_to_beat: None, campaign, steering: Steering::Keys(0) }
    }

    pub(crate) fn is_campaign(&self) -> bool {
        Rc::ptr_eq(&self.run.terms.levels, &self.campaign)
    }

    /// Whether the run's score can be a record or a challenge.
    pub(crate) fn score_counts(&self) -> bool {
        self.is_campaign() && !self.run.has_skipped
    }

    /// The levels that may be chosen.
    pub(crate) fn open_levels(&self) -> &[Level] {
        let levels = &self.run.terms.levels;
        let reached = if self.is_campaign() { self.records.reached().max(self.run.level + 1) } else { usize::MAX };
        &levels[..reached.min(levels.len())]
    }

    pub(crate) fn act(&mut self, action: Action) {
        let Run { level, lives, .. } = self.run;
        match action {
            Action::Steer(steering) => self.steering = steering,
            Action::Proceed => self.proceed(),
            Action::Pause => self.run.pause(),
            Action::Resume => self.run.resume(),
            Action::Leave => {
                self.steering = Steering::Keys(0);
                // With the ball in hand and nothing falling there is nothing to lose.
                if !self.run.field.is_at_rest() {
                    self.run.pause();
                }
            }
            Action::ChooseLevel(level) if level >= self.open_levels().len() => {}
            Action::ChooseLevel(level) => {
                self.score_to_beat = None;
                self.start_from(level);
            }
            Action::ChooseDifficulty(difficulty) if difficulty == self.run.terms.difficulty => {}
            Action::ChooseDifficulty(difficulty) => {
                self.score_to_beat = None;
                self.run = Run::new(Terms { first_level: level, difficulty, ..self.run.terms.clone() });
            }
            Action::RestartLevel if lives == 0 => self.start_from(level),
            Action::RestartLevel => self.run.restart_level(),
            Action::SkipLevel if self.run.is_on_last_level() => self.start_from(0),
            Action::SkipLevel if lives == 0 => self.start_from(level + 1),
            Action::SkipLevel => self.run.go_to_next_level(),
            Action::PlaySet(levels) => {
                self.score_to_beat = None;
                self.run = Run::new(Terms { levels, first_level: 0, ..self.run.terms });
            }
            Action::PlayCampaign => self.act(Action::PlaySet(self.campaign.clone())),
            Action::Accept(challenge) => self.accept(challenge),
        }
        self.record();
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, watch: &mut dyn FnMut(&Field)) {
        self.run.advance(elapsed_ms, self.steering, watch);
        self.record();
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.run.events)
    }

    fn start_from(&mut self, first_level: usize) {
        self.run = Run::new(Terms { first_level, ..self.run.terms.clone() });
    }

    fn accept(&mut self, Challenge { seed, level, difficulty, score_to_beat }: Challenge) {
        self.score_to_beat = score_to_beat;
        if seed.is_some() || level.is_some() || difficulty.is_some() {
            self.run = Run::new(Terms {
                levels: self.campaign.clone(),
                first_level: level.unwrap_or(0),
                difficulty: difficulty.unwrap_or(Difficulty::Normal),
                seed: seed.unwrap_or(self.run.terms.seed),
            });
        }
    }

    fn proceed(&mut self) {
        match self.run.phase {
            Phase::Playing => self.run.field.serve(),
            Phase::Paused => {}
            Phase::Scenery | Phase::Cleared | Phase::Won | Phase::Over if self.run.phase_ms < MESSAGE_GUARD_MS => {}
            Phase::Scenery | Phase::Cleared => self.run.go_to_next_level(),
            // A challenge is tried again from where it began; otherwise play goes on from the level that was lost.
            Phase::Over if self.score_to_beat.is_none() => self.start_from(self.run.level),
            Phase::Over => self.start_from(self.run.terms.first_level),
            Phase::Won => self.start_from(0),
        }
    }

    fn record(&mut self) {
        let run = &self.run;
        if self.is_campaign() && matches!(run.events.last(), Some(Event::LevelEnded)) {
            self.records.raise(Record {
                difficulty: run.terms.difficulty.id().into(),
                reached: run.level + if run.phase == Phase::Cleared { 2 } else { 1 },
                best: if self.score_counts() { run.score } else { 0 },
            });
        }
    }
}
