//! Turns the pointer and the keys into intents, in the editor. Scrolling, zooming and selecting change the scene directly.

use super::contract::{Stroke, Tool};
use super::scene::Scene;
use crate::engine::camera::{Gesture, Gestures};
use crate::engine::input::HeldKeys;
use crate::engine::prelude::*;
use crate::gaia::rules::editing::brushes::{Brush, BrushArea};
use crate::gaia::rules::keys::Control;
use crate::gaia::rules::map::grid::{Cell, Step};
use crate::gaia::rules::world::World;
use crate::gaia::session::sandbox::Action;
use crate::gaia::session::starting::StartAction;

const WIDEST_MARGIN: u8 = 4;
const SCROLL_PIXELS_PER_MS: f64 = 0.7;
/// A tap of an arrow too short for any frame to see still moves the view.
const SCROLL_PIXELS_PER_TAP: f64 = 16.0;

pub(crate) enum Intent {
    Act(Action),
    Start(StartAction),
    TogglePause,
    /// The user has selected an entity, or cleared the selection.
    SelectionChanged,
}

/// What a pressed pointer is dragging, unless it is scrolling the view.
#[derive(Clone, Copy)]
enum DragTarget {
    Minimap,
    Brush {
        start: IVec2,
        last: IVec2,
    },
    /// A thing of a start that is being edited.
    Thing {
        at: Cell,
        has_moved: bool,
    },
}

#[derive(Default)]
pub(crate) struct Controls {
    pub tool: Tool,
    pub stroke: Stroke,
    /// The cells that a brush reaches on each side of the pointer's.
    pub margin: u8,
    /// Where Enter has begun a line.
    line_start: Option<IVec2>,
    /// The cell under the mouse, or the one that Shift and the arrows have moved to.
    cursor: Option<IVec2>,
    is_cursor_from_keys: bool,
    drag_target: Option<DragTarget>,
    gestures: Gestures,
    keys: HeldKeys,
}

impl Controls {
    pub(crate) fn shown_cursor(&self) -> Option<IVec2> {
        self.cursor.filter(|_| self.tool != Tool::Inspect || self.is_cursor_from_keys)
    }

    pub(crate) fn margin(&self) -> i32 {
        if self.tool == Tool::Inspect || self.stroke == Stroke::Fill {
            0
        } else {
            self.margin.min(WIDEST_MARGIN).into()
        }
    }

    /// The minimap is hidden while a brush is chosen, and while the view follows a player.
    pub(crate) fn minimap_area(&self, world: &World, scene: &Scene) -> Option<Rect> {
        scene.minimap_area(world).filter(|_| self.tool == Tool::Inspect && !(scene.following && world.has_player()))
    }

    pub(crate) fn scroll_with_held_arrows(&self, elapsed_ms: u32, world: &World, scene: &mut Scene) {
        let direction = self.keys.direction();
        if direction != IVec2::ZERO && !world.can_be_steered() && !self.keys.holds(Key::Shift) {
            scene.scroll(direction.as_dvec2() * SCROLL_PIXELS_PER_MS * f64::from(elapsed_ms));
        }
    }

    pub(crate) fn interpret(&mut self, input: Input, world: &World, scene: &mut Scene) -> Vec<Intent> {
        self.keys.track(input);
        let arrow = self.keys.newest_direction().and_then(Step::along).filter(|_| !self.keys.holds(Key::Shift));
        let mut intents =
            vec![Intent::Act(Action::Hold { arrow, button: self.keys.holds(Key::Action) && self.is_button(world) })];
        match input {
            Input::Resize(size) => scene.camera.screen = size.screen_size(),
            Input::Zoom { steps, at } => scene.zoom(world, steps, at.vec()),
            Input::KeyDown(key) => intents.extend(self.press_key(key, world, scene)),
            Input::KeyUp(_) | Input::Device(_) => {}
            Input::Pan(pixels) => scene.scroll(-pixels.vec()),
            Input::Press(pixel) | Input::Move(pixel) => intents.extend(self.point(input, pixel.vec(), world, scene)),
            Input::Release(pixel) if matches!(self.drag_target, Some(DragTarget::Thing { has_moved: false, .. })) => {
                self.drag_target = None;
                scene.select_near(world, scene.camera.scene_point(pixel.vec()));
                intents.push(Intent::SelectionChanged);
            }
            // The first finger of a pinch was not meant to paint.
            Input::Cancel if self.drag_target.take().is_some() => intents.push(Intent::Act(Action::CancelStroke)),
            Input::Release(_) | Input::Blur if self.drag_target.take().is_some() => {
                intents.push(Intent::Act(Action::EndStroke))
            }
            Input::Release(_) | Input::Cancel | Input::Blur => intents.extend(self.gesture(input, world, scene)),
        }
        intents
    }

    fn point(&mut self, input: Input, pixel: Vec2, world: &World, scene: &mut Scene) -> Vec<Intent> {
        let cell = scene.cell_under(world, pixel);
        let minimap = self.minimap_area(world, scene);
        let is_on_screen = Rect::at(Vec2::ZERO, scene.camera.screen).contains(pixel);
        self.cursor = (is_on_screen && world.grid().cell(cell).is_some()).then_some(cell);
        self.is_cursor_from_keys = false;
        self.line_start = None;
        let is_press = matches!(input, Input::Press(_));
        if is_press {
            let is_on_minimap = minimap.is_some_and(|area| area.contains(pixel));
            let brush = (self.tool != Tool::Inspect).then_some(DragTarget::Brush { start: cell, last: cell });
            let thing = world.grid().cell(cell).filter(|&cell| world.is_start && world.at(cell).is_some());
            let thing = thing.map(|at| DragTarget::Thing { at, has_moved: false });
            self.drag_target = if is_on_minimap { Some(DragTarget::Minimap) } else { brush.or(thing) };
        }
        match self.drag_target {
            Some(DragTarget::Minimap) => {
                if let Some(area) = minimap {
                    scene.look_at((pixel - area.min) / area.size() * world.grid().size.as_dvec2());
                }
                Vec::new()
            }
            Some(DragTarget::Brush { start, last }) => {
                self.drag_target = Some(DragTarget::Brush { start, last: cell });
                let intents = match self.stroke {
                    Stroke::Free => [None, self.brush(world, scene, last, cell)],
                    // The line so far is taken back, and drawn to the new end.
                    Stroke::Line if is_press || cell != last => {
                        [Some(Intent::Act(Action::CancelStroke)), self.brush(world, scene, start, cell)]
                    }
                    Stroke::Line => [None, None],
                    Stroke::Fill => [None, self.brush(world, scene, cell, cell).filter(|_| is_press)],
                };
                intents.into_iter().flatten().collect()
            }
            Some(DragTarget::Thing { at, .. }) => {
                let to = self.cursor.and_then(|cell| world.grid().cell(cell)).filter(|&to| world.is_free(to));
                let Some(to) = to else { return Vec::new() };
                self.drag_target = Some(DragTarget::Thing { at: to, has_moved: true });
                vec![Intent::Act(Action::Carry { from: at, to })]
            }
            None => self.gesture(input, world, scene).into_iter().collect(),
        }
    }

    fn gesture(&mut self, input: Input, world: &World, scene: &mut Scene) -> Option<Intent> {
        match self.gestures.track(input)? {
            Gesture::Drag(pixels) => scene.scroll(-pixels),
            Gesture::Hover(_) => {}
            Gesture::Tap(pixel) => {
                scene.select_near(world, scene.camera.scene_point(pixel));
                return Some(Intent::SelectionChanged);
            }
        }
        None
    }

    fn brush(&self, world: &World, scene: &Scene, from: IVec2, to: IVec2) -> Option<Intent> {
        let brush = match &self.tool {
            Tool::Inspect => return None,
            Tool::Erase => Brush::Erase,
            Tool::Terrain(name) => Brush::Terrain(name.clone()),
            Tool::Kind(name) => Brush::Kind(world.kind_named(name)?),
        };
        // A stroke reaches every cell of which a pixel is visible, and no other.
        let within = scene.camera.visible().grown(0.5 - 0.5 / scene.camera.scale);
        let area = if self.stroke == Stroke::Fill {
            BrushArea::Fill(to)
        } else {
            BrushArea::Line { from, to, margin: self.margin() }
        };
        Some(Intent::Act(Action::Brush { brush, area, within }))
    }

    /// Whether the action key is the player's button, and neither inspects nor paints.
    fn is_button(&self, world: &World) -> bool {
        self.tool == Tool::Inspect && world.can_be_steered() && world.uses_button()
    }

    fn press_key(&mut self, key: Key, world: &World, scene: &mut Scene) -> Vec<Intent> {
        let is_in_view = |cell: &IVec2| scene.camera.visible().grown(0.5).contains(cell.as_dvec2() + 0.5);
        let cursor = self.cursor.filter(is_in_view).unwrap_or(scene.camera.center.as_ivec2());
        match key {
            Key::Left | Key::Right | Key::Up | Key::Down => {
                key.direction().and_then(|direction| self.arrow(direction, cursor, world, scene)).into_iter().collect()
            }
            Key::Action if self.is_button(world) => vec![Intent::Act(Action::Tap(Control::Button))],
            Key::Action if self.tool == Tool::Inspect => {
                scene.select_near(world, cursor.as_dvec2() + 0.5);
                vec![Intent::SelectionChanged]
            }
            Key::Action => {
                let from = self.line_start.take().filter(|_| self.stroke == Stroke::Line);
                self.line_start = from.is_none().then_some(cursor).filter(|_| self.stroke == Stroke::Line);
                self.brush(world, scene, from.unwrap_or(cursor), cursor)
                    .into_iter()
                    .chain([Intent::Act(Action::EndStroke)])
                    .collect()
            }
            Key::Letter('p') => vec![Intent::TogglePause],
            Key::Escape => {
                scene.selected = None;
                Vec::new()
            }
            Key::Letter(_) | Key::Shift => Vec::new(),
        }
    }

    fn arrow(&mut self, direction: IVec2, cursor: IVec2, world: &World, scene: &mut Scene) -> Option<Intent> {
        if self.keys.holds(Key::Shift) {
            let cell = (cursor + direction).clamp(IVec2::ZERO, world.grid().size - 1);
            self.cursor = Some(cell);
            self.is_cursor_from_keys = true;
            if !scene.camera.visible().grown(-1.0).contains(cell.as_dvec2() + 0.5) {
                scene.look_at(cell.as_dvec2() + 0.5);
            }
        } else if world.can_be_steered() {
            scene.follow_player(world);
            return Step::along(direction).map(|step| Intent::Act(Action::Tap(Control::Arrow(step))));
        } else {
            scene.scroll(direction.as_dvec2() * SCROLL_PIXELS_PER_TAP);
        }
        None
    }
}
