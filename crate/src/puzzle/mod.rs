//! Gaia's puzzle: place three pieces in a valley that works badly, and deliver all that you can in two minutes.

mod files;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::camera::Camera;
use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::engine::random::next_seed;
use crate::engine::sound::Wave;
use crate::gaia::view::scene::Scene;
use rules::placing::{PIECES, Placing};
use rules::play::{Phase, Play};
use rules::valley::SIDE;
use view::contract::{Command, Out, Page, Panel, Surface, View};
use view::hand::Hand;
use view::{draw, panel};

pub(crate) struct Puzzle {
    play: Play,
    scene: Scene,
    hand: Hand,
    /// Of the next valley that no link has fixed.
    own_seed: u64,
    panel: LastSent<Panel>,
    daily: Option<RoundReport>,
}

fn camera(screen: Vec2) -> Camera {
    let side = f64::from(SIDE);
    Camera { center: Vec2::splat(side / 2.0), scale: screen.min_element() / side, screen }
}

fn scene_of(play: &Play, screen: Vec2) -> Scene {
    let mut scene = Scene::new(&play.world, play.valley.seed);
    scene.camera = camera(screen);
    scene
}

impl Puzzle {
    fn new_valley(&mut self) -> Play {
        self.own_seed = next_seed(self.own_seed);
        Play::new(self.own_seed, self.play.world.rulebook().clone())
    }

    fn lay_out(&mut self, placing: Placing, out: &mut Out) {
        self.play.lay_out(placing);
        self.hand.take(placing.next_missing().unwrap_or(self.hand.piece));
        out.set_link(files::query(self.play.valley.seed, placing));
    }

    fn place(&mut self, at: IVec2, out: &mut Out) {
        let Some(piece) = self.hand.piece_for(at, &self.play) else {
            self.hand.has_missed = true;
            return out.sound(Wave::Triangle.slide(180, 120, 90));
        };
        if self.play.placing[piece] != Some(at) {
            self.hand.take(piece);
            self.lay_out(self.play.placing.with(piece, at), out);
            out.sound(Wave::Triangle.slide(440, 150, 90));
            out.announce(format!("The {} is in column {}, row {}.", piece.name(), at.x + 1, at.y + 1));
        }
    }

    /// `before` is the phase that the panel last knew.
    fn present(&mut self, before: Phase, out: &mut Out) {
        if self.play.world.now_ms() == 0 {
            self.scene = scene_of(&self.play, self.scene.camera.screen);
        } else if self.play.phase == Phase::Over {
            self.scene.happenings.clear();
        }
        if let Some(par) = self.play.par().filter(|_| before != self.play.phase && self.play.phase == Phase::Over) {
            out.tune(Wave::Sine, &[523, 659, 784, 1047][..=usize::from(par.stars(self.play.delivered))], 90);
            out.announce(panel::verdict(self.play.delivered, par));
        }
        if let Some(panel) = self.panel.if_changed(panel::of(&self.play, &self.hand)) {
            out.view(View::Panel(panel));
        }
        out.report_round(&mut self.daily, self.play.daily_report());
        out.redraw(Surface::Screen);
    }
}

impl Game for Puzzle {
    const RULES_VERSION: u32 = rules::VERSION;
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let play = Play::new(seed, files::rulebook());
        let scene = scene_of(&play, Vec2::splat(600.0));
        Self { play, scene, hand: Hand::default(), own_seed: seed, panel: LastSent::default(), daily: None }
    }

    /// The valley on show goes on where it was.
    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        let other = match link.number("seed")? {
            Some(seed) => (seed != self.play.valley.seed).then(|| Play::new(seed, self.play.world.rulebook().clone())),
            None => self.play.daily_report().map(|_| self.new_valley()),
        };
        let placing = files::placing(link, &other.as_ref().unwrap_or(&self.play).valley)?;
        if let Some(play) = other {
            self.play = play;
            self.hand.take(PIECES[0]);
        }
        // A friend's pieces must not take the place of the player's own.
        if placing != Placing::default() && self.play.placing == Placing::default() {
            self.lay_out(placing, out);
        }
        out.set_link(files::query(self.play.valley.seed, self.play.placing));
        self.panel = LastSent::default();
        self.daily = None;
        self.present(self.play.phase, out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        let (before, had_par) = (self.play.phase, self.play.par().is_some());
        self.play.advance(elapsed_ms, budget, &mut |world, run| self.scene.watch(world, run));
        self.scene
            .sounds
            .after(elapsed_ms)
            .filter(|_| before == Phase::Watching)
            .into_iter()
            .for_each(|tone| out.sound(tone));
        if self.play.is_moving() || before != self.play.phase || had_par != self.play.par().is_some() {
            self.present(before, out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let before = self.play.phase;
        if let Input::Resize(size) = input {
            self.scene.camera = camera(size.screen_size());
        } else if before != Phase::Placing {
            return Ok(());
        } else if input == Input::KeyDown(Key::Letter('r')) {
            self.play.run();
        } else if let Some(at) = self.hand.interpret(input, &self.scene.camera, &self.play) {
            self.place(at, out);
        }
        self.present(before, out);
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let before = self.play.phase;
        match command {
            Command::Take(piece) => self.hand.take(piece),
            Command::Run | Command::Skip | Command::WatchPar | Command::Again | Command::NewValley
                if self.play.is_settling() => {}
            Command::Run => self.play.run(),
            Command::Skip => self.play.skip(),
            Command::WatchPar => self.play.watch_par(),
            Command::Again => self.lay_out(self.play.placing, out),
            Command::NewValley => {
                self.play = self.new_valley();
                self.lay_out(Placing::default(), out);
            }
        }
        self.present(before, out);
        Ok(())
    }

    fn restore(&mut self, _: &str, _: &mut Out) -> Outcome {
        Ok(())
    }

    fn store_over(&mut self, _: Option<&str>, _: &mut Out) -> Outcome {
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => draw::screen(&self.play, &self.scene, &self.hand, painter),
            Surface::Piece(piece) => draw::icon(piece, &self.scene, painter),
        }
    }

    fn state(&self) -> String {
        files::snapshot(&self.play)
    }
}
