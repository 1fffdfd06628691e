//! The moves between the field, the menu and the editor, with the panel, the address and storage kept in step.

use std::rc::Rc;

use super::contract::{InForce, Out, Readouts, Stage, Surface, View};
use super::controls::Controls;
use super::editor::Editor;
use super::menu::Menu;
use super::panel;
use super::show::Show;
use crate::breakout::files::copy::WorkingCopy;
use crate::breakout::files::kept::Keeper;
use crate::breakout::files::library::{Library, Set};
use crate::breakout::files::link::{self, Address};
use crate::breakout::rules::level::Levels;
use crate::breakout::rules::play::{Action, MESSAGE_GUARD_MS, Play};
use crate::breakout::rules::run::{Event, Phase};
use crate::breakout::rules::terms::Mode;
use crate::engine::daily::{RoundReport, RoundStatus};
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;

pub(crate) struct Breakout {
    pub play: Play,
    pub library: Library,
    pub editor: Editor,
    pub address: Address,
    pub keeper: Keeper,
    /// An idle tab stores nothing, so that it can't bring back a run that another has played on.
    pub has_unstored_play: bool,
    pub controls: Controls,
    pub menu: Menu,
    pub readouts: LastSent<Readouts>,
    pub effects: LastSent<Vec<InForce>>,
    pub stage: LastSent<Stage>,
    /// The editor's level, as the address has it.
    pub edited_level: LastSent<usize>,
    pub daily: Option<RoundReport>,
    pub show: Show,
}

impl Breakout {
    pub(crate) fn act(&mut self, action: Action, out: &mut Out) {
        let run = &self.play.run;
        let is_done = run.phase != Phase::Playing && run.phase_ms >= MESSAGE_GUARD_MS;
        if run.mode() == Mode::Edit
            && (matches!(action, Action::Pause) || (matches!(action, Action::Proceed) && is_done))
        {
            return self.edit(out);
        }
        self.play.act(action);
        if self.play.run.mode() != Mode::Edit {
            self.close_editor(out);
        }
        if !self.address.names(&self.play.run.terms) {
            self.address = Address::of(&self.play.run.terms);
            out.set_link(link::to_go_on(&self.play.run.terms));
        }
        self.present(out);
    }

    pub(crate) fn present(&mut self, out: &mut Out) {
        let events = self.play.take_events();
        if !self.menu.is_editing {
            self.show.present(&events, &self.play.run, out);
        }
        events.iter().for_each(|&event| self.menu.follow(event));
        if let Some(readouts) = self.readouts.if_changed(panel::readouts(&self.play.run)) {
            out.view(View::Readouts(readouts));
        }
        if let Some(effects) = self.effects.if_changed(panel::effects(&self.play.run)) {
            out.view(View::Effects(effects));
        }
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        if happened(|event| !matches!(event, Event::OnField(_) | Event::PassedRival)) {
            self.controls.forget_press();
        }
        if happened(|event| !matches!(event, Event::OnField(_))) {
            panel::publish(&self.play, &self.library, out);
        } else if happened(|event| matches!(event, Event::OnField(event) if event.points() > 0)) {
            panel::publish_best(&self.play, out);
        }
        if let Some(stage) = self.stage.if_changed(self.menu.stage(&self.play.run)) {
            out.view(View::Stage(stage));
            out.redraw(Surface::Screen);
        }
        self.has_unstored_play |= happened(|event| !matches!(event, Event::Paused | Event::Resumed));
        if happened(Event::is_break_in_play) {
            self.store(out);
        }
        // In mid-level the Daily hears only of what is stored, so that a run which is resumed is never behind it.
        let is_under_way = self.daily.is_some_and(|told| told.status == RoundStatus::UnderWay);
        if happened(Event::is_break_in_play) || !is_under_way {
            out.report_round(&mut self.daily, self.play.run.daily_report());
        }
    }

    pub(crate) fn toggle_menu(&mut self, out: &mut Out) {
        match self.menu.stage(&self.play.run) {
            Stage::Editing => {}
            Stage::Menu => self.leave_menu(Action::Resume, out),
            Stage::Between | Stage::Outcome if self.play.run.mode() != Mode::Edit => {
                self.menu.is_open = true;
                self.present(out);
            }
            Stage::Playing | Stage::Between | Stage::Outcome => self.act(Action::Pause, out),
        }
    }

    pub(crate) fn leave_menu(&mut self, action: Action, out: &mut Out) {
        self.menu.is_open = false;
        self.act(action, out);
    }

    pub(crate) fn play_set(&mut self, place: usize, out: &mut Out) {
        if let Some(Set { id, levels, .. }) = self.library.sets.get(place) {
            self.act(Action::PlaySet { id: *id, levels: levels.clone() }, out);
            self.present_library(out);
        }
    }

    pub(crate) fn present_library(&mut self, out: &mut Out) {
        panel::publish(&self.play, &self.library, out);
        self.has_unstored_play = true;
        self.store(out);
    }

    pub(crate) fn edit_set(&mut self, place: usize, out: &mut Out) -> Outcome {
        if let Some(set) = self.library.sets.get(place) {
            self.editor.open(WorkingCopy::of_set(set, &self.library)?);
            self.library.bring_forward(place);
            self.edit(out);
            self.present_library(out);
        }
        Ok(())
    }

    /// Puts the editor on show.
    pub(crate) fn edit(&mut self, out: &mut Out) {
        self.menu.is_editing = true;
        self.address = Address::Mode(Mode::Edit);
        self.edited_level = LastSent::default();
        self.leave_menu(Action::Visit(Mode::Edit), out);
        self.present_editor(out);
    }

    pub(crate) fn present_editor(&mut self, out: &mut Out) {
        out.view(View::Editor(Some(self.editor.panel())));
        out.redraw(Surface::Screen);
        if let Some(at) = self.edited_level.if_changed(self.editor.draft().at) {
            out.set_link(link::of_editor(at));
        }
        if self.editor.save(&mut self.library) {
            self.present_library(out);
        }
    }

    pub(crate) fn close_editor(&mut self, out: &mut Out) {
        if std::mem::take(&mut self.menu.is_editing) {
            self.editor.let_go();
            self.present_editor(out);
            out.view(View::Editor(None));
        }
    }

    pub(crate) fn level_on_trial(&self) -> Levels {
        Rc::new([self.editor.draft().level().clone()])
    }

    pub(crate) fn try_level(&mut self, out: &mut Out) {
        if self.editor.draft().level().breakable() > 0 {
            self.close_editor(out);
            self.leave_menu(Action::Try(self.level_on_trial()), out);
        }
    }

    /// After any view, which would otherwise cover the newer one that storing sends.
    pub(crate) fn store(&mut self, out: &mut Out) {
        if std::mem::take(&mut self.has_unstored_play) {
            out.ask_for_stored();
        }
    }
}
