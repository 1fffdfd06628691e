//! Breakout: a paddle, a ball, and levels of bricks.

pub(crate) mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use files::copy::WorkingCopy;
use files::kept::Keeper;
use files::library::{Library, Origin, Set};
use files::link::{self, Address, Destination};
use files::{levels, snapshot};
use rules::play::{Action, Play};
use rules::run::{Phase, Run};
use rules::step::Steering;
use rules::terms::Mode;
use view::contract::{Command, Out, Page, Stage, Surface, View};
use view::controls::Controls;
use view::editor::Editor;
pub(crate) use view::glance::SAVE_HANDLER;
use view::menu::Menu;
pub(crate) use view::screens::Breakout;
use view::show::Show;
use view::{cards, draw, icons, legend, panel};

impl Game for Breakout {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let library = Library::default();
        Self {
            play: Play::new(files::stock(seed)),
            editor: Editor::new(WorkingCopy::newest(&library)),
            library,
            address: Address::Mode(Mode::Campaign),
            keeper: Keeper::default(),
            has_unstored_play: false,
            controls: Controls::default(),
            menu: Menu::default(),
            readouts: LastSent::default(),
            effects: LastSent::default(),
            stage: LastSent::default(),
            edited_level: LastSent::default(),
            daily: None,
            show: Show::default(),
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let destination = link::read(link, self.play.stock.campaign.levels.len())?;
        let kept_set = |id| self.library.sets.iter().position(|set| set.id == id).ok_or_else(link::unknown_set);
        let set_place = if let Destination::Set(id) = destination { kept_set(id)? } else { 0 };
        self.daily = None;
        out.view(View::Legend(legend::entries()));
        out.view(View::Cards(cards::all()));
        panel::publish(&self.play, &self.library, out);
        match destination {
            Destination::Mode(mode) => {
                self.address = Address::Mode(mode);
                self.menu.is_open &= mode == self.play.run.mode();
                self.act(Action::Visit(mode), out);
            }
            Destination::Campaign => {
                self.address = Address::Mode(Mode::Campaign);
                self.leave_menu(Action::LeaveSet, out);
            }
            Destination::Set(id) => {
                self.address = Address::Set(id);
                self.play_set(set_place, out);
            }
            Destination::Run(invitation) => {
                self.address = Address::Run(invitation);
                self.leave_menu(Action::Accept(invitation), out);
            }
            Destination::Level(level) => {
                self.address = Address::Set(self.library.add(Set::of_shared(*level)).id);
                self.menu.is_open = false;
                self.play_set(0, out);
            }
            Destination::Editor(at) => {
                at.into_iter().for_each(|at| self.editor.show(at));
                self.edit(out);
            }
        }
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
        if self.menu.is_editing {
            return self.editor.tick(elapsed_ms, out);
        }
        let (was_moving, paddle_before) = (self.show.is_moving(), self.play.run.field.paddle);
        self.show.advance(elapsed_ms);
        self.play.advance(elapsed_ms, &mut |field| self.show.follow_balls(field));
        let run = &self.play.run;
        let is_still = run.field.is_at_rest() && run.field.paddle == paddle_before && !self.show.has_trail();
        if was_moving || !run.events.is_empty() || (run.phase == Phase::Playing && !is_still) {
            out.redraw(Surface::Screen);
        }
        self.present(out);
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        // Both must know the screen, and which keys have come up, whichever is on show.
        let is_for_both = matches!(input, Input::Resize(_) | Input::Device(_) | Input::KeyUp(_) | Input::Blur);
        let has_edited = (self.menu.is_editing || is_for_both) && self.editor.input(input, out);
        if self.menu.is_editing {
            if input == Input::KeyDown(Key::Letter('p')) {
                self.try_level(out);
            } else if has_edited {
                self.present_editor(out);
            }
            if !is_for_both {
                return Ok(());
            }
        }
        if self.menu.stage(&self.play.run) == Stage::Menu && input.resumes() {
            self.leave_menu(Action::Resume, out);
            // What leaves the menu may also steer, as the ball won't wait, but it neither serves nor pauses again.
            if !matches!(input, Input::KeyDown(Key::Left | Key::Right)) {
                return Ok(());
            }
        }
        if let Some(action) = self.controls.interpret(input, &self.play.run) {
            self.act(action, out);
        }
        if input == Input::Blur {
            self.store(out);
        } else if let Input::Device(_) = input {
            out.redraw(Surface::Screen);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Level(number) => self.act(Action::ChooseLevel(number.saturating_sub(1)), out),
            Command::Difficulty(difficulty) => self.act(Action::ChooseDifficulty(difficulty), out),
            Command::Menu => self.toggle_menu(out),
            Command::Restart => self.leave_menu(Action::RestartLevel, out),
            Command::Skip => self.leave_menu(Action::SkipLevel, out),
            Command::Retry => self.leave_menu(Action::Retry, out),
            Command::GoBack(place) => self.leave_menu(Action::GoBack(place), out),
            Command::Campaign => self.leave_menu(Action::PlayCampaign, out),
            Command::DownloadLevel => {
                let Run { terms, level, .. } = &self.play.run;
                out.download("breakout_level.txt", levels::write(&terms.levels[*level..=*level]));
            }
            Command::Choose(place) => self.leave_menu(Action::Choose(place), out),
            Command::NewRun => self.leave_menu(Action::NewRun, out),
            Command::Stick(lean) => {
                self.controls.uses_gamepad = true;
                self.act(Action::Steer(Steering::Stick(lean)), out);
                out.redraw(Surface::Screen);
            }
            Command::Proceed => {
                self.controls.uses_gamepad = true;
                self.act(Action::Proceed, out);
            }
            Command::PlaySet(place) => {
                self.menu.is_open = false;
                self.play_set(place, out);
            }
            Command::RemoveSet(place) => {
                self.library.remove_or_put_back(place);
                self.present_library(out);
            }
            Command::EditSet(place) => self.edit_set(place, out)?,
            Command::EditCampaign => {
                self.editor.open(WorkingCopy::of_others("campaign", &self.play.stock.campaign.levels, &self.library));
                self.edit(out);
            }
            Command::EditBlank => {
                self.editor.open(WorkingCopy::blank(&self.library));
                self.edit(out);
            }
            Command::Try | Command::Undo | Command::Redo | Command::Editor(_) if !self.menu.is_editing => {}
            Command::Try => self.try_level(out),
            Command::Undo => {
                self.editor.undo();
                self.present_editor(out);
            }
            Command::Redo => {
                self.editor.redo();
                self.present_editor(out);
            }
            Command::Editor(tool) => {
                self.editor.use_tool(tool, out);
                self.present_editor(out);
            }
        }
        Ok(())
    }

    /// A set that is opened over the editor is put into it too.
    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        let read = levels::parse(text)?;
        let levels = read.levels.into_iter().map(Rc::new).collect();
        let was_editing = self.menu.is_editing;
        self.close_editor(out);
        // The notes on a file are in the menu.
        self.menu.is_open = !read.warnings.is_empty();
        self.library.add(Set { notes: read.warnings, ..Set::new(name, Origin::Opened, levels) });
        self.play_set(0, out);
        if was_editing {
            // One that is too large for it is played.
            self.edit_set(0, out).ok();
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.keeper.restore(stored, &mut self.play, &mut self.library)?;
        self.editor = Editor::new(WorkingCopy::newest(&self.library));
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        let records_before = self.play.records.clone();
        out.store(self.keeper.write_over(stored, &mut self.play, &mut self.library)?);
        if self.play.records != records_before {
            panel::publish(&self.play, &self.library, out);
        }
        Ok(())
    }

    fn note_stored(&mut self) {
        self.keeper.note_stored();
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen if self.menu.is_editing => self.editor.draw(painter),
            Surface::Screen => draw::screen(&self.play.run, &self.show, &self.controls, self.menu.is_open, painter),
            Surface::Brick(letter) => icons::brick_in_legend(letter, painter),
            Surface::Bonus(letter) => icons::bonus_in_legend(letter, painter),
        }
    }

    fn state(&self) -> String {
        let edited = self.menu.is_editing.then(|| Run::new(self.play.stock.trial(self.level_on_trial())));
        snapshot::json(edited.as_ref().unwrap_or(&self.play.run), self.menu.is_editing)
    }
}
