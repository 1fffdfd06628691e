//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

#[cfg(test)]
mod benchmarks;
pub mod files;
pub mod rules;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;

use crate::engine::game::{Budget, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::text::LARGEST_FILE;
use files::load::{self, Sample};
use files::origin::Loaded;
use files::{export, imagelist, report, save};
use rules::cast::{Cast, Role};
use rules::pace::Pace;
use rules::sandbox::Action;
use rules::turns::run_until;
use view::census::{DELIVERIES, POPULATIONS};
use view::controls::{Controls, Intent, Tool};
use view::session::Session;
use view::{draw, panel};

pub const LISTING: Listing = Listing { name: "gaia", create: |seed| Box::new(Gaia::new(seed)), claim: load::claim };

/// How often the panel's readings and the minimap follow a running world.
const REFRESH_MS: u32 = 250;
const STEP_MS: u64 = 250;
/// In the page's time: from one storing of a running world to the next.
const KEEP_RUNNING_MS: u32 = 4000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Pause,
    Step,
    Speed(u32),
    Zoom(i32),
    Follow,
    Tool(Tool),
    Undo,
    Redo,
    Populate,
    Role(usize, Role),
    Renewal(bool),
    Sample(Cast),
    /// Columns and rows.
    New(i64, i64, Cast),
    /// To the world that this one replaced.
    GoBack,
    Name(String),
    /// The name that each of the shell's images belongs to.
    Costumes(Vec<String>),
    Save,
    Export,
}

struct Gaia {
    seed: u64,
    session: Session,
    /// The user's last own world, after another has replaced it.
    previous: Option<Session>,
    worlds_opened: u64,
    pace: Pace,
    since_refresh_ms: u32,
    /// Counts down while there are changes that have not been stored.
    until_keep_ms: Option<u32>,
}

impl Gaia {
    fn new(seed: u64) -> Self {
        let sample = Sample::of(Cast::Miners);
        let session = Session::new(sample.load(seed), sample.name, false, 0, vec2(900.0, 600.0));
        Self {
            seed,
            session,
            previous: None,
            worlds_opened: 0,
            pace: Pace::default(),
            since_refresh_ms: 0,
            until_keep_ms: None,
        }
    }

    /// How long to put off storing a change. A large world holds up a frame or more, so it waits for more changes.
    fn storing_ms(&self) -> u32 {
        (self.session.world().entities().len() / 20 + self.session.world().grid().len() / 2000) as u32
    }

    fn start(&mut self, loaded: Loaded, name: &str, is_own: bool, out: &mut Outbox) {
        self.worlds_opened += 1;
        self.switch_to(Session::new(loaded, name, is_own, self.worlds_opened, self.session.scene.camera.screen), out);
    }

    fn start_sample(&mut self, cast: Cast, out: &mut Outbox) {
        let sample = Sample::of(cast);
        self.start(sample.load(self.seed), sample.name, false, out);
    }

    fn switch_to(&mut self, mut session: Session, out: &mut Outbox) {
        session.scene.camera.screen = self.session.scene.camera.screen;
        session.controls = Controls::default();
        let old = std::mem::replace(&mut self.session, session);
        if old.is_own {
            self.previous = Some(old);
        }
        self.pace.set_paused(false);
        self.until_keep_ms = self.session.is_own.then(|| self.storing_ms());
        out.announce(format!("{}. {}", self.session.name, self.session.summary));
        panel::publish_world(&self.session, self.previous.as_ref(), out);
        self.refresh(out);
    }

    fn act(&mut self, action: Action, out: &mut Outbox) {
        let Session { sandbox, origin, scene, .. } = &mut self.session;
        let is_edited = sandbox.act(action, origin);
        scene.restyle(&sandbox.world);
        if is_edited {
            self.session.is_own = true;
            self.until_keep_ms = Some(self.storing_ms());
            panel::publish_world(&self.session, self.previous.as_ref(), out);
        }
    }

    fn toggle_pause(&mut self, out: &mut Outbox) {
        self.pace.set_paused(!self.pace.paused);
        out.announce(if self.pace.paused { "Paused." } else { "Running." });
        self.until_keep_ms = self.session.is_own.then(|| self.storing_ms());
    }

    fn redraw(&mut self, out: &mut Outbox) {
        self.session.scene.settle_camera(&self.session.sandbox.world);
        self.session.scene.redraws += 1;
        out.redraw(SCREEN);
    }

    fn refresh(&mut self, out: &mut Outbox) {
        self.refresh_readings(out);
        self.redraw(out);
    }

    fn refresh_readings(&mut self, out: &mut Outbox) {
        self.since_refresh_ms = 0;
        self.session.scene.refreshes += 1;
        panel::publish_readings(&self.session, &self.pace, out);
        out.redraw(POPULATIONS);
        out.redraw(DELIVERIES);
    }

    fn note_running(&mut self) {
        if self.session.is_own {
            self.until_keep_ms.get_or_insert(KEEP_RUNNING_MS + 20 * self.storing_ms());
        }
    }

    /// To the selected entity's next turn, or else a moment on.
    fn step(&mut self) {
        let (world, scene) = (&mut self.session.sandbox.world, &mut self.session.scene);
        let walker = scene.selection(world).filter(|entity| world.role(entity).walks());
        let end_ms = walker.map_or(world.now_ms() + STEP_MS, |entity| entity.due_ms.min(world.now_ms() + 10_000));
        self.pace.set_paused(true);
        scene.watch(world, |world, witness| run_until(world, end_ms, &mut || true, witness));
        self.note_running();
    }

    fn download(name: &str, text: String, left_out: &[String], out: &mut Outbox) {
        let mut note = if left_out.is_empty() {
            "Nothing was left out.".into()
        } else {
            format!("Left out: {}.", left_out.join("; "))
        };
        if text.len() > LARGEST_FILE {
            note += " The file is over 64 MB, which is more than can be opened again.";
        }
        out.view("downloaded", &note);
        out.download(name, text);
    }
}

impl Game for Gaia {
    fn enter(&mut self, link: &Link, out: &mut Outbox) -> Outcome {
        if let Some(seed) = link.number("seed")? {
            self.seed = seed;
            if !self.session.is_own {
                self.start_sample(Cast::Miners, out);
            }
        }
        panel::publish_world(&self.session, self.previous.as_ref(), out);
        self.refresh(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Outbox) {
        let Session { sandbox, scene, controls, .. } = &mut self.session;
        let (center, before_ms) = (scene.camera.center, sandbox.world.now_ms());
        scene.watch(&mut sandbox.world, |world, witness| self.pace.run(world, elapsed_ms, budget, witness));
        controls.scroll_with_held_arrows(elapsed_ms, &sandbox.world, scene);
        scene.settle_camera(&sandbox.world);
        let has_run = sandbox.world.now_ms() > before_ms;
        if (has_run && !sandbox.world.entities().is_empty()) || scene.camera.center != center {
            self.redraw(out);
        }
        if has_run {
            self.note_running();
        }
        self.since_refresh_ms += if self.pace.paused { 0 } else { elapsed_ms };
        if self.since_refresh_ms >= REFRESH_MS {
            self.refresh_readings(out);
        }
        if let Some(left_ms) = self.until_keep_ms {
            self.until_keep_ms = left_ms.checked_sub(elapsed_ms);
            if self.until_keep_ms.is_none() {
                out.keep();
            }
        }
    }

    fn input(&mut self, input: Input, out: &mut Outbox) {
        let look = |session: &Session| (session.scene.camera.center, session.controls.shown_cursor());
        let before = look(&self.session);
        let Session { sandbox, scene, controls, .. } = &mut self.session;
        for intent in controls.interpret(input, &sandbox.world, scene) {
            match intent {
                Intent::Act(action) => self.act(action, out),
                Intent::TogglePause => self.toggle_pause(out),
                Intent::Inspected => {
                    let (world, scene) = (self.session.world(), &self.session.scene);
                    scene.selection(world).inspect(|entity| out.announce(panel::describe(world, entity)));
                }
            }
        }
        match input {
            Input::Move(_) if look(&self.session) == before => {}
            Input::Move(_) => self.redraw(out),
            Input::Blur if self.until_keep_ms.take().is_some() => out.keep(),
            _ => self.refresh(out),
        }
    }

    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome {
        let Session { sandbox, origin, scene, controls, .. } = &mut self.session;
        match parse_command(json)? {
            Command::Pause => self.toggle_pause(out),
            Command::Step => self.step(),
            Command::Speed(quarters) => self.pace.set_speed(quarters),
            Command::Zoom(steps) => scene.zoom(&sandbox.world, steps, scene.camera.screen / 2.0),
            Command::Follow => scene.following = !scene.following,
            Command::Tool(tool) => controls.tool = tool,
            Command::Undo => self.act(Action::Undo, out),
            Command::Redo => self.act(Action::Redo, out),
            Command::Populate => self.act(Action::Populate, out),
            Command::Role(kind, role) => {
                self.act(Action::Recast { kind, role }, out);
                if role == Role::Player {
                    self.session.scene.follow_player(&self.session.sandbox.world);
                }
            }
            Command::Renewal(renewal) => self.act(Action::Renewal(renewal), out),
            Command::Sample(cast) => self.start_sample(cast, out),
            Command::New(cols, rows, cast) => {
                self.start(load::empty(cols, rows, cast, self.seed)?, "New world", true, out)
            }
            Command::GoBack => {
                if let Some(previous) = self.previous.take() {
                    self.switch_to(previous, out);
                }
            }
            Command::Name(name) => {
                self.session.name = name;
                panel::publish_world(&self.session, self.previous.as_ref(), out);
            }
            Command::Costumes(names) => scene.costumes.set(names),
            Command::Save => Self::download("gaia.sav", save::write(&sandbox.world, origin), &[], out),
            Command::Export => {
                let export = export::export(&sandbox.world, origin);
                Self::download("exported.sav", export.text, &export.left_out, out);
            }
        }
        self.refresh(out);
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Outbox) -> Outcome {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            out.view("imagelist", &imagelist::parse(text)?);
        } else {
            self.start(load::file(text, self.seed)?, name, true, out);
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Outbox) -> Outcome {
        self.start(save::read(stored)?, "Your world", true, out);
        Ok(())
    }

    /// The shell gives each tab's world a record of its own, so there is nothing to merge.
    fn keep(&mut self, _: Option<&str>) -> Outcome<String> {
        self.until_keep_ms = None;
        Ok(save::write(self.session.world(), &self.session.origin))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        let (world, scene) = (self.session.world(), &self.session.scene);
        match surface {
            SCREEN => draw::screen(world, scene, self.session.controls.shown_cursor(), painter),
            POSTER => draw::poster(world, scene, painter),
            POPULATIONS => scene.census.draw_populations(world, &scene.looks, painter),
            DELIVERIES => scene.census.draw_deliveries(painter),
            _ if let Some(name) = surface.strip_prefix("kind/") => draw::kind_icon(world, scene, name, painter),
            _ => draw::terrain_icon(scene, surface.trim_start_matches("terrain/"), painter),
        }
    }

    fn state(&self) -> String {
        report::json(self.session.world(), &self.session.warnings)
    }
}
