//! Our own save, from which a world goes on exactly as if it had never stopped. `docs/gaia.md` describes it.

use serde::{Deserialize, Serialize};

use super::dialect::Dialect;
use super::imagelist::MOST_FRAMES;
use super::limits::too_many_entities;
use super::origin::{Loaded, Origin, PackedSprite};
use super::saved_entity::SavedEntity;
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::{Format, damaged};
use crate::engine::text;
use crate::gaia::rules::cast::{Cast, Role, STOCK};
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::grid::Grid;
use crate::gaia::rules::terrain::{Names, UNSET};
use crate::gaia::rules::world::{END_OF_TIME_MS, MOST_ENTITIES, MOST_KINDS, Stats, World};

const SAVE: Format = Format { name: "quad-gaia", migrations: &[] };
const ENDING: &str = ".quad.sav";
/// No counter of ours comes near this, and none overflows from it.
const LARGEST_COUNT: u64 = 1 << 53;

#[derive(Serialize, Deserialize)]
struct SavedKind {
    name: String,
    role: Role,
    sample: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedWorld {
    cols: i64,
    rows: i64,
    cast: Cast,
    dialect: Dialect,
    time_ms: u64,
    /// As text, because many JSON tools round a number of this size.
    seed: String,
    draws: u64,
    renewal: bool,
    stats: Stats,
    searching_until_us: Vec<u64>,
    terrain_names: Vec<String>,
    /// Runs, each a name's number from 1 (0 for unset) and a length.
    terrain: Vec<u64>,
    kinds: Vec<SavedKind>,
    entities: Vec<SavedEntity>,
    returning: Vec<SavedEntity>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sprites: Vec<PackedSprite>,
}

/// From its beginning alone. A JSON tool may have sorted the fields, which puts the format after the data.
pub(crate) fn looks_like_save(text: &str) -> bool {
    let is_object = text::content_lines(text).next().is_some_and(|(_, line)| line.starts_with('{'));
    is_object && (text.contains("\"quad-") || text.contains("\"dialect\""))
}

/// Never that of a course's file, which a download might otherwise replace or be taken for.
pub(crate) fn file_name(world_name: &str) -> String {
    let stem = world_name.strip_suffix(ENDING).or(world_name.strip_suffix(".sav")).unwrap_or(world_name);
    format!("{stem}{ENDING}")
}

pub(crate) fn write(world: &World, origin: &Origin) -> String {
    write_with(world, origin, origin.sprites.clone())
}

pub(crate) fn write_with(world: &World, origin: &Origin, sprites: Vec<PackedSprite>) -> String {
    let grid = world.grid();
    let mut terrain: Vec<u64> = Vec::new();
    for name in grid.cells().map(|cell| world.terrain().number_at(cell).into()) {
        match terrain[..] {
            [.., last, ref mut length] if last == name => *length += 1,
            _ => terrain.extend([name, 1]),
        }
    }
    let kinds = world.kinds().iter().enumerate().map(|(number, kind)| SavedKind {
        name: kind.name.clone(),
        role: kind.role,
        sample: origin.sample(number).map(String::from),
    });
    let lost = grid.cells().take_while(|_| !world.lost().is_empty()).filter_map(|cell| world.lost().get(&cell));
    let saved = |entity: &Entity| SavedEntity::of(entity, world, origin);
    SAVE.write(&SavedWorld {
        cols: grid.size.x.into(),
        rows: grid.size.y.into(),
        cast: world.cast(),
        dialect: origin.dialect,
        time_ms: world.now_ms(),
        seed: world.luck.seed.to_string(),
        draws: world.luck.draws,
        renewal: world.renewal,
        stats: world.stats,
        searching_until_us: world.searching_until_us.into(),
        terrain_names: world.terrain().names.all().into(),
        terrain,
        kinds: kinds.collect(),
        entities: world.in_order().map(saved).collect(),
        returning: lost.map(saved).collect(),
        sprites,
    })
}

pub(crate) fn read(text: &str) -> Outcome<Loaded> {
    let saved: SavedWorld = SAVE.read(text)?;
    let grid = Grid::new(saved.cols, saved.rows)?;
    if saved.entities.len().max(saved.returning.len()) > MOST_ENTITIES {
        return Err(too_many_entities());
    }
    if saved.sprites.len() > MOST_FRAMES {
        return Err(damaged("it has more sprites than an imagelist can"));
    }
    let mut world = read_clock(&saved, grid).ok_or_else(|| damaged("its clock or totals are impossible"))?;
    let mut origin = Origin::new(saved.dialect);
    read_terrain(&saved, &mut world).ok_or_else(|| damaged("its terrain doesn't fit its size"))?;
    let kinds =
        read_kinds(&saved, &mut world, &mut origin).ok_or_else(|| damaged("its list of kinds is impossible"))?;
    read_entities(&saved, &kinds, &mut world, &mut origin)
        .ok_or_else(|| damaged("one of its entities is impossible"))?;
    origin.sprites = saved.sprites;
    Ok(Loaded { world, origin, warnings: Vec::new() })
}

fn read_clock(saved: &SavedWorld, grid: Grid) -> Option<World> {
    let Stats { delivered, gathered, transformations, sources_lost } = saved.stats;
    let counts = [saved.draws, delivered, gathered, transformations, sources_lost];
    if saved.time_ms > END_OF_TIME_MS
        || counts.iter().chain(&saved.searching_until_us).any(|&count| count >= LARGEST_COUNT)
    {
        return None;
    }
    let mut world = World::new(grid, saved.cast, Names::default(), saved.seed.parse().ok()?, saved.time_ms);
    world.luck.draws = saved.draws;
    world.renewal = saved.renewal;
    world.stats = saved.stats;
    world.searching_until_us = saved.searching_until_us[..].try_into().ok()?;
    Some(world)
}

fn read_terrain(saved: &SavedWorld, world: &mut World) -> Option<()> {
    let (mut cells, terrain) = (world.grid().cells(), world.terrain_mut());
    let named = saved.terrain_names.iter().map(|name| terrain.names.number(name).ok());
    let numbers: Vec<_> = [Some(UNSET)].into_iter().chain(named).collect::<Option<_>>()?;
    for &[name, length] in saved.terrain.as_chunks().0 {
        let number = *numbers.get(usize::try_from(name).ok()?)?;
        for _ in 0..length {
            terrain.set(cells.next()?, number);
        }
    }
    cells.next().is_none().then_some(())
}

/// Returns each saved kind's number in the world: a later release may have more stock kinds.
fn read_kinds(saved: &SavedWorld, world: &mut World, origin: &mut Origin) -> Option<Vec<usize>> {
    let kinds = Some(&saved.kinds).filter(|kinds| kinds.len() <= STOCK.len() + MOST_KINDS)?;
    let numbers = kinds.iter().map(|SavedKind { name, role, sample }| {
        let number = world.kind_named(name).or_else(|| world.invent(name, *role))?;
        sample.iter().for_each(|values| origin.offer_sample(number, values));
        Some(number)
    });
    numbers.collect()
}

fn read_entities(saved: &SavedWorld, kinds: &[usize], world: &mut World, origin: &mut Origin) -> Option<()> {
    let insert = |entity: &SavedEntity| world.insert(entity.read(kinds, world, origin)?);
    let ids: Vec<Id> = saved.entities.iter().map(insert).collect::<Option<_>>()?;
    for (entity, id) in saved.entities.iter().zip(ids) {
        entity.resume_walk(id, world)?;
    }
    for source in &saved.returning {
        world.lose(source.read(kinds, world, origin).filter(|source| source.due_ms > 0)?);
    }
    Some(())
}
