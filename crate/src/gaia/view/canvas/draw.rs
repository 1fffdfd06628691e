//! Draws the world in units of a cell. The cost depends only on what is in view.

use super::animations::{self, glide, middle};
use super::cells::{Cells, Included};
use super::kind_styles::{KindStyles, Pose, sprite};
use super::terrain::{Ground, SCENT_COLORS, TerrainStyle};
use crate::engine::camera::Camera;
use crate::engine::paint::{CacheKey, INK};
use crate::engine::prelude::*;
use crate::engine::random::mix;
use crate::gaia::files::kinds::pictures::Art;
use crate::gaia::files::kinds::stock::cast_of;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::events::{Event, WorldEvent};
use crate::gaia::rules::kinds::language::{Act, KindId};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::world::World;
use crate::gaia::view::controls::Controls;
use crate::gaia::view::scene::{MOST_CELLS_IN_CLOSE_VIEW, Scene};

const FOCUS: Color = Color::hex(0xffe14d);
/// Phones refuse a much larger canvas.
const LONGEST_PICTURE: i32 = 3200;
/// More movers than this in view are drawn as part of their cells, and so are all in a view of more cells than that.
const MOST_GLIDING: f64 = 900.0;
const MOST_CELLS_WITH_GLIDING: i32 = 20_000;
/// A mover is drawn a little larger than its cell where that has fewer pixels than this, so that it can be made out.
const SMALLEST_MOVER: f64 = 10.0;
const MOST_CELLS_OF_A_MOVER: f64 = 1.4;
const SHORTEST_FRAME_MS: u32 = 110;
/// Things that stand still look restless at a walker's rate.
const SHORTEST_STILL_FRAME_MS: u32 = 240;

fn dot_color(world: &World, kinds: &KindStyles, terrain: &[Ground], cell: Cell) -> Color {
    let ground = &terrain[usize::from(world.terrain().number_at(cell))];
    world.kind_at(cell).map_or(ground.color(), |kind| kinds.kind(kind).color())
}

/// The colour of one pixel of a map of the whole world, which has `pixels` in all.
pub(crate) fn map_color(world: &World, kinds: &KindStyles, terrain: &[Ground], pixel: IVec2, pixels: IVec2) -> Color {
    world.grid().cell(pixel * world.grid().size / pixels).map_or(INK, |cell| dot_color(world, kinds, terrain, cell))
}

pub(crate) fn screen(world: &World, scene: &Scene, controls: &Controls, painter: &mut dyn Painter) {
    let camera = &scene.camera;
    terrain_and_entities(world, scene, camera, painter);
    painter.push(camera.origin().round(), camera.scale, 1.0);
    if let Some(entity) = scene.selection(world) {
        selection(world, entity, 1.0 / camera.scale, painter);
    }
    if let Some(cell) = controls.shown_cursor() {
        let square = Shape::Rect(Rect::at(cell.as_dvec2(), Vec2::ONE).grown(controls.margin().into()));
        painter.stroke(square, INK, 4.0 / camera.scale);
        painter.stroke(square, Color::WHITE, 2.0 / camera.scale);
    }
    painter.pop();
    if let Some(area) = controls.minimap_area(world, scene) {
        minimap(world, scene, area, painter);
    }
}

/// The size, in pixels, of a picture of the whole world.
pub(crate) fn picture_size(world: &World) -> IVec2 {
    world.grid().size * (LONGEST_PICTURE / world.grid().size.max_element()).clamp(1, 32)
}

pub(crate) fn picture(world: &World, scene: &Scene, painter: &mut dyn Painter) {
    let cells = world.grid().size.as_dvec2();
    let screen = painter.size();
    terrain_and_entities(
        world,
        scene,
        &Camera { center: cells / 2.0, scale: (screen / cells).min_element(), screen },
        painter,
    );
}

pub(crate) fn terrain_and_entities(world: &World, scene: &Scene, camera: &Camera, painter: &mut dyn Painter) {
    let visible = camera.visible();
    let first = visible.min.floor().as_ivec2().max(IVec2::ZERO);
    let last = visible.max.as_ivec2().min(world.grid().size - 1);
    if visible.min.min_element() < 0.0 || visible.max.cmpgt(world.grid().size.as_dvec2()).any() {
        painter.fill(Shape::Rect(painter.bounds()), Color::hex(0x232842));
    }
    painter.push(camera.origin().round(), camera.scale, 1.0);
    let included = included_in_tiles(world, (last - first + 1).element_product());
    let Scene { styles, grounds, images, scattering, .. } = scene;
    let cells = Cells { world, styles, grounds, images, scattering, included, scale: camera.scale };
    cells.draw(painter, first, last, mix(scene.serial) ^ scene.restylings);
    scents(world, scene, painter);
    if world.kind_ids().any(|kind| world.counts()[kind] > 0 && !included.has(world, kind)) {
        let is_apart = |&cell: &Cell| world.kind_at(cell).is_some_and(|kind| !included.has(world, kind));
        let apart = world.grid().cells_in(first - 1, last + 1).filter(is_apart);
        let mut entities: Vec<_> = apart.filter_map(|cell| world.at(cell)).collect();
        // Walkers go on top, so that none glides under what it passes.
        entities.sort_by_key(|entity| entity.state.last_step.is_some());
        entities.into_iter().for_each(|entity| draw_entity(world, scene, entity, painter));
    }
    animations::draw(world, &scene.events, &scene.styles, painter);
    painter.pop();
}

fn included_in_tiles(world: &World, cells_in_view: i32) -> Included {
    let movers: usize =
        world.kinds().iter().zip(world.counts()).filter(|(kind, _)| kind.moves()).map(|(_, count)| count).sum();
    let share_in_view = f64::from(cells_in_view) / f64::from(world.grid().size.element_product());
    if cells_in_view <= MOST_CELLS_IN_CLOSE_VIEW {
        Included::Nothing
    } else if movers as f64 * share_in_view <= MOST_GLIDING && cells_in_view <= MOST_CELLS_WITH_GLIDING {
        Included::Standing
    } else {
        Included::All
    }
}

/// Each scent is a wash of its own colour, which deepens with the logarithm of its strength.
fn scents(world: &World, scene: &Scene, painter: &mut dyn Painter) {
    let grid = world.grid();
    for ((index, map), color) in (0..).zip(world.scents()).zip(SCENT_COLORS).filter(|((_, map), _)| !map.is_empty()) {
        let opacity = |strength: f32| (f64::from(strength / 4.0 + 1.0).ln() / 7.0).min(0.65);
        // The wash lies over the tiles, and must not hide what stands in them.
        let is_bare = |&cell: &Cell| world.kind_at(cell).is_none_or(|kind| world.kinds()[kind].moves());
        let color_at = |at| grid.cell(at).filter(is_bare).map_or(Color(0), |cell| color.alpha(opacity(map.at(cell))));
        let version = mix(mix(scene.serial) ^ scene.restylings) ^ world.next_tick_ms().unwrap_or(0);
        painter.bitmap(
            CacheKey { name: "scent", index, version },
            Rect::at(Vec2::ZERO, grid.size.as_dvec2()),
            grid.size,
            &color_at,
        );
    }
}

/// A player that acts on what is ahead of it needs to see which way that is.
fn heading_mark(at: Vec2, heading: Heading, painter: &mut dyn Painter) {
    let ahead = heading.direction();
    let mark = [at + ahead * 0.54 + ahead.perp() * 0.15, at + ahead * 0.68, at + ahead * 0.54 - ahead.perp() * 0.15];
    for (color, width) in [(INK.alpha(0.6), 0.14), (Color::WHITE, 0.07)] {
        painter.stroke(Shape::Line(&mark), color, width);
    }
}

fn draw_entity(world: &World, scene: &Scene, entity: &Entity, painter: &mut dyn Painter) {
    let kind = world.kind(entity);
    let style = scene.styles.kind(entity.kind);
    let reduced_motion = painter.theme().reduced_motion;
    let mut at = glide(world, entity);
    let animates_quickly = at != middle(world, entity.cell) || matches!(style.art, Art::Quake | Art::Fire);
    let frame_ms =
        entity.state.frame_ms.max(if animates_quickly { SHORTEST_FRAME_MS } else { SHORTEST_STILL_FRAME_MS });
    // Each entity has its own phase, so that a crowd doesn't march in step.
    let mut frame = world.animation_ms() / u64::from(frame_ms)
        + u64::from(entity.state.period_ms + if animates_quickly { 0 } else { entity.cell.0 });
    if kind.counts_as == "depot" {
        let is_delivery = |world_event: &&WorldEvent| {
            matches!(world_event.event, Event::Delivered { .. }) && world_event.cell == entity.cell
        };
        if let Some(WorldEvent { at_ms, .. }) = scene.events.iter().rfind(is_delivery) {
            frame = (world.animation_ms() - at_ms) / 90;
            at.y -= if reduced_motion { 0.0 } else { 0.08 * (frame % 2) as f64 };
        } else if !style.own_frames.is_empty() && style.art == Art::Atlantis {
            frame = 0;
        }
    }
    if style.art == Art::Quake && !reduced_motion {
        at.x += 0.07 * ((world.animation_ms() / 45 % 3) as f64 - 1.0);
    }
    let side = (SMALLEST_MOVER / scene.camera.scale).clamp(1.0, MOST_CELLS_OF_A_MOVER);
    style.draw(painter, Rect::around(at, Vec2::splat(side / 2.0)), Pose::of(entity, kind, frame));
    if kind.behavior.is_steered && kind.acts().any(|act| matches!(act, Act::MakeAhead { .. })) {
        heading_mark(at, entity.state.heading, painter);
    }
}

fn selection(world: &World, entity: &Entity, pixel: f64, painter: &mut dyn Painter) {
    let at = glide(world, entity);
    let route = [at, middle(world, entity.cell)]
        .into_iter()
        .chain(world.route_cells(entity).take(4000).map(|cell| middle(world, cell)));
    let route: Vec<_> = route.collect();
    let target = entity
        .state
        .walk
        .target
        .map(|target| Shape::Rounded(Rect::around(middle(world, target.cell), Vec2::splat(0.55)), 0.2));
    let shapes = [Some(Shape::Circle(at, 0.66)), (route.len() > 2).then_some(Shape::Line(&route[1..])), target];
    for (color, width) in [(INK.alpha(0.7), 5.0), (FOCUS, 2.5)] {
        for &shape in shapes.iter().flatten() {
            painter.stroke(shape, color, width * pixel);
        }
    }
}

fn minimap(world: &World, scene: &Scene, area: Rect, painter: &mut dyn Painter) {
    let grid = world.grid();
    let pixels = grid.size.min(area.size().as_ivec2());
    let color_at = |pixel| map_color(world, &scene.styles, &scene.grounds, pixel, pixels);
    painter.fill(Shape::Rounded(area.grown(3.0), 4.0), INK);
    painter.bitmap(
        CacheKey { name: "minimap", index: 0, version: mix(scene.serial) ^ scene.refreshes },
        area,
        pixels,
        &color_at,
    );
    let on_map = |point: Vec2| (area.min + point / grid.size.as_dvec2() * area.size()).clamp(area.min, area.max);
    let visible = scene.camera.visible();
    painter.stroke(Shape::Rect(Rect { min: on_map(visible.min), max: on_map(visible.max) }), Color::WHITE, 1.5);
}

/// Draws the icon of a kind or a group, for the legend and the tools.
pub(crate) fn kind_icon(world: &World, scene: &Scene, name: &str, painter: &mut dyn Painter) {
    let rect = painter.bounds();
    // A group looks like the most numerous of its kinds, and like one of the world's cast if there are none.
    let members = world.kind_ids().filter(|&kind| {
        [&world.kinds()[kind].name, &world.kinds()[kind].counts_as].iter().any(|own| own.eq_ignore_ascii_case(name))
    });
    let is_here = |&kind: &KindId| cast_of(kind).is_none_or(|cast| cast == world.cast()) || world.counts()[kind] > 0;
    let likeliest = || members.rev().max_by_key(|kind| (world.counts()[*kind], is_here(kind)));
    let Some(kind) = world.kind_named(name).filter(is_here).or_else(likeliest) else { return };
    let style = scene.styles.kind(kind);
    if style.art == Art::Water && style.own_frames.is_empty() {
        TerrainStyle::named("water").draw_swatch(painter, rect);
    }
    style.draw(painter, rect, Pose::default());
}

pub(crate) fn sheet_icon(name: &str, painter: &mut dyn Painter) {
    let rect = painter.bounds();
    if let Some(art) = Art::named(name) {
        painter.sprite(sprite(art, 0), rect, false);
    }
}

pub(crate) fn terrain_icon(scene: &Scene, name: &str, painter: &mut dyn Painter) {
    let rect = painter.bounds();
    if Ground::named(name, &scene.styles.design).draw_drawing(painter, rect, 0) {
        return;
    }
    match scene.images.frames(name).first() {
        Some(&image) => painter.sprite(image, rect, false),
        None => TerrainStyle::named(name).draw_swatch(painter, rect),
    }
}
