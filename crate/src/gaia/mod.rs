//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

mod art;
#[cfg(test)]
mod benchmarks;
mod cast;
mod edit;
pub mod files;
mod pace;
pub mod sim;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;

use crate::engine::camera::Camera;
use crate::engine::game::{Budget, Game, Listing, POSTER, SCREEN, parse_command};
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::engine::text::LARGEST_FILE;
use cast::{Cast, Role};
use edit::History;
use files::{Loaded, export, imagelist, report, save};
use pace::Pace;
use sim::entity::Id;
use sim::world::World;
use view::census::{Census, DELIVERIES, POPULATIONS};
use view::costumes::Costumes;
use view::ground::{self, Ground};
use view::pointing::{Pointer, Tool};
use view::{draw, panel};

pub const LISTING: Listing = Listing { name: "gaia", create: |seed| Box::new(Gaia::new(seed)), claim: files::claim };

/// By cast.
const SAMPLES: [(&str, &str); 4] = [
    ("Gorgon's Vale", include_str!("../../../assets/gaia.sav")),
    ("The Reef", include_str!("../../../assets/worlds/ocean.sav")),
    ("Millbrook Wood", include_str!("../../../assets/worlds/forest.sav")),
    ("The Yard", include_str!("../../../assets/worlds/gatherers.sav")),
];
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

/// A world, and all that goes with having it open.
struct Session {
    world: World,
    serial: u64,
    name: String,
    /// Uploaded or edited, and so worth keeping.
    is_own: bool,
    summary: String,
    warnings: Vec<Diagnostic>,
    history: History,
    census: Census,
    grounds: Vec<Ground>,
    camera: Camera,
    selected: Option<Id>,
    following: bool,
}

impl Session {
    fn new(Loaded { world, warnings }: Loaded, name: &str, is_own: bool, serial: u64, screen: Vec2) -> Self {
        // The view opens on the walker nearest to the middle, so that there is life in it.
        let middle = world.grid.size / 2;
        let walkers = world
            .entities
            .values()
            .filter(|entity| world.role(entity).walks())
            .map(|entity| world.grid.position(entity.cell));
        let center = walkers
            .min_by_key(|at| at.distance_squared(middle))
            .filter(|at| at.distance_squared(middle) > 36)
            .unwrap_or(middle);
        Self {
            serial,
            name: name.into(),
            is_own,
            summary: report::summary(&world),
            warnings,
            history: History::default(),
            census: Census::default(),
            grounds: ground::grounds(&world),
            camera: Camera { center: center.as_dvec2(), scale: 32.0, screen },
            selected: None,
            following: false,
            world,
        }
    }

    /// How long to put off storing a change. A large world holds up a frame or more, so it waits for more changes.
    fn storing_ms(&self) -> u32 {
        (self.world.entities.len() / 20 + self.world.grid.len() / 2000) as u32
    }

    fn refresh_grounds(&mut self) {
        if self.grounds.len() != self.world.terrain.names.len() {
            self.grounds = ground::grounds(&self.world);
        }
    }
}

struct Gaia {
    seed: u64,
    session: Session,
    /// The user's last own world, after another has replaced it.
    previous: Option<Session>,
    serials: u64,
    pace: Pace,
    pointer: Pointer,
    costumes: Costumes,
    since_refresh_ms: u32,
    /// Counts down while there are changes that have not been stored.
    until_keep_ms: Option<u32>,
    /// Counters that tell cached pictures when they are stale.
    refreshes: u64,
    redraws: u64,
}

fn sample(cast: Cast, seed: u64) -> (Loaded, &'static str) {
    let (name, text) = SAMPLES[cast as usize];
    (files::load(text, seed).expect("the samples are tested"), name)
}

impl Gaia {
    fn new(seed: u64) -> Self {
        let (loaded, name) = sample(Cast::Miners, seed);
        Self {
            seed,
            session: Session::new(loaded, name, false, 0, vec2(900.0, 600.0)),
            previous: None,
            serials: 0,
            pace: Pace::default(),
            pointer: Pointer::default(),
            costumes: Costumes::default(),
            since_refresh_ms: 0,
            until_keep_ms: None,
            refreshes: 0,
            redraws: 0,
        }
    }

    fn start(&mut self, loaded: Loaded, name: &str, is_own: bool, out: &mut Outbox) {
        self.serials += 1;
        self.switch_to(Session::new(loaded, name, is_own, self.serials, self.session.camera.screen), out);
    }

    fn switch_to(&mut self, mut session: Session, out: &mut Outbox) {
        session.camera.screen = self.session.camera.screen;
        let old = std::mem::replace(&mut self.session, session);
        if old.is_own {
            self.previous = Some(old);
        }
        self.pointer = Pointer::default();
        self.costumes.set(Vec::new());
        self.pace.set(false, self.pace.quarters);
        self.until_keep_ms = self.session.is_own.then(|| self.session.storing_ms());
        out.announce(format!("{}. {}", self.session.name, self.session.summary));
        panel::publish_world(self, out);
        self.refresh(out);
    }

    fn mark_edited(&mut self, out: &mut Outbox) {
        (self.session.is_own, self.until_keep_ms) = (true, Some(self.session.storing_ms()));
        panel::publish_world(self, out);
        self.refresh(out);
    }

    fn end_stroke(&mut self, out: &mut Outbox) {
        if self.session.history.end_stroke() {
            self.mark_edited(out);
        }
    }

    fn toggle_pause(&mut self, out: &mut Outbox) {
        self.pace.set(!self.pace.paused, self.pace.quarters);
        out.announce(if self.pace.paused { "Paused." } else { "Running." });
        self.until_keep_ms = self.session.is_own.then(|| self.session.storing_ms());
    }

    fn redraw(&mut self, out: &mut Outbox) {
        self.move_camera(0);
        self.redraws += 1;
        out.redraw(SCREEN);
    }

    fn refresh(&mut self, out: &mut Outbox) {
        self.refresh_readings(out);
        self.redraw(out);
    }

    fn refresh_readings(&mut self, out: &mut Outbox) {
        (self.since_refresh_ms, self.refreshes) = (0, self.refreshes + 1);
        panel::publish_readings(self, out);
        out.redraw(POPULATIONS);
        out.redraw(DELIVERIES);
    }

    /// Runs the world by some means, and keeps what goes with it in step.
    fn run(&mut self, advance: impl FnOnce(&mut Pace, &mut World)) -> bool {
        let Session { world, camera, census, is_own, .. } = &mut self.session;
        let before_ms = world.now_ms;
        world.watched = (camera.scale >= draw::SMALLEST_SPRITE).then(|| camera.visible().grown(2.0));
        census.take(world);
        advance(&mut self.pace, world);
        let now_ms = world.now_ms;
        world.happenings.retain(|(.., at_ms)| now_ms - at_ms < draw::ANIMATION_MS);
        if *is_own && now_ms > before_ms {
            self.until_keep_ms.get_or_insert(KEEP_RUNNING_MS + 20 * self.session.storing_ms());
        }
        now_ms > before_ms
    }

    /// To the selected entity's next turn, or else a moment on.
    fn step(&mut self) {
        let world = &self.session.world;
        let own_turn =
            self.session.selected.and_then(|id| world.entities.get(id)).filter(|entity| world.role(entity).walks());
        let end_ms = own_turn.map_or(world.now_ms + STEP_MS, |entity| entity.due_ms.min(world.now_ms + 10_000));
        self.pace.set(true, self.pace.quarters);
        self.run(|_, world| world.run_until(end_ms, &mut || true));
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
                let (loaded, name) = sample(Cast::Miners, seed);
                self.start(loaded, name, false, out);
            }
        }
        panel::publish_world(self, out);
        self.refresh(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Outbox) {
        let center = self.session.camera.center;
        let has_run = self.run(|pace, world| pace.run(world, elapsed_ms, budget));
        self.move_camera(elapsed_ms);
        self.since_refresh_ms += if self.pace.paused { 0 } else { elapsed_ms };
        if self.since_refresh_ms >= REFRESH_MS {
            self.refresh_readings(out);
        }
        if (has_run && !self.session.world.entities.is_empty()) || self.session.camera.center != center {
            self.redraw(out);
        }
        if let Some(left_ms) = self.until_keep_ms {
            self.until_keep_ms = left_ms.checked_sub(elapsed_ms);
            if self.until_keep_ms.is_none() {
                out.keep();
            }
        }
    }

    fn input(&mut self, input: Input, out: &mut Outbox) {
        let look = |game: &Gaia| {
            (game.session.camera.center, game.pointer.cursor.filter(|_| game.pointer.tool != Tool::Inspect))
        };
        let before = look(self);
        self.point(input, out);
        match input {
            Input::Move(_) if look(self) == before => {}
            Input::Move(_) => self.redraw(out),
            Input::Blur if self.until_keep_ms.take().is_some() => out.keep(),
            _ => self.refresh(out),
        }
    }

    fn command(&mut self, json: &str, out: &mut Outbox) -> Outcome {
        let command = parse_command(json)?;
        let is_edit = matches!(
            command,
            Command::Undo | Command::Redo | Command::Populate | Command::Role(..) | Command::Renewal(_)
        );
        let Session { world, history, camera, following, .. } = &mut self.session;
        match command {
            Command::Pause => self.toggle_pause(out),
            Command::Step => self.step(),
            Command::Speed(quarters) => self.pace.set(self.pace.paused, quarters),
            Command::Zoom(steps) => {
                let middle = camera.screen / 2.0;
                self.zoom(steps, middle);
            }
            Command::Follow => *following = !*following,
            Command::Tool(tool) => self.pointer.tool = tool,
            Command::Undo => history.undo(world),
            Command::Redo => history.redo(world),
            Command::Populate => history.populate(world),
            Command::Role(kind, role) => {
                edit::assign_role(world, kind, role)?;
                if role == Role::Player {
                    self.follow_player();
                }
            }
            Command::Renewal(renewal) => world.renewal = renewal,
            Command::Sample(cast) => {
                let (loaded, name) = sample(cast, self.seed);
                self.start(loaded, name, false, out);
            }
            Command::New(cols, rows, cast) => {
                let world = edit::empty_world(cols, rows, cast, self.seed)?;
                self.start(Loaded { world, warnings: Vec::new() }, "New world", true, out);
            }
            Command::GoBack => {
                if let Some(previous) = self.previous.take() {
                    self.switch_to(previous, out);
                }
            }
            Command::Name(name) => {
                self.session.name = name;
                panel::publish_world(self, out);
            }
            Command::Costumes(names) => self.costumes.set(names),
            Command::Save => Self::download("gaia.sav", save::write(world), &[], out),
            Command::Export => {
                let export = export::export(world);
                Self::download("exported.sav", export.text, &export.left_out, out);
            }
        }
        if is_edit {
            self.session.history.end_stroke();
            self.mark_edited(out);
        } else {
            self.refresh(out);
        }
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Outbox) -> Outcome {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            out.view("imagelist", &imagelist::parse(text)?);
        } else {
            self.start(files::load(text, self.seed)?, name, true, out);
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Outbox) -> Outcome {
        self.start(Loaded { world: save::read(stored)?, warnings: Vec::new() }, "Your world", true, out);
        Ok(())
    }

    /// The shell gives each tab's world a record of its own, so there is nothing to merge.
    fn keep(&mut self, _: Option<&str>) -> Outcome<String> {
        self.until_keep_ms = None;
        Ok(save::write(&self.session.world))
    }

    fn draw(&self, surface: &str, painter: &mut dyn Painter) {
        match surface {
            SCREEN => draw::screen(self, painter),
            POSTER => draw::poster(self, painter),
            POPULATIONS => self.session.census.draw_populations(&self.session.world, painter),
            DELIVERIES => self.session.census.draw_deliveries(painter),
            _ => draw::icon(self, surface, painter),
        }
    }

    fn state(&self) -> String {
        report::json(&self.session.world, &self.session.warnings)
    }
}
