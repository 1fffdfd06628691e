//! The player's runs: the current one, those that wait in the other modes, and the suspended ones.

mod following;

use super::suspended_runs::{SuspendedIndex, SuspendedRuns};
use crate::breakout::files::linked_run::LinkedRun;
use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::levels::level::Levels;
use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::generated::RunOptions;
use crate::breakout::rules::runs::records::Records;
use crate::breakout::rules::runs::run::{Event, Phase, Run, RunId};
use crate::breakout::rules::runs::setup::{BuiltInLevels, Mode, RunSetup, SetId, Source};
use crate::engine::random::{mix, next_seed};

/// A click meant for the ball must not dismiss the message that has just appeared.
pub(crate) const MESSAGE_GUARD_MS: u32 = 400;
/// A generated run's offers and result wait this long, for the slow motion at a level's end.
pub(crate) const CHOICE_GUARD_MS: u32 = 900;

pub(crate) struct Runs {
    current: Run,
    /// The run that each of the other modes was left with.
    in_other_modes: Vec<Run>,
    suspended: SuspendedRuns,
    records: Records,
    built_in: BuiltInLevels,
    steering: Steering,
}

impl Runs {
    pub(super) fn new(built_in: BuiltInLevels) -> Self {
        let mut current = Run::new(built_in.campaign.clone());
        current.events.clear();
        Self {
            current,
            in_other_modes: Vec::new(),
            suspended: SuspendedRuns::default(),
            records: Records::default(),
            built_in,
            steering: Steering::Keys(0),
        }
    }

    pub(super) fn current(&self) -> &Run {
        &self.current
    }

    #[cfg(test)]
    pub(super) fn current_mut(&mut self) -> &mut Run {
        &mut self.current
    }

    pub(crate) fn suspended(&self) -> &SuspendedRuns {
        &self.suspended
    }

    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) fn built_in(&self) -> &BuiltInLevels {
        &self.built_in
    }

    /// Every run but the current one.
    pub(super) fn others(&self) -> impl Iterator<Item = &Run> {
        self.in_other_modes.iter().chain(self.suspended.iter().map(|(_, run)| run))
    }

    pub(super) fn progress_by_id(&self) -> Vec<(RunId, u64)> {
        self.others().chain([&self.current]).filter_map(|run| Some((run.id?, run.progress))).collect()
    }

    pub(super) fn find(&self, id: RunId) -> Option<&Run> {
        self.others().chain([&self.current]).find(|run| run.id == Some(id))
    }

    /// Whether the player may begin a run at that level. Reaching a level by a skip or a link doesn't open it.
    pub(crate) fn is_level_open(&self, setup: &RunSetup, level_index: usize) -> bool {
        level_index < setup.levels.len()
            && (setup.source != Source::Campaign || level_index < self.records.furthest_open_level_number())
    }

    /// The setup of the run that follows `ended`.
    pub(super) fn next_setup(&self, ended: &Run) -> RunSetup {
        let setup = ended.setup.clone();
        if ended.mode().is_generated() {
            self.next_generated_setup(&setup, setup.rank())
        } else if setup.challenge.is_some() {
            setup
        } else if ended.phase == Phase::Won {
            RunSetup { first_level_index: 0, ..setup }
        } else {
            RunSetup { first_level_index: self.level_index_to_go_on_from(ended), ..setup }
        }
    }

    /// A rank that is not open, as a friend's link may have, gives way to the highest that is.
    fn next_generated_setup(&self, after: &RunSetup, rank: usize) -> RunSetup {
        // This visit's seed is mixed in, or friends who shared one run would share all later ones.
        let seed = next_seed(after.seed ^ mix(self.built_in.campaign.seed));
        self.built_in.generated(seed, self.options(after.source.mode(), rank))
    }

    fn options(&self, mode: Mode, rank: usize) -> RunOptions {
        let rank = rank.min(self.records.highest_open_rank());
        RunOptions { unlocked: self.records.unlocked(), rank, is_endless: mode == Mode::Endless }
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.current.events)
    }

    pub(super) fn merge_records(&mut self, records: Records) {
        self.records.merge(records);
    }
}

/// Actions within the current run.
impl Runs {
    pub(super) fn advance(&mut self, elapsed_ms: u32, watch: &mut dyn FnMut(&Field)) {
        self.current.advance(elapsed_ms, self.steering, watch);
        if !self.current.events.is_empty() {
            self.records.update(&self.current);
        }
    }

    pub(super) fn steer(&mut self, steering: Steering) {
        self.steering = steering;
    }

    pub(super) fn proceed(&mut self) {
        let is_generated = self.current.mode().is_generated();
        let guard_ms = if is_generated { CHOICE_GUARD_MS } else { MESSAGE_GUARD_MS };
        match self.current.phase {
            Phase::Playing => self.current.field.serve(),
            Phase::Paused => {}
            Phase::Cleared if is_generated => {}
            Phase::Won | Phase::Over if self.current.setup.is_daily() => {}
            Phase::Scenery | Phase::Cleared | Phase::Won | Phase::Over if self.current.phase_ms < guard_ms => {}
            Phase::Scenery | Phase::Cleared => self.current.go_to_next_level(),
            Phase::Over | Phase::Won => self.start(self.next_setup(&self.current)),
        }
    }

    pub(super) fn pause(&mut self) {
        self.current.pause();
    }

    pub(super) fn resume(&mut self) {
        self.current.resume();
    }

    pub(super) fn lose_focus(&mut self) {
        self.steering = Steering::Keys(0);
        self.current.pause_if_moving();
    }

    pub(super) fn choose_upgrade(&mut self, offer: usize) {
        if self.current.phase_ms >= CHOICE_GUARD_MS
            && let Some(upgrade) = self.current.offers().get(offer)
        {
            self.current.choose_upgrade(upgrade);
        }
    }

    pub(super) fn restart_level(&mut self) {
        if !self.allows_level_changes() {
            return;
        }
        if self.current.phase == Phase::Over {
            return self.start(self.next_setup(&self.current));
        }
        if self.current.score > self.current.score_before_level {
            self.suspend(self.current.clone());
            self.current.id = None;
        }
        self.current.restart_level();
    }

    pub(super) fn skip_level(&mut self) {
        if !self.allows_level_changes() || self.current.has_ended() {
            return;
        }
        if self.current.is_on_last_level() {
            self.start(RunSetup { first_level_index: 0, ..self.setup_without_challenge() });
        } else {
            self.current.go_to_next_level();
        }
    }

    /// A generated run has no choice of level or difficulty, no restart and no skip.
    fn allows_level_changes(&self) -> bool {
        !self.current.mode().is_generated()
    }
}

/// Actions that make another run the current one.
impl Runs {
    pub(super) fn choose_level(&mut self, first_level_index: usize) {
        if self.allows_level_changes() && self.is_level_open(&self.current.setup, first_level_index) {
            self.start(RunSetup { first_level_index, ..self.setup_without_challenge() });
        }
    }

    pub(super) fn choose_difficulty(&mut self, difficulty: Difficulty) {
        let setup = self.setup_without_challenge();
        if self.allows_level_changes() && difficulty != setup.difficulty {
            let mut indexes = 0..=self.level_index_to_go_on_from(&self.current);
            let first_level_index = indexes.rfind(|&index| self.is_level_open(&setup, index)).unwrap_or(0);
            self.start(RunSetup { first_level_index, difficulty, ..setup });
        }
    }

    /// Starts the current run again from where it began.
    pub(super) fn retry(&mut self) {
        self.start(RunSetup { predates_twists: false, ..self.current.setup.clone() });
    }

    pub(super) fn return_to(&mut self, index: SuspendedIndex) {
        if let Some(run) = self.suspended.take(index) {
            self.switch_to(run);
        }
    }

    pub(super) fn start_generated(&mut self) {
        if self.current.mode().is_generated() {
            self.start(self.next_setup(&self.current));
        }
    }

    pub(super) fn choose_rank(&mut self, rank: usize) {
        if self.current.mode().is_generated() {
            self.start(self.next_generated_setup(&self.current.setup, rank));
        }
    }

    /// `endless` is the run that follows the current one's finale. If it was begun earlier, it goes on from there.
    pub(super) fn go_on_with(&mut self, endless: Run) {
        self.switch_mode(Mode::Endless);
        if self.current.id != endless.id {
            let run = self.suspended.take_newest(|begun| begun.id == endless.id).unwrap_or(endless);
            self.switch_to(run);
        }
    }

    /// Goes on with the run that the mode was left with. The Daily's run is passed over, as only its own link opens it.
    pub(super) fn open_mode(&mut self, mode: Mode) {
        self.switch_mode(mode);
        if self.current.setup.is_daily() {
            let is_own = |run: &Run| run.mode() == Mode::Run && !run.setup.is_daily();
            self.continue_or_start(is_own, self.next_setup(&self.current));
        }
    }

    /// Goes on with the set's run, or starts one where the set's record leads.
    pub(super) fn play_set(&mut self, id: SetId, levels: Levels) {
        self.switch_mode(Mode::Campaign);
        let source = Source::Set(id);
        let first_level_index = self.records.of_set(id).next_level_index(&levels);
        let fresh = RunSetup { levels: levels.clone(), source, first_level_index, ..self.setup_without_challenge() };
        self.continue_or_start(|run| run.setup.source == source && !run.has_ended(), fresh);
        // The id leaves out titles and authors, which may have changed since the run began.
        self.current.setup.levels = levels;
    }

    /// Moves the current run on to the edited form of its set. New names keep the run, and new bricks need another.
    pub(super) fn follow_edited_set(&mut self, id: SetId, levels: Levels) {
        if self.current.setup.source == Source::Set(id) {
            self.current.setup.levels = levels;
        } else {
            self.play_set(id, levels);
        }
    }

    pub(super) fn playtest(&mut self, levels: Levels) {
        self.start(self.built_in.playtest(levels));
    }

    /// Leaves a level set or a challenge for the player's own campaign.
    pub(super) fn play_own_campaign(&mut self) {
        let fresh = RunSetup { difficulty: self.current.setup.difficulty, ..self.built_in.campaign.clone() };
        self.continue_or_start(|run| run.setup.is_own_campaign(), fresh);
    }

    /// Leaves a level set for the campaign's newest run, which may be a challenge.
    pub(super) fn leave_set(&mut self) {
        self.continue_or_start(|run| run.setup.source == Source::Campaign, self.built_in.campaign.clone());
    }

    /// `ended_first_try` is that of the link's day, whose result is shown in place of a new run.
    pub(super) fn open_linked(&mut self, linked: LinkedRun, ended_first_try: Option<Run>) {
        // Starting the Daily's run again would end the try that counts, so a friend's score joins that try instead.
        let is_daily_try = |run: &Run| {
            let ignoring_challenge = LinkedRun { challenge: run.setup.challenge, ..linked };
            run.setup.is_daily() && !run.has_ended() && ignoring_challenge.matches(&run.setup)
        };
        self.continue_or_start(|run| linked.matches(&run.setup) || is_daily_try(run), linked.setup(&self.built_in));
        // This tab's own end of the first try gives way too, as a backup may have brought an earlier one.
        let gives_way = |ended: &Run| linked.challenge.is_none() && [None, ended.id].contains(&self.current.id);
        if let Some(ended) = ended_first_try.filter(gives_way) {
            self.replace_current(ended);
        }
        if linked.challenge.is_some() && linked.challenge != self.current.setup.challenge {
            self.current.setup.challenge = linked.challenge;
            self.current.events.push(Event::LevelBegan);
        }
    }

    fn setup_without_challenge(&self) -> RunSetup {
        RunSetup { challenge: None, ..self.current.setup.clone() }
    }

    fn level_index_to_go_on_from(&self, run: &Run) -> usize {
        if self.is_level_open(&run.setup, run.level_index) { run.level_index } else { run.setup.first_level_index }
    }

    fn take_run_of(&mut self, mode: Mode) -> Option<Run> {
        let index = self.in_other_modes.iter().position(|run| run.mode() == mode)?;
        Some(self.in_other_modes.remove(index))
    }

    fn switch_mode(&mut self, mode: Mode) {
        if mode == self.current.mode() {
            return;
        }
        let run = self.take_run_of(mode).unwrap_or_else(|| Run::new(self.first_setup(mode)));
        let mut former = self.replace_current(run);
        former.pause_if_moving();
        self.in_other_modes.push(former);
    }

    fn first_setup(&self, mode: Mode) -> RunSetup {
        let campaign = self.built_in.campaign.clone();
        match mode {
            Mode::Campaign => campaign,
            Mode::Run => self.built_in.generated(campaign.seed, self.options(mode, 0)),
            Mode::Endless => self.built_in.generated(next_seed(campaign.seed), self.options(mode, 0)),
            Mode::Edit => self.built_in.playtest(campaign.levels),
        }
    }

    fn replace_current(&mut self, mut run: Run) -> Run {
        run.events = vec![Event::LevelBegan];
        std::mem::replace(&mut self.current, run)
    }

    fn start(&mut self, setup: RunSetup) {
        self.switch_to(Run::new(setup));
    }

    /// Goes on with the newest run that `is_wanted`, or starts one from `fresh` if there is none.
    fn continue_or_start(&mut self, is_wanted: impl Fn(&Run) -> bool, fresh: RunSetup) {
        self.switch_mode(fresh.source.mode());
        if !is_wanted(&self.current) {
            let run = self.suspended.take_newest(is_wanted).unwrap_or_else(|| Run::new(fresh));
            self.switch_to(run);
        }
    }

    /// The run that is replaced is suspended if it has a score, is a first try that has begun, or has a challenge that
    /// would otherwise be forgotten.
    pub(super) fn switch_to(&mut self, run: Run) {
        self.switch_mode(run.mode());
        let former = self.replace_current(run);
        let challenge = former.setup.challenge;
        let is_begun_first_try = former.is_first_try() && !former.is_unplayed();
        if former.score > 0 || is_begun_first_try || (challenge.is_some() && challenge != self.current.setup.challenge)
        {
            self.suspend(former);
        }
    }

    fn suspend(&mut self, mut run: Run) {
        if run.mode() != Mode::Edit && !run.has_ended() {
            run.pause_if_moving();
            self.suspended.add(run);
        }
    }
}
