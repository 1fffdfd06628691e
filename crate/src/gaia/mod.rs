//! Gaia: a world that runs by the clock, to watch, to edit and to keep.

pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use crate::engine::clock::Budget;
use crate::engine::game::Game;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use files::load::{self, DEFAULT_WORLD};
use files::origin::Loaded;
use files::{export, imagelist, report, roster, save, saving, script, sharing};
use rules::sandbox::Action;
use view::contract::{Command, Likeness, Out, Page, Surface, Tool, View};
use view::controls::{Controls, Intent, has_player};
use view::session::Session;
use view::{costumes, draw, panel, workshop};

/// How often the panel's readings and the minimap follow a running world.
const REFRESH_MS: u32 = 250;

pub(crate) struct Gaia {
    /// Tells this run's records from any other's.
    visit: u64,
    seed: u64,
    session: Session,
    /// The user's last own world, after another has replaced it.
    previous: Option<Session>,
    worlds_opened: u64,
    has_arrived: bool,
    since_refresh_ms: u32,
}

impl Gaia {
    fn session_of(&mut self, loaded: Loaded, name: &str) -> Session {
        self.worlds_opened += 1;
        Session::new(loaded, name, self.visit, self.worlds_opened)
    }

    fn start_own(&mut self, loaded: Loaded, name: &str, out: &mut Out) {
        let mut session = self.session_of(loaded, name);
        let unpacking = costumes::unpacking(session.scene.serial, std::mem::take(&mut session.origin.sprites));
        session.note_edit();
        self.switch_to(session, out);
        if let Some(decoding) = unpacking {
            out.view(View::Decode(decoding));
        }
    }

    fn start_sample(&mut self, text: &str, out: &mut Out) -> Outcome {
        self.worlds_opened += 1;
        let session = Session::of_sample(text, self.seed, self.visit, self.worlds_opened)?;
        self.switch_to(session, out);
        Ok(())
    }

    fn switch_to(&mut self, mut session: Session, out: &mut Out) {
        self.session.act(Action::EndStroke);
        self.session.store_changes(out);
        session.scene.camera.screen = self.session.scene.camera.screen;
        // A game at the last world's speed might be over before it is seen.
        if !has_player(session.world()) {
            session.pace.set_speed(self.session.pace.speed());
        }
        session.controls = Controls::default();
        session.studied = None;
        // So that it is the newest, which is the one to resume.
        session.note_change();
        let old = std::mem::replace(&mut self.session, session);
        if old.keeper.is_own {
            self.previous = Some(old);
        }
        out.announce(format!("{}. {}", self.session.name, self.session.summary()));
        out.view(View::Opened);
        self.publish(out);
    }

    fn publish(&mut self, out: &mut Out) {
        panel::publish_all(&self.session, self.previous.as_ref(), out);
        panel::refresh(&mut self.session, out);
    }

    fn act(&mut self, action: Action, out: &mut Out) {
        let was_own = self.session.keeper.is_own;
        if self.session.act(action) {
            panel::publish_world(&self.session, self.previous.as_ref(), out);
            if !was_own {
                panel::publish_in_hand(&self.session, self.previous.as_ref(), out);
            }
        }
    }

    /// The view goes to what has just become the user's to steer.
    fn change_rules(&mut self, action: Action, out: &mut Out) {
        let had_player = has_player(self.session.world());
        self.act(action, out);
        if has_player(self.session.world()) && !had_player {
            self.session.scene.follow_player(&self.session.sandbox.world);
        }
    }

    /// Rules that are on show follow the selection.
    fn inspect(&mut self, out: &mut Out) {
        panel::announce_selection(&self.session, out);
        if self.session.studied.is_some() {
            self.session.study("");
            panel::publish_rules(&self.session, out);
        }
    }

    fn toggle_pause(&mut self, out: &mut Out) {
        self.session.set_paused(!self.session.pace.paused);
        out.announce(if self.session.pace.paused { "Paused." } else { "Running." });
    }

    /// The world on show or the one before it, whichever is meant: the shell's answers take time to come.
    fn session_where(&mut self, is_meant: impl Fn(&Session) -> bool) -> Option<&mut Session> {
        [&mut self.session].into_iter().chain(&mut self.previous).find(|session| is_meant(session))
    }
}

impl Game for Gaia {
    const RULES_VERSION: u32 = rules::VERSION;
    /// The largest worlds need this much to keep to real time.
    const BUDGET_MS: f64 = 15.0;
    type Contract = Page;

    fn new(seed: u64) -> Self {
        Self {
            visit: seed,
            seed,
            session: Session::of_sample(DEFAULT_WORLD, seed, seed, 0).expect("the default world is tested"),
            previous: None,
            worlds_opened: 0,
            has_arrived: false,
            since_refresh_ms: 0,
        }
    }

    fn enter(&mut self, link: &Link, out: &mut Out) -> Outcome {
        sharing::packed_in(link)?;
        if let Some(seed) = link.number("seed")? {
            self.seed = seed;
            if !self.session.keeper.is_own {
                self.start_sample(DEFAULT_WORLD, out)?;
            }
        }
        self.publish(out);
        Ok(())
    }

    fn tick(&mut self, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        let center = self.session.scene.camera.center;
        let has_run = self.session.run(elapsed_ms, budget);
        if (has_run && !self.session.world().entities().is_empty()) || self.session.scene.camera.center != center {
            panel::redraw(&mut self.session, out);
        }
        if let Some(tone) = self.session.scene.sounds.after(elapsed_ms) {
            out.sound(tone);
        }
        self.since_refresh_ms += if self.session.pace.paused { 0 } else { elapsed_ms };
        if self.since_refresh_ms >= REFRESH_MS {
            self.since_refresh_ms = 0;
            panel::publish_readings(&mut self.session, out);
        }
        if self.session.keeper.is_due_after(elapsed_ms) {
            self.session.store_a_part(out);
        }
    }

    fn input(&mut self, input: Input, out: &mut Out) -> Outcome {
        let look = |session: &Session| (session.scene.camera.center, session.controls.shown_cursor());
        let before = look(&self.session);
        for intent in self.session.interpret(input) {
            match intent {
                Intent::Act(action) => self.act(action, out),
                Intent::TogglePause => self.toggle_pause(out),
                Intent::Inspected => self.inspect(out),
            }
        }
        if input == Input::Blur {
            self.session.store_changes(out);
        }
        if !matches!(input, Input::Move(_)) {
            panel::refresh(&mut self.session, out);
        } else if look(&self.session) != before {
            panel::redraw(&mut self.session, out);
        }
        Ok(())
    }

    fn command(&mut self, command: Command, out: &mut Out) -> Outcome {
        let Session { sandbox, origin, scene, controls, pace, name, .. } = &mut self.session;
        match command {
            Command::Pause => self.toggle_pause(out),
            Command::Step => self.session.step(),
            Command::Speed(quarters) => pace.set_speed(quarters),
            Command::Zoom(steps) => scene.zoom(&sandbox.world, steps, scene.camera.screen / 2.0),
            Command::Follow => scene.following = !scene.following,
            Command::Tool(tool) => {
                // The card that describes the selection would lie over cells that a brush is meant for.
                scene.selected = scene.selected.filter(|_| tool == Tool::Inspect);
                controls.tool = tool;
            }
            Command::Stroke(stroke) => controls.stroke = stroke,
            Command::Margin(margin) => controls.margin = margin,
            Command::Undo => self.act(Action::Undo, out),
            Command::Redo => self.act(Action::Redo, out),
            Command::Populate => {
                let settlers = roster::settlers(&sandbox.world, origin);
                self.act(Action::Populate(settlers), out);
            }
            Command::Study(kind) => {
                self.session.study(&kind);
                panel::publish_world(&self.session, self.previous.as_ref(), out);
            }
            Command::Define(definition) => self.change_rules(workshop::define(self.session.world(), definition)?, out),
            Command::Invent(Likeness { name, model }) => {
                let (action, name) = workshop::invent(&sandbox.world, &name, &model)?;
                self.session.studied = Some(name);
                self.change_rules(action, out);
            }
            Command::Liken(Likeness { name, model }) => {
                self.change_rules(workshop::liken(self.session.world(), &name, &model)?, out)
            }
            Command::Discard(name) => self.change_rules(workshop::discard(self.session.world(), &name)?, out),
            Command::OwnPicture(name) => {
                let action = workshop::drop_picture(&sandbox.world, &name)?;
                out.view(View::Decode(scene.costumes.decoding_with(scene.serial, &name)));
                self.change_rules(action, out);
            }
            Command::Renewal(renewal) => self.act(Action::Renewal(renewal), out),
            Command::DefaultWorld => self.start_sample(DEFAULT_WORLD, out)?,
            Command::Sample(text) => self.start_sample(&text, out)?,
            Command::Restart => {
                if let Some(restart) = roster::restart(&sandbox.world, origin) {
                    self.act(restart, out);
                    self.session.scene.follow_player(&self.session.sandbox.world);
                }
            }
            Command::New { cols, rows, cast } => {
                self.start_own(load::empty(cols, rows, cast, self.seed)?, "New world", out)
            }
            Command::GoBack => {
                if let Some(previous) = self.previous.take() {
                    self.switch_to(previous, out);
                }
            }
            Command::Save(sprites) => {
                panel::download(&save::file_name(name), saving::write_with(&sandbox.world, origin, sprites), &[], out)
            }
            Command::Export => {
                let export = export::export(&sandbox.world, origin);
                panel::download("exported.sav", export.text, &export.left_out, out);
            }
            Command::SaveRules => {
                let (listed, definitions) =
                    (roster::listed(&sandbox.world, origin), &sandbox.world.rulebook().definitions);
                out.download("gaia.rules", script::write(listed.into_iter().map(|kind| &definitions[kind])));
            }
            Command::SaveCensus => out.download("census.csv", scene.charts.census.csv()),
            Command::Share => match sharing::to_pack(&sandbox.world, origin, name) {
                Some(text) => out.view(View::Pack(text)),
                None => panel::publish_link(&self.session, None, out),
            },
            Command::Packed(packed) => panel::publish_link(&self.session, sharing::query(&packed), out),
            Command::Arrive(query) => {
                if !std::mem::replace(&mut self.has_arrived, true) && !self.session.keeper.is_own {
                    out.view(View::Resume);
                }
                // `enter` comes next, and says what is wrong with a link.
                if let Ok(Some(packed)) =
                    Link::parse(crate::gaia::rules::VERSION, &query).and_then(|link| sharing::packed_in(&link))
                {
                    out.view(View::Unpack { packed: packed.into(), most_bytes: sharing::MOST_UNPACKED_BYTES });
                }
            }
            Command::Unpacked(text) => {
                let (loaded, name) = sharing::read(&text)?;
                self.start_own(loaded, &name, out);
                // It is kept now, so a reload is to resume it, and not to bring a second copy.
                out.forget_link();
            }
            Command::Restored { key, name, paused, notes, wardrobe } => {
                scene.costumes.wear(wardrobe);
                self.session.name = name;
                self.session.warnings = notes;
                self.session.set_paused(paused);
                self.session.keeper.continue_from(key);
                // At once, as the kept list knows the open world by the id of its record.
                self.session.store_changes(out);
                self.publish(out);
            }
            Command::Store => self.session.store_changes(out),
            Command::StoreAnew => self.store_over(None, out)?,
            Command::Renamed { id, name } => {
                if let Some(session) = self.session_where(|session| session.keeper.id == id) {
                    session.name = name;
                    self.publish(out);
                }
            }
            Command::Forgotten(id) => {
                self.previous.take_if(|previous| previous.keeper.id == id);
                self.publish(out);
            }
            Command::OfferPictures(paths) => {
                if let Some(decoding) = scene.costumes.decoding_of(scene.serial, &paths) {
                    out.view(View::Decode(decoding));
                }
            }
            Command::Dress { world, wardrobe } => {
                if let Some(session) = self.session_where(|session| session.scene.serial == world) {
                    session.dress(wardrobe, out);
                }
                self.publish(out);
            }
        }
        panel::publish_brush(&self.session, out);
        panel::refresh(&mut self.session, out);
        Ok(())
    }

    fn open(&mut self, name: &str, text: &str, out: &mut Out) -> Outcome {
        if !save::looks_like_save(text) && imagelist::looks_like_imagelist(text) {
            self.session.scene.costumes.await_pictures(imagelist::parse(text)?);
            self.publish(out);
        } else if script::looks_like_rules(text) {
            let before = self.session.world().rulebook().clone();
            self.change_rules(load::rules(text, self.session.world())?, out);
            let changed =
                self.session.world().rulebook().definitions.iter().find(|kind| !before.definitions.contains(kind));
            out.view(View::RulesAdded(changed.map_or(String::new(), |kind| kind.name.clone())));
            self.publish(out);
        } else {
            self.start_own(load::file(text, self.seed)?, name, out);
        }
        Ok(())
    }

    fn restore(&mut self, stored: &str, out: &mut Out) -> Outcome {
        self.start_own(save::read(stored)?, "Your world", out);
        Ok(())
    }

    /// Gaia never has to ask for this: each record has a key of its own, and replaces nothing that another tab wrote.
    fn store_over(&mut self, _: Option<&str>, out: &mut Out) -> Outcome {
        self.session.note_change();
        self.session.store_changes(out);
        Ok(())
    }

    fn draw(&self, surface: Surface, painter: &mut dyn Painter) {
        let (world, scene) = (self.session.world(), &self.session.scene);
        match surface {
            Surface::Screen => draw::screen(world, scene, &self.session.controls, painter),
            Surface::Populations => scene.charts.draw_populations(world, &scene.looks, painter),
            Surface::Deliveries => scene.charts.draw_deliveries(painter),
            Surface::Picture => draw::picture(world, scene, painter),
            Surface::Art(name) => draw::sheet_icon(&name, painter),
            Surface::Kind(name) => draw::kind_icon(world, scene, &name, painter),
            Surface::Terrain(name) => draw::terrain_icon(scene, &name, painter),
        }
    }

    fn state(&self) -> String {
        report::json(self.session.world(), &self.session.warnings)
    }
}
