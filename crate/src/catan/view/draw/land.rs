//! The sea, the harbours, the tiles and their tokens.

use super::palette::{CREAM, INK, hexagon, sprite};
use crate::catan::rules::board::face::{is_red, pips_of};
use crate::catan::rules::board::layout::ShoreInfo;
use crate::catan::rules::board::{Board, Harbour, hex};
use crate::catan::rules::ids::Tile;
use crate::engine::camera::Camera;
use crate::engine::paint::CacheKey;
use crate::engine::prelude::*;
use crate::engine::random::mix;

const SAND: Color = Color::hex(0xf0dfb4);
const RED: Color = Color::hex(0xc81e1e);
/// The colour of each resource's tiles.
const LAND: [u32; 6] = [0xd9784e, 0x3f8f53, 0x929db1, 0xa5d16c, 0xf3c64d, 0xe2cd9a];

/// From a tile's middle to its token, which is clear of every piece and mark there.
pub(crate) const TOKEN_OFFSET: Vec2 = vec2(0.0, 0.2);

/// With fewer pixels than this to a hexagon's side, ids and tokens would be too small to read.
pub(super) const LEGIBLE: f64 = 17.0;

/// Fills the screen with the sea and the land. They are cached until the camera moves or `revision` changes.
pub(crate) fn background(board: &Board, revision: u64, camera: Camera, painter: &mut dyn Painter) {
    let view = [camera.center.x, camera.center.y, camera.scale].map(f64::to_bits);
    let version =
        view.into_iter().fold(revision * 2 + u64::from(painter.theme().dark), |version, part| mix(version ^ part));
    painter.cached(CacheKey { name: "land", index: 0, version }, painter.bounds(), &|painter| {
        sea(painter);
        painter.push(camera.origin(), camera.scale, 1.0);
        land(board, camera.visible().grown(1.5), camera.scale >= LEGIBLE, painter);
        painter.pop();
    });
}

pub(crate) fn sea(painter: &mut dyn Painter) {
    let (top, bottom) = if painter.theme().dark { (0x17466b, 0x102f4c) } else { (0x5cb8e0, 0x3591c4) };
    painter.gradient(painter.bounds(), Color::hex(top), Color::hex(bottom));
}

pub(crate) fn harbour_point(shore: ShoreInfo) -> Vec2 {
    shore.middle + shore.seaward * 0.55
}

pub(crate) fn land(board: &Board, visible: Rect, legible: bool, painter: &mut dyn Painter) {
    let layout = &board.layout;
    let centers = Tile::enumerate(layout.tiles.iter().map(|tile| hex::center(tile.hex)));
    let tiles: Vec<_> = centers.filter(|(_, center)| visible.contains(*center)).collect();
    for (&shore, harbour) in layout.coast.iter().zip(&board.harbours).filter(|_| legible) {
        let Some(Harbour(traded)) = harbour else { continue };
        let at = harbour_point(shore);
        shore.spots.iter().for_each(|&spot| painter.line(layout.spots[spot].point, at, Color::hex(0x8a5a33), 0.1));
        painter.fill(Shape::Circle(at, 0.33), CREAM);
        match traded {
            Some(resource) => {
                sprite(painter, *resource as u32, at - vec2(0.0, 0.1), 0.42);
                painter.text("2:1", at + vec2(0.0, 0.18), Pen::bold(0.19, INK));
            }
            None => painter.text("3:1", at, Pen::bold(0.26, INK)),
        }
    }
    tiles.iter().for_each(|&(_, center)| painter.fill(Shape::Polygon(&hexagon(center, 1.08)), SAND));
    for &(tile, center) in &tiles {
        let face = board.faces[tile];
        let color = face.resource.map_or(CREAM, |resource| Color::hex(LAND[resource as usize]));
        painter.fill(Shape::Polygon(&hexagon(center, 0.95)), color.darker(0.12));
        if !legible {
            continue;
        }
        painter.fill(Shape::Polygon(&hexagon(center, 0.87)), color);
        if let Some(resource) = face.resource {
            sprite(painter, resource as u32, center - vec2(0.0, 0.44), 0.68);
        }
        if face.number > 0 {
            token(face.number, center + TOKEN_OFFSET, painter);
        }
    }
}

fn token(number: u8, at: Vec2, painter: &mut dyn Painter) {
    let color = if is_red(number) { RED } else { INK };
    if number == 7 {
        return painter.text("7", at, Pen::bold(0.34, INK.alpha(0.6)));
    }
    painter.fill(Shape::Circle(at + vec2(0.0, 0.025), 0.35), INK.alpha(0.3));
    painter.fill(Shape::Circle(at, 0.34), CREAM);
    painter.text(&number.to_string(), at - vec2(0.0, 0.06), Pen::bold(0.38, color));
    for pip in 0..pips_of(number) {
        let x = (f64::from(pip) - f64::from(pips_of(number) - 1) / 2.0) * 0.085;
        painter.fill(Shape::Circle(at + vec2(x, 0.18), 0.031), color);
    }
}
