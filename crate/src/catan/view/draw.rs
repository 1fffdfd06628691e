//! The board, in units of a hexagon's side.

use super::contract::{Heat, Tab};
use super::scene::{Scene, Tool};
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::face::{GOODS, Resource, is_red, ways};
use crate::catan::rules::hex;
use crate::catan::rules::layout::Shore;
use crate::catan::rules::table::Table;
use crate::engine::paint::{Layer, Sprite};
use crate::engine::prelude::*;
use crate::engine::random::mix;

const INK: Color = Color::hex(0x1d2033);
const CREAM: Color = Color::hex(0xfffaf0);
const SAND: Color = Color::hex(0xf0dfb4);
const RED: Color = Color::hex(0xc81e1e);
const GOLD: Color = Color::hex(0xffd23f);
const FOCUS: Color = Color::hex(0xe0218a);
/// By resource.
const LAND: [u32; 6] = [0xd9784e, 0x3f8f53, 0x929db1, 0xa5d16c, 0xf3c64d, 0xe2cd9a];
const SEATS: [u32; 6] = [0xc81e1e, 0x1d4ed8, 0xb45309, 0x4b5563, 0x15803d, 0x7e22ce];
/// The sprite sheet has the resources in its first rows, then the robber.
pub(crate) const ROBBER_ROW: u32 = 6;
const SPOT_RADIUS: f64 = 0.235;
/// Pixels to a side, below which ids and tokens would be too small to read.
const LEGIBLE: f64 = 17.0;

fn sprite(painter: &mut dyn Painter, row: u32, center: Vec2, side: f64) {
    painter.sprite(Sprite::Sheet { row, frame: 0 }, Rect::around(center, Vec2::splat(side / 2.0)), false);
}

fn hexagon(center: Vec2, size: f64) -> [Vec2; 6] {
    std::array::from_fn(|corner| center + hex::corner_point(hex::corner(IVec2::ZERO, corner)) * size)
}

fn sea(painter: &mut dyn Painter) {
    let (top, bottom) = if painter.look().dark { (0x17466b, 0x102f4c) } else { (0x5cb8e0, 0x3591c4) };
    painter.gradient(painter.bounds(), Color::hex(top), Color::hex(bottom));
}

pub(crate) fn icon(resource: Resource, painter: &mut dyn Painter) {
    let size = painter.size();
    sprite(painter, resource as u32, size / 2.0, size.y);
}

pub(crate) fn screen(table: &Table, scene: &Scene, painter: &mut dyn Painter) {
    let (camera, visible) = (scene.camera, scene.camera.visible().grown(1.5));
    let legible = camera.scale >= LEGIBLE;
    // The land changes far less often than the spot under the pointer.
    let view = [camera.center.x, camera.center.y, camera.scale].map(f64::to_bits);
    let version =
        view.into_iter().fold(scene.revision * 2 + u64::from(painter.look().dark), |version, part| mix(version ^ part));
    painter.layer(Layer { name: "land", index: 0, version }, painter.bounds(), &|painter| {
        sea(painter);
        painter.push(camera.origin(), camera.scale, 1.0);
        land(table.board(), visible, legible, painter);
        painter.pop();
    });
    painter.push(camera.origin(), camera.scale, 1.0);
    let cursor = table.cursor();
    match scene.tool(cursor.part) {
        Tool::Tiles => {
            let outline = hexagon(hex::center(table.board().layout.tiles[cursor.tile].hex), 0.95);
            highlight(painter, Shape::Polygon(&outline));
        }
        Tool::Harbours => highlight(painter, Shape::Circle(dock(table.board().layout.coast[cursor.shore]), 0.38)),
        Tool::Look | Tool::Draft => {
            spots(table, scene, visible, legible, painter);
            if let Some(spot) = scene.selected {
                highlight(painter, Shape::Circle(table.board().layout.spots[spot].point, 0.36));
            }
        }
    }
    painter.pop();
}

/// The whole board, to take away.
pub(crate) fn picture(table: &Table, scene: &Scene, painter: &mut dyn Painter) {
    let extent = table.board().layout.extent();
    let legible = (painter.size() / extent.size()).min_element() >= LEGIBLE / 2.0;
    sea(painter);
    painter.push_fit(extent);
    land(table.board(), extent, legible, painter);
    spots(table, scene, extent, legible, painter);
    painter.pop();
}

fn highlight(painter: &mut dyn Painter, shape: Shape) {
    painter.stroke(shape, Color::WHITE, 0.15);
    painter.stroke(shape, FOCUS, 0.08);
}

fn dock(shore: Shore) -> Vec2 {
    shore.middle + shore.seaward * 0.55
}

fn land(board: &Board, visible: Rect, legible: bool, painter: &mut dyn Painter) {
    let layout = &board.layout;
    let centers = layout.tiles.iter().map(|tile| hex::center(tile.hex)).enumerate();
    let tiles: Vec<_> = centers.filter(|(_, center)| visible.contains(*center)).collect();
    for (&shore, harbour) in layout.coast.iter().zip(&board.harbours).filter(|_| legible) {
        let Some(Harbour(good)) = harbour else { continue };
        let at = dock(shore);
        shore.spots.iter().for_each(|&spot| painter.line(layout.spots[spot].point, at, Color::hex(0x8a5a33), 0.1));
        painter.fill(Shape::Circle(at, 0.33), CREAM);
        match good {
            Some(good) => {
                sprite(painter, *good as u32, at - vec2(0.0, 0.1), 0.42);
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
            sprite(painter, resource as u32, center - vec2(0.0, 0.36), 0.72);
        }
        if face.number > 0 {
            token(face.number, center + vec2(0.0, 0.27), painter);
        }
        if board.robber == Some(tile) {
            painter.fill(Shape::Polygon(&hexagon(center, 0.95)), INK.alpha(0.45));
            sprite(painter, ROBBER_ROW, center - vec2(0.0, 0.25), 0.95);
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
    for pip in 0..ways(number) {
        let x = (f64::from(pip) - f64::from(ways(number) - 1) / 2.0) * 0.085;
        painter.fill(Shape::Circle(at + vec2(x, 0.18), 0.031), color);
    }
}

fn spots(table: &Table, scene: &Scene, visible: Rect, legible: bool, painter: &mut dyn Painter) {
    let (board, analysis) = (table.board(), table.analysis());
    let drafting = scene.tab == Tab::Draft;
    let heat = |spot: usize| {
        analysis.spots[spot].cards(if let Heat::Of(good) = scene.heat { Some(good) } else { None }) as f64
    };
    let hottest = (0..analysis.spots.len()).map(heat).fold(1.0, f64::max);
    for pick in scene.picks.iter().take(3) {
        let Some(road) = pick.road else { continue };
        let [from, to] = [pick.spot, road.towards].map(|spot| board.layout.spots[spot].point);
        painter.line(from, from.lerp(to, 0.68), INK, 0.17);
        painter.line(from, from.lerp(to, 0.68), GOLD, 0.1);
    }
    for (index, spot) in board.layout.spots.iter().enumerate().filter(|(_, spot)| visible.contains(spot.point)) {
        let (at, warmth) = (spot.point, heat(index) / hottest);
        let pick = scene.picks.iter().take(3).position(|pick| pick.spot == index);
        let stands_out = if drafting { pick.is_some() } else { analysis.spots[index].stands_out };
        // Heat shows in size as well as in colour.
        let (radius, fill, ink) = match scene.heat {
            Heat::Off => (SPOT_RADIUS, if stands_out { GOLD } else { Color::WHITE }, INK),
            Heat::Total | Heat::Of(_) => {
                (0.19 + 0.13 * warmth, heat_color(warmth), if warmth > 0.7 { Color::WHITE } else { INK })
            }
        };
        if let Some(turn) = board.settled.iter().position(|&settled| settled == index) {
            settlement(board.seat(turn).unwrap_or(0), at, painter);
        } else if !legible {
            if stands_out || scene.heat != Heat::Off {
                painter.fill(Shape::Rect(Rect::around(at, Vec2::splat(radius * 1.3))), fill);
            }
        } else if drafting && !board.is_free(index, &board.settled) {
            painter.fill(Shape::Circle(at, 0.07), INK.alpha(0.45));
        } else {
            if stands_out {
                let ray = |step: u32| Vec2::from_angle(f64::from(step) * std::f64::consts::PI / 10.0);
                let star: Vec<_> =
                    (0..20).map(|step| at + ray(step) * (radius + [0.1, 0.01][step as usize % 2])).collect();
                painter.fill(Shape::Polygon(&star), GOLD);
                painter.stroke(Shape::Polygon(&star), INK, 0.022);
            } else {
                painter.fill(Shape::Circle(at, radius + 0.018), INK.alpha(0.55));
            }
            painter.fill(Shape::Circle(at, radius), fill);
            painter.text(&spot.id, at, Pen::bold(0.26, ink).within(0.42));
        }
        if drafting && scene.chosen_pair.is_some_and(|pair| pair.contains(&index)) {
            painter.stroke(Shape::Circle(at, 0.36), INK, 0.07);
        }
        if let Some(rank) = pick {
            painter.fill(Shape::Circle(at + vec2(0.27, -0.27), 0.16), INK);
            painter.text(["A", "B", "C"][rank], at + vec2(0.27, -0.27), Pen::bold(0.22, Color::WHITE));
        }
    }
    if !drafting {
        badges(table, painter);
    }
}

fn heat_color(warmth: f64) -> Color {
    let [cool, warm, hot] = [Color::WHITE, Color::hex(0xfdae4b), Color::hex(0x8f0d2b)];
    if warmth < 0.55 { cool.mix(warm, warmth / 0.55) } else { warm.mix(hot, ((warmth - 0.55) / 0.35).min(1.0)) }
}

/// Marks the spots that produced the most of each good with its picture.
fn badges(table: &Table, painter: &mut dyn Painter) {
    for (good, leaders) in GOODS.into_iter().zip(&table.analysis().most) {
        for &spot in leaders {
            let earlier = table.analysis().most[..good as usize].iter().filter(|others| others.contains(&spot)).count();
            let at = table.board().layout.spots[spot].point
                + [vec2(0.3, -0.27), vec2(-0.3, -0.27), vec2(0.0, 0.4)][earlier % 3];
            painter.fill(Shape::Circle(at, 0.21), INK);
            painter.fill(Shape::Circle(at, 0.18), CREAM);
            sprite(painter, good as u32, at, 0.32);
        }
    }
}

fn settlement(seat: usize, at: Vec2, painter: &mut dyn Painter) {
    let house =
        [(0.0, -0.38), (0.3, -0.1), (0.3, 0.27), (-0.3, 0.27), (-0.3, -0.1)].map(|corner| at + Vec2::from(corner));
    painter.fill(Shape::Polygon(&house), Color::hex(SEATS[seat]));
    painter.stroke(Shape::Polygon(&house), Color::WHITE, 0.05);
    painter.text(&(seat + 1).to_string(), at + vec2(0.0, 0.02), Pen::bold(0.34, Color::WHITE));
}
