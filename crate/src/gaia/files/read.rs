//! Makes a world of a file in one of the courses' dialects.

use super::dialect::Dialect;
use super::origin::{Loaded, Origin, Written};
use super::scan::{self, Scan, Shape, TerrainRow};
use super::values;
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, plural, quoted};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::text;
use crate::gaia::rules::cast::{CASTS, Cast, STOCK, stock_named};
use crate::gaia::rules::grid::Grid;
use crate::gaia::rules::terrain::UNSET;
use crate::gaia::rules::world::{MOST_KINDS, World};

const MOST_VALUES: usize = 64;

struct Record<'a> {
    line: usize,
    kind: &'a str,
    stock: Option<usize>,
    id: &'a str,
    cell: [i64; 2],
    values: Vec<&'a str>,
}

pub(crate) fn world(text: &str, seed: u64) -> Outcome<Loaded> {
    let mut scan = scan::scan(text)?;
    let read_line = |&(line, content): &(usize, _)| record(line, content, scan.shape, &mut scan.warnings);
    let records: Vec<_> = scan.entity_lines.iter().filter_map(read_line).collect();
    if scan.patches.is_empty() && scan.declared == [None; 2] && records.iter().all(|record| record.stock.is_none()) {
        let needs = "a world needs terrain, its size, or an entity of a known kind such as “miner”";
        return Err(match scan.warnings.finish().into_iter().next().filter(|_| records.is_empty()) {
            Some(first) => Diagnostic { message: format!("{}; {needs}", first.message), ..first },
            None => Diagnostic::at(records.first().map_or(1, |record| record.line), needs),
        });
    }
    let cast = cast_of(&scan, &records);
    let dialect = dialect_of(&scan, &records, cast);
    let grid = grid_of(&mut scan, &records, dialect)?;
    let mut world = World::new(grid, cast, scan.terrain_names, seed, 0);
    for patch in scan.patches {
        if let Some(cell) = grid.cell(patch.at()) {
            world.terrain_mut().set(cell, patch.name);
        }
    }
    let mut origin = Origin::new(dialect);
    for record in records {
        place(&mut world, &mut origin, &record, &mut scan.warnings)?;
    }
    Ok(Loaded { world, origin, warnings: scan.warnings.finish() })
}

fn record<'a>(line: usize, content: &'a str, shape: Shape, warnings: &mut Warnings) -> Option<Record<'a>> {
    let words: Vec<_> = text::words(content).take(MOST_VALUES).collect();
    let kind = *words.first()?;
    let stock = stock_named(kind);
    let is_integer = |index: usize| words.get(index).is_some_and(|word| text::integer(word).is_some());
    let has_id = if shape == Shape::Flat || !(1..=3).all(is_integer) {
        !is_integer(1)
    } else {
        let after_kind = content.split_once(kind).map_or("", |(_, rest)| rest).replace('"', "");
        let gap = |from: &str| from.find(|c: char| c.is_ascii_digit() || c == '-').unwrap_or(0);
        let next_gap = gap(after_kind
            .trim_start_matches(|c: char| !c.is_ascii_digit())
            .trim_start_matches(|c: char| c.is_ascii_digit()));
        // Two spaces after the kind mean no id. Where an editor has lost them, the number of values decides.
        gap(&after_kind) <= next_gap && numbered_id(stock, shape, &words).unwrap_or_else(|| {
            warnings.add(line, format!("{} may be an id or the column; it is read as an id, so put two spaces before it if it is the column", quoted(words[1])));
            true
        })
    };
    let first = 1 + usize::from(has_id);
    let coordinate = |index: usize| words.get(index).and_then(|word| text::integer(word));
    let Some((x, y)) = coordinate(first).zip(coordinate(first + 1)).filter(|_| kind.starts_with(char::is_alphabetic))
    else {
        warnings
            .add(line, format!("{} can't be read as “KIND ID X Y VALUES”, and is left out", quoted(content.trim())));
        return None;
    };
    Some(Record {
        line,
        kind,
        stock,
        id: if has_id { words[1] } else { "" },
        cell: [x, y],
        values: words[first + 2..].to_vec(),
    })
}

/// Whether a line that begins with three integers has an id, where its kind's number of values tells.
fn numbered_id(stock: Option<usize>, shape: Shape, words: &[&str]) -> Option<bool> {
    let form = values::flat_form(&STOCK[stock?]);
    let values = if shape == Shape::Sections { form.slots.len() } else { form.required };
    [false, true].into_iter().find(|&has_id| words.len() == 3 + usize::from(has_id) + values)
}

fn cast_of(scan: &Scan, records: &[Record]) -> Cast {
    let members = |cast: Cast| {
        records.iter().filter(|record| record.stock.is_some_and(|stock| STOCK[stock].cast == Some(cast))).count()
    };
    let has_terrain = |name: &str| scan.terrain_names.all().iter().any(|known| known.eq_ignore_ascii_case(name));
    let likeliest = match scan.shape {
        Shape::Flat if has_terrain("sea") => Cast::Ocean,
        Shape::Flat if has_terrain("concrete") && !scan.has_background_lines => Cast::Gatherers,
        Shape::Flat => Cast::Miners,
        Shape::Sections | Shape::Tagged => Cast::Forest,
    };
    CASTS.into_iter().max_by_key(|&cast| (members(cast), cast == likeliest)).unwrap_or(likeliest)
}

fn dialect_of(scan: &Scan, records: &[Record], cast: Cast) -> Dialect {
    let has_ids = records.iter().any(|record| !record.id.is_empty());
    match scan.shape {
        Shape::Flat if cast == Cast::Gatherers && !has_ids && !scan.has_background_lines => Dialect::Of2014,
        Shape::Flat if has_ids || records.is_empty() => Dialect::Flat,
        Shape::Flat => Dialect::FlatWithoutIds,
        Shape::Sections => Dialect::Sections,
        Shape::Tagged => {
            // The action period is a mover's larger one; trees follow the order that the movers show.
            let movers = records
                .iter()
                .filter(|record| record.stock.is_some_and(|stock| matches!(STOCK[stock].name, "dude" | "fairy")));
            let order = |record: &Record| {
                if let [a, b, ..] = record.values[..] {
                    text::thousandths(a).cmp(&text::thousandths(b)) as i64
                } else {
                    0
                }
            };
            if movers.map(order).sum::<i64>() > 0 { Dialect::TaggedActionFirst } else { Dialect::TaggedActionSecond }
        }
    }
}

fn grid_of(scan: &mut Scan, records: &[Record], dialect: Dialect) -> Outcome<Grid> {
    let mut extent = scan.patches.iter().fold(IVec2::ZERO, |extent, patch| extent.max(patch.at() + 1));
    for Record { line, cell: [x, y], .. } in records.iter().filter(|_| scan.declared.contains(&None)) {
        extent = extent.max(scan::position(*line, *x, *y)?.map_or(extent, |at| at + 1));
    }
    let area = extent.element_product() as usize;
    let is_filled = area > 0 && scan.patches.len() >= area && {
        let mut cells = vec![UNSET; area];
        scan.patches.iter().for_each(|patch| cells[(patch.at().y * extent.x + patch.at().x) as usize] = patch.name);
        !cells.contains(&UNSET)
    };
    let implied = dialect.implied_size(extent, is_filled);
    let size = ivec2(scan.declared[0].unwrap_or(implied.x), scan.declared[1].unwrap_or(implied.y));

    for (row, &TerrainRow { line, length }) in scan.terrain_rows.iter().enumerate() {
        if row >= size.y as usize || length > size.x as usize {
            scan.warnings.add(line, format!("terrain outside the world's {} × {} cells is left out", size.x, size.y));
        }
    }
    if !dialect.is_flat() && scan.terrain_rows.len() < size.y as usize {
        let (line, rows) =
            (scan.terrain_rows.last().map_or(scan.last_line, |row| row.line), plural(scan.terrain_rows.len(), "row"));
        scan.warnings.add(
            line,
            format!("the terrain has {rows}, not {}; the rest is plain ground, and the file may be cut short", size.y),
        );
    } else if scan.shape == Shape::Sections && !scan.has_entity_heading {
        scan.warnings.add(scan.last_line, "the file ends here, with no “Entities:” section; it may be cut short");
    } else if let Some(&TerrainRow { line, length }) =
        scan.terrain_rows.last().filter(|row| row.line == scan.last_line && row.length < size.x as usize)
    {
        scan.warnings
            .add(line, format!("the file ends after {} of this row; it may be cut short", plural(length, "cell")));
    }
    Ok(Grid::new(size.x.into(), size.y.into())?)
}

fn place(world: &mut World, origin: &mut Origin, record: &Record, warnings: &mut Warnings) -> Outcome {
    let &Record { line, cell: [x, y], id, .. } = record;
    let at = ivec2(x.clamp(-1, i32::MAX.into()) as i32, y.clamp(-1, i32::MAX.into()) as i32);
    let mut leave_out =
        |why: String| warnings.add(line, format!("{} is left out: the cell {x}, {y} {why}", quoted(record.kind)));
    let Some(cell) = world.grid().cell(at) else {
        leave_out("is outside the world".into());
        return Ok(());
    };
    if let Some(first) = world.at(cell) {
        leave_out(format!("already holds {}", quoted(&world.kind(first).name)));
        return Ok(());
    }
    let known = record.stock.or_else(|| world.kind_named(record.kind));
    let Some(kind) = known.or_else(|| world.invent(record.kind, values::suggested_role(&record.values))) else {
        let limit = plural(MOST_KINDS, "invented kind");
        return Err(Diagnostic::at(line, format!("this is past the limit of {limit} in a world")));
    };

    let mut entity = world.stock_entity(kind, cell);
    let warning =
        values::apply(&mut entity.state, &world.kinds()[kind], origin.dialect, !id.is_empty(), &record.values);
    warning.into_iter().for_each(|warning| warnings.add(line, warning));
    let values = &record.values.join(" ");
    origin.offer_sample(kind, values);
    entity.state.tag = Some(origin.remember(Written { id, values }));
    world.spawn(entity);
    Ok(())
}
