//! What taps, drags and arrows on the board mean under each tool.

use super::panel as views;
use crate::catan::files::words::spot_name;
use crate::catan::rules::hex;
use crate::catan::{Catan, Tool};
use crate::engine::camera::Gesture;
use crate::engine::game::SCREEN;
use crate::engine::prelude::*;

/// In sides of a hexagon: a tap this near a tile's middle is on its token, and not on a spot.
const TOKEN_REACH: f64 = 0.42;
const ZOOM_STEP: f64 = 1.5;
/// Pixels to a side, at the closest.
const CLOSEST: f64 = 110.0;

fn nearest(points: &[Vec2], cost: impl Fn(Vec2) -> f64) -> Option<usize> {
    let costs = points.iter().map(|&point| cost(point)).enumerate().filter(|(_, cost)| cost.is_finite());
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn within(points: &[Vec2], at: Vec2, reach: f64) -> Option<usize> {
    nearest(points, |point| point.distance(at)).filter(|&index| points[index].distance(at) <= reach)
}

/// The next point from `from` in a direction, the straighter the better.
fn onward(points: &[Vec2], from: usize, direction: Vec2) -> usize {
    let cost = |point: Vec2| {
        let step = point - points[from];
        if step.dot(direction) > 0.1 {
            step.dot(direction) + 2.0 * step.perp_dot(direction).abs()
        } else {
            f64::INFINITY
        }
    };
    nearest(points, cost).unwrap_or(from)
}

impl Catan {
    fn spot_points(&self) -> Vec<Vec2> {
        self.board.layout.spots.iter().map(|spot| spot.point).collect()
    }

    fn tile_points(&self) -> Vec<Vec2> {
        self.board.layout.tiles.iter().map(|tile| hex::center(tile.hex)).collect()
    }

    pub fn fitting_scale(&self) -> f64 {
        (self.camera.screen / self.board.layout.extent().size()).min_element()
    }

    pub fn zoom(&mut self, steps: i32, pixel: Vec2, out: &mut Outbox) {
        let scale = self.camera.scale * if steps > 0 { ZOOM_STEP } else { 1.0 / ZOOM_STEP };
        self.camera.zoom(scale.min(CLOSEST).max(self.fitting_scale()), pixel);
        self.settle_camera(out);
    }

    pub fn fit_camera(&mut self, out: &mut Outbox) {
        self.camera.scale = self.fitting_scale();
        self.settle_camera(out);
    }

    fn settle_camera(&mut self, out: &mut Outbox) {
        self.camera.confine(self.board.layout.extent());
        out.view("zoomed", &(self.camera.scale > self.fitting_scale() * 1.01));
        out.redraw(SCREEN);
    }

    pub fn select(&mut self, spot: Option<usize>, out: &mut Outbox) {
        if std::mem::replace(&mut self.selected, spot) != spot {
            views::publish_spot(self, out);
            out.redraw(SCREEN);
        }
    }

    pub fn bring_into_view(&mut self, point: Vec2, out: &mut Outbox) {
        if !self.camera.visible().grown(-0.4).contains(point) {
            self.camera.center = point;
            self.settle_camera(out);
        }
    }

    pub fn point(&mut self, input: Input, out: &mut Outbox) {
        let camera = self.camera;
        match (self.gestures.track(input), input) {
            (Some(Gesture::Drag(pixels)), _) => {
                self.camera.center -= pixels / camera.scale;
                self.settle_camera(out);
            }
            (Some(Gesture::Tap(pixel)), _) => self.tap(camera.scene_point(pixel), out),
            (Some(Gesture::Hover(pixel)), _) if camera.visible().contains(camera.scene_point(pixel)) => {
                self.select(within(&self.spot_points(), camera.scene_point(pixel), 0.35).or(self.selected), out);
            }
            (_, Input::KeyDown(Key::Action)) if self.tool == Tool::Draft => self.try_to_settle(out),
            (_, Input::KeyDown(key)) if let Some(direction) = key.direction() => self.arrow(direction.as_dvec2(), out),
            (_, Input::Zoom { steps, at: pixel }) => self.zoom(steps, pixel.vec(), out),
            (_, Input::Resize(size)) => {
                self.camera.screen = size.vec().max(Vec2::ONE);
                self.fit_camera(out);
            }
            _ => {}
        }
    }

    fn tap(&mut self, at: Vec2, out: &mut Outbox) {
        match self.tool {
            Tool::Tiles => self.cursor.tile = within(&self.tile_points(), at, 1.0).unwrap_or(self.cursor.tile),
            Tool::Harbours => {
                let shores: Vec<_> =
                    self.board.layout.coast.iter().map(|shore| shore.middle + shore.seaward * 0.2).collect();
                self.cursor.shore = within(&shores, at, 1.2).unwrap_or(self.cursor.shore);
            }
            Tool::Draft if let Some(tile) = within(&self.tile_points(), at, TOKEN_REACH) => {
                let mut board = self.board.clone();
                board.robber = (board.robber != Some(tile)).then_some(tile);
                self.replace_board(board, out);
            }
            Tool::Draft | Tool::Look => {
                self.select(within(&self.spot_points(), at, 0.7), out);
                if self.tool == Tool::Draft {
                    self.try_to_settle(out);
                }
            }
        }
        out.redraw(SCREEN);
    }

    fn try_to_settle(&mut self, out: &mut Outbox) {
        if let Some(Err(refusal)) = self.selected.map(|spot| self.settle(spot, out)) {
            out.view("refusal", &refusal.message);
        }
    }

    fn arrow(&mut self, direction: Vec2, out: &mut Outbox) {
        let point = match self.tool {
            Tool::Tiles => {
                self.cursor.tile = onward(&self.tile_points(), self.cursor.tile, direction);
                self.tile_points()[self.cursor.tile]
            }
            Tool::Harbours => {
                let shores: Vec<_> = self.board.layout.coast.iter().map(|shore| shore.middle).collect();
                self.cursor.shore = onward(&shores, self.cursor.shore, direction);
                shores[self.cursor.shore]
            }
            Tool::Draft | Tool::Look => {
                let spot =
                    self.selected.map_or(self.analysis.ranking[0], |from| onward(&self.spot_points(), from, direction));
                self.select(Some(spot), out);
                out.announce(format!("Spot {}: {}", self.board.layout.spots[spot].id, spot_name(&self.board, spot)));
                self.board.layout.spots[spot].point
            }
        };
        self.bring_into_view(point, out);
        out.redraw(SCREEN);
    }
}
