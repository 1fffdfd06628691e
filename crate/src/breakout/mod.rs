//! Breakout: a paddle, a ball, and levels of bricks.

pub mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::game::{Budget, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::{CAMPAIGN, RECORDS, levels, link, snapshot};
use rules::play::{Action, Play};
use rules::run::{Event, Phase};
use view::controls::Controls;
use view::panel::{self, Command, OpenedSet, Out};
use view::show::Show;
use view::{draw, icons};

pub const LISTING: Listing =
    Listing { name: "breakout", create: |seed| Box::new(Breakout::new(seed)), claim: levels::claim };

pub struct Breakout {
    play: Play,
    /// The last set that the user opened.
    opened: OpenedSet,
    controls: Controls,
    show: Show,
}

impl Breakout {
    fn new(seed: u64) -> Self {
        let campaign = levels::parse(CAMPAIGN).expect("the campaign is tested").levels;
        Self {
            play: Play::new(campaign.into(), seed),
            opened: OpenedSet::default(),
            controls: Controls::default(),
            show: Show::default(),
        }
    }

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
            out.keep();
        }
    }
}

impl Game for Breakout {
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
            out.redraw(SCREEN);
        }
        self.present(out);
    }

    fn input(&mut self, input: Input, out: &mut Out) {
        if let Some(action) = self.controls.interpret(input, self.play.run.phase) {
            self.act(action, out);
        }
    }

    fn command(&mut self, json: &str, out: &mut Out) -> Outcome {
        match parse_command(json)? {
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

    fn keep(&mut self, stored: Option<&str>) -> Outcome<String> {
        if let Some(stored) = stored {
            self.play.records.merge(RECORDS.read(stored)?);
        }
        Ok(RECORDS.write(&self.play.records))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        match surface {
            SCREEN => draw::screen(&self.play.run, &self.show, painter),
            POSTER => draw::poster(&self.play.run, painter),
            _ if let Some(letter) = surface.strip_prefix("brick/") => {
                icons::brick_in_legend(letter.parse().unwrap_or('.'), painter)
            }
            _ => icons::bonus_in_legend(surface.chars().last().unwrap_or('.'), painter),
        }
    }

    fn state(&self) -> String {
        snapshot::json(&self.play.run)
    }
}
