//! Breakout: a run through a set of levels. One level's play is in `field.rs`.

#[cfg(test)]
mod autoplay;
mod ball;
mod body;
mod bricks;
mod draw;
mod field;
mod icons;
mod kinds;
pub mod levels;
mod panel;
mod powers;
mod records;
mod show;
#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::engine::clock::FixedStep;
use crate::engine::game::{Budget, Claim, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::input::HeldKeys;
use crate::engine::link::Link;
use crate::engine::outbox::Wave;
use crate::engine::prelude::*;
use field::{Field, SIZE, STEP_MS, Steering};
use kinds::{DIFFICULTIES, Difficulty};
use levels::{Level, LevelSet};
use records::{RECORDS, Record, Records};
use show::Show;

pub const LISTING: Listing = Listing {
    name: "breakout",
    create: |seed| Box::new(Breakout::new(seed)),
    claim: |text| if levels::looks_like_level_set(text) { Claim::Signature } else { Claim::None },
};

const CAMPAIGN: &str = include_str!("../../../assets/campaign.levels");
/// A click meant for the ball must not dismiss the message that has just appeared.
const MESSAGE_GUARD_MS: u32 = 400;
const TRAIL_EVERY_MS: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Playing,
    Paused,
    /// A level with nothing to break, shown until the player goes on.
    Scenery,
    Cleared,
    Won,
    Over,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    /// Counted from 1.
    Level(usize),
    Difficulty(String),
    Restart,
    Skip,
    Campaign,
}

/// Where a run began: with the seed, all that a friend needs to play the same one.
#[derive(Clone, Copy)]
struct Run {
    first_level: usize,
    /// The score as the present level began, which a restart returns to.
    score_before_level: u32,
    /// Skipping a level takes a run out of the records.
    counts: bool,
}

struct Breakout {
    seed: u64,
    campaign: Vec<Level>,
    /// A user's set and its file's name, played in place of the campaign.
    imported: Option<(LevelSet, String)>,
    level: usize,
    run: Run,
    field: Field,
    phase: Phase,
    phase_ms: u32,
    score_to_beat: Option<u32>,
    records: Records,
    clock: FixedStep<STEP_MS>,
    keys: HeldKeys,
    steering: Steering,
    /// A press on the field serves as it is released, so that a finger can first drag the paddle.
    serves_on_release: bool,
    screen_width: f64,
    show: Show,
}

impl Breakout {
    fn new(seed: u64) -> Self {
        let campaign = levels::parse(CAMPAIGN).expect("the campaign is tested").levels;
        Self {
            seed,
            field: Field::new(&campaign[0], &DIFFICULTIES[1], Random::new(seed, "breakout", 0)),
            campaign,
            imported: None,
            level: 0,
            run: Run { first_level: 0, score_before_level: 0, counts: true },
            phase: Phase::Playing,
            phase_ms: 0,
            score_to_beat: None,
            records: Records::default(),
            clock: FixedStep::default(),
            keys: HeldKeys::default(),
            steering: Steering::Keys(0),
            serves_on_release: false,
            screen_width: SIZE.x,
            show: Show::default(),
        }
    }

    fn levels(&self) -> &[Level] {
        self.imported.as_ref().map_or(&self.campaign, |(set, _)| &set.levels)
    }

    /// How many levels, from the first, may be chosen.
    fn open_levels(&self) -> usize {
        let reached = if self.imported.is_some() { usize::MAX } else { self.records.reached().max(self.level + 1) };
        reached.min(self.levels().len())
    }

    fn start_run(&mut self, level: usize, difficulty: &'static Difficulty, out: &mut Outbox) {
        self.run = Run { first_level: level, score_before_level: 0, counts: self.imported.is_none() };
        (self.field.difficulty, self.field.lives, self.field.score) = (difficulty, difficulty.lives, 0);
        self.start_level(level, out);
    }

    fn start_level(&mut self, level: usize, out: &mut Outbox) {
        let Field { difficulty, lives, score, .. } = self.field;
        self.field = Field::new(&self.levels()[level], difficulty, Random::new(self.seed, "breakout", level as u64));
        (self.field.lives, self.field.score, self.run.score_before_level) = (lives, score, score);
        (self.level, self.show, self.clock) = (level, Show::default(), FixedStep::default());
        out.announce(format!("Level {}. {}", level + 1, self.levels()[level].title));
        self.set_phase(if self.field.is_cleared() { Phase::Scenery } else { Phase::Playing }, out);
    }

    fn go_to_next_level(&mut self, out: &mut Outbox) {
        if self.level + 1 < self.levels().len() { self.start_level(self.level + 1, out) } else { self.end_level(out) }
    }

    fn set_phase(&mut self, phase: Phase, out: &mut Outbox) {
        (self.phase, self.phase_ms, self.serves_on_release) = (phase, 0, false);
        panel::publish(self, out);
        out.redraw(SCREEN);
    }

    fn end_level(&mut self, out: &mut Outbox) {
        let (score, is_last) = (self.field.score, self.level + 1 == self.levels().len());
        let (phase, words, tune): (_, _, &[u32]) = match (self.field.lives, is_last) {
            (0, _) => (Phase::Over, "Game over", &[262, 220, 175, 131]),
            (_, false) => (Phase::Cleared, "Level cleared. Well done", &[523, 659, 784, 1047]),
            (_, true) => {
                (Phase::Won, "Congratulations! That was the last level", &[523, 659, 784, 1047, 784, 1047, 1319])
            }
        };
        if phase != Phase::Over {
            self.show.celebrate();
        }
        self.record(self.level + if phase == Phase::Cleared { 2 } else { 1 }, out);
        out.tune(Wave::Triangle, tune, 110);
        out.announce(format!("{words}. Score {score}."));
        self.set_phase(phase, out);
    }

    fn record(&mut self, reached: usize, out: &mut Outbox) {
        if self.imported.is_none() {
            let best = if self.run.counts { self.field.score } else { 0 };
            self.records.raise(Record { difficulty: self.field.difficulty.name.into(), reached, best });
            out.keep();
        }
    }

    fn play(&mut self, elapsed_ms: u32, out: &mut Outbox) {
        let paddle_before = self.field.paddle;
        for _ in 0..self.clock.steps(elapsed_ms) {
            self.field.step(self.steering);
            if self.field.now_ms.is_multiple_of(TRAIL_EVERY_MS) {
                self.show.follow_balls(&self.field);
            }
            if self.field.is_cleared() || self.field.lives == 0 {
                self.show.present(&mut self.field, out);
                return self.end_level(out);
            }
        }
        let field = &self.field;
        let is_still = field.awaits_serve() && field.paddle == paddle_before && field.is_quiet();
        if !is_still || self.show.trail.iter().any(|places| !places.is_empty()) {
            out.redraw(SCREEN);
        }
        self.show.present(&mut self.field, out);
    }

    /// Space, or a click or tap.
    fn act(&mut self, out: &mut Outbox) {
        match self.phase {
            Phase::Playing => self.field.serve(),
            _ if self.phase_ms < MESSAGE_GUARD_MS => {}
            Phase::Scenery | Phase::Cleared => self.go_to_next_level(out),
            // A challenge is tried again from where it began; otherwise play goes on from the level that was lost.
            Phase::Over if self.score_to_beat.is_none() => self.start_run(self.level, self.field.difficulty, out),
            Phase::Over => self.start_run(self.run.first_level, self.field.difficulty, out),
            Phase::Won => self.start_run(0, self.field.difficulty, out),
            Phase::Paused => {}
        }
    }

    fn pause(&mut self, out: &mut Outbox) {
        out.announce("Paused. Press any key to go on.");
        self.set_phase(Phase::Paused, out);
    }

    fn point(&mut self, pixel: Vec2) {
        self.steering = Steering::Pointer(pixel.x * SIZE.x / self.screen_width);
    }
}

impl Game for Breakout {
    fn enter(&mut self, link: &Link, out: &mut Outbox) -> Outcome {
        let in_campaign = |value: &str| value.parse().ok().filter(|level| (1..=self.campaign.len()).contains(level));
        let (level, difficulty) = (link.read("level", in_campaign)?, link.read("difficulty", Difficulty::named)?);
        let (seed, beat) = (link.number("seed")?, link.number("beat")?);
        self.score_to_beat = beat;
        if seed.is_some() || level.is_some() || difficulty.is_some() {
            (self.seed, self.imported) = (seed.unwrap_or(self.seed), None);
            self.start_run(level.unwrap_or(1) - 1, difficulty.unwrap_or(&DIFFICULTIES[1]), out);
        }
        panel::publish_legend(out);
        self.set_phase(self.phase, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Outbox) {
        self.phase_ms = self.phase_ms.saturating_add(elapsed_ms);
        if self.show.is_moving() {
            self.show.advance(elapsed_ms);
            out.redraw(SCREEN);
        }
        if self.phase == Phase::Playing {
            self.play(elapsed_ms, out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Outbox) {
        if self.phase == Phase::Paused && matches!(input, Input::KeyDown(_) | Input::Press(_)) {
            return self.set_phase(Phase::Playing, out);
        }
        self.keys.track(input);
        let is_playing = self.phase == Phase::Playing;
        match input {
            Input::Resize(size) => self.screen_width = size.vec().x.max(1.0),
            Input::KeyDown(Key::Left | Key::Right) | Input::KeyUp(Key::Left | Key::Right) => {
                self.steering = Steering::Keys(self.keys.newest_direction().map_or(0, |direction| direction.x));
            }
            Input::KeyDown(Key::Action | Key::Up) => self.act(out),
            Input::KeyDown(Key::Letter('p') | Key::Escape) if is_playing => self.pause(out),
            Input::Blur => {
                self.steering = Steering::Keys(0);
                // With the ball in hand and nothing falling there is nothing to lose.
                if is_playing && !(self.field.awaits_serve() && self.field.is_quiet()) {
                    self.pause(out);
                }
            }
            Input::Move(point) if is_playing => self.point(point.vec()),
            Input::Press(point) if is_playing => {
                self.point(point.vec());
                self.serves_on_release = true;
            }
            Input::Press(_) => self.act(out),
            Input::Release(_) if std::mem::take(&mut self.serves_on_release) => self.act(out),
            _ => {}
        }
    }

    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome {
        let difficulty = self.field.difficulty;
        match parse_command(json)? {
            Command::Level(level) if (1..=self.open_levels()).contains(&level) => {
                self.score_to_beat = None;
                self.start_run(level - 1, difficulty, out);
            }
            Command::Level(_) => return Err(Diagnostic::new("that level hasn't been reached")),
            Command::Difficulty(name) if name == difficulty.name => {}
            Command::Difficulty(name) => {
                self.score_to_beat = None;
                self.start_run(self.level, Difficulty::named(&name).unwrap_or(difficulty), out);
            }
            Command::Restart if self.field.lives == 0 => self.start_run(self.level, difficulty, out),
            Command::Restart => {
                self.field.score = self.run.score_before_level;
                self.start_level(self.level, out);
            }
            Command::Skip => {
                let next = (self.level + 1) % self.levels().len();
                if self.field.lives == 0 || next == 0 {
                    self.start_run(next, difficulty, out);
                } else {
                    self.run.counts &= self.field.is_cleared();
                    self.start_level(next, out);
                }
            }
            Command::Campaign => {
                self.imported = None;
                self.start_run(0, difficulty, out);
            }
        }
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Outbox) -> Outcome {
        (self.imported, self.score_to_beat) = (Some((levels::parse(text)?, name.into())), None);
        self.start_run(0, self.field.difficulty, out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, _: &mut Outbox) -> Outcome {
        self.records.merge(RECORDS.read(stored)?);
        Ok(())
    }

    fn keep(&mut self, stored: Option<&str>) -> Outcome<String> {
        if let Some(stored) = stored {
            self.records.merge(RECORDS.read(stored)?);
        }
        Ok(RECORDS.write(&self.records))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        match surface {
            SCREEN => draw::screen(self, painter),
            POSTER => draw::poster(self, painter),
            _ => panel::draw_icon(surface, painter),
        }
    }

    fn state(&self) -> String {
        panel::state(self)
    }
}
