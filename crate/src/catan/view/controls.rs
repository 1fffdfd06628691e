//! What taps, drags and arrows on the board mean under each tool.

use super::contract::Out;
use super::draw::pieces::road_handle;
use super::picking::{nearest, nearest_within, next_in_direction};
use super::scene::{Scene, Tool};
use super::words::board::full_spot_name;
use crate::catan::files::links::address::Tab;
use crate::catan::rules::board::entry::Cursor;
use crate::catan::rules::board::hex;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::ids::{Shore, Spot, Tile};
use crate::engine::camera::{Gesture, Gestures};
use crate::engine::prelude::*;

/// A tap within this distance of a tile's middle is on its token and not on a spot. The unit is a hexagon's side.
const TOKEN_REACH: f64 = 0.42;

fn spot_points(layout: &Layout) -> Vec<Vec2> {
    layout.spots.iter().map(|spot| spot.point).collect()
}

fn tile_points(layout: &Layout) -> Vec<Vec2> {
    layout.tiles.iter().map(|tile| hex::center(tile.hex)).collect()
}

pub(crate) enum Intent {
    Settle(Spot),
    /// Points a road towards this spot.
    Road(Spot),
    Robber(Option<Tile>),
    MoveCursor(Cursor),
}

#[derive(Default)]
pub(crate) struct Controls {
    gestures: Gestures,
}

impl Controls {
    /// Moves the camera and the selection, and returns any other change as an intent. `road_from` is the spot whose
    /// road a tap may turn.
    pub(crate) fn interpret(
        &mut self,
        input: Input,
        cursor: Cursor,
        road_from: Option<Spot>,
        scene: &mut Scene,
        out: &mut Out,
    ) -> Option<Intent> {
        let camera = scene.viewport.camera;
        match self.gestures.track(input) {
            Some(Gesture::Tap(pixel)) => return tap(camera.scene_point(pixel), cursor, road_from, scene),
            Some(Gesture::Drag(pixels)) => scene.viewport.look_at(camera.center - pixels / camera.scale),
            Some(Gesture::Hover(pixel)) if camera.visible().contains(camera.scene_point(pixel)) => {
                let spot = nearest_within(&spot_points(&scene.board.layout), camera.scene_point(pixel), 0.35).map(Spot);
                scene.selected = spot.or(scene.selected);
            }
            Some(Gesture::Hover(_)) | None => {}
        }
        match input {
            Input::KeyDown(Key::Action) => return settle(scene),
            Input::KeyDown(key) => return arrow(key.direction()?.as_dvec2(), cursor, scene, out),
            Input::Zoom { steps, at } => scene.viewport.zoom(steps, at.vec()),
            Input::Resize(size) => scene.viewport.resize(size.screen_size()),
            Input::Pan(_) | Input::Device(_) => {}
            Input::KeyUp(_) | Input::Press(_) | Input::Move(_) | Input::Release(_) | Input::Cancel | Input::Blur => {}
        }
        None
    }
}

/// Settles on the selected spot. A second tap on the spot that has just been settled is ignored, not refused.
fn settle(scene: &Scene) -> Option<Intent> {
    let is_placing = matches!(scene.tab, Tab::Draft | Tab::Practice);
    let spot =
        scene.selected.filter(|&spot| is_placing && scene.board.settled.last().is_none_or(|last| last.spot != spot))?;
    Some(Intent::Settle(spot))
}

/// The road from `spot` that is nearer to the tap than any spot is.
fn road_at(at: Vec2, spot: Spot, layout: &Layout) -> Option<Spot> {
    let neighbours = &layout.spots[spot].neighbours;
    let mut targets: Vec<_> = neighbours.iter().map(|&towards| road_handle(layout, spot, towards)).collect();
    targets.extend(spot_points(layout));
    neighbours.get(nearest_within(&targets, at, 0.5)?).copied()
}

fn tap(at: Vec2, cursor: Cursor, road_from: Option<Spot>, scene: &mut Scene) -> Option<Intent> {
    let layout = &scene.board.layout;
    match scene.tool(cursor.part) {
        Tool::Tiles => {
            Some(Intent::MoveCursor(Cursor { tile: Tile(nearest_within(&tile_points(layout), at, 1.0)?), ..cursor }))
        }
        Tool::Harbours => {
            let shores: Vec<_> = layout.coast.iter().map(|shore| shore.middle + shore.seaward * 0.2).collect();
            Some(Intent::MoveCursor(Cursor { shore: Shore(nearest_within(&shores, at, 1.2)?), ..cursor }))
        }
        Tool::Draft if let Some(tile) = nearest_within(&tile_points(layout), at, TOKEN_REACH).map(Tile) => {
            Some(Intent::Robber((scene.board.robber != Some(tile)).then_some(tile)))
        }
        Tool::Draft | Tool::Practice if let Some(towards) = road_from.and_then(|spot| road_at(at, spot, layout)) => {
            Some(Intent::Road(towards))
        }
        Tool::Draft | Tool::Practice | Tool::Inspect => {
            scene.selected = nearest_within(&spot_points(layout), at, 0.7).map(Spot);
            settle(scene)
        }
    }
}

fn arrow(direction: Vec2, cursor: Cursor, scene: &mut Scene, out: &mut Out) -> Option<Intent> {
    let layout = &scene.board.layout.clone();
    match scene.tool(cursor.part) {
        Tool::Tiles => {
            let tile = Tile(next_in_direction(&tile_points(layout), cursor.tile.0, direction));
            scene.viewport.bring_into_view(hex::center(layout.tiles[tile].hex));
            Some(Intent::MoveCursor(Cursor { tile, ..cursor }))
        }
        Tool::Harbours => {
            let shores: Vec<_> = layout.coast.iter().map(|shore| shore.middle).collect();
            let shore = Shore(next_in_direction(&shores, cursor.shore.0, direction));
            scene.viewport.bring_into_view(layout.coast[shore].middle);
            Some(Intent::MoveCursor(Cursor { shore, ..cursor }))
        }
        Tool::Draft | Tool::Practice | Tool::Inspect => {
            let points = spot_points(layout);
            let middle = nearest(&points, |point| point.distance(scene.viewport.camera.center))?;
            let spot = Spot(scene.selected.map_or(middle, |from| next_in_direction(&points, from.0, direction)));
            scene.selected = Some(spot);
            scene.viewport.bring_into_view(layout.spots[spot].point);
            out.announce(format!("Spot {}: {}", layout.spots[spot].id, full_spot_name(&scene.board, spot)));
            None
        }
    }
}
