//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::kept::Keeper;
use files::load::{self, Sample};
use files::origin::Loaded;
use files::{export, imagelist, report, save};
use rules::cast::{Cast, Role};
use rules::pace::Pace;
use rules::sandbox::Action;
use view::contract::{Command, Out, Page, Surface, Tool, View};
use view::controls::{Controls, Intent};
use view::session::Session;
use view::{draw, panel};

/// How often the panel's readings and the minimap follow a running world.
const REFRESH_MS: u32 = 250;

pub(crate) struct Gaia {
    seed: u64,
    session: Session,
    /// The user's last own world, after another has replaced it.
    previous: Option<Session>,
    worlds_opened: u64,
    has_arrived: bool,
    pace: Pace,
    keeper: Keeper,
    since_refresh_ms: u32,
}

impl Gaia {
    fn start(&mut self, loaded: Loaded, name: &str, is_own: bool, out: &mut Out) {
        self.worlds_opened += 1;
        self.switch_to(Session::new(loaded, name, is_own, self.worlds_opened), out);
    }

    fn start_sample(&mut self, cast: Cast, out: &mut Out) {
        let sample = Sample::of(cast);
        self.start(sample.load(self.seed), sample.name, false, out);
    }

    fn switch_to(&mut self, mut session: Session, out: &mut Out) {
        self.store(out);
        session.scene.camera.screen = self.session.scene.camera.screen;
        session.controls = Controls::default();
        let old = std::mem::replace(&mut self.session, session);
        if old.is_own {
            self.previous = Some(old);
        }
        self.pace.set_paused(false);
        self.note_change();
        out.announce(format!("{}. {}", self.session.name, self.session.summary()));
        out.view(View::Opened);
        self.publish(out);
    }

    fn publish(&mut self, out: &mut Out) {
        panel::publish_all(&self.session, self.previous.as_ref(), out);
        panel::refresh(&mut self.session, &self.pace, out);
    }

    fn note_change(&mut self) {
        if self.session.is_own {
            self.keeper.note_change(self.session.world());
        }
    }

    fn note_running(&mut self) {
        if self.session.is_own {
            self.keeper.note_running(self.session.world());
        }
    }

    fn store(&mut self, out: &mut Out) {
        if self.session.is_own {
            let record = self.session.keep_as(self.keeper.next_key(), self.pace.paused);
            let is_first = record.replaces.is_none();
            out.store(record);
            if is_first {
                panel::publish_kept(&self.session, out);
            }
        }
    }

    fn act(&mut self, action: Action, out: &mut Out) {
        if self.session.act(action) {
            self.note_change();
            panel::publish_world(&self.session, self.previous.as_ref(), out);
        }
    }

    fn toggle_pause(&mut self, out: &mut Out) {
        self.pace.set_paused(!self.pace.paused);
        out.announce(if self.pace.paused { "Paused." } else { "Running." });
        self.note_change();
    }

    /// The world on show or the one before it, whichever is meant: the shell's answers take time to come.
    fn session_where(&mut self, is_meant: impl Fn(&Session) -> bool) -> Option<&mut Session> {
        [&mut self.session].into_iter().chain(&mut self.previous).find(|session| is_meant(session))
    }
}

impl Game for Gaia {
    const NAME: &'static str = "gaia";
    type Contract = Page;

    fn new(seed: u64) -> Self {
        let sample = Sample::of(Cast::Miners);
        Self {
            seed,
            session: Session::new(sample.load(seed), sample.name, false, 0),
            previous: None,
            worlds_opened: 0,
            has_arrived: false,
            pace: Pace::default(),
            keeper: Keeper::new(seed),
            since_refresh_ms: 0,
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        if let Some(seed) = link.number("seed")? {
            self.seed = seed;
            if !self.session.is_own {
                self.start_sample(Cast::Miners, out);
            }
        }
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        let (center, before_ms) = (self.session.scene.camera.center, self.session.world().now_ms());
        self.session.run(&mut self.pace, elapsed_ms, budget);
        let has_run = self.session.world().now_ms() > before_ms;
        if (has_run && !self.session.world().entities().is_empty()) || self.session.scene.camera.center != center {
            panel::redraw(&mut self.session, out);
        }
        self.since_refresh_ms += if self.pace.paused { 0 } else { elapsed_ms };
        if self.since_refresh_ms >= REFRESH_MS {
            self.since_refresh_ms = 0;
            panel::publish_readings(&mut self.session, &self.pace, out);
        }
        if has_run {
            self.note_running();
        }
        if self.keeper.is_due_after(elapsed_ms) {
            self.store(out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let look = |session: &Session| (session.scene.camera.center, session.controls.shown_cursor());
        let before = look(&self.session);
        for intent in self.session.interpret(input) {
            match intent {
                Intent::Act(action) => self.act(action, out),
                Intent::TogglePause => self.toggle_pause(out),
                Intent::Inspected => panel::announce_selection(&self.session, out),
            }
        }
        if input == Input::Blur && self.keeper.has_changes() {
            self.store(out);
        }
        if !matches!(input, Input::Move(_)) {
            panel::refresh(&mut self.session, &self.pace, out);
        } else if look(&self.session) != before {
            panel::redraw(&mut self.session, out);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let Session { sandbox, origin, scene, controls, .. } = &mut self.session;
        match command {
            Command::Pause => self.toggle_pause(out),
            Command::Step => {
                self.pace.set_paused(true);
                self.session.step();
                self.note_running();
            }
            Command::Speed(quarters) => self.pace.set_speed(quarters),
            Command::Zoom(steps) => scene.zoom(&sandbox.world, steps, scene.camera.screen / 2.0),
            Command::Follow => scene.following = !scene.following,
            Command::Tool(tool) => {
                // The card that describes the selection would lie over cells that a brush is meant for.
                scene.selected = scene.selected.filter(|_| tool == Tool::Inspect);
                controls.tool = tool.clone();
                out.view(View::Tool(tool));
            }
            Command::Undo => self.act(Action::Undo, out),
            Command::Redo => self.act(Action::Redo, out),
            Command::Populate => self.act(Action::Populate, out),
            Command::Role { kind, role } => {
                self.act(Action::Recast { kind, role }, out);
                if role == Role::Player {
                    self.session.scene.follow_player(&self.session.sandbox.world);
                }
            }
            Command::Renewal(renewal) => self.act(Action::Renewal(renewal), out),
            Command::Sample(cast) => self.start_sample(cast, out),
            Command::New { cols, rows, cast } => {
                self.start(load::empty(cols, rows, cast, self.seed)?, "New world", true, out)
            }
            Command::GoBack => {
                if let Some(previous) = self.previous.take() {
                    self.switch_to(previous, out);
                }
            }
            Command::Save => panel::download("gaia.sav", save::write(&sandbox.world, origin), &[], out),
            Command::Export => {
                let export = export::export(&sandbox.world, origin);
                panel::download("exported.sav", export.text, &export.left_out, out);
            }
            Command::Arrive => {
                if !std::mem::replace(&mut self.has_arrived, true) && !self.session.is_own {
                    out.view(View::Resume);
                }
            }
            Command::Restored { key, name, paused, wardrobe } => {
                scene.costumes.wear(wardrobe);
                self.session.kept_as = Some(key);
                self.session.name = name;
                self.pace.set_paused(paused);
                self.publish(out);
            }
            Command::NotStored { key, replaces } => {
                if let Some(session) = self.session_where(|session| session.kept_as.as_ref() == Some(&key)) {
                    session.kept_as = replaces;
                }
            }
            Command::ListKept => panel::publish_kept(&self.session, out),
            Command::OfferPictures(paths) => {
                if let Some(frames) = scene.costumes.wanted_among(&paths) {
                    out.view(View::Decode { world: scene.serial, frames });
                }
            }
            Command::Dress { world, id, faults } => {
                if let Some(session) = self.session_where(|session| session.scene.serial == world) {
                    session.scene.costumes.dress(id, &faults);
                }
                self.store(out);
                self.publish(out);
            }
        }
        panel::refresh(&mut self.session, &self.pace, out);
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            self.session.scene.costumes.await_pictures(imagelist::parse(text)?);
            self.publish(out);
        } else {
            self.start(load::file(text, self.seed)?, name, true, out);
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        self.start(save::read(stored)?, "Your world", true, out);
        Ok(())
    }

    /// Gaia never has to ask for this: each record has a key of its own, and replaces nothing that another tab wrote.
    fn store_over(&mut self, _: Option<&str>, out: &mut Out) -> Outcome {
        self.store(out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        let (world, scene) = (self.session.world(), &self.session.scene);
        match surface {
            Surface::Screen => draw::screen(world, scene, &self.session.controls, painter),
            Surface::Populations => scene.census.draw_populations(world, &scene.looks, painter),
            Surface::Deliveries => scene.census.draw_deliveries(painter),
            Surface::Kind(name) => draw::kind_icon(world, scene, &name, painter),
            Surface::Terrain(name) => draw::terrain_icon(scene, &name, painter),
        }
    }

    fn state(&self) -> String {
        report::json(self.session.world(), &self.session.warnings)
    }
}
