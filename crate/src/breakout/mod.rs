//! Breakout: a paddle, a ball, and levels of bricks.

pub(crate) mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::{CAMPAIGN, RECORDS, levels, link, snapshot};
use rules::play::{Action, Play};
use rules::run::{Event, Phase};
use view::contract::{Command, OpenedSet, Out, Page, Surface};
use view::controls::Controls;
use view::show::Show;
use view::{draw, icons, panel};

pub(crate) struct Breakout {
    play: Play,
    /// The last set that the user opened.
    opened: OpenedSet,
    controls: Controls,
    show: Show,
}

impl Breakout {
    fn act(&mut self, action: Action, out: &mut Out) {
        self.play.act(action);
        self.present(out);
    }

    fn present(&mut self, out: &mut Out) {
        let events = self.play.take_events();
        self.show.present(&events, &self.play.run, out);
        if events.iter().any(|event| !matches!(event, Event::OnField(_))) {
            self.controls.forget_press();
            panel::publish(&self.play, &self.opened, out);
        }
        if self.play.is_campaign() && events.iter().any(|event| matches!(event, Event::LevelEnded)) {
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
            play: Play::new(campaign.into(), seed),
            opened: OpenedSet::default(),
            controls: Controls::default(),
            show: Show::default(),
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        self.act(Action::Accept(link::read(link, self.play.campaign.len())?), out);
        panel::publish_legend(out);
        panel::publish(&self.play, &self.opened, out);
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
        if let Some(action) = self.controls.interpret(input, self.play.run.phase) {
            self.act(action, out);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        match command {
            Command::Level(number) => self.act(Action::ChooseLevel(number.saturating_sub(1)), out),
            Command::Difficulty(difficulty) => self.act(Action::ChooseDifficulty(difficulty), out),
            Command::Restart => self.act(Action::RestartLevel, out),
            Command::Skip => self.act(Action::SkipLevel, out),
            Command::Campaign => self.act(Action::PlayCampaign, out),
            Command::DownloadLevel => out.download("breakout_level.txt", levels::write(self.play.run.current_level())),
        }
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        let set = levels::parse(text)?;
        self.opened = OpenedSet { file_name: name.into(), warnings: set.warnings };
        self.act(Action::PlaySet(set.levels.into()), out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Out) -> Outcome {
        self.play.records.merge(RECORDS.read(stored)?);
        Ok(())
    }

    fn store_over(&mut self, stored: Option<&str>, out: &mut Out) -> Outcome {
        if let Some(stored) = stored {
            self.play.records.merge(RECORDS.read(stored)?);
        }
        out.store(RECORDS.write(&self.play.records));
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => draw::screen(&self.play.run, &self.show, painter),
            Surface::Brick(letter) => icons::brick_in_legend(letter, painter),
            Surface::Bonus(letter) => icons::bonus_in_legend(letter, painter),
        }
    }

    fn state(&self) -> String {
        snapshot::json(&self.play.run)
    }
}
