//! Writes a world in the dialect that it came in, for its original program.

use std::fmt::Write;

use super::{Dialect, values};
use crate::engine::prelude::*;
use crate::gaia::cast::{Cast, Kind, Role};
use crate::gaia::sim::entity::Entity;
use crate::gaia::sim::grid::Cell;
use crate::gaia::sim::terrain::UNSET;
use crate::gaia::sim::world::World;

pub struct Export {
    pub text: String,
    /// What the dialect has no way to say.
    pub left_out: Vec<String>,
}

/// Whether the original program reads this kind, or the world's author wrote it.
fn is_readable(world: &World, kind: &Kind) -> bool {
    let is_native = match kind.name.as_str() {
        "water" | "mushroom" => world.dialect.is_tagged(),
        "obstacle" => !world.dialect.is_tagged(),
        _ => kind.stock.is_some_and(|stock| stock.cast == Some(world.cast)) && kind.role != Role::Wrecker,
    };
    is_native || kind.sample.is_some()
}

fn has_id(world: &World, entity: &Entity) -> bool {
    let needs_id = world.dialect == Dialect::Flat
        && world.kinds[entity.kind].stock.is_none_or(|stock| stock.cast != Some(Cast::Gatherers));
    entity.written.as_ref().map_or(needs_id, |written| !written.id.is_empty())
}

fn entity_line(world: &World, entity: &Entity) -> String {
    let (kind, at) = (&world.kinds[entity.kind], world.grid.position(entity.cell));
    let mut words = vec![kind.keyword().to_string()];
    match (&entity.written, has_id(world, entity)) {
        (Some(written), true) => words.push(written.id.clone()),
        (None, true) => words.push(format!("{}_{}_{}", kind.keyword(), at.x, at.y)),
        (_, false) if !world.dialect.is_flat() => words.push(String::new()),
        (_, false) => {}
    }
    words.extend([at.x, at.y].map(|number| number.to_string()));
    words.extend(values::write(entity, kind, (world.dialect, world.cast), has_id(world, entity)));
    words.join(" ") + "\n"
}

pub fn export(world: &World) -> Export {
    let mut left_out = Vec::new();
    let entities: Vec<_> = world.in_order().filter(|entity| is_readable(world, &world.kinds[entity.kind])).collect();
    let mut text =
        if world.dialect.is_flat() { flat_terrain(world, &entities, &mut left_out) } else { header_and_rows(world) };
    for entity in &entities {
        text += if world.dialect.is_tagged() { "Entity: " } else { "" };
        text += &entity_line(world, entity);
    }

    for kind in world.kinds.iter().filter(|kind| kind.count > 0) {
        let sample: Vec<_> = kind.sample.iter().flat_map(|sample| sample.split_whitespace()).collect();
        if !is_readable(world, kind) {
            left_out.push(format!("{} × {}", kind.count, kind.name));
        } else if kind.stock.is_none() && kind.role != values::suggested_role(&sample) {
            left_out.push(format!("the role given to {}", quoted(&kind.name)));
        }
    }
    let keeps_load =
        |entity: &Entity| world.kinds[entity.kind].name == "miner" && world.dialect.is_flat() && !has_id(world, entity);
    let laden = entities
        .iter()
        .filter(|entity| world.role(entity) == Role::Gatherer && entity.load > 0 && !keeps_load(entity))
        .count();
    for (count, what) in [(laden, "carried load"), (world.lost.len(), "returning source")] {
        left_out.extend((count > 0).then(|| plural(count, what)));
    }
    left_out.extend((world.now_ms > 0).then(|| "the clock, the timers and the totals".into()));
    Export { text, left_out }
}

fn header_and_rows(world: &World) -> String {
    let IVec2 { x: cols, y: rows } = world.grid.size;
    let is_sections = world.dialect == Dialect::Sections;
    let mut text = if is_sections {
        format!("Rows:\n{rows}\nCols:\n{cols}\nBackgrounds:\n")
    } else {
        format!("Rows: {rows}\nCols: {cols}\n")
    };
    for y in 0..rows {
        let names: Vec<_> =
            world.grid.cells_in(ivec2(0, y), ivec2(cols, y)).map(|cell| world.terrain.name_at(cell)).collect();
        text += if is_sections { "" } else { "Background: " };
        text += &(names.join(" ") + "\n");
    }
    text + if is_sections { "Entities:\n" } else { "" }
}

/// A flat file has no line for its size, so plain ground is written out where the size would otherwise be lost.
fn flat_terrain(world: &World, entities: &[&Entity], left_out: &mut Vec<String>) -> String {
    let (grid, only_concrete) = (world.grid, world.dialect == Dialect::Of2014);
    let is_set = |cell: &Cell| world.terrain.cells[cell.index()] != UNSET;
    let is_sayable = |cell: &Cell| !only_concrete || world.terrain.name_at(*cell) == "concrete";
    let written = || grid.cells().filter(is_set).filter(is_sayable);
    let extent = written()
        .chain(entities.iter().map(|entity| entity.cell))
        .fold(IVec2::ZERO, |extent, cell| extent.max(grid.position(cell) + 1));
    let is_filled = extent != IVec2::ZERO && written().count() == extent.element_product() as usize;
    let keeps_size =
        world.dialect.implied_size(extent, is_filled) == grid.size && (extent != IVec2::ZERO || only_concrete);

    let mut text = String::new();
    for cell in grid.cells().filter(|cell| is_set(cell) || !keeps_size).filter(is_sayable) {
        let at = grid.position(cell);
        writeln!(
            text,
            "{}{} {} {}",
            if only_concrete { "" } else { "background " },
            world.terrain.name_at(cell),
            at.x,
            at.y
        )
        .ok();
    }
    let unsayable = grid
        .cells()
        .filter(is_set)
        .filter(|cell| !is_sayable(cell) && world.terrain.name_at(*cell) != world.cast.troupe().ground)
        .count();
    left_out.extend((unsayable > 0).then(|| format!("terrain other than concrete, in {}", plural(unsayable, "cell"))));
    left_out.extend((only_concrete && !keeps_size).then(|| "the world's size".into()));
    text
}
