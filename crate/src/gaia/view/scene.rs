//! How a world is being looked at: the camera, the selection, and what has been seen of it.

use super::canvas::animations::{self, glide};
use super::canvas::custom_images::CustomImages;
use super::canvas::kind_styles::KindStyles;
use super::canvas::terrain::{Ground, grounds};
use super::sounds::Sounds;
use crate::engine::camera::Camera;
use crate::engine::prelude::*;
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::events::WorldEvent;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::start::preview_scattering;
use crate::gaia::rules::world::World;

/// The zoom levels, in pixels to a cell.
const ZOOMS: [f64; 8] = [2.0, 4.0, 8.0, 16.0, 24.0, 32.0, 48.0, 64.0];
/// With more cells in view, what stands still is drawn as part of the ground, and few events are animated.
pub(crate) const MOST_CELLS_IN_CLOSE_VIEW: i32 = 1500;
/// Below this many pixels to a cell, none are.
const SMALLEST_ANIMATED: f64 = 12.0;
/// A world that would need fewer pixels to a cell is not shown whole.
const SMALLEST_FITTED: f64 = 0.5;
/// The user can scroll this far past the world's edge, to bring a cell out from under the minimap or a button.
const OVERSCROLL_PIXELS: f64 = 170.0;
/// A world that is larger than the view by no more than this factor counts as fitting in it.
const NEARLY_ALL: f64 = 1.05;
/// A game's level is shown whole if its cells can have this many pixels. Otherwise the view follows the player.
const SMALLEST_GAME_CELL: f64 = 15.0;
const MOST_ANIMATIONS: usize = 250;
const MOST_DISTANT_ANIMATIONS: usize = 4;

pub(crate) struct Scene {
    /// Tells this world's cached pictures from another's.
    pub serial: u64,
    /// The sandbox's count of swaps, as the scene last saw it.
    pub swaps: u64,
    pub camera: Camera,
    pub selected: Option<Id>,
    pub following: bool,
    /// The zoom is set to show as much of the world as can be made out, until the user zooms.
    pub fits_world: bool,
    /// The user has scrolled to where the camera is.
    is_scrolled: bool,
    /// The events in view whose animations are still playing.
    pub events: Vec<WorldEvent>,
    pub sounds: Sounds,
    pub styles: KindStyles,
    pub grounds: Vec<Ground>,
    /// Rises whenever the grounds' looks may have changed.
    pub restylings: u64,
    /// Where a run will scatter its kinds, in order of cell, while the start is being edited.
    pub scattering: Vec<(KindId, Cell)>,
    pub images: CustomImages,
    /// Rises with each refresh of the readings, which makes the cached minimap stale.
    pub refreshes: u64,
}

impl Scene {
    pub(crate) fn new(world: &World, serial: u64) -> Self {
        // If no walker is within six cells of the middle, the view opens on the nearest, so that something in it moves.
        let middle = world.grid().size / 2;
        let walkers = world.entities().values().filter(|entity| world.kind(entity).behavior.walks);
        let nearest =
            walkers.map(|entity| world.grid().position(entity.cell)).min_by_key(|at| at.distance_squared(middle));
        let center = nearest.filter(|at| at.distance_squared(middle) > 36).unwrap_or(middle);
        Self {
            serial,
            swaps: 0,
            camera: Camera { center: center.as_dvec2(), scale: 32.0, screen: vec2(900.0, 600.0) },
            selected: None,
            following: false,
            fits_world: false,
            is_scrolled: false,
            events: Vec::new(),
            sounds: Sounds::default(),
            styles: KindStyles::of(world, &CustomImages::default()),
            grounds: grounds(world),
            restylings: 0,
            scattering: Vec::new(),
            images: CustomImages::default(),
            refreshes: 0,
        }
    }

    /// Updates the styles, as an edit or a rule may have added a terrain or changed the kinds or their pictures.
    pub(crate) fn restyle(&mut self, world: &World) {
        if self.styles.are_stale(world, &self.images) {
            self.style_afresh(world);
        } else if self.grounds.len() <= world.terrain().names.all().len() {
            self.grounds = grounds(world);
        }
    }

    fn style_afresh(&mut self, world: &World) {
        self.styles = KindStyles::of(world, &self.images);
        self.grounds = grounds(world);
        self.restylings += 1;
        // These refer to kinds by id, and the ids may have changed.
        self.events.clear();
        self.preview_scattering(world);
    }

    pub(crate) fn preview_scattering(&mut self, world: &World) {
        self.scattering = if world.is_start { preview_scattering(world) } else { Vec::new() };
        self.scattering.sort_unstable_by_key(|(_, cell)| cell.0);
    }

    /// Call when another run or level has taken the world's place. The camera stays, unless there is a player.
    pub(crate) fn forget_world(&mut self, new: &World) {
        self.style_afresh(new);
        self.selected = None;
        self.following = false;
        if new.can_be_steered() {
            self.follow_player(new);
        }
    }

    /// Call before the world runs. The listener collects the animations and sounds of the events that are in view.
    pub(crate) fn listener(&mut self, world: &World) -> impl FnMut(WorldEvent) + use<'_> {
        let grid = world.grid();
        let in_view = self.camera.visible().grown(2.0);
        // Where all act at once, whole patterns change, and a flourish for each cell would hide them.
        let is_animated =
            self.camera.scale >= SMALLEST_ANIMATED && (world.generation_ms().is_none() || world.has_player());
        let cells_in_view = self.camera.visible().size().min(grid.size.as_dvec2()).element_product();
        let most =
            if cells_in_view > MOST_CELLS_IN_CLOSE_VIEW.into() { MOST_DISTANT_ANIMATIONS } else { MOST_ANIMATIONS };
        move |event| {
            if is_animated && in_view.contains(grid.position(event.cell).as_dvec2()) {
                self.sounds.note_event(event);
                if self.events.len() < most {
                    self.events.push(event);
                }
            }
        }
    }

    /// Call after the world has run, to drop the animations that have ended.
    pub(crate) fn catch_up(&mut self, world: &World) {
        self.events
            .retain(|event| (event.at_ms..event.at_ms + animations::DURATION_MS).contains(&world.animation_ms()));
        self.restyle(world);
    }

    pub(crate) fn selection<'a>(&self, world: &'a World) -> Option<&'a Entity> {
        world.entities().get(self.selected?)
    }

    pub(crate) fn zoom(&mut self, world: &World, steps: i32, pixel: Vec2) {
        self.fits_world = false;
        let now = self.camera.scale;
        let next = match steps.signum() {
            1 => ZOOMS.into_iter().find(|&scale| scale > now),
            -1 => ZOOMS.into_iter().rfind(|&scale| scale < now),
            _ => None,
        };
        let scale = next.unwrap_or(now);
        let all_fits = |camera: &Camera| camera.visible().size().cmpge(world.grid().size.as_dvec2()).all();
        if steps > 0 || !all_fits(&self.camera) {
            self.camera.zoom(scale, pixel);
        }
        self.is_scrolled &= !all_fits(&self.camera);
    }

    pub(crate) fn look_at(&mut self, point: Vec2) {
        self.camera.center = point;
        self.following = false;
        self.is_scrolled = false;
    }

    pub(crate) fn scroll(&mut self, pixels: Vec2) {
        self.look_at(self.camera.center + pixels / self.camera.scale);
        self.is_scrolled = true;
    }

    /// Keeps up with the entity that is followed, and stays over the world.
    pub(crate) fn settle_camera(&mut self, world: &World) {
        let room = (self.camera.screen / world.grid().size.as_dvec2()).min_element();
        if self.fits_world && world.is_game() && room >= SMALLEST_GAME_CELL {
            self.camera.scale = room.floor();
        } else if self.fits_world && world.kinds().iter().any(|kind| kind.behavior.is_steered) {
            // A game is shown larger, so that its player can make out what is coming.
            self.camera.scale = ZOOMS.into_iter().filter(|&scale| scale <= NEARLY_ALL * room).fold(24.0, f64::max);
        } else if self.fits_world {
            self.camera.scale = room.clamp(SMALLEST_FITTED, ZOOMS[ZOOMS.len() - 1]);
        }
        if let Some(entity) = self.selection(world).filter(|_| self.following) {
            self.camera.center = glide(world, entity);
            self.is_scrolled = false;
        }
        let screen = self.camera.screen;
        let margin = if self.is_scrolled { OVERSCROLL_PIXELS.min(0.3 * screen.x).min(0.5 * screen.y) } else { 0.0 };
        self.camera.confine(Rect::at(Vec2::ZERO, world.grid().size.as_dvec2()).grown(margin / self.camera.scale));
    }

    pub(crate) fn follow_player(&mut self, world: &World) {
        let is_player =
            |id: &Id| world.entities().get(*id).is_some_and(|entity| world.kind(entity).behavior.is_steered);
        self.selected = self.selected.filter(is_player).or_else(|| world.entities().keys().find(is_player));
        self.following = true;
    }

    /// Selects the entity that is drawn nearest to a point, which for a walker may not be in its cell.
    pub(crate) fn select_near(&mut self, world: &World, point: Vec2) {
        let cell = point.floor().as_ivec2();
        let reach = (16.0 / self.camera.scale).max(0.75);
        let near = world.grid().cells_in(cell - reach as i32 - 2, cell + reach as i32 + 2);
        let distance = |id: &Id| glide(world, &world.entities()[*id]).distance(point);
        let nearest = near.filter_map(|cell| world.id_at(cell)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.selected = nearest.filter(|id| distance(id) <= reach);
        self.following = false;
    }

    /// The cell under a pixel, clamped to at most one cell outside the world.
    pub(crate) fn cell_under(&self, world: &World, pixel: Vec2) -> IVec2 {
        self.camera.scene_point(pixel).floor().clamp(Vec2::NEG_ONE, world.grid().size.as_dvec2()).as_ivec2()
    }

    /// Where the minimap is on the screen, or None if nearly all of the world is in view.
    pub(crate) fn minimap_area(&self, world: &World) -> Option<Rect> {
        let camera = &self.camera;
        let cells = world.grid().size.as_dvec2();
        let size = (cells * (camera.screen.x * 0.24).min(150.0) / cells.max_element()).round().max(Vec2::splat(8.0));
        cells.cmpgt(camera.visible().size() * NEARLY_ALL).any().then(|| Rect::at(camera.screen - size - 10.0, size))
    }
}
