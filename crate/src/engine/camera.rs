//! A view that pans and zooms over something larger than the screen.

use super::geometry::{Rect, Vec2};
use super::input::Input;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Camera {
    /// The point of the scene in the middle of the screen.
    pub center: Vec2,
    /// Pixels to a unit of the scene.
    pub scale: f64,
    pub screen: Vec2,
}

impl Camera {
    /// Where the scene's origin is on the screen.
    pub(crate) fn origin(&self) -> Vec2 {
        self.screen / 2.0 - self.center * self.scale
    }

    pub(crate) fn scene_point(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin()) / self.scale
    }

    pub(crate) fn visible(&self) -> Rect {
        Rect::around(self.center, self.screen / self.scale / 2.0)
    }

    /// Changes the scale and keeps what is under `pixel` there.
    pub(crate) fn zoom(&mut self, scale: f64, pixel: Vec2) {
        let anchor = self.scene_point(pixel);
        self.scale = scale;
        self.center += anchor - self.scene_point(pixel);
    }

    /// Keeps the view inside `scene`, or centred on it where all of it fits.
    pub(crate) fn confine(&mut self, scene: Rect) {
        let slack = ((scene.size() - self.visible().size()) / 2.0).max(Vec2::ZERO);
        self.center = self.center.clamp(scene.center() - slack, scene.center() + slack);
    }
}

pub(crate) enum Gesture {
    Tap(Vec2),
    /// The pointer was dragged by this many pixels.
    Drag(Vec2),
    Hover(Vec2),
}

/// Tells a tap from a drag.
#[derive(Default)]
pub(crate) struct Gestures {
    pressed_at: Option<Vec2>,
    dragging: bool,
}

impl Gestures {
    /// A thumb moves about this far in a tap.
    const SLOP_PIXELS: f64 = 7.0;

    pub(crate) fn track(&mut self, input: Input) -> Option<Gesture> {
        match (input, self.pressed_at) {
            (Input::Press(point), _) => *self = Self { pressed_at: Some(point.vec()), dragging: false },
            (Input::Move(point), None) => return Some(Gesture::Hover(point.vec())),
            (Input::Move(point), Some(from)) if self.dragging || from.distance(point.vec()) > Self::SLOP_PIXELS => {
                *self = Self { pressed_at: Some(point.vec()), dragging: true };
                return Some(Gesture::Drag(point.vec() - from));
            }
            (Input::Release(_), Some(at)) => return (!std::mem::take(self).dragging).then_some(Gesture::Tap(at)),
            (Input::Pan(pixels), _) => return Some(Gesture::Drag(pixels.vec())),
            (Input::Cancel | Input::Blur, _) => *self = Self::default(),
            (
                Input::Move(_)
                | Input::Release(_)
                | Input::KeyDown(_)
                | Input::KeyUp(_)
                | Input::Zoom { .. }
                | Input::Resize(_)
                | Input::Device(_),
                _,
            ) => {}
        }
        None
    }
}
