//! Turns commands and input into the session's actions, and what comes of them into views, redraws and sounds.

mod commands;
mod editing;
mod lab;
mod playing;

use crate::engine::clock::Budget;
use crate::engine::link::Link;
use crate::engine::prelude::*;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::world_link;
use crate::gaia::session::kept_worlds::ReadRequest;
use crate::gaia::session::open_world::OpenWorld;
use crate::gaia::session::starting::StartAction;
use crate::gaia::session::{FollowedLink, Opened, OpenedFile, Session};
use crate::gaia::view::canvas::charts::Charts;
use crate::gaia::view::canvas::{draw, outcome_chart};
use crate::gaia::view::contract::{ChartPointer, Out, Surface, View};
use crate::gaia::view::controls::{Controls, Intent};
use crate::gaia::view::panel::{messages, status, views};
use crate::gaia::view::play_controls::PlayControls;
use crate::gaia::view::scene::Scene;
use crate::gaia::view::shown_cards::ShownCards;
use crate::gaia::view::shown_game::ShownGame;

/// How often the panel's readings, the charts and the minimap follow a running world.
const REFRESH_MS: u32 = 250;

/// The world that the address bar's link is about, as it was when that was set.
struct AddressedWorld {
    serial: u64,
    is_own: bool,
}

impl AddressedWorld {
    fn of(open: &OpenWorld) -> Self {
        Self { serial: open.serial(), is_own: open.is_own() }
    }
}

pub(crate) struct Presenter {
    scene: Scene,
    /// The scene of the session's previous world, so that going back finds the camera as it was.
    previous_scene: Option<Scene>,
    controls: Controls,
    play_controls: PlayControls,
    cards: ShownCards,
    game: ShownGame,
    addressed: Option<AddressedWorld>,
    /// While the world runs, these are drawn one in each frame, as all at once would hold a frame up.
    stale_charts: Vec<Surface>,
    chart_pointer: Option<ChartPointer>,
    /// The id of the last experiment whose runs the shell has been given.
    sent_experiment: u32,
    since_refresh_ms: u32,
}

fn opening_scene(open: &OpenWorld) -> Scene {
    let mut scene = Scene::new(open.world(), open.serial());
    scene.swaps = open.sandbox().swaps();
    scene.forget_world(open.world());
    // A world that is made of rules is about its overall patterns, so all of it should be in view.
    scene.fits_world = kind_lists::is_made_of_rules(open.world(), open.origin()) || open.world().is_game();
    scene
}

impl Presenter {
    pub(crate) fn new(session: &Session) -> Self {
        Self {
            scene: opening_scene(session.current()),
            previous_scene: None,
            controls: Controls::default(),
            play_controls: PlayControls::default(),
            cards: ShownCards::default(),
            game: ShownGame::default(),
            addressed: None,
            stale_charts: Vec::new(),
            chart_pointer: None,
            sent_experiment: 0,
            since_refresh_ms: 0,
        }
    }

    #[cfg(test)]
    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn enter(&mut self, session: &mut Session, link: &Link, out: &mut Out) -> Outcome {
        match session.follow_link(world_link::read(link)?)? {
            FollowedLink::Opened(opened) => self.show_opened(session, opened, out),
            FollowedLink::NeedsSample { name, experiment } => {
                self.publish_all(session, out);
                // Or a reload would open the sample again, over what the user has made of it.
                out.forget_link();
                out.view(View::FetchSample { name, experiment });
            }
            FollowedLink::SameWorld => {
                if session.results().is_some() {
                    self.update_address(session, out);
                }
                self.publish_all(session, out);
            }
        }
        Ok(())
    }

    pub(crate) fn tick(&mut self, session: &mut Session, elapsed_ms: u32, budget: Budget, out: &mut Out) {
        read_contents(session.request_follow(), out);
        // This waits for a frame, as the notice would make no sense over another game.
        if session.take_was_numbered() {
            out.notify(messages::numbered_note(session.current().name()));
            self.publish_all(session, out);
        }
        let center = self.scene.camera.center;
        let open = session.current_mut();
        if let Some(hold) = self.play_controls.tick(elapsed_ms) {
            open.act(hold);
        }
        let had_ended = open.world().progress.ending.is_some();
        let has_run = open.run(elapsed_ms, budget, &mut self.scene.listener(open.world()));
        if open.is_next_level_due() {
            self.start(session, StartAction::NextLevel, out).expect("going on to a level can't pass a limit");
        }
        if let Some(ending) = session.world().progress.ending.filter(|_| !had_ended) {
            self.show_ending(session, ending, out);
        }
        let open = session.current();
        let world = open.world();
        self.scene.catch_up(world);
        self.controls.scroll_with_held_arrows(elapsed_ms, world, &mut self.scene);
        if open.is_full_screen() {
            self.scene.follow_player(world);
        }
        self.scene.settle_camera(world);
        if (has_run && (!world.entities().is_empty() || world.is_game())) || self.scene.camera.center != center {
            self.redraw(open, out);
        }
        if let Some(tone) = self.scene.sounds.after(elapsed_ms) {
            out.sound(tone);
        }
        if !open.playback().paused && !world.is_start && world.progress.ending.is_none() {
            self.since_refresh_ms += elapsed_ms;
        }
        let has_stepped = has_run && open.playback().paused;
        if has_stepped {
            self.publish_readings(open, out);
        } else if let Some(chart) = self.stale_charts.pop() {
            out.redraw(chart);
        } else if self.since_refresh_ms >= REFRESH_MS {
            self.since_refresh_ms = 0;
            self.publish_figures(open, out);
        }
    }

    /// Call after every request, any of which may have changed a game's phase or made a link's world the user's own.
    pub(crate) fn finish_request(&mut self, session: &Session, out: &mut Out) {
        self.game.publish(session, out);
        let open = session.current();
        if self.addressed.take_if(|addressed| addressed.serial != open.serial()).is_some() {
            out.forget_link();
        } else if self.addressed.as_ref().is_some_and(|addressed| addressed.is_own != open.is_own()) {
            // A reload must now resume the user's world, and not open the link over it.
            self.update_address(session, out);
        }
    }

    pub(crate) fn input(&mut self, session: &mut Session, input: Input, out: &mut Out) -> Outcome {
        let before = (self.scene.camera.center, self.controls.shown_cursor());
        let intents = match session.current().phase() {
            Some(phase) if !matches!(input, Input::Resize(_)) => {
                self.play_controls.interpret(input, phase, session.world())
            }
            _ => self.controls.interpret(input, session.world(), &mut self.scene),
        };
        for intent in intents {
            match intent {
                Intent::Act(action) => self.act(session, action, out),
                Intent::Start(action) => self.start(session, action, out)?,
                Intent::TogglePause => self.toggle_pause(session, out)?,
                Intent::SelectionChanged => self.show_selection(session.current(), out),
            }
        }
        if input == Input::Blur {
            session.lose_focus();
            go_on_storing(session, out);
        }
        if !matches!(input, Input::Move(_)) {
            self.refresh(session.current(), out);
        } else if (self.scene.camera.center, self.controls.shown_cursor()) != before {
            self.redraw(session.current(), out);
        }
        Ok(())
    }

    pub(crate) fn open(&mut self, session: &mut Session, name: &str, text: &str, out: &mut Out) -> Outcome {
        match session.open_file(name, text, messages::name_with_rules)? {
            OpenedFile::World(opened) => self.show_opened(session, opened, out),
            OpenedFile::ImageList => self.publish_all(session, out),
            OpenedFile::Rules { edited, first_changed_kind, notes } => {
                if first_changed_kind.is_some() {
                    self.cards.kind.clone_from(&first_changed_kind);
                }
                self.show_rule_change(session, edited, out);
                out.view(View::RulesAdded { kind: first_changed_kind.unwrap_or_default(), notes });
                self.publish_all(session, out);
            }
        }
        Ok(())
    }

    pub(crate) fn draw(&self, session: &Session, surface: Surface, painter: &mut dyn Painter) {
        let world = session.world();
        let scene = &self.scene;
        let pointer =
            self.chart_pointer.as_ref().filter(|pointer| pointer.surface == surface).map(|pointer| pointer.at.into());
        let charts = Charts { census: session.current().census(), world, styles: &scene.styles, pointer };
        match surface {
            Surface::Screen if session.current().is_full_screen() => {
                draw::terrain_and_entities(world, scene, &scene.camera, painter)
            }
            Surface::Screen => draw::screen(world, scene, &self.controls, painter),
            Surface::Populations => charts.draw_populations(painter),
            Surface::Deliveries => charts.draw_total(painter),
            Surface::Chart(index) => charts.draw_chosen(painter, index),
            Surface::Outcome => {
                if let Some(results) = session.results() {
                    outcome_chart::draw(results, pointer, painter);
                }
            }
            Surface::Picture => draw::picture(world, scene, painter),
            Surface::Art(name) => draw::sheet_icon(&name, painter),
            Surface::Kind(name) => draw::kind_icon(world, scene, &name, painter),
            Surface::Terrain(name) => draw::terrain_icon(scene, &name, painter),
        }
    }

    /// Switches to the world that the session has just made current.
    fn show_opened(&mut self, session: &Session, opened: Opened, out: &mut Out) {
        let open = session.current();
        let earlier = self.previous_scene.take_if(|scene| scene.serial == open.serial());
        let old = std::mem::replace(&mut self.scene, earlier.unwrap_or_else(|| opening_scene(open)));
        self.scene.camera.screen = old.camera.screen;
        if session.previous().is_some_and(|previous| previous.serial() == old.serial) {
            self.previous_scene = Some(old);
        }
        self.controls = Controls::default();
        self.play_controls = PlayControls::default();
        self.cards = ShownCards::default();
        self.chart_pointer = None;
        out.announce(format!("{}. {}", open.name(), status::summary(open.world())));
        out.view(View::Opened { is_for_building: opened.is_for_building });
        self.publish_all(session, out);
        if let Some(request) = opened.embedded_sprites {
            out.view(View::DecodeSprites(request));
        }
        if opened.is_from_link {
            self.addressed = Some(AddressedWorld::of(open));
        }
    }

    /// The world has been replaced by a later state of itself, so the camera, the tools and unfinished cards stay as they are.
    fn show_followed(&mut self, session: &Session, opened: Opened, out: &mut Out) {
        let camera = self.scene.camera;
        self.scene = opening_scene(session.current());
        self.scene.camera = camera;
        self.scene.fits_world = session.current().is_full_screen();
        self.publish_all(session, out);
        if let Some(request) = opened.embedded_sprites {
            out.view(View::DecodeSprites(request));
        }
    }

    /// Catches up with a change to the kept worlds.
    pub(crate) fn follow(&mut self, session: &mut Session, out: &mut Out) {
        let names = |session: &Session| {
            [Some(session.current()), session.previous()]
                .map(|open| open.map(|open| (open.name().to_owned(), open.is_own())))
        };
        let before = names(session);
        session.follow();
        // A world that runs in another tab is stored every few seconds, which must not rebuild the panel here.
        if names(session) == before { out.view(View::KeptWorldsChanged) } else { self.publish_all(session, out) }
    }

    fn publish_all(&mut self, session: &Session, out: &mut Out) {
        let sprite_set_id = |open: &OpenWorld| open.sprites().current().map(|sprite_set| sprite_set.id);
        self.game = ShownGame::default();
        self.scene.images.update(session.current().sprites().current());
        out.view(View::SpriteSets {
            current: sprite_set_id(session.current()),
            previous: session.previous().and_then(sprite_set_id),
        });
        self.publish_world(session, out);
        self.publish_experiment(session, out);
        out.view(View::KeptWorldsChanged);
        self.refresh(session.current(), out);
    }

    fn publish_world(&self, session: &Session, out: &mut Out) {
        out.view(View::World(views::world_panel(session).into()));
        self.publish_brush(out);
        self.cards.publish(session.current(), out);
    }

    fn publish_brush(&self, out: &mut Out) {
        let Controls { tool, stroke, margin, .. } = &self.controls;
        out.view(View::Brush { tool: tool.clone(), stroke: *stroke, margin: *margin });
    }

    /// The minimap is refreshed along with the figures, and the charts become stale.
    fn publish_figures(&mut self, open: &OpenWorld, out: &mut Out) {
        self.scene.refreshes += 1;
        out.view(View::Readings(views::readings(open, &self.scene)));
        let chosen = (0..open.world().rulebook().settings.charts.len()).map(Surface::Chart);
        self.stale_charts = [Surface::Populations, Surface::Deliveries].into_iter().chain(chosen).collect();
    }

    fn publish_readings(&mut self, open: &OpenWorld, out: &mut Out) {
        self.publish_figures(open, out);
        self.stale_charts.drain(..).for_each(|chart| out.redraw(chart));
    }

    fn redraw(&mut self, open: &OpenWorld, out: &mut Out) {
        self.scene.restyle(open.world());
        self.scene.settle_camera(open.world());
        out.redraw(Surface::Screen);
    }

    fn refresh(&mut self, open: &OpenWorld, out: &mut Out) {
        self.publish_readings(open, out);
        self.redraw(open, out);
    }
}

fn go_on_storing(session: &Session, out: &mut Out) {
    if session.is_storing_in_parts() {
        out.view(View::StoringInParts);
    }
}

fn read_contents(request: Option<ReadRequest>, out: &mut Out) {
    if let Some(request) = request {
        out.view(View::ReadContents(request));
    }
}
