//! Writes a world in the dialect that it came in, for its original program.

use std::fmt::Write;

use super::dialect::{Dialect, keyword};
use super::{read, values};
use crate::engine::diagnostic::{plural, quoted};
use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::files::kinds::kind_lists::{is_custom, template_of};
use crate::gaia::files::kinds::stock::{RUBBLE, cast_of, is_invented};
use crate::gaia::files::origin::Origin;
use crate::gaia::rules::design::Design;
use crate::gaia::rules::entity::Entity;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::terrain::UNSET;
use crate::gaia::rules::world::World;

pub(crate) struct Export {
    pub text: String,
    /// A phrase for each thing that the dialect can't express.
    pub left_out: Vec<String>,
}

/// Whether the original program reads this kind, or the world's author wrote it.
fn is_readable(world: &World, origin: &Origin, kind_id: KindId) -> bool {
    let kind = &world.kinds()[kind_id];
    let is_native = match kind.name.as_str() {
        "water" | "mushroom" => origin.dialect.is_tagged(),
        // The course's reader of flat forests fails on a sapling, and knows no stump.
        "sapling" | "stump" if origin.dialect.is_flat() => false,
        "obstacle" => !origin.dialect.is_tagged(),
        "blob" | "crab" => false,
        _ => cast_of(kind_id) == Some(world.cast()),
    };
    is_native || origin.first_values(&kind.name).is_some()
}

fn has_id(origin: &Origin, entity: &Entity) -> bool {
    let is_of_2014 = cast_of(entity.kind) == Some(Cast::Gatherers);
    origin.source_line(entity).map_or(origin.dialect == Dialect::Flat && !is_of_2014, |written| !written.id.is_empty())
}

fn entity_line(world: &World, origin: &Origin, entity: &Entity) -> String {
    let kind = world.kind(entity);
    let at = world.grid().position(entity.cell);
    let written = origin.source_line(entity);
    let has_id = has_id(origin, entity);
    let mut words = vec![keyword(kind).to_string()];
    match (written, has_id) {
        (Some(written), true) => words.push(written.id.into()),
        (None, true) => words.push(format!("{}_{}_{}", keyword(kind), at.x, at.y)),
        (_, false) if !origin.dialect.is_flat() => words.push(String::new()),
        (_, false) => {}
    }
    words.extend([at.x, at.y].map(|number| number.to_string()));
    let own_values = written.map(|written| written.values);
    let first_values = origin.first_values(&kind.name);
    let line = values::Line { state: &entity.state, kind_id: entity.kind, own_values, first_values, has_id };
    words.extend(values::write(line, origin.dialect, world));
    words.join(" ") + "\n"
}

pub(crate) fn export(world: &World, origin: &Origin) -> Export {
    let dialect = origin.dialect;
    let mut left_out = Vec::new();
    let are_readable: Vec<_> = world.kind_ids().map(|kind| is_readable(world, origin, kind)).collect();
    let entities: Vec<_> = world.in_order().filter(|entity| are_readable[entity.kind]).collect();
    let mut text = if dialect.is_flat() {
        flat_terrain(world, dialect, &entities, &mut left_out)
    } else {
        header_and_rows(world, dialect)
    };
    for entity in &entities {
        text += if dialect.is_tagged() { "Entity: " } else { "" };
        text += &entity_line(world, origin, entity);
    }

    let read_back = || read::world(&text, 0).ok().map(|loaded| loaded.world);
    let has_invented = entities.iter().any(|entity| is_invented(entity.kind));
    let reread = has_invented.then(read_back).flatten();
    // An invented kind's rules come back if they are what its values suggest.
    let keeps_rules = |kind_id: KindId, name: &str| {
        let reread_template = reread.as_ref().and_then(|reread| template_of(reread, reread.kind_named(name)?));
        !is_custom(world, kind_id) || (reread_template.is_some() && reread_template == template_of(world, kind_id))
    };
    for (kind_id, (kind, &count)) in world.kind_ids().zip(world.kinds().iter().zip(world.counts())) {
        if count > 0 && !are_readable[kind_id] {
            left_out.push(format!("{count} × {}", kind.name));
        } else if count > 0 && !keeps_rules(kind_id, &kind.name) {
            left_out.push(format!("the rules given to {}", quoted(&kind.name)));
        }
    }
    let keeps_load =
        |entity: &Entity| world.kind(entity).name == "miner" && dialect.is_flat() && !has_id(origin, entity);
    let has_load =
        |entity: &Entity| world.kind(entity).behavior.cargo.is_some_and(|cargo| entity.state.counters[cargo.load] > 0);
    let loaded = entities.iter().filter(|entity| has_load(entity) && !keeps_load(entity)).count();
    let rotted = entities.iter().filter(|entity| world.kind(entity).name == RUBBLE).count();
    if rotted > 0 {
        left_out.push(format!("the wearing off of {}, written as plain obstacles", plural(rotted, "rotted resource")));
    }
    // No dialect names the cast. A reader infers it from the entities, or guesses if none belongs to a cast.
    let shows_cast =
        entities.iter().any(|entity| world.kind(entity).name != RUBBLE && cast_of(entity.kind) == Some(world.cast()));
    if !shows_cast && read_back().is_none_or(|reread| reread.cast() != world.cast()) {
        left_out.push(format!("the cast and its {} ground, as no entity of that cast is here", world.cast().ground()));
    }
    for (count, what) in [(loaded, "carried load"), (world.returning().len(), "returning source")] {
        if count > 0 {
            left_out.push(plural(count, what));
        }
    }
    if world.levels.len() > 1 {
        left_out.push(plural(world.levels.len() - 1, "other level"));
    }
    if *world.design != Design::default() {
        left_out.push("the game's settings and the drawings".into());
    }
    if world.now_ms() > 0 {
        left_out.push("the clock, the timers and the totals".into());
    }
    Export { text, left_out }
}

fn header_and_rows(world: &World, dialect: Dialect) -> String {
    let IVec2 { x: cols, y: rows } = world.grid().size;
    let is_sections = dialect.is_sections();
    let mut text = if is_sections {
        format!("Rows:\n{rows}\nCols:\n{cols}\nBackgrounds:\n")
    } else {
        format!("Rows: {rows}\nCols: {cols}\n")
    };
    for y in 0..rows {
        let names: Vec<_> =
            world.grid().cells_in(ivec2(0, y), ivec2(cols, y)).map(|cell| world.terrain().name_at(cell)).collect();
        text += if is_sections { "" } else { "Background: " };
        text += &(names.join(" ") + "\n");
    }
    text + if is_sections { "Entities:\n" } else { "" }
}

/// A flat file has no line for its size, so plain ground is written out where the size would otherwise be lost.
fn flat_terrain(world: &World, dialect: Dialect, entities: &[&Entity], left_out: &mut Vec<String>) -> String {
    let grid = world.grid();
    let only_concrete = dialect == Dialect::Of2014;
    let is_set = |cell: &Cell| world.terrain().number_at(*cell) != UNSET;
    let is_expressible = |cell: &Cell| !only_concrete || world.terrain().name_at(*cell) == "concrete";
    let written = || grid.cells().filter(is_set).filter(is_expressible);
    let extent = written()
        .chain(entities.iter().map(|entity| entity.cell))
        .fold(IVec2::ZERO, |extent, cell| extent.max(grid.position(cell) + 1));
    let is_filled = extent != IVec2::ZERO && written().count() == extent.element_product() as usize;
    let keeps_size = dialect.implied_size(extent, is_filled) == grid.size && (extent != IVec2::ZERO || only_concrete);

    let mut text = String::new();
    for cell in grid.cells().filter(|cell| is_set(cell) || !keeps_size).filter(is_expressible) {
        let at = grid.position(cell);
        writeln!(
            text,
            "{}{} {} {}",
            if only_concrete { "" } else { "background " },
            world.terrain().name_at(cell),
            at.x,
            at.y
        )
        .ok();
    }
    let inexpressible = grid
        .cells()
        .filter(is_set)
        .filter(|cell| !is_expressible(cell) && world.terrain().name_at(*cell) != world.cast().ground())
        .count();
    if inexpressible > 0 {
        left_out.push(format!("terrain other than concrete, in {}", plural(inexpressible, "cell")));
    }
    if only_concrete && !keeps_size {
        left_out.push("the world's size".into());
    }
    text
}
