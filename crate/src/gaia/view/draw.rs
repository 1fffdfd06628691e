//! The world on the screen, in units of a cell. It costs what is in view.

use super::animations::{self, glide, middle};
use super::art::Art;
use super::controls::Controls;
use super::ground::{Ground, Landscape};
use super::scene::{SMALLEST_SPRITE, Scene};
use crate::engine::paint::{Layer, Sprite};
use crate::engine::prelude::*;
use crate::engine::random::mix;
use crate::gaia::files::dialect::keyword;
use crate::gaia::files::kept::Portrait;
use crate::gaia::rules::cast::{Kind, Role};
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::grid::Cell;
use crate::gaia::rules::happening::{Event, Glimpse, Happening};
use crate::gaia::rules::world::World;

const INK: Color = Color::hex(0x1d2033);
const FOCUS: Color = Color::hex(0xffe14d);
const PORTRAIT_PIXELS: i32 = 56;
const SHORTEST_FRAME_MS: u32 = 110;
/// Things that stand still look restless at a walker's rate.
const SHORTEST_STILL_FRAME_MS: u32 = 240;

fn dot_color(world: &World, scene: &Scene, cell: Cell) -> Color {
    let ground = scene.grounds[usize::from(world.terrain().number_at(cell))];
    world.at(cell).map_or(ground.color, |entity| scene.looks.kind(entity.kind).color())
}

/// Of one pixel of a map that has so many.
fn map_color(world: &World, scene: &Scene, pixel: IVec2, pixels: IVec2) -> Color {
    world.grid().cell(pixel * world.grid().size / pixels).map_or(INK, |cell| dot_color(world, scene, cell))
}

pub(crate) fn portrait(world: &World, scene: &Scene) -> Portrait {
    let size = world.grid().size;
    let pixels = (size * PORTRAIT_PIXELS / size.max_element()).clamp(IVec2::ONE, size);
    let mut rgba = Vec::new();
    for index in 0..pixels.element_product() {
        rgba.extend(map_color(world, scene, ivec2(index % pixels.x, index / pixels.x), pixels).0.to_be_bytes());
    }
    Portrait { cols: size.x, rows: size.y, width: pixels.x, rgba }
}

pub(crate) fn screen(world: &World, scene: &Scene, controls: &Controls, painter: &mut dyn Painter) {
    let camera = &scene.camera;
    land(world, scene, painter);
    painter.push(camera.origin().round(), camera.scale, 1.0);
    if let Some(entity) = scene.selection(world) {
        selection(world, entity, 1.0 / camera.scale, painter);
    }
    if let Some(cell) = controls.shown_cursor() {
        let square = Shape::Rect(Rect::at(cell.as_dvec2(), Vec2::ONE));
        painter.stroke(square, INK, 4.0 / camera.scale);
        painter.stroke(square, Color::WHITE, 2.0 / camera.scale);
    }
    painter.pop();
    if let Some(area) = controls.minimap_area(world, scene) {
        minimap(world, scene, area, painter);
    }
}

fn land(world: &World, scene: &Scene, painter: &mut dyn Painter) {
    let camera = &scene.camera;
    let visible = camera.visible();
    let (first, last) =
        (visible.min.floor().as_ivec2().max(IVec2::ZERO), visible.max.as_ivec2().min(world.grid().size - 1));
    if visible.min.min_element() < 0.0 || visible.max.cmpgt(world.grid().size.as_dvec2()).any() {
        painter.fill(Shape::Rect(painter.bounds()), Color::hex(0x232842));
    }
    painter.push(camera.origin().round(), camera.scale, 1.0);
    if camera.scale < SMALLEST_SPRITE {
        // Of one size whatever the scroll, so that its canvas is reused.
        let cells = visible.size().ceil().as_ivec2() + 1;
        let color_at =
            |offset| world.grid().cell(first + offset).map_or(Color(0), |cell| dot_color(world, scene, cell));
        let layer = Layer { name: "dots", index: 0, version: mix(scene.serial) ^ scene.redraws };
        painter.bitmap(layer, Rect::at(first.as_dvec2(), cells.as_dvec2()), cells, &color_at);
    } else {
        Landscape {
            world,
            looks: &scene.looks,
            grounds: &scene.grounds,
            costumes: &scene.costumes,
            serial: scene.serial,
        }
        .draw(painter, first, last);
        let own_frames: Vec<_> = world
            .kinds()
            .iter()
            .map(|kind| if kind.count > 0 { scene.costumes.frames(keyword(kind)) } else { Vec::new() })
            .collect();
        // Walkers go on top, so that none glides under what it passes.
        let in_view = || world.grid().cells_in(first - 1, last + 1).filter_map(|cell| world.at(cell));
        for moving in [false, true] {
            in_view()
                .filter(|entity| entity.state.last_stride.is_some() == moving)
                .for_each(|entity| figure(world, scene, entity, &own_frames[entity.kind], painter));
        }
        animations::draw(world, &scene.happenings, &scene.looks, painter);
    }
    painter.pop();
}

fn figure(world: &World, scene: &Scene, entity: &Entity, own_frames: &[Sprite], painter: &mut dyn Painter) {
    let (kind, calm) = (world.kind(entity), painter.look().calm);
    let mut at = glide(world, entity);
    let is_lively = at != middle(world, entity.cell) || kind.role == Role::Quake;
    let frame_ms = entity.state.frame_ms.max(if is_lively { SHORTEST_FRAME_MS } else { SHORTEST_STILL_FRAME_MS });
    // Each has its own phase, so that a crowd doesn't march in step.
    let mut frame = world.now_ms() / u64::from(frame_ms)
        + u64::from(entity.state.period_ms + if is_lively { 0 } else { entity.cell.0 });
    if kind.role == Role::Depot {
        let is_delivery = |happening: &&Happening| {
            matches!(happening.event, Event::Delivered { .. }) && happening.cell == entity.cell
        };
        if let Some(Happening { at_ms, .. }) = scene.happenings.iter().rfind(is_delivery) {
            frame = (world.now_ms() - at_ms) / 90;
            at.y -= if calm { 0.0 } else { 0.08 * (frame % 2) as f64 };
        } else if !own_frames.is_empty() && scene.looks.kind(entity.kind) == Art::Atlantis {
            frame = 0;
        }
    }
    if kind.role == Role::Quake && !calm {
        at.x += 0.07 * ((world.now_ms() / 45 % 3) as f64 - 1.0);
    }
    let rect = Rect::around(at, Vec2::splat(0.5));
    match own_frames.get(frame as usize % own_frames.len().max(1)) {
        Some(&sprite) => painter.sprite(sprite, rect, false),
        None => {
            painter.sprite(scene.looks.glimpse(Glimpse::of(entity)).sprite(frame), rect, entity.state.faces_west);
            initial(kind, rect, painter);
        }
    }
}

/// Invented kinds share a few looks, so each wears its first letter.
fn initial(kind: &Kind, rect: Rect, painter: &mut dyn Painter) {
    if let Some(letter) = kind.name.chars().next().filter(|_| kind.is_invented()) {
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
    let target = entity
        .state
        .walk
        .target
        .map(|target| Shape::Rounded(Rect::around(middle(world, target.cell), Vec2::splat(0.55)), 0.2));
    let shapes = [Some(Shape::Circle(at, 0.66)), (way.len() > 2).then_some(Shape::Line(&way[1..])), target];
    for (color, width) in [(INK.alpha(0.7), 5.0), (FOCUS, 2.5)] {
        shapes.iter().flatten().for_each(|&shape| painter.stroke(shape, color, width * pixel));
    }
}

fn minimap(world: &World, scene: &Scene, area: Rect, painter: &mut dyn Painter) {
    let grid = world.grid();
    let pixels = grid.size.min(area.size().as_ivec2());
    let color_at = |pixel| map_color(world, scene, pixel, pixels);
    painter.fill(Shape::Rounded(area.grown(3.0), 4.0), INK);
    painter.bitmap(
        Layer { name: "minimap", index: 0, version: mix(scene.serial) ^ scene.refreshes },
        area,
        pixels,
        &color_at,
    );
    let on_map = |point: Vec2| (area.min + point / grid.size.as_dvec2() * area.size()).clamp(area.min, area.max);
    let visible = scene.camera.visible();
    painter.stroke(Shape::Rect(Rect { min: on_map(visible.min), max: on_map(visible.max) }), Color::WHITE, 1.5);
}

/// For the legend and the tools.
pub(crate) fn kind_icon(world: &World, scene: &Scene, name: &str, painter: &mut dyn Painter) {
    let rect = painter.bounds();
    if let Some(&sprite) = scene.costumes.frames(name).first() {
        painter.sprite(sprite, rect, false);
    } else if let Some(kind) = world.kind_named(name) {
        if scene.looks.kind(kind) == Art::Water {
            Ground::named("water").draw_swatch(painter, rect);
        }
        painter.sprite(scene.looks.kind(kind).sprite(0), rect, false);
        initial(&world.kinds()[kind], rect, painter);
    }
}

pub(crate) fn terrain_icon(scene: &Scene, name: &str, painter: &mut dyn Painter) {
    let rect = painter.bounds();
    match scene.costumes.frames(name).first() {
        Some(&sprite) => painter.sprite(sprite, rect, false),
        None => Ground::named(name).draw_swatch(painter, rect),
    }
}
