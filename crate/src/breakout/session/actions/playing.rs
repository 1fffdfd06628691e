//! Playing, and the actions of the menu.

use crate::breakout::rules::difficulty::Difficulty;
use crate::breakout::rules::physics::field::Field;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::run::{self, Phase, Run};
use crate::breakout::rules::runs::setup::{Mode, Source};
use crate::breakout::session::address::Address;
use crate::breakout::session::autosave::ResultIndex;
use crate::breakout::session::page_phase::PagePhase;
use crate::breakout::session::runs::{MESSAGE_GUARD_MS, Runs};
use crate::breakout::session::suspended_runs::SuspendedIndex;
use crate::breakout::session::{Event, Session};
use crate::engine::daily::STORE_EVERY_MS;

impl Session {
    /// `watch` sees the field after every step.
    pub(crate) fn advance(&mut self, elapsed_ms: u32, watch: &mut dyn FnMut(&Field)) {
        let stores_due = |session: &Self| session.run().progress / u64::from(STORE_EVERY_MS);
        let stores_before = stores_due(self);
        self.runs.advance(elapsed_ms, watch);
        self.handle_run_events();
        if stores_due(self) > stores_before {
            self.autosave.store(&self.runs);
        }
    }

    pub(crate) fn steer(&mut self, steering: Steering) {
        self.runs.steer(steering);
    }

    /// Serves, or goes on from a message. After a playtest's end it returns to the editor.
    pub(crate) fn proceed(&mut self) {
        let run = self.run();
        if run.mode() == Mode::Edit && run.phase != Phase::Playing && run.phase_ms >= MESSAGE_GUARD_MS {
            self.open_editor();
        } else {
            self.change_runs(Runs::proceed);
        }
    }

    /// Pauses, which opens the menu. A playtest returns to the editor instead.
    pub(crate) fn pause(&mut self) {
        if self.run().mode() == Mode::Edit { self.open_editor() } else { self.change_runs(Runs::pause) }
    }

    pub(crate) fn resume(&mut self) {
        self.close_menu_and(Runs::resume);
    }

    pub(crate) fn toggle_menu(&mut self) {
        match self.page_phase() {
            PagePhase::Editing => {}
            PagePhase::Menu => self.resume(),
            PagePhase::Between | PagePhase::Outcome if self.run().mode() != Mode::Edit => self.page.is_menu_open = true,
            PagePhase::Playing | PagePhase::Between | PagePhase::Outcome => self.pause(),
        }
    }

    /// The player left the window, the tab or the game, and may not come back.
    pub(crate) fn lose_focus(&mut self) {
        self.change_runs(Runs::lose_focus);
        self.autosave.store(&self.runs);
    }

    /// The menu stays open after this and `choose_difficulty`, so that the player can choose both.
    pub(crate) fn choose_level(&mut self, level_index: usize) {
        self.change_runs(|runs| runs.choose_level(level_index));
    }

    pub(crate) fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.change_runs(|runs| runs.choose_difficulty(difficulty));
    }

    pub(crate) fn choose_upgrade(&mut self, offer: usize) {
        self.close_menu_and(|runs| runs.choose_upgrade(offer));
    }

    pub(crate) fn restart_level(&mut self) {
        self.close_menu_and(Runs::restart_level);
    }

    pub(crate) fn skip_level(&mut self) {
        self.close_menu_and(Runs::skip_level);
    }

    pub(crate) fn retry(&mut self) {
        self.close_menu_and(Runs::retry);
    }

    pub(crate) fn return_to_run(&mut self, index: SuspendedIndex) {
        self.close_menu_and(|runs| runs.return_to(index));
    }

    pub(crate) fn show_result(&mut self, index: ResultIndex) {
        if let Some(ended) = self.autosave.result(index, &self.runs) {
            self.close_menu_and(|runs| runs.switch_to(ended));
        }
    }

    pub(crate) fn start_generated_run(&mut self) {
        self.close_menu_and(Runs::start_generated);
    }

    pub(crate) fn choose_rank(&mut self, rank: usize) {
        self.close_menu_and(|runs| runs.choose_rank(rank));
    }

    /// The endless run that can follow the current one. None once that has ended, here or elsewhere.
    pub(crate) fn run_after_finale(&self) -> Option<Run> {
        self.run().going_on(self.runs.built_in()).filter(|endless| !self.autosave.is_closed(endless))
    }

    pub(crate) fn go_on_after_finale(&mut self) {
        if let Some(endless) = self.run_after_finale() {
            self.close_menu_and(|runs| runs.go_on_with(endless));
        }
    }

    pub(crate) fn play_campaign(&mut self) {
        self.close_menu_and(Runs::play_own_campaign);
    }

    pub(super) fn close_menu_and(&mut self, change: impl FnOnce(&mut Runs)) {
        self.page.is_menu_open = false;
        self.change_runs(change);
    }

    /// A change may bring up another run, so the editor, the run's levels and the address are kept in step with it.
    pub(super) fn change_runs(&mut self, change: impl FnOnce(&mut Runs)) {
        change(&mut self.runs);
        if self.run().mode() != Mode::Edit {
            self.close_editor();
        }
        if let Some(set) = self.level_sets.edited_since(&self.runs.current().setup) {
            self.runs.follow_edited_set(set.id, set.levels.clone());
        }
        if let Source::Set(id) = self.run().setup.source {
            self.level_sets.note_played(id);
            self.level_sets.store(&mut self.autosave.collection);
        }
        self.autosave.identify_current(&mut self.runs);
        if !self.address.opens(&self.run().setup) {
            let setup = &self.runs.current().setup;
            self.address = Address::of(setup);
            self.events.push(Event::AddressChanged(self.address.query(setup)));
        }
        self.handle_run_events();
    }

    fn handle_run_events(&mut self) {
        let events = self.runs.take_events();
        for &event in &events {
            self.page.apply(event);
        }
        if events.iter().any(|event| !matches!(event, run::Event::Paused | run::Event::Resumed)) {
            self.runs.note_change();
        }
        if events.iter().any(run::Event::is_break_in_play) {
            self.autosave.store(&self.runs);
        }
        if events.iter().any(|event| matches!(event, run::Event::LevelBegan | run::Event::LevelEnded)) {
            self.autosave.store_next_run(&self.runs);
        }
        self.events.extend(events.into_iter().map(Event::Run));
    }
}
