//! The part of a board that is on the screen.

use crate::catan::rules::board::layout::Layout;
use crate::engine::camera::Camera;
use crate::engine::prelude::*;

const ZOOM_STEP: f64 = 1.5;
/// The pixels to a hexagon's side at the closest zoom.
const CLOSEST: f64 = 110.0;

pub(crate) struct Viewport {
    pub camera: Camera,
    extent: Rect,
}

impl Viewport {
    pub(crate) fn new(layout: &Layout) -> Self {
        let extent = layout.extent();
        let screen = vec2(630.0, 590.0);
        Self {
            camera: Camera { center: extent.center(), scale: (screen / extent.size()).min_element(), screen },
            extent,
        }
    }

    fn fitting_scale(&self) -> f64 {
        (self.camera.screen / self.extent.size()).min_element()
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.camera.scale > self.fitting_scale() * 1.01
    }

    /// Shows all of another layout.
    pub(crate) fn fit(&mut self, layout: &Layout) {
        self.extent = layout.extent();
        self.camera.scale = self.fitting_scale();
        self.camera.confine(self.extent);
    }

    /// Keeps the zoom the same, relative to the scale at which the whole board fits.
    pub(crate) fn resize(&mut self, screen: Vec2) {
        let enlargement = if self.is_zoomed() { self.camera.scale / self.fitting_scale() } else { 1.0 };
        self.camera.screen = screen;
        self.camera.scale = self.fitting_scale() * enlargement;
        self.camera.confine(self.extent);
    }

    pub(crate) fn zoom(&mut self, steps: i32, pixel: Vec2) {
        let scale = self.camera.scale * if steps > 0 { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
        self.camera.zoom(scale.min(CLOSEST).max(self.fitting_scale()), pixel);
        self.camera.confine(self.extent);
    }

    pub(crate) fn look_at(&mut self, point: Vec2) {
        self.camera.center = point;
        self.camera.confine(self.extent);
    }

    pub(crate) fn bring_into_view(&mut self, point: Vec2) {
        if !self.camera.visible().grown(-0.4).contains(point) {
            self.look_at(point);
        }
    }
}
