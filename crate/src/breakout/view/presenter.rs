//! Turns the page's requests into the session's actions, and the session's events into views and effects.

use super::contract::{ActiveBonusEntry, Command, Out, Readouts, Surface, View};
use super::controls::Controls;
use super::editor::controls::EditorControls;
use super::field::animation::Animation;
use super::{editor, field, icons, panel};
use crate::breakout::files::level_file;
use crate::breakout::rules::physics::step::Steering;
use crate::breakout::rules::runs::run::{self, Phase, Run};
use crate::breakout::session::editor::EditorAction;
use crate::breakout::session::page_phase::PagePhase;
use crate::breakout::session::{Event, Session};
use crate::engine::daily::RoundReport;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;

#[derive(Default)]
pub(crate) struct Presenter {
    controls: Controls,
    editor_controls: EditorControls,
    animation: Animation,
    /// Whether the next `present` must send the whole panel.
    is_panel_stale: bool,
    readouts: LastSent<Readouts>,
    active_bonuses: LastSent<Vec<ActiveBonusEntry>>,
    page_phase: LastSent<PagePhase>,
    menu_label: LastSent<&'static str>,
    daily_report: Option<RoundReport>,
}

impl Presenter {
    pub(crate) fn enter(&mut self, session: &mut Session, link: &Link, out: &mut Out) -> Outcome {
        session.follow_link(link)?;
        out.view(View::Legend(panel::legend::entries()));
        out.view(View::Upgrades(panel::upgrade_cards::all()));
        self.is_panel_stale = true;
        self.daily_report = None;
        self.present(session, out);
        Ok(())
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, out: &mut Out) {
        if session.is_editing() {
            return self.editor_controls.tick(session, elapsed_ms, out);
        }
        let was_animating = self.animation.is_moving();
        let paddle_before = session.run().field.paddle;
        self.animation.advance(elapsed_ms);
        session.advance(elapsed_ms, &mut |field| self.animation.record_trail(field));
        let Run { field, phase, .. } = session.run();
        let is_still = field.is_at_rest() && field.paddle == paddle_before && !self.animation.has_trail();
        if was_animating || (*phase == Phase::Playing && !is_still) {
            out.redraw(Surface::Screen);
        }
        self.present(session, out);
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        // Whichever of the field and the editor is hidden must still learn of the screen's size and of released keys.
        let is_for_both = matches!(input, Input::Resize(_) | Input::Device(_) | Input::KeyUp(_) | Input::Blur);
        let is_editing = session.is_editing();
        if is_editing || is_for_both {
            self.editor_controls.input(session, input, out);
        }
        if !is_editing || is_for_both {
            self.controls.input(session, input, out);
        }
        self.present(session, out);
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Level(number) => session.choose_level(number.saturating_sub(1)),
            Command::Difficulty(difficulty) => session.choose_difficulty(difficulty),
            Command::Menu => session.toggle_menu(),
            Command::Restart => session.restart_level(),
            Command::Skip => session.skip_level(),
            Command::Retry => session.retry(),
            Command::GoBack(index) => session.return_to_run(index),
            Command::ShowResult(index) => session.show_result(index),
            Command::Campaign => session.play_campaign(),
            Command::DownloadLevel => {
                let Run { setup, level_index, .. } = session.run();
                out.download("breakout_level.txt", level_file::write(&setup.levels[*level_index..=*level_index]));
            }
            Command::Choose(offer) => session.choose_upgrade(offer),
            Command::NewRun => session.start_generated_run(),
            Command::Rank(rank) => session.choose_rank(rank),
            Command::GoOn => session.go_on_after_finale(),
            Command::Stick(lean) => {
                self.controls.note_gamepad();
                session.steer(Steering::Stick(lean));
                out.redraw(Surface::Screen);
            }
            Command::Proceed => {
                self.controls.note_gamepad();
                session.proceed();
            }
            Command::PlaySet(index) => session.play_set(index),
            Command::EditSet(index) => session.edit_set(index)?,
            Command::RemoveSet(index) => session.toggle_set_removed(index),
            Command::EditCampaign => session.edit_campaign_copy(),
            Command::EditBlank => session.edit_blank_set(),
            Command::Playtest => session.playtest(),
            Command::Undo => session.edit(EditorAction::Undo),
            Command::Redo => session.edit(EditorAction::Redo),
            Command::Editor(tool) => editor::controls::use_tool(session, tool, out),
        }
        self.present(session, out);
        Ok(())
    }

    /// Sends the page all that has changed in the session since the last call.
    pub(crate) fn present(&mut self, session: &mut Session, out: &mut Out) {
        let mut run_events = Vec::new();
        let mut is_editor_stale = false;
        for event in session.take_events() {
            match event {
                Event::Run(event) => run_events.push(event),
                Event::LevelSetsChanged | Event::CollectionChanged => self.is_panel_stale = true,
                Event::EditorChanged => is_editor_stale = true,
                Event::EditorClosed => {
                    self.editor_controls.hide_cursor();
                    is_editor_stale = true;
                }
                Event::AddressChanged(query) => out.set_link(query),
            }
        }
        self.present_run_events(session, &run_events, out);
        if std::mem::take(&mut self.is_panel_stale) {
            out.view(View::Panel(panel::panel(session).into()));
            out.view(panel::best(session));
            out.redraw(Surface::Screen);
        }
        if is_editor_stale {
            out.view(View::Editor(session.is_editing().then(|| editor::panel::panel(session.editor()).into())));
            out.redraw(Surface::Screen);
        }
        self.send_changed_views(session, out);
        out.report_round_and_first_result(
            || session.first_daily_result(),
            &mut self.daily_report,
            session.run().daily_report(),
        );
    }

    fn present_run_events(&mut self, session: &Session, events: &[run::Event], out: &mut Out) {
        if !session.is_editing() {
            self.animation.present(events, session.run(), out);
        }
        let mut has_scored = false;
        for event in events {
            out.redraw(Surface::Screen);
            match event {
                run::Event::OnField(event) => has_scored |= event.points() > 0,
                run::Event::ChallengeBeaten => self.is_panel_stale = true,
                run::Event::LevelBegan | run::Event::LevelEnded | run::Event::Paused | run::Event::Resumed => {
                    self.controls.forget_press();
                    self.is_panel_stale = true;
                }
            }
        }
        if has_scored {
            out.view(panel::best(session));
        }
    }

    /// These views are cheap enough to work out in every frame.
    fn send_changed_views(&mut self, session: &Session, out: &mut Out) {
        if let Some(readouts) = self.readouts.if_changed(panel::readouts(session.run())) {
            out.view(View::Readouts(readouts));
        }
        if let Some(bonuses) = self.active_bonuses.if_changed(panel::active_bonuses(session.run())) {
            out.view(View::ActiveBonuses(bonuses));
        }
        if let Some(label) = self.menu_label.if_changed(panel::menu_label(session)) {
            out.view(View::MenuLabel(label));
        }
        if let Some(phase) = self.page_phase.if_changed(session.page_phase()) {
            out.view(View::Phase(phase));
            out.redraw(Surface::Screen);
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen if session.is_editing() => {
                let editor = session.editor();
                editor::draw::grid(editor.set().level(), self.editor_controls.cursor(), editor.is_mirrored(), painter);
            }
            Surface::Screen => {
                let is_menu_open = session.page_phase() == PagePhase::Menu;
                field::draw::screen(session.run(), &self.animation, &self.controls, is_menu_open, painter);
            }
            Surface::Brick(letter) => icons::brick_in_legend(letter, painter),
            Surface::Bonus(letter) => icons::bonus_in_legend(letter, painter),
        }
    }
}
