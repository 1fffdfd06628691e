//! The world on the screen, in units of a cell. It costs what is in view.

use super::animations::{self, middle};
use super::ground::{Ground, Landscape};
use super::pointing::Tool;
use crate::engine::camera::Camera;
use crate::engine::paint::{Layer, Sprite};
use crate::engine::prelude::*;
use crate::gaia::art::Art;
use crate::gaia::cast::{Kind, Role};
use crate::gaia::sim::entity::Entity;
use crate::gaia::sim::grid::Cell;
use crate::gaia::sim::world::{Happening, World};
use crate::gaia::{Gaia, Session};

pub use super::animations::DURATION_MS as ANIMATION_MS;

const INK: Color = Color::hex(0x1d2033);
const FOCUS: Color = Color::hex(0xffe14d);
/// Pixels to a cell, below which a cell is a dot of colour.
pub const SMALLEST_SPRITE: f64 = 12.0;
/// A slow mover takes its step in this time, and then stands.
const LONGEST_GLIDE_MS: u64 = 1000;
const SHORTEST_FRAME_MS: u32 = 110;
/// Things that stand still look restless at a walker's rate.
const SHORTEST_STILL_FRAME_MS: u32 = 240;

/// Where an entity's middle is drawn: on the way from its last cell.
pub fn glide(world: &World, entity: &Entity) -> Vec2 {
    let behind = entity.pose.stepped.map_or(Vec2::ZERO, |(step, at_ms)| {
        let period_ms =
            if world.role(entity) == Role::Player { world.wait_ms(entity) } else { entity.period_ms.into() };
        step.offset().as_dvec2()
            * (1.0 - (world.now_ms - at_ms) as f64 / period_ms.clamp(1, LONGEST_GLIDE_MS) as f64).max(0.0)
    });
    middle(world, entity.cell) - behind
}

fn dot_color(session: &Session, cell: Cell) -> Color {
    let world = &session.world;
    world.at(cell).map_or(session.grounds[usize::from(world.terrain.cells[cell.index()])].color, |entity| {
        world.kinds[entity.kind].art.color()
    })
}

pub fn screen(game: &Gaia, painter: &mut dyn Painter) {
    let (world, camera) = (&game.session.world, &game.session.camera);
    scene(game, camera, painter);
    painter.push(camera.origin().round(), camera.scale, 1.0);
    if let Some(entity) = game.session.selected.and_then(|id| world.entities.get(id)) {
        selection(world, entity, 1.0 / camera.scale, painter);
    }
    if let Some(cell) = game.pointer.cursor.filter(|_| game.pointer.tool != Tool::Inspect || game.pointer.by_keys) {
        let square = Shape::Rect(Rect::at(cell.as_dvec2(), Vec2::ONE));
        painter.stroke(square, INK, 4.0 / camera.scale);
        painter.stroke(square, Color::WHITE, 2.0 / camera.scale);
    }
    painter.pop();
    minimap(game, painter);
}

/// A close look at the busiest corner of the world.
pub fn poster(game: &Gaia, painter: &mut dyn Painter) {
    let (world, screen) = (&game.session.world, painter.size());
    let is_lively = |entity: &&Entity| world.role(entity) != Role::Obstacle;
    let bustle = |entity: &&Entity| {
        world.grid.around(entity.cell, 3).filter_map(|cell| world.at(cell)).filter(is_lively).count()
    };
    let busiest = world.entities.values().take(500).max_by_key(bustle);
    let center = busiest.map_or(game.session.camera.center, |entity| middle(world, entity.cell));
    let mut camera = Camera { center, scale: (screen.x / 9.0).round(), screen };
    camera.confine(Rect::at(Vec2::ZERO, world.grid.size.as_dvec2()));
    scene(game, &camera, painter);
}

fn scene(game: &Gaia, camera: &Camera, painter: &mut dyn Painter) {
    let (session, world) = (&game.session, &game.session.world);
    let visible = camera.visible();
    let (first, last) =
        (visible.min.floor().as_ivec2().max(IVec2::ZERO), visible.max.as_ivec2().min(world.grid.size - 1));
    if visible.min.min_element() < 0.0 || visible.max.cmpgt(world.grid.size.as_dvec2()).any() {
        painter.fill(Shape::Rect(painter.bounds()), Color::hex(0x232842));
    }
    painter.push(camera.origin().round(), camera.scale, 1.0);
    if camera.scale < SMALLEST_SPRITE {
        // Of one size whatever the scroll, so that its canvas is reused.
        let cells = visible.size().ceil().as_ivec2() + 1;
        let color_at = |offset| world.grid.cell(first + offset).map_or(Color(0), |cell| dot_color(session, cell));
        let layer = Layer { name: "dots", index: 0, version: game.redraws };
        painter.bitmap(layer, Rect::at(first.as_dvec2(), cells.as_dvec2()), cells, &color_at);
    } else {
        Landscape { world, grounds: &session.grounds, costumes: &game.costumes, serial: session.serial }
            .draw(painter, first, last);
        let own_frames: Vec<_> = world
            .kinds
            .iter()
            .map(|kind| if kind.count > 0 { game.costumes.frames(kind.keyword()) } else { Vec::new() })
            .collect();
        // Walkers go on top, so that none glides under what it passes.
        let in_view = || world.grid.cells_in(first - 1, last + 1).filter_map(|cell| world.at(cell));
        for moving in [false, true] {
            in_view()
                .filter(|entity| entity.pose.stepped.is_some() == moving)
                .for_each(|entity| figure(world, entity, &own_frames[entity.kind], painter));
        }
        animations::draw(world, painter);
    }
    painter.pop();
}

fn figure(world: &World, entity: &Entity, own_frames: &[Sprite], painter: &mut dyn Painter) {
    let (kind, calm) = (&world.kinds[entity.kind], painter.look().calm);
    let mut at = glide(world, entity);
    let is_lively = at != middle(world, entity.cell) || kind.role == Role::Quake;
    let frame_ms = entity.frame_ms.max(if is_lively { SHORTEST_FRAME_MS } else { SHORTEST_STILL_FRAME_MS });
    // Each has its own phase, so that a crowd doesn't march in step.
    let mut frame =
        world.now_ms / u64::from(frame_ms) + u64::from(entity.period_ms + if is_lively { 0 } else { entity.cell.0 });
    if kind.role == Role::Depot {
        let is_delivery = |(happening, cell, _): &&(Happening, Cell, u64)| {
            matches!(happening, Happening::Delivered(..)) && *cell == entity.cell
        };
        if let Some((.., at_ms)) = world.happenings.iter().rfind(is_delivery) {
            frame = (world.now_ms - at_ms) / 90;
            at.y -= if calm { 0.0 } else { 0.08 * (frame % 2) as f64 };
        } else if !own_frames.is_empty() && kind.art == Art::Atlantis {
            frame = 0;
        }
    }
    if kind.role == Role::Quake && !calm {
        at.x += 0.07 * ((world.now_ms / 45 % 3) as f64 - 1.0);
    }
    let rect = Rect::around(at, Vec2::splat(0.5));
    match own_frames.get(frame as usize % own_frames.len().max(1)) {
        Some(&sprite) => painter.sprite(sprite, rect, false),
        None => {
            painter.sprite(world.art(entity).sprite(frame), rect, entity.pose.faces_left);
            initial(kind, rect, painter);
        }
    }
}

/// Invented kinds share a few looks, so each wears its first letter.
fn initial(kind: &Kind, rect: Rect, painter: &mut dyn Painter) {
    if let Some(letter) = kind.name.chars().next().filter(|_| kind.stock.is_none()) {
        let (at, side) = (rect.max - rect.size() * 0.18, rect.size().x);
        painter.fill(Shape::Circle(at, side * 0.2), INK);
        painter.text(&letter.to_ascii_uppercase().to_string(), at, Pen::bold(side * 0.3, Color::WHITE));
    }
}

fn selection(world: &World, entity: &Entity, pixel: f64, painter: &mut dyn Painter) {
    let at = glide(world, entity);
    let way = [at, middle(world, entity.cell)]
        .into_iter()
        .chain(world.route_cells(entity).take(4000).map(|cell| middle(world, cell)));
    let way: Vec<_> = way.collect();
    let target =
        entity.walk.target.map(|(_, cell)| Shape::Rounded(Rect::around(middle(world, cell), Vec2::splat(0.55)), 0.2));
    let shapes = [Some(Shape::Circle(at, 0.66)), (way.len() > 2).then_some(Shape::Line(&way[1..])), target];
    for (color, width) in [(INK.alpha(0.7), 5.0), (FOCUS, 2.5)] {
        shapes.iter().flatten().for_each(|&shape| painter.stroke(shape, color, width * pixel));
    }
}

/// Where the minimap is on the screen; nowhere if the whole world is in view.
pub fn minimap_area(session: &Session) -> Option<Rect> {
    let (camera, cells) = (&session.camera, session.world.grid.size.as_dvec2());
    let size = (cells * (camera.screen.x * 0.24).min(150.0) / cells.max_element()).round().max(Vec2::splat(8.0));
    cells.cmpgt(camera.visible().size() + 0.01).any().then(|| Rect::at(camera.screen - size - 10.0, size))
}

fn minimap(game: &Gaia, painter: &mut dyn Painter) {
    let session = &game.session;
    let Some(area) = minimap_area(session) else { return };
    let grid = session.world.grid;
    let pixels = grid.size.min(area.size().as_ivec2());
    let color_at = |pixel: IVec2| grid.cell(pixel * grid.size / pixels).map_or(INK, |cell| dot_color(session, cell));
    painter.fill(Shape::Rounded(area.grown(3.0), 4.0), INK);
    painter.bitmap(Layer { name: "minimap", index: 0, version: game.refreshes }, area, pixels, &color_at);
    let on_map = |point: Vec2| (area.min + point / grid.size.as_dvec2() * area.size()).clamp(area.min, area.max);
    let visible = session.camera.visible();
    painter.stroke(Shape::Rect(Rect { min: on_map(visible.min), max: on_map(visible.max) }), Color::WHITE, 1.5);
}

/// The picture of a kind or a terrain, for the legend and the tools.
pub fn icon(game: &Gaia, surface: &str, painter: &mut dyn Painter) {
    let (world, rect) = (&game.session.world, painter.bounds());
    let Some((family, name)) = surface.split_once('/') else { return };
    let kind = world.kind_named(name).filter(|_| family == "kind").map(|kind| &world.kinds[kind]);
    if let Some(&sprite) = game.costumes.frames(name).first() {
        painter.sprite(sprite, rect, false);
    } else if let Some(kind) = kind {
        if kind.art == Art::Water {
            Ground::named("water").draw_swatch(painter, rect);
        }
        painter.sprite(kind.art.sprite(0), rect, false);
        initial(kind, rect, painter);
    } else {
        Ground::named(name).draw_swatch(painter, rect);
    }
}
