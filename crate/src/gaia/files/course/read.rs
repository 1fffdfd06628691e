//! Makes a world of a file in one of the courses' dialects.

use super::dialect::Dialect;
use super::entity_lines::{EntityLine, parse_entity_lines};
use super::extent::grid_of;
use super::scan::{self, FileLayout, Scan};
use super::{guess, names, values};
use crate::engine::diagnostic::{Diagnostic, Outcome, Warnings, grouped, quoted};
use crate::engine::geometry::ivec2;
use crate::engine::text;
use crate::gaia::files::kinds::stock::{STOCK, stock_ids};
use crate::gaia::files::kinds::templates::{STOCK_RULES, read_over};
use crate::gaia::files::language::compile::compile;
use crate::gaia::files::language::script::{self, Compiled};
use crate::gaia::files::limits::shortfall_note;
use crate::gaia::files::origin::{Loaded, Origin, SourceLine};
use crate::gaia::files::{detection, imagelist};
use crate::gaia::rules::design::Design;
use crate::gaia::rules::editing::actions::populate;
use crate::gaia::rules::entity::Tag;
use crate::gaia::rules::kinds::cast::{CASTS, Cast};
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::start::set_only_level;
use crate::gaia::rules::world::World;

const SLOWEST_USUAL_MS: u32 = 100_000;

pub(crate) fn world(whole_file: &str, seed: u64) -> Outcome<Loaded> {
    if script::looks_like_rules(whole_file) {
        return Err(Diagnostic::new("these are rules, with no world; give a world too, and add them to it"));
    }
    let (text, rules_line) = script::split(whole_file);
    if imagelist::looks_like_imagelist(text) {
        return Err(Diagnostic::new("this is an imagelist, which names a world's pictures; open the world's own file"));
    }
    let mut scan = scan::scan(text)?;
    let entries = parse_entity_lines(&mut scan);
    let has_known_words = !scan.terrain_cells.is_empty()
        || scan.declared != [None; 2]
        || entries.iter().any(|entry| entry.stock.is_some());
    if !has_known_words && !detection::are_entities(scan.entity_lines.iter().map(|&(_, line)| line)) {
        let needs = "a world has lines such as “miner m1 3 4 2 800 100” or “background grass 0 0”";
        return Err(match scan.warnings.finish().into_iter().next().filter(|_| entries.is_empty()) {
            Some(first) => Diagnostic { message: format!("{}; {needs}", first.message), ..first },
            None => Diagnostic::at(entries.first().map_or(1, |entry| entry.line), needs),
        });
    }
    if !has_known_words && entries.iter().all(|entry| entry.values.is_empty()) {
        let line = entries.first().map_or(1, |entry| entry.line);
        scan.warnings.add(line, "no kind here is known and none has values, so this may not be a world at all");
    }
    let cast = cast_of(&scan, &entries);
    let dialect = dialect_of(&scan, &entries, cast);
    let grid = grid_of(&mut scan, &entries, dialect)?;
    let guesses = guess::invented_kinds(&entries, cast, dialect)?;
    let definitions = STOCK_RULES.iter().chain(guesses.iter().map(|guess| &guess.definition)).cloned().collect();
    let Compiled { rulebook, own_kinds: mut scattered_kinds, design, notes } = match rules_line {
        Some(line) => read_over(definitions, whole_file, line, scan.terrain_names.all())?,
        None => Compiled::of(compile(definitions)?),
    };
    scan.warnings.extend(notes);
    // A guess no longer matters if the file has rules for its kind.
    let guesses = KindId::range(STOCK.len()..rulebook.kinds.len()).zip(guesses);
    scan.warnings
        .extend(guesses.filter(|(kind, _)| !scattered_kinds.contains(kind)).filter_map(|(_, guess)| guess.doubt));
    let mut world = World::new(grid, cast, rulebook, scan.terrain_names, seed, 0);
    world.design = design.over(Design::default())?.into();
    for terrain_cell in scan.terrain_cells {
        if let Some(cell) = grid.cell(terrain_cell.at()) {
            world.terrain_mut().set(cell, terrain_cell.number);
        }
    }
    let mut origin = Origin::new(dialect);
    for entry in &entries {
        place(&mut world, &mut origin, entry, &mut scan.warnings);
    }
    note_kinds_without_values(&entries, &mut scan.warnings);
    scattered_kinds.retain(|&kind| world.counts()[kind] == 0 && world.kinds()[kind].has_share());
    set_only_level(&mut world, scattered_kinds.clone());
    for shortfall in populate(&mut world, &scattered_kinds).shortfalls {
        scan.warnings.add(rules_line.unwrap_or(1), shortfall_note(&shortfall));
    }
    Ok(Loaded { world, origin, warnings: scan.warnings.finish() })
}

/// Whether a line has none of the values that its stock kind needs. It is then mostly scenery that shares the name.
fn lacks_all_values(entry: &EntityLine) -> bool {
    entry.values.is_empty() && entry.stock.is_some_and(|stock| values::flat_form(&STOCK[stock]).required > 0)
}

/// One note for each kind, because a world may have hundreds of such lines.
fn note_kinds_without_values(entries: &[EntityLine], warnings: &mut Warnings) {
    let bare: Vec<_> = entries.iter().filter(|entry| lacks_all_values(entry)).collect();
    for kind in stock_ids() {
        let mut lines = bare.iter().filter(|entry| entry.stock == Some(kind));
        let Some(first) = lines.next() else { continue };
        let name = STOCK[kind].name;
        let note = match lines.count() as u64 {
            0 => format!("this {name} gets stock values, as its own are missing"),
            others => format!("this {name} and {} more get stock values, as their own are missing", grouped(others)),
        };
        warnings.add(first.line, note);
    }
}

/// The cast that most lines name, by their kinds or their ids.
fn cast_of(scan: &Scan, entries: &[EntityLine]) -> Cast {
    let vote = |entry: &EntityLine| {
        let stock = entry.stock.or_else(|| names::stock_kind_in_id(entry))?;
        Some((STOCK[stock].cast?, lacks_all_values(entry)))
    };
    let votes: Vec<_> = entries.iter().filter_map(vote).collect();
    // Lines that lack their values only break a tie.
    let members = |cast| [false, true].map(|is_bare| votes.iter().filter(|&&vote| vote == (cast, is_bare)).count());
    let has_terrain = |name: &str| scan.terrain_names.all().iter().any(|known| known.eq_ignore_ascii_case(name));
    let likeliest = match scan.layout {
        FileLayout::Flat if entries.iter().any(guess::is_like_tree) => Cast::Forest,
        FileLayout::Flat if has_terrain("sea") => Cast::Ocean,
        FileLayout::Flat if has_terrain("concrete") && !scan.has_background_lines => Cast::Gatherers,
        FileLayout::Flat => Cast::Miners,
        FileLayout::Sections | FileLayout::Tagged => Cast::Forest,
    };
    CASTS.into_iter().max_by_key(|&cast| (members(cast), cast == likeliest)).unwrap_or(likeliest)
}

fn dialect_of(scan: &Scan, entries: &[EntityLine], cast: Cast) -> Dialect {
    let has_ids = entries.iter().any(|entry| !entry.id.is_empty());
    // The action period is the larger of a line's two periods. In tagged files that is true only of movers, and trees
    // follow the movers' order.
    let action_leads = |kinds: &[&str]| {
        let shown = entries.iter().filter(|entry| entry.stock.is_some_and(|stock| kinds.contains(&STOCK[stock].name)));
        let order = |entry: &EntityLine| match entry.values[..] {
            [a, b, ..] => text::thousandths(a).cmp(&text::thousandths(b)) as i64,
            _ => 0,
        };
        shown.map(order).sum::<i64>() > 0
    };
    match scan.layout {
        FileLayout::Flat if cast == Cast::Gatherers && !has_ids && !scan.has_background_lines => Dialect::Of2014,
        FileLayout::Flat if has_ids || entries.is_empty() => Dialect::Flat,
        FileLayout::Flat => Dialect::FlatWithoutIds,
        // In sections a dude's action period always comes first, so dudes tell nothing about the order.
        FileLayout::Sections if action_leads(&["fairy", "tree"]) => Dialect::SectionsActionFirst,
        FileLayout::Sections => Dialect::Sections,
        FileLayout::Tagged if action_leads(&["dude", "fairy"]) => Dialect::TaggedActionFirst,
        FileLayout::Tagged => Dialect::TaggedActionSecond,
    }
}

fn place(world: &mut World, origin: &mut Origin, entry: &EntityLine, warnings: &mut Warnings) {
    let &EntityLine { line, cell: [x, y], id, .. } = entry;
    let at = ivec2(x.clamp(-1, i32::MAX.into()) as i32, y.clamp(-1, i32::MAX.into()) as i32);
    let mut leave_out =
        |why: String| warnings.add(line, format!("{} is left out: the cell {x}, {y} {why}", quoted(entry.kind)));
    let Some(cell) = world.grid().cell(at) else {
        return leave_out("is outside the world".into());
    };
    if let Some(first) = world.at(cell) {
        return leave_out(format!("already holds {}", quoted(&world.kind(first).name)));
    }
    let kind = entry.stock.or_else(|| world.kind_named(entry.kind)).expect("every line's kind has been defined");
    let mut entity = world.stock_entity(kind, cell);
    let (given, warning) = values::apply(&mut entity.state, world, kind, origin.dialect, !id.is_empty(), &entry.values);
    if let Some(warning) = warning.filter(|_| !lacks_all_values(entry)) {
        warnings.add(line, warning);
    }
    if !origin.dialect.is_flat() && world.kinds()[kind].behavior.walks && entity.state.period_ms >= SLOWEST_USUAL_MS {
        warnings.add(
            line,
            format!("{} will hardly move: under headings or tags, times are in seconds", quoted(entry.kind)),
        );
    }
    let values = &entry.values.join(" ");
    if world.counts()[kind] == 0 {
        origin.add_first_values(&world.kinds()[kind].name, values);
    }
    entity.state.tag = Some(Tag { given, ..origin.remember(SourceLine { id, values }) });
    world.spawn(entity);
}
