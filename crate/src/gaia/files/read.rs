//! Makes a world of a file in one of the courses' dialects.

use super::compile::compile;
use super::dialect::Dialect;
use super::extent::grid_of;
use super::library::{STOCK_RULES, amended};
use super::origin::{Loaded, Origin, Written};
use super::records::{Record, records};
use super::scan::{self, Scan, Shape};
use super::stock::STOCK;
use super::{claim, guess, imagelist, script, values};
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, quoted};
use crate::engine::geometry::ivec2;
use crate::engine::text;
use crate::gaia::rules::cast::{CASTS, Cast};
use crate::gaia::rules::sandbox::{Action, Sandbox};
use crate::gaia::rules::world::World;

const SLOWEST_USUAL_MS: u32 = 100_000;

pub(crate) fn world(whole: &str, seed: u64) -> Outcome<Loaded> {
    if script::looks_like_rules(whole) {
        return Err(Diagnostic::new("these are rules, with no world; give a world too, and add them to it"));
    }
    let (text, rules_line) = script::split(whole);
    if imagelist::looks_like_imagelist(text) {
        return Err(Diagnostic::new("this is an imagelist, which names a world's pictures; open the world's own file"));
    }
    let mut scan = scan::scan(text)?;
    let records = records(&mut scan);
    let has_known_words =
        !scan.patches.is_empty() || scan.declared != [None; 2] || records.iter().any(|record| record.stock.is_some());
    if !has_known_words && !claim::are_entities(scan.entity_lines.iter().map(|&(_, line)| line)) {
        let needs = "a world has lines such as “miner m1 3 4 2 800 100” or “background grass 0 0”";
        return Err(match scan.warnings.finish().into_iter().next().filter(|_| records.is_empty()) {
            Some(first) => Diagnostic { message: format!("{}; {needs}", first.message), ..first },
            None => Diagnostic::at(records.first().map_or(1, |record| record.line), needs),
        });
    }
    if !has_known_words && records.iter().all(|record| record.values.is_empty()) {
        let line = records.first().map_or(1, |record| record.line);
        scan.warnings.add(line, "no kind here is known and none has values, so this may not be a world at all");
    }
    let cast = cast_of(&scan, &records);
    let dialect = dialect_of(&scan, &records, cast);
    let grid = grid_of(&mut scan, &records, dialect)?;
    let definitions = [STOCK_RULES.clone(), guess::invented_kinds(&records, cast, dialect)?].concat();
    let (rulebook, mut settlers) = match rules_line {
        Some(line) => amended(definitions, whole, line)?,
        None => (compile(definitions)?, Vec::new()),
    };
    let mut world = World::new(grid, cast, rulebook, scan.terrain_names, seed, 0);
    for patch in scan.patches {
        if let Some(cell) = grid.cell(patch.at()) {
            world.terrain_mut().set(cell, patch.name);
        }
    }
    let mut origin = Origin::new(dialect);
    for record in records {
        place(&mut world, &mut origin, &record, &mut scan.warnings);
    }
    settlers.retain(|&kind| world.counts()[kind] == 0 && world.kinds()[kind].share > 0);
    let mut sandbox = Sandbox::new(world);
    sandbox.act(Action::Populate(settlers));
    Ok(Loaded { world: sandbox.world, origin, warnings: scan.warnings.finish() })
}

fn cast_of(scan: &Scan, records: &[Record]) -> Cast {
    let members = |cast: Cast| {
        records.iter().filter(|record| record.stock.is_some_and(|stock| STOCK[stock].cast == Some(cast))).count()
    };
    let has_terrain = |name: &str| scan.terrain_names.all().iter().any(|known| known.eq_ignore_ascii_case(name));
    let likeliest = match scan.shape {
        Shape::Flat if records.iter().any(guess::is_like_tree) => Cast::Forest,
        Shape::Flat if has_terrain("sea") => Cast::Ocean,
        Shape::Flat if has_terrain("concrete") && !scan.has_background_lines => Cast::Gatherers,
        Shape::Flat => Cast::Miners,
        Shape::Sections | Shape::Tagged => Cast::Forest,
    };
    CASTS.into_iter().max_by_key(|&cast| (members(cast), cast == likeliest)).unwrap_or(likeliest)
}

fn dialect_of(scan: &Scan, records: &[Record], cast: Cast) -> Dialect {
    let has_ids = records.iter().any(|record| !record.id.is_empty());
    // The action period is the larger one. In tagged files that holds only of movers, and trees follow their order.
    let action_leads = |kinds: &[&str]| {
        let shown =
            records.iter().filter(|record| record.stock.is_some_and(|stock| kinds.contains(&STOCK[stock].name)));
        let order = |record: &Record| match record.values[..] {
            [a, b, ..] => text::thousandths(a).cmp(&text::thousandths(b)) as i64,
            _ => 0,
        };
        shown.map(order).sum::<i64>() > 0
    };
    match scan.shape {
        Shape::Flat if cast == Cast::Gatherers && !has_ids && !scan.has_background_lines => Dialect::Of2014,
        Shape::Flat if has_ids || records.is_empty() => Dialect::Flat,
        Shape::Flat => Dialect::FlatWithoutIds,
        // Here a dude's action period always leads, and so shows nothing.
        Shape::Sections if action_leads(&["fairy", "tree"]) => Dialect::SectionsActionFirst,
        Shape::Sections => Dialect::Sections,
        Shape::Tagged if action_leads(&["dude", "fairy"]) => Dialect::TaggedActionFirst,
        Shape::Tagged => Dialect::TaggedActionSecond,
    }
}

fn place(world: &mut World, origin: &mut Origin, record: &Record, warnings: &mut Warnings) {
    let &Record { line, cell: [x, y], id, .. } = record;
    let at = ivec2(x.clamp(-1, i32::MAX.into()) as i32, y.clamp(-1, i32::MAX.into()) as i32);
    let mut leave_out =
        |why: String| warnings.add(line, format!("{} is left out: the cell {x}, {y} {why}", quoted(record.kind)));
    let Some(cell) = world.grid().cell(at) else {
        return leave_out("is outside the world".into());
    };
    if let Some(first) = world.at(cell) {
        return leave_out(format!("already holds {}", quoted(&world.kind(first).name)));
    }
    let kind = record.stock.or_else(|| world.kind_named(record.kind)).expect("every line's kind has been defined");
    let mut entity = world.stock_entity(kind, cell);
    let warning = values::apply(&mut entity.state, world, kind, origin.dialect, !id.is_empty(), &record.values);
    warning.into_iter().for_each(|warning| warnings.add(line, warning));
    if !origin.dialect.is_flat() && world.kinds()[kind].habits.walks && entity.state.period_ms >= SLOWEST_USUAL_MS {
        warnings.add(
            line,
            format!("{} will hardly move: under headings or tags, times are in seconds", quoted(record.kind)),
        );
    }
    let values = &record.values.join(" ");
    if world.counts()[kind] == 0 {
        origin.add_sample(&world.kinds()[kind].name, values);
    }
    entity.state.tag = Some(origin.remember(Written { id, values }));
    world.spawn(entity);
}
