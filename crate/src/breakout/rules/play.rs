//! What a player can do: from run to run, through the campaign or a set of their own, with records and challenges.

use super::challenge::Rival;
use super::difficulty::Difficulty;
use super::field::Field;
use super::level::Levels;
use super::records::{Record, Records};
use super::run::{Event, Phase, Run, Source, Terms};
use super::shelf::Shelf;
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
    /// The same run, from where it began.
    Retry,
    /// The run at this place on the shelf.
    GoBack(usize),
    PlaySet(Levels),
    /// The player's own, in place of a set or a challenge.
    PlayCampaign,
    Accept(Invitation),
}

/// The run of the campaign that a link asks for.
#[derive(Clone, Copy)]
pub(crate) struct Invitation {
    /// Any will do, if there is none.
    pub seed: Option<u64>,
    /// Counted from 0.
    pub first_level: usize,
    pub difficulty: Difficulty,
    pub rival: Option<Rival>,
}

impl Invitation {
    pub(crate) fn terms(self, campaign: &Terms) -> Terms {
        let Self { seed, first_level, difficulty, rival } = self;
        Terms { first_level, difficulty, seed: seed.unwrap_or(campaign.seed), rival, ..campaign.clone() }
    }

    pub(crate) fn is_for(&self, Run { terms, .. }: &Run) -> bool {
        terms.source == Source::Campaign
            && self.seed.is_none_or(|seed| seed == terms.seed)
            && (self.first_level, self.difficulty, self.rival) == (terms.first_level, terms.difficulty, terms.rival)
    }
}

pub(crate) struct Play {
    pub run: Run,
    pub shelf: Shelf,
    pub records: Records,
    /// The campaign from its start, with this visit's seed.
    pub campaign: Terms,
    steering: Steering,
}

impl Play {
    pub(crate) fn new(levels: Levels, seed: u64) -> Self {
        let campaign = Terms {
            levels,
            source: Source::Campaign,
            first_level: 0,
            difficulty: Difficulty::Normal,
            seed,
            rival: None,
        };
        let mut run = Run::new(campaign.clone());
        run.events.clear();
        Self { run, shelf: Shelf::default(), records: Records::default(), campaign, steering: Steering::Keys(0) }
    }

    /// Whether a run may begin there. Skipping and links lead to levels without opening them.
    pub(crate) fn is_open(&self, level: usize) -> bool {
        let Terms { levels, source, .. } = &self.run.terms;
        level < levels.len() && (*source == Source::Opened || level < self.records.reached())
    }

    pub(crate) fn act(&mut self, action: Action) {
        let terms = self.run.terms.clone();
        match action {
            Action::Steer(steering) => self.steering = steering,
            Action::Proceed => self.proceed(),
            Action::Pause => self.run.pause(),
            Action::Resume => self.run.resume(),
            Action::Leave => {
                self.steering = Steering::Keys(0);
                self.run.leave();
            }
            Action::ChooseLevel(level) if !self.is_open(level) => {}
            Action::ChooseLevel(first_level) => self.start(Terms { first_level, rival: None, ..terms }),
            Action::ChooseDifficulty(difficulty) if difficulty == terms.difficulty => {}
            Action::ChooseDifficulty(difficulty) => {
                let first_level = (0..=self.level_to_go_on_from()).rfind(|&level| self.is_open(level)).unwrap_or(0);
                self.start(Terms { first_level, difficulty, rival: None, ..terms })
            }
            Action::RestartLevel if self.run.phase == Phase::Over => self.start(self.next_terms()),
            Action::RestartLevel => {
                if self.run.score > self.run.score_before_level {
                    self.set_aside(self.run.clone());
                }
                self.run.restart_level();
            }
            Action::SkipLevel if self.run.has_ended() => {}
            Action::SkipLevel if self.run.is_on_last_level() => {
                self.start(Terms { first_level: 0, rival: None, ..terms })
            }
            Action::SkipLevel => self.run.go_to_next_level(),
            Action::Retry => self.start(terms),
            Action::GoBack(place) => self.shelf.take(place).into_iter().for_each(|run| self.switch_to(run)),
            Action::PlaySet(levels) => {
                self.start(Terms { levels, source: Source::Opened, first_level: 0, rival: None, ..terms })
            }
            Action::PlayCampaign if terms.is_own_campaign() => {}
            Action::PlayCampaign => {
                let anew = Terms { difficulty: terms.difficulty, ..self.campaign.clone() };
                self.go_back_or_start(&|run| run.terms.is_own_campaign(), anew);
            }
            Action::Accept(invitation) if invitation.is_for(&self.run) => {}
            Action::Accept(invitation) => {
                self.go_back_or_start(&|run| invitation.is_for(run), invitation.terms(&self.campaign));
            }
        }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, watch: &mut dyn FnMut(&Field)) {
        self.run.advance(elapsed_ms, self.steering, watch);
        self.record();
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.run.events)
    }

    /// Takes up the runs of an earlier visit, newest first.
    pub(crate) fn resume(&mut self, runs: Vec<Run>) {
        let mut runs = runs.into_iter();
        let Some(newest) = runs.next() else { return };
        let is_unplayed = |run: &Run| run.score == 0 && run.level == run.terms.first_level && run.terms.rival.is_none();
        runs.rev().filter(|run| !is_unplayed(run)).for_each(|run| self.shelf.put(run));
        // Or a player who never left a run unfinished would have one seed for ever.
        self.run =
            if is_unplayed(&newest) { Run::new(Terms { seed: self.campaign.seed, ..newest.terms }) } else { newest };
        self.run.events.clear();
    }

    /// Of the run that follows one that has ended.
    pub(crate) fn next_terms(&self) -> Terms {
        let terms = self.run.terms.clone();
        match terms.rival {
            Some(_) => terms,
            None if self.run.phase == Phase::Won => Terms { first_level: 0, ..terms },
            None => Terms { first_level: self.level_to_go_on_from(), ..terms },
        }
    }

    fn level_to_go_on_from(&self) -> usize {
        if self.is_open(self.run.level) { self.run.level } else { self.run.terms.first_level }
    }

    fn start(&mut self, terms: Terms) {
        self.switch_to(Run::new(terms));
    }

    fn go_back_or_start(&mut self, is_wanted: &dyn Fn(&Run) -> bool, anew: Terms) {
        let run = self.shelf.take_newest(is_wanted).unwrap_or_else(|| Run::new(anew));
        self.switch_to(run);
    }

    /// The one place where a run gives way to another. It is kept if it has a score, or a rival that would be forgotten.
    fn switch_to(&mut self, run: Run) {
        let former = std::mem::replace(&mut self.run, run);
        self.run.events = vec![Event::LevelBegan];
        if former.score > 0 || former.terms.rival.is_some_and(|rival| Some(rival) != self.run.terms.rival) {
            self.set_aside(former);
        }
    }

    fn set_aside(&mut self, mut run: Run) {
        if !run.has_ended() {
            run.leave();
            self.shelf.put(run);
        }
    }

    fn proceed(&mut self) {
        match self.run.phase {
            Phase::Playing => self.run.field.serve(),
            Phase::Paused => {}
            Phase::Scenery | Phase::Cleared | Phase::Won | Phase::Over if self.run.phase_ms < MESSAGE_GUARD_MS => {}
            Phase::Scenery | Phase::Cleared => self.run.go_to_next_level(),
            Phase::Over | Phase::Won => self.start(self.next_terms()),
        }
    }

    /// A score counts as it is made, and clearing an open level opens the next.
    fn record(&mut self) {
        let run = &self.run;
        if run.terms.source == Source::Campaign && !run.events.is_empty() {
            let opens_next = run.phase == Phase::Cleared && self.is_open(run.level);
            self.records.raise(Record {
                difficulty: run.terms.difficulty.id().into(),
                reached: if opens_next { run.level + 2 } else { 1 },
                best: if run.score_counts() { run.score } else { 0 },
            });
        }
    }
}
