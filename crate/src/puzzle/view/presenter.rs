//! Turns commands and input into the session's actions, and what comes of them into views, redraws and sounds.

use super::contract::{Command, Out, Panel, Surface, View};
use super::controls::Controls;
use super::{draw, panel, words};
use crate::engine::camera::Camera;
use crate::engine::clock::Budget;
use crate::engine::daily::RoundReport;
use crate::engine::link::Link;
use crate::engine::outbox::LastSent;
use crate::engine::prelude::*;
use crate::engine::random::hash;
use crate::engine::sound::Wave;
use crate::gaia::view::scene::Scene;
use crate::puzzle::rules::valley::SIDE;
use crate::puzzle::session::{Phase, Session};

/// A result plays the first note, and one more for each star.
const RESULT_NOTES_HZ: [u32; 4] = [523, 659, 784, 1047];

pub(crate) struct Presenter {
    /// The player's, and par's.
    scenes: [Scene; 2],
    controls: Controls,
    last_panel: LastSent<Panel>,
    last_report: Option<RoundReport>,
}

/// The camera always shows the whole valley.
fn camera(screen: Vec2) -> Camera {
    let side = f64::from(SIDE);
    Camera { center: Vec2::splat(side / 2.0), scale: screen.min_element() / side, screen }
}

fn new_scenes(session: &Session, screen: Vec2) -> [Scene; 2] {
    // One seed has a valley for each problem, and a painted piece changes which ground has which number.
    let serial = hash(&session.query());
    [session.world(), session.par_world().unwrap_or(session.world())].map(|world| {
        let mut scene = Scene::new(world, serial);
        scene.camera = camera(screen);
        scene
    })
}

impl Presenter {
    pub(crate) fn new(session: &Session) -> Self {
        Self {
            scenes: new_scenes(session, Vec2::splat(600.0)),
            controls: Controls::new(session.valley().pieces()[0]),
            last_panel: LastSent::default(),
            last_report: None,
        }
    }

    pub(crate) fn enter(&mut self, session: &mut Session, link: &Link, out: &mut Out) -> Outcome {
        let effect = session.follow_link(link)?;
        if effect.has_changed {
            self.controls.choose_next(session);
        }
        if effect.has_left_pieces_out {
            out.notify(
                "A piece in this link doesn't fit this valley, and is left out. The link may be from an earlier version.",
            );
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
        let [scene, par_scene] = &mut self.scenes;
        let world = session.world();
        session.advance(elapsed_ms, budget, [&mut scene.listener(world), &mut par_scene.listener(world)]);
        scene.catch_up(session.world());
        par_scene.catch_up(session.par_world().unwrap_or(session.world()));
        if let Some(tone) = scene.sounds.after(elapsed_ms).filter(|_| phase_before == Phase::Watching) {
            out.sound(tone);
        }
        if session.is_moving() || phase_before != session.phase() || had_par != session.par().is_some() {
            self.present(session, phase_before, out);
        }
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) {
        let phase_before = session.phase();
        if let Input::Resize(size) = input {
            for scene in &mut self.scenes {
                scene.camera = camera(size.screen_size());
            }
        } else if phase_before != Phase::Placing {
            return;
        } else if input == Input::KeyDown(Key::Letter('r')) {
            session.run();
        } else if let Some(at) = self.controls.interpret(input, &self.scenes[0].camera, session) {
            self.place(session, at, out);
        }
        self.present(session, phase_before, out);
    }

    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) {
        let phase_before = session.phase();
        match command {
            Command::Choose(piece) => self.controls.choose(session.valley().pieces()[piece.slot()]),
            Command::PlaceWithheldPieces => {
                session.place_withheld_pieces();
                self.controls.choose_next(session);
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
            Surface::Screen => draw::screen(session, &self.scenes, &self.controls, painter),
            Surface::Piece(piece) => draw::icon(piece, &self.scenes[0], painter),
        }
    }

    fn place(&mut self, session: &mut Session, at: IVec2, out: &mut Out) {
        let Some(piece) = self.controls.piece_for(at, session) else {
            self.controls.was_cell_refused = true;
            return out.sound(Wave::Triangle.slide(180, 120, 90));
        };
        if session.placement().cell_of(piece) != Some(at) {
            self.controls.choose(piece);
            session.set_placement(session.placement().with(piece, at));
            self.note_placement_changed(session, out);
            out.sound(Wave::Triangle.slide(440, 150, 90));
            out.announce(format!("{}: column {}, row {}.", words::of_piece(piece).label, at.x + 1, at.y + 1));
        }
    }

    /// Moves on to the next piece, and puts the pieces in the address so that a reload keeps them.
    fn note_placement_changed(&mut self, session: &Session, out: &mut Out) {
        self.controls.choose_next(session);
        out.set_link(session.query());
    }

    /// Sends the page what has changed. A world that is at its start has just been replaced, so it gets a new scene.
    fn present(&mut self, session: &Session, phase_before: Phase, out: &mut Out) {
        let is_over = session.phase() == Phase::Over;
        if session.world().now_ms() == 0 {
            self.scenes = new_scenes(session, self.scenes[0].camera.screen);
        } else if is_over {
            self.scenes.iter_mut().for_each(|scene| scene.events.clear());
        }
        if let Some((stars, result)) =
            session.stars().zip(panel::result(session)).filter(|_| is_over && phase_before != Phase::Over)
        {
            out.tune(Wave::Sine, &RESULT_NOTES_HZ[..=usize::from(stars)], 90);
            out.announce(result);
        }
        if let Some(panel) = self.last_panel.if_changed(panel::of(session, &self.controls)) {
            out.view(View::Panel(panel));
        }
        out.report_round(&mut self.last_report, session.daily_report());
        out.redraw(Surface::Screen);
    }
}
