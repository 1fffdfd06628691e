//! What a player can do: from mode to mode and from run to run, with records and challenges.

use super::difficulty::Difficulty;
use super::field::Field;
use super::invitation::Invitation;
use super::level::Levels;
use super::records::Records;
use super::run::{Event, Phase, Run};
use super::shelf::Shelf;
use super::step::Steering;
use super::terms::{Mode, Source, Stock, Terms};
use crate::engine::random::{mix, next_seed};

/// A click meant for the ball must not dismiss the message that has just appeared.
pub(crate) const MESSAGE_GUARD_MS: u32 = 400;
/// A drawn run's offers and its tally wait for the level's last beat.
pub(crate) const CHOICE_GUARD_MS: u32 = 900;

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
    /// The offer at this place.
    Choose(usize),
    NewRun,
    /// Goes on where it was left.
    Visit(Mode),
    /// Goes on with the set's run, if it has one.
    PlaySet {
        id: u64,
        levels: Levels,
    },
    Try(Levels),
    /// The player's own, in place of a set or a challenge.
    PlayCampaign,
    /// For the campaign, with any challenge that it has.
    LeaveSet,
    Accept(Invitation),
}

pub(crate) struct Play {
    pub run: Run,
    /// Where each of the other modes was left.
    pub parked: Vec<Run>,
    pub shelf: Shelf,
    pub records: Records,
    pub stock: Stock,
    steering: Steering,
}

impl Play {
    pub(crate) fn new(stock: Stock) -> Self {
        let mut run = Run::new(stock.campaign.clone());
        run.events.clear();
        let (shelf, records) = Default::default();
        Self { run, parked: Vec::new(), shelf, records, stock, steering: Steering::Keys(0) }
    }

    /// Whether a run may begin there. Skipping and links lead to levels without opening them.
    pub(crate) fn is_open(&self, terms: &Terms, level: usize) -> bool {
        level < terms.levels.len() && (terms.source != Source::Campaign || level < self.records.reached())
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
            Action::ChooseLevel(_) | Action::ChooseDifficulty(_) | Action::RestartLevel | Action::SkipLevel
                if self.run.mode() == Mode::Run => {}
            Action::ChooseLevel(level) if !self.is_open(&terms, level) => {}
            Action::ChooseLevel(first_level) => self.start(Terms { first_level, rival: None, ..terms }),
            Action::ChooseDifficulty(difficulty) if difficulty == terms.difficulty => {}
            Action::ChooseDifficulty(difficulty) => {
                let first_level =
                    (0..=self.level_to_go_on_from(&self.run)).rfind(|&level| self.is_open(&terms, level)).unwrap_or(0);
                self.start(Terms { first_level, difficulty, rival: None, ..terms })
            }
            Action::RestartLevel if self.run.phase == Phase::Over => self.start(self.next_terms(&self.run)),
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
            Action::Choose(_) if self.run.phase_ms < CHOICE_GUARD_MS => {}
            Action::Choose(place) => self.run.offers().get(place).into_iter().for_each(|offer| self.run.choose(offer)),
            Action::NewRun if self.run.mode() != Mode::Run => {}
            Action::NewRun => self.start(self.next_terms(&self.run)),
            Action::Visit(mode) => {
                self.visit(mode);
                // The Daily's run has its own link.
                if self.run.terms.is_daily() {
                    let is_own = |run: &Run| run.mode() == Mode::Run && !run.terms.is_daily();
                    self.go_back_or_start(&is_own, self.next_terms(&self.run));
                }
            }
            Action::PlaySet { id, levels } => {
                self.visit(Mode::Campaign);
                let (source, first_level) = (Source::Set(id), self.records.furthest_cleared(id) % levels.len());
                let anew = Terms { levels, source, first_level, rival: None, ..self.run.terms.clone() };
                self.go_back_or_start(&|run| run.terms.source == source && !run.has_ended(), anew);
            }
            Action::Try(levels) => self.start(self.stock.trial(levels)),
            Action::PlayCampaign => {
                let anew = Terms { difficulty: terms.difficulty, ..self.stock.campaign.clone() };
                self.go_back_or_start(&|run| run.terms.is_own_campaign(), anew);
            }
            Action::LeaveSet => {
                self.go_back_or_start(&|run| run.terms.source == Source::Campaign, self.stock.campaign.clone());
            }
            Action::Accept(invitation) => {
                // To start the Daily's run anew would end the try that counts, so a friend's score joins that try.
                let is_try_under_way = |run: &Run| {
                    let with_its_rival = Invitation { rival: run.terms.rival, ..invitation };
                    run.terms.is_daily() && !run.has_ended() && with_its_rival.is_for(&run.terms)
                };
                let is_wanted = |run: &Run| invitation.is_for(&run.terms) || is_try_under_way(run);
                self.go_back_or_start(&is_wanted, invitation.terms(&self.stock));
                if invitation.rival.is_some() && invitation.rival != self.run.terms.rival {
                    self.run.terms.rival = invitation.rival;
                    self.run.events.push(Event::LevelBegan);
                }
            }
        }
    }

    pub(crate) fn advance(&mut self, elapsed_ms: u32, watch: &mut dyn FnMut(&Field)) {
        self.run.advance(elapsed_ms, self.steering, watch);
        if !self.run.events.is_empty() {
            self.records.note(&self.run);
        }
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.run.events)
    }

    /// Takes up the runs of an earlier visit, newest first.
    pub(crate) fn resume(&mut self, runs: Vec<Run>) {
        let is_unplayed = |run: &Run| run.score == 0 && run.level == run.terms.first_level && run.terms.rival.is_none();
        for run in runs.into_iter().rev() {
            // A set waits on the shelf, as a visit begins with the campaign unless its address names the set.
            let displaced = if let Source::Set(_) = run.terms.source {
                Some(run)
            } else {
                let older = self.unpark(run.mode());
                self.parked.push(run);
                older
            };
            displaced.filter(|run| !is_unplayed(run)).into_iter().for_each(|run| self.set_aside(run));
        }
        // Or a player who never left a run unfinished would have one seed for ever.
        self.parked.retain(|run| run.mode() == Mode::Campaign || !is_unplayed(run));
        if let Some(newest) = self.unpark(Mode::Campaign) {
            let seed = self.stock.campaign.seed;
            self.run = if is_unplayed(&newest) { Run::new(Terms { seed, ..newest.terms }) } else { newest };
            self.run.events.clear();
        }
    }

    /// Of the run that follows one that has ended.
    pub(crate) fn next_terms(&self, ended: &Run) -> Terms {
        let terms = ended.terms.clone();
        if ended.mode() == Mode::Run {
            self.stock.drawn(next_seed(terms.seed ^ mix(self.stock.campaign.seed)), self.records.unlocked())
        } else if terms.rival.is_some() {
            terms
        } else if ended.phase == Phase::Won {
            Terms { first_level: 0, ..terms }
        } else {
            Terms { first_level: self.level_to_go_on_from(ended), ..terms }
        }
    }

    fn unpark(&mut self, mode: Mode) -> Option<Run> {
        Some(self.parked.remove(self.parked.iter().position(|run| run.mode() == mode)?))
    }

    fn visit(&mut self, mode: Mode) {
        if mode == self.run.mode() {
            return;
        }
        let campaign = self.stock.campaign.clone();
        let first = match mode {
            Mode::Campaign => campaign,
            Mode::Run => self.stock.drawn(campaign.seed, self.records.unlocked()),
            Mode::Edit => self.stock.trial(campaign.levels),
        };
        let run = self.unpark(mode).unwrap_or_else(|| Run::new(first));
        let mut former = self.bring_on(run);
        former.leave();
        self.parked.push(former);
    }

    /// Returns the run that was on.
    fn bring_on(&mut self, mut run: Run) -> Run {
        run.events = vec![Event::LevelBegan];
        std::mem::replace(&mut self.run, run)
    }

    fn level_to_go_on_from(&self, run: &Run) -> usize {
        if self.is_open(&run.terms, run.level) { run.level } else { run.terms.first_level }
    }

    fn start(&mut self, terms: Terms) {
        self.switch_to(Run::new(terms));
    }

    fn go_back_or_start(&mut self, is_wanted: &dyn Fn(&Run) -> bool, anew: Terms) {
        self.visit(anew.source.mode());
        if !is_wanted(&self.run) {
            let run = self.shelf.take_newest(is_wanted).unwrap_or_else(|| Run::new(anew));
            self.switch_to(run);
        }
    }

    /// The one place where a run gives way to another. It is kept if it has a score, or a rival that would be forgotten.
    fn switch_to(&mut self, run: Run) {
        self.visit(run.mode());
        let former = self.bring_on(run);
        if former.score > 0 || former.terms.rival.is_some_and(|rival| Some(rival) != self.run.terms.rival) {
            self.set_aside(former);
        }
    }

    fn set_aside(&mut self, mut run: Run) {
        if !run.has_ended() && run.mode() != Mode::Edit {
            run.leave();
            self.shelf.put(run);
        }
    }

    fn proceed(&mut self) {
        let is_drawn = self.run.mode() == Mode::Run;
        let guard_ms = if is_drawn { CHOICE_GUARD_MS } else { MESSAGE_GUARD_MS };
        match self.run.phase {
            Phase::Playing => self.run.field.serve(),
            Phase::Paused => {}
            Phase::Cleared if is_drawn => {}
            Phase::Won | Phase::Over if self.run.terms.is_daily() => {}
            Phase::Scenery | Phase::Cleared | Phase::Won | Phase::Over if self.run.phase_ms < guard_ms => {}
            Phase::Scenery | Phase::Cleared => self.run.go_to_next_level(),
            Phase::Over | Phase::Won => self.start(self.next_terms(&self.run)),
        }
    }
}
