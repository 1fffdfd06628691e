//! Turns commands and input into the session's actions, and what comes of them into views, redraws and sounds.

use super::contract::{Command, Out, Panel, Surface, View};
use super::controls::Controls;
use super::{draw, panel};
use crate::engine::camera::Camera;
use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::engine::sound::Wave;
use crate::gaia::view::scene::Scene;
use crate::puzzle::rules::valley::SIDE;
use crate::puzzle::session::{Phase, Session};

/// A result plays the first note, and one more for each star.
const RESULT_NOTES_HZ: [u32; 4] = [523, 659, 784, 1047];

pub(crate) struct Presenter {
    scene: Scene,
    controls: Controls,
    last_panel: LastSent<Panel>,
    last_report: Option<RoundReport>,
}

/// The camera always shows the whole valley.
fn camera(screen: Vec2) -> Camera {
    let side = f64::from(SIDE);
    Camera { center: Vec2::splat(side / 2.0), scale: screen.min_element() / side, screen }
}

fn new_scene(session: &Session, screen: Vec2) -> Scene {
    let mut scene = Scene::new(session.world(), session.valley().seed);
    scene.camera = camera(screen);
    scene
}

impl Presenter {
    pub(crate) fn new(session: &Session) -> Self {
        Self {
            scene: new_scene(session, Vec2::splat(600.0)),
            controls: Controls::default(),
            last_panel: LastSent::default(),
            last_report: None,
        }
    }

    pub(crate) fn enter(&mut self, session: &mut Session, link: &Link, out: &mut Out) -> Outcome {
        let seed = session.valley().seed;
        if session.follow_link(link)? {
            if session.valley().seed != seed {
                self.controls.choose_first();
            }
            self.controls.choose_next(session.placement());
        }
        out.set_link(session.query());
        self.last_panel = LastSent::default();
        self.last_report = None;
        self.present(session, session.phase(), out);
        Ok(())
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        let phase_before = session.phase();
        let had_par = session.par().is_some();
        session.advance(elapsed_ms, budget, &mut self.scene.listener(session.world()));
        self.scene.catch_up(session.world());
        if let Some(tone) = self.scene.sounds.after(elapsed_ms).filter(|_| phase_before == Phase::Watching) {
            out.sound(tone);
        }
        if session.is_moving() || phase_before != session.phase() || had_par != session.par().is_some() {
            self.present(session, phase_before, out);
        }
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        let phase_before = session.phase();
        if let Input::Resize(size) = input {
            self.scene.camera = camera(size.screen_size());
        } else if phase_before != Phase::Placing {
            return;
        } else if input == Input::KeyDown(Key::Letter('r')) {
            session.run();
        } else if let Some(at) = self.controls.interpret(input, &self.scene.camera, session) {
            self.place(session, at, out);
        }
        self.present(session, phase_before, out);
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) {
        let phase_before = session.phase();
        match command {
            Command::Choose(piece) => self.controls.choose(piece),
            Command::PlaceWithheldPieces => {
                session.place_withheld_pieces();
                self.controls.choose_next(session.placement());
                out.set_link(session.query());
            }
            _ if session.ignores_buttons() => {}
            Command::Run => session.run(),
            Command::Skip => session.skip(),
            Command::WatchPar => session.watch_par(),
            Command::Again => {
                session.set_placement(session.placement());
                self.note_placement_changed(session, out);
            }
            Command::NewValley => {
                session.open_random_valley();
                // Only its address holds the last valley and its pieces.
                out.push_link(session.query());
                self.note_placement_changed(session, out);
            }
        }
        self.present(session, phase_before, out);
    }

    pub(crate) fn follow(&mut self, session: &mut Session, out: &mut Out) {
        let phase_before = session.phase();
        if session.follow() {
            self.note_placement_changed(session, out);
            self.present(session, phase_before, out);
        }
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        match surface {
            Surface::Screen => draw::screen(session, &self.scene, &self.controls, painter),
            Surface::Piece(piece) => draw::icon(piece, &self.scene, painter),
        }
    }

    fn place(&mut self, session: &mut Session, at: IVec2, out: &mut Out) {
        let Some(piece) = self.controls.piece_for(at, session) else {
            self.controls.was_cell_refused = true;
            return out.sound(Wave::Triangle.slide(180, 120, 90));
        };
        if session.placement()[piece] != Some(at) {
            self.controls.choose(piece);
            session.set_placement(session.placement().with(piece, at));
            self.note_placement_changed(session, out);
            out.sound(Wave::Triangle.slide(440, 150, 90));
            out.announce(format!("The {} is in column {}, row {}.", piece.name(), at.x + 1, at.y + 1));
        }
    }

    /// Moves on to the next piece, and puts the pieces in the address so that a reload keeps them.
    fn note_placement_changed(&mut self, session: &Session, out: &mut Out) {
        self.controls.choose_next(session.placement());
        out.set_link(session.query());
    }

    /// Sends the page what has changed. A world that is at its start has just been replaced, so it gets a new scene.
    fn present(&mut self, session: &Session, phase_before: Phase, out: &mut Out) {
        let is_over = session.phase() == Phase::Over;
        if session.world().now_ms() == 0 {
            self.scene = new_scene(session, self.scene.camera.screen);
        } else if is_over {
            self.scene.events.clear();
        }
        if let Some(par) = session.par().filter(|_| is_over && phase_before != Phase::Over) {
            out.tune(Wave::Sine, &RESULT_NOTES_HZ[..=usize::from(par.stars(session.delivered()))], 90);
            out.announce(panel::result(session.delivered(), par));
        }
        if let Some(panel) = self.last_panel.if_changed(panel::of(session, &self.controls)) {
            out.view(View::Panel(panel));
        }
        out.report_round(&mut self.last_report, session.daily_report());
        out.redraw(Surface::Screen);
    }
}
