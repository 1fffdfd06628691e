//! What the pointer and the keys do on the world: scroll, zoom, inspect, paint and steer.

use serde::Deserialize;

use super::draw::{glide, minimap_area};
use crate::engine::camera::{Gesture, Gestures};
use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::gaia::Gaia;
use crate::gaia::cast::Role;
use crate::gaia::sim::grid::Step;

/// Pixels to a cell.
const ZOOMS: [f64; 8] = [2.0, 4.0, 8.0, 16.0, 24.0, 32.0, 48.0, 64.0];
const SCROLL_PIXELS_PER_MS: f64 = 0.7;

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tool {
    #[default]
    Inspect,
    Erase,
    Terrain(String),
    Kind(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Minimap,
    /// From this cell.
    Brush(IVec2),
}

#[derive(Default)]
pub struct Pointer {
    pub tool: Tool,
    /// The cell under the mouse, or the one that Shift and the arrows have moved to.
    pub cursor: Option<IVec2>,
    pub by_keys: bool,
    hold: Option<Hold>,
    gestures: Gestures,
    keys: HeldKeys,
}

impl Gaia {
    fn has_player(&self) -> bool {
        self.session.world.count(|role| role == Role::Player) > 0
    }

    pub(in crate::gaia) fn zoom(&mut self, steps: i32, pixel: Vec2) {
        let camera = &mut self.session.camera;
        let level = ZOOMS.iter().position(|&scale| scale >= camera.scale).unwrap_or(0);
        let scale = ZOOMS[level.saturating_add_signed(steps.signum() as isize).min(ZOOMS.len() - 1)];
        let all_is_in_view = camera.visible().size().cmpge(self.session.world.grid.size.as_dvec2()).all();
        if steps > 0 || !all_is_in_view {
            camera.zoom(scale, pixel);
        }
    }

    pub(in crate::gaia) fn follow_player(&mut self) {
        let world = &self.session.world;
        let is_player = |id: &_| world.entities.get(*id).is_some_and(|entity| world.role(entity) == Role::Player);
        self.session.selected =
            self.session.selected.filter(is_player).or_else(|| world.entities.keys().find(is_player));
        self.session.following = true;
    }

    fn scroll(&mut self, pixels: Vec2) {
        self.session.camera.center += pixels / self.session.camera.scale;
        self.session.following = false;
    }

    /// Scrolls with held arrows, or keeps up with the entity that is followed.
    pub(in crate::gaia) fn move_camera(&mut self, elapsed_ms: u32) {
        let direction = self.pointer.keys.direction();
        if direction != IVec2::ZERO && !self.has_player() && !self.pointer.keys.holds(Key::Shift) {
            self.scroll(direction.as_dvec2() * SCROLL_PIXELS_PER_MS * f64::from(elapsed_ms));
        }
        let session = &mut self.session;
        if let Some(entity) =
            session.selected.filter(|_| session.following).and_then(|id| session.world.entities.get(id))
        {
            session.camera.center = glide(&session.world, entity);
        }
        session.camera.confine(Rect::at(Vec2::ZERO, session.world.grid.size.as_dvec2()));
    }

    fn cell_under(&self, pixel: Vec2) -> IVec2 {
        self.session
            .camera
            .scene_point(pixel)
            .floor()
            .clamp(Vec2::splat(-1.0), self.session.world.grid.size.as_dvec2())
            .as_ivec2()
    }

    /// Selects the entity that is drawn nearest to a point, which for a walker may not be in its cell.
    fn inspect(&mut self, point: Vec2, out: &mut Outbox) {
        let (world, cell) = (&self.session.world, point.floor().as_ivec2());
        let reach = (16.0 / self.session.camera.scale).max(0.75);
        let near =
            world.grid.cells_in(cell - reach as i32 - 2, cell + reach as i32 + 2).filter_map(|cell| world.id_at(cell));
        let distances = near.map(|id| (glide(world, &world.entities[id]).distance(point), id));
        self.session.selected =
            distances.filter(|(distance, _)| *distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        self.session.following = false;
        if let Some(id) = self.session.selected {
            out.announce(super::panel::describe(&self.session.world, &self.session.world.entities[id]));
        }
    }

    /// Uses the tool on every cell of a line that has no diagonal gaps, so that a quick stroke makes a tight wall.
    fn brush(&mut self, mut at: IVec2, to: IVec2) {
        let (world, history) = (&mut self.session.world, &mut self.session.history);
        let line = (to - at).as_dvec2();
        loop {
            match (world.grid.cell(at), &self.pointer.tool) {
                (Some(cell), Tool::Erase) => history.erase(world, cell),
                (Some(cell), Tool::Kind(name)) if let Some(kind) = world.kind_named(name) => {
                    history.place(world, cell, kind)
                }
                (Some(cell), Tool::Terrain(name)) if let Ok(terrain) = world.terrain.number(name) => {
                    history.paint(world, cell, terrain)
                }
                _ => {}
            }
            let left = to - at;
            if left == IVec2::ZERO {
                return self.session.refresh_grounds();
            }
            let along_x =
                left.y == 0 || f64::from(left.x.abs()) * line.y.abs() > f64::from(left.y.abs()) * line.x.abs();
            at += if along_x { left.signum().with_y(0) } else { left.signum().with_x(0) };
        }
    }

    fn hold_at(&mut self, hold: Hold, pixel: Vec2) {
        self.pointer.hold = Some(match hold {
            Hold::Minimap => {
                if let Some(area) = minimap_area(&self.session) {
                    self.session.camera.center =
                        (pixel - area.min) / area.size() * self.session.world.grid.size.as_dvec2();
                    self.session.following = false;
                }
                hold
            }
            Hold::Brush(from) => {
                self.brush(from, self.cell_under(pixel));
                Hold::Brush(self.cell_under(pixel))
            }
        });
    }

    pub(in crate::gaia) fn point(&mut self, input: Input, out: &mut Outbox) {
        self.pointer.keys.track(input);
        if let Input::Move(pixel) | Input::Press(pixel) = input {
            let is_on_screen = Rect::at(Vec2::ZERO, self.session.camera.screen).contains(pixel.vec());
            self.pointer.cursor = Some(self.cell_under(pixel.vec()))
                .filter(|&cell| is_on_screen && self.session.world.grid.cell(cell).is_some());
            self.pointer.by_keys = false;
        }
        match (input, self.pointer.hold) {
            (Input::Resize(size), _) => self.session.camera.screen = size.vec().max(Vec2::ONE),
            (Input::Zoom(steps, pixel), _) => self.zoom(steps, pixel.vec()),
            (Input::KeyDown(key), _) => self.press_key(key, out),
            (Input::Press(pixel), _) if minimap_area(&self.session).is_some_and(|area| area.contains(pixel.vec())) => {
                self.hold_at(Hold::Minimap, pixel.vec())
            }
            (Input::Press(pixel), _) if self.pointer.tool != Tool::Inspect => {
                self.hold_at(Hold::Brush(self.cell_under(pixel.vec())), pixel.vec())
            }
            (Input::Move(pixel), Some(hold)) => self.hold_at(hold, pixel.vec()),
            // The first finger of a pinch has not been painting.
            (Input::Cancel, Some(_)) => {
                self.pointer.hold = None;
                self.session.history.cancel_stroke(&mut self.session.world);
            }
            (Input::Release(_) | Input::Blur, Some(_)) => {
                self.pointer.hold = None;
                self.end_stroke(out);
            }
            _ => match self.pointer.gestures.track(input) {
                Some(Gesture::Drag(pixels)) => self.scroll(-pixels),
                Some(Gesture::Tap(pixel)) => self.inspect(self.session.camera.scene_point(pixel), out),
                _ => {}
            },
        }
        let steers = !self.pointer.keys.holds(Key::Shift);
        self.session.world.steering.0 = self.pointer.keys.newest_direction().and_then(Step::along).filter(|_| steers);
    }

    fn press_key(&mut self, key: Key, out: &mut Outbox) {
        let cursor = self.pointer.cursor.unwrap_or(self.session.camera.center.as_ivec2());
        match (key, key.direction()) {
            (_, Some(direction)) if self.pointer.keys.holds(Key::Shift) => {
                let cell = (cursor + direction).clamp(IVec2::ZERO, self.session.world.grid.size - 1);
                (self.pointer.cursor, self.pointer.by_keys) = (Some(cell), true);
                if !self.session.camera.visible().grown(-1.0).contains(cell.as_dvec2() + 0.5) {
                    self.scroll((cell.as_dvec2() + 0.5 - self.session.camera.center) * self.session.camera.scale);
                }
            }
            (_, Some(direction)) if self.has_player() => {
                self.session.world.steering.1 = Step::along(direction);
                self.follow_player();
            }
            // A tap too short for any frame to see still moves the view.
            (_, Some(direction)) => self.scroll(direction.as_dvec2() * 16.0),
            (Key::Action, _) if self.pointer.tool == Tool::Inspect => self.inspect(cursor.as_dvec2() + 0.5, out),
            (Key::Action, _) => {
                self.brush(cursor, cursor);
                self.end_stroke(out);
            }
            (Key::Letter('p'), _) => self.toggle_pause(out),
            (Key::Escape, _) => self.session.selected = None,
            _ => {}
        }
    }
}
