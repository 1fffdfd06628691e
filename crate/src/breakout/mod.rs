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
use crate::engine::outbox::Told;
use crate::engine::prelude::*;
use files::kept::Keeper;
use files::{CAMPAIGN, levels, link, snapshot};
use rules::play::{Action, Invitation, Play};
use rules::run::{Event, Phase};
use view::contract::{Command, OpenedSet, Out, Page, Readouts, Stage, Surface, View};
use view::controls::Controls;
use view::menu::Menu;
use view::sets::OpenedSets;
use view::show::Show;
use view::{draw, icons, panel};

pub(crate) struct Breakout {
    play: Play,
    /// What the address asks for.
    invitation: Option<Invitation>,
    sets: OpenedSets,
    keeper: Keeper,
    /// An idle tab stores nothing, so that it can't bring back a run that another has played on.
    has_unstored_play: bool,
    controls: Controls,
    menu: Menu,
    readouts: Told<Readouts>,
    stage: Told<Stage>,
    show: Show,
}

impl Breakout {
    fn act(&mut self, action: Action, out: &mut Out) {
        self.play.act(action);
        if self.invitation.take_if(|invitation| !invitation.is_for(&self.play.run)).is_some() {
            out.forget_link();
        }
        self.present(out);
    }

    fn present(&mut self, out: &mut Out) {
        let events = self.play.take_events();
        self.show.present(&events, &self.play.run, out);
        events.iter().for_each(|&event| self.menu.follow(event));
        if let Some(readouts) = self.readouts.news(panel::readouts(&self.play.run)) {
            out.view(View::Readouts(readouts));
        }
        if let Some(stage) = self.stage.news(self.menu.stage(&self.play.run)) {
            out.view(View::Stage(stage));
        }
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        if happened(|event| !matches!(event, Event::OnField(_) | Event::PassedRival)) {
            self.controls.forget_press();
        }
        if happened(|event| !matches!(event, Event::OnField(_))) {
            panel::publish(&self.play, &self.sets, out);
        } else if happened(|event| matches!(event, Event::OnField(event) if event.points() > 0)) {
            panel::publish_best(&self.play, out);
        }
        self.has_unstored_play |= happened(|event| !matches!(event, Event::Paused | Event::Resumed));
        if happened(Event::is_break_in_play) {
            self.store(out);
        }
    }

    fn toggle_menu(&mut self, out: &mut Out) {
        match self.menu.stage(&self.play.run) {
            Stage::Playing => self.act(Action::Pause, out),
            Stage::Menu => self.leave_menu(Action::Resume, out),
            Stage::Between => {
                self.menu.is_open = true;
                self.present(out);
            }
        }
    }

    fn leave_menu(&mut self, action: Action, out: &mut Out) {
        self.menu.is_open = false;
        self.act(action, out);
    }

    /// After any view, which would otherwise cover the newer one that storing sends.
    fn store(&mut self, out: &mut Out) {
        if std::mem::take(&mut self.has_unstored_play) {
            out.ask_for_stored();
        }
    }
}

impl Game for Breakout {
    const NAME: &'static str = "breakout";
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let campaign = levels::parse(CAMPAIGN).expect("the campaign is tested").levels;
        Self {
            play: Play::new(campaign.into_iter().map(Rc::new).collect(), seed),
            invitation: None,
            sets: OpenedSets::default(),
            keeper: Keeper::default(),
            has_unstored_play: false,
            controls: Controls::default(),
            menu: Menu::default(),
            readouts: Told::default(),
            stage: Told::default(),
            show: Show::default(),
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.invitation = link::read(link, self.play.campaign.levels.len())?;
        panel::publish_legend(out);
        panel::publish(&self.play, &self.sets, out);
        match self.invitation {
            Some(invitation) => self.leave_menu(Action::Accept(invitation), out),
            None => self.present(out),
        }
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Out) {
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
        if self.menu.stage(&self.play.run) == Stage::Menu && input.resumes() {
            self.leave_menu(Action::Resume, out);
            // What leaves the menu may also steer, as the ball won't wait, but it neither serves nor pauses again.
            if !matches!(input, Input::KeyDown(Key::Left | Key::Right)) {
                return Ok(());
            }
        }
        if let Some(action) = self.controls.interpret(input, self.play.run.phase) {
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
            Command::DownloadLevel => out.download("breakout_level.txt", levels::write(self.play.run.current_level())),
        }
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        let set = levels::parse(text)?;
        let levels = set.levels.into_iter().map(Rc::new).collect();
        // The notes on a file are in the menu.
        self.menu.is_open = !set.warnings.is_empty();
        self.sets.add(&levels, OpenedSet { file_name: name.into(), warnings: set.warnings });
        self.act(Action::PlaySet(levels), out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.keeper.restore(stored, &mut self.play)
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        let records_before = self.play.records.clone();
        out.store(self.keeper.write_over(stored, &mut self.play)?);
        if self.play.records != records_before {
            panel::publish(&self.play, &self.sets, out);
        }
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => draw::screen(&self.play.run, &self.show, self.controls.device, painter),
            Surface::Brick(letter) => icons::brick_in_legend(letter, painter),
            Surface::Bonus(letter) => icons::bonus_in_legend(letter, painter),
        }
    }

    fn state(&self) -> String {
        snapshot::json(&self.play.run)
    }
}
