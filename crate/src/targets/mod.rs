//! Targets: click targets in a scrolling arena before time runs out.

mod charts;
mod draw;
mod rules;
mod stats;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::engine::game::{Budget, Claim, Game, Listing, POSTER, SCREEN, parse_command, to_json};
use crate::engine::input::HeldKeys;
use crate::engine::link::{Link, RULES_VERSION};
use crate::engine::outbox::{Wave, scale_hz};
use crate::engine::particles::Particles;
use crate::engine::prelude::*;
use crate::engine::random::{mix, next_seed};
use rules::{MODES, Mode, Round, VIEW};
use stats::{PastRound, RECORDS, Records, Summary};

pub const LISTING: Listing =
    Listing { name: "targets", create: |seed| Box::new(Targets::new(seed)), claim: |_| Claim::None };

const REPEAT_DELAY_MS: u32 = 220;
const REPEAT_EVERY_MS: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Start,
    Playing,
    Over,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Mode(String),
}

struct Targets {
    phase: Phase,
    paused: bool,
    seed: u64,
    /// A link's round is played again and again; otherwise each round is new.
    seed_is_pinned: bool,
    score_to_beat: Option<u32>,
    round: Round,
    /// The last round to end, with its seed.
    finished: Option<(Round, u64)>,
    is_new_best: bool,
    records: Records,
    next_round_id: u64,
    /// How long the start screen's target has been bouncing.
    idle_ms: u64,
    keys: HeldKeys,
    until_repeat_ms: u32,
    screen: Vec2,
    particles: Particles,
    bonus_at_ms: Option<u32>,
}

impl Targets {
    fn new(seed: u64) -> Self {
        Self {
            phase: Phase::Start,
            paused: false,
            seed,
            seed_is_pinned: false,
            score_to_beat: None,
            round: Round::new(&MODES[0], seed),
            finished: None,
            is_new_best: false,
            records: Records::default(),
            next_round_id: mix(seed) >> 16,
            idle_ms: 0,
            keys: HeldKeys::default(),
            until_repeat_ms: 0,
            screen: VIEW,
            particles: Particles::default(),
            bonus_at_ms: None,
        }
    }

    fn go_to_start(&mut self, mode: &'static Mode) {
        (self.phase, self.paused, self.bonus_at_ms) = (Phase::Start, false, None);
        self.round = Round::new(mode, self.seed);
        self.particles = Particles::default();
    }

    fn play(&mut self, elapsed_ms: u32, out: &mut Outbox) {
        let seconds_before = self.round.time_left_ms() / 1000;
        self.repeat_held_arrows(elapsed_ms.min(self.round.time_left_ms()));
        self.round.advance(elapsed_ms);
        self.particles.advance(elapsed_ms);
        match self.round.time_left_ms() {
            0 => self.finish(out),
            left @ ..3000 if left / 1000 < seconds_before => out.sound(Wave::Sine.slide(880, 880, 70)),
            _ => {}
        }
        out.redraw(SCREEN);
        out.redraw(charts::MINIMAP);
    }

    fn repeat_held_arrows(&mut self, mut elapsed_ms: u32) {
        while let Some(rest) = elapsed_ms.checked_sub(self.until_repeat_ms) {
            self.round.scroll(self.keys.direction());
            (elapsed_ms, self.until_repeat_ms) = (rest, REPEAT_EVERY_MS);
        }
        self.until_repeat_ms -= elapsed_ms;
    }

    fn shoot(&mut self, pixel: Vec2, out: &mut Outbox) {
        let Some(target) = self.round.click(self.round.view + pixel * VIEW / self.screen) else {
            return out.sound(Wave::Triangle.slide(150, 90, 90));
        };
        self.particles.burst(target.center, draw::RED, 14, 190.0);
        self.particles.label("+1", target.center - vec2(0.0, 14.0), Pen::bold(20.0, draw::INK).outlined(Color::WHITE));
        let pitch = scale_hz(self.round.streak() as u32 - 1);
        out.sound(Wave::Triangle.slide(pitch, pitch * 5 / 4, 110));
        if self.round.just_earned_bonus() {
            self.bonus_at_ms = Some(self.round.elapsed_ms);
            out.tune(Wave::Sine, &[1047, 1319], 70);
            out.announce(format!("{} hits. One more second.", self.round.score));
        }
    }

    fn finish(&mut self, out: &mut Outbox) {
        let Round { mode, score, .. } = self.round;
        self.phase = Phase::Over;
        self.is_new_best = score > self.records.best(mode.name).unwrap_or(0);
        self.records.add(PastRound { id: self.next_round_id, mode: mode.name.into(), score });
        self.next_round_id += 1;
        self.finished = Some((self.round.clone(), self.seed));
        if !self.seed_is_pinned {
            self.seed = next_seed(self.seed);
        }
        out.tune(Wave::Triangle, if self.is_new_best { &[523, 659, 784, 1047] } else { &[392, 330, 262] }, 120);
        out.announce(format!("Game over. Final score {score}. Press S to play again."));
        out.keep();
        self.publish(out);
    }

    fn publish(&self, out: &mut Outbox) {
        #[derive(Serialize)]
        struct Panel {
            phase: Phase,
            mode: &'static str,
            best: Option<u32>,
            score_to_beat: Option<u32>,
            summary: Option<Summary>,
            is_new_best: bool,
            challenge: Option<String>,
        }
        let mode = self.round.mode.name;
        let finished = self.finished.as_ref();
        let challenge = |(round, seed): &(Round, u64)| {
            format!("rules={RULES_VERSION}&seed={seed}&mode={}&beat={}", round.mode.name, round.score)
        };
        let panel = Panel {
            phase: self.phase,
            mode,
            best: self.records.best(mode),
            score_to_beat: self.score_to_beat,
            summary: finished.map(|(round, _)| Summary::of(round)),
            is_new_best: self.is_new_best,
            challenge: finished.map(challenge),
        };
        out.view("panel", &panel);
        for surface in [SCREEN, charts::MINIMAP, charts::AIM, charts::HISTORY] {
            out.redraw(surface);
        }
    }
}

impl Game for Targets {
    fn enter(&mut self, link: &Link, out: &mut Outbox) -> Outcome {
        let (seed, mode, beat) = (link.number("seed")?, link.read("mode", Mode::named)?, link.number("beat")?);
        (self.seed_is_pinned, self.score_to_beat) = (seed.is_some(), beat);
        if seed.is_some() || mode.is_some() {
            self.seed = seed.unwrap_or(self.seed);
            self.finished = None;
            self.go_to_start(mode.unwrap_or(&MODES[0]));
        }
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, _: Budget, out: &mut Outbox) {
        match self.phase {
            Phase::Start => {
                self.idle_ms += u64::from(elapsed_ms);
                out.redraw(SCREEN);
            }
            Phase::Playing if !self.paused => self.play(elapsed_ms, out),
            _ => {}
        }
    }

    fn input(&mut self, input: Input, out: &mut Outbox) {
        match (self.phase, input) {
            (_, Input::Resize(size)) => self.screen = size.vec().max(Vec2::ONE),
            (Phase::Start, Input::KeyDown(Key::Letter('p'))) => {
                (self.phase, self.until_repeat_ms) = (Phase::Playing, REPEAT_DELAY_MS);
                out.tune(Wave::Triangle, &[392, 587], 70);
                out.announce("Go. You have 20 seconds.");
                self.publish(out);
            }
            (Phase::Over, Input::KeyDown(Key::Letter('s'))) => {
                self.go_to_start(self.round.mode);
                self.publish(out);
            }
            (Phase::Playing, Input::Blur) if !self.paused => {
                self.paused = true;
                out.announce("Paused. Press any key to go on.");
                out.redraw(SCREEN);
            }
            (Phase::Playing, Input::KeyDown(_) | Input::Press(_)) if self.paused => {
                self.paused = false;
                return;
            }
            (Phase::Playing, Input::KeyDown(key)) if let Some(direction) = key.direction() => {
                self.round.scroll(direction);
                self.until_repeat_ms = REPEAT_DELAY_MS;
            }
            (Phase::Playing, Input::Press(point)) => self.shoot(point.vec(), out),
            _ => {}
        }
        self.keys.track(input);
    }

    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome {
        let Command::Mode(name) = parse_command(json)?;
        let mode = Mode::named(&name).ok_or_else(|| Diagnostic::new("there is no such mode"))?;
        (self.score_to_beat, self.finished) = (None, None);
        self.go_to_start(mode);
        self.publish(out);
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Outbox) -> Outcome {
        self.records.merge(RECORDS.read(stored)?);
        self.publish(out);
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
            POSTER => draw::poster(painter),
            charts::MINIMAP => charts::minimap(&self.round, painter),
            charts::AIM => charts::aim(self.finished.as_ref().map_or(&[], |(round, _)| &round.clicks), painter),
            charts::HISTORY => charts::history(&self.records, self.round.mode, painter),
            _ => draw::screen(self, painter),
        }
    }

    fn state(&self) -> String {
        #[derive(Serialize)]
        struct View {
            x: f64,
            y: f64,
            width: f64,
            height: f64,
        }
        #[derive(Serialize)]
        struct Disc {
            x: f64,
            y: f64,
            radius: f64,
        }
        #[derive(Serialize)]
        struct State {
            phase: Phase,
            paused: bool,
            mode: &'static str,
            score: u32,
            time_left_ms: u32,
            view: View,
            targets: Vec<Disc>,
        }
        let round = &self.round;
        let disc = |center: Vec2, radius| Disc { x: center.x, y: center.y, radius };
        to_json(&State {
            phase: self.phase,
            paused: self.paused,
            mode: round.mode.name,
            score: round.score,
            time_left_ms: round.time_left_ms(),
            view: View { x: round.view.x, y: round.view.y, width: VIEW.x, height: VIEW.y },
            targets: match self.phase {
                Phase::Start => vec![disc(round.view + draw::bouncer(self.idle_ms), draw::BOUNCER_RADIUS)],
                Phase::Playing => round.targets.iter().map(|target| disc(target.center, target.radius)).collect(),
                Phase::Over => Vec::new(),
            },
        })
    }
}
