//! Our own save, from which a world goes on exactly as if it had never stopped. `docs/gaia.md` describes it.
//! Entities refer to each other by their cells, which are counted row by row from 0.

use serde::{Deserialize, Serialize};

use super::Dialect;
use super::read::MOST_KINDS;
use crate::engine::prelude::*;
use crate::engine::stored::{Format, damaged};
use crate::engine::text;
use crate::gaia::cast::{Cast, Kind, Role, Slot};
use crate::gaia::sim::entity::{Entity, Errand, Id, Order, Walk, Written};
use crate::gaia::sim::grid::{Cell, Grid, STEPS};
use crate::gaia::sim::terrain::Terrain;
use crate::gaia::sim::world::{END_OF_TIME_MS, MOST_ENTITIES, Stats, World};

const SAVE: Format = Format { name: "quad-gaia", migrations: &[] };
const STEP_LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];
/// No counter of ours comes near this, and none overflows from it.
const LARGEST_COUNT: u64 = 1 << 53;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct SavedKind {
    name: String,
    role: Role,
    sample: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedEntity {
    kind: usize,
    cell: u32,
    /// Due and born; action and animation periods; limit, load and reach.
    values: Vec<u64>,
    #[serde(skip_serializing_if = "is_default")]
    written: Option<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    target: Option<(Errand, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    claimed: bool,
    #[serde(skip_serializing_if = "is_default")]
    route: String,
    /// Rank, blocked turns, failures and the time to retry; then any order: leader, rank, until, and who pushes.
    #[serde(skip_serializing_if = "is_default")]
    walk: Vec<i64>,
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
}

const SLOTS: [Slot; 5] = [Slot::Action, Slot::Frame, Slot::Limit, Slot::Load, Slot::Reach];

pub fn looks_like_save(text: &str) -> bool {
    text::content_lines(text).next().is_some_and(|(_, line)| line.starts_with('{')) && text.contains("\"quad-")
}

fn number_of(grid: Grid, cell: Cell) -> u32 {
    let at = grid.position(cell);
    (at.y * grid.size.x + at.x) as u32
}

fn cell_of(grid: Grid, number: i64) -> Option<Cell> {
    let number = i32::try_from(number).ok()?;
    grid.cell(ivec2(number % grid.size.x, number / grid.size.x))
}

fn save_entity(world: &World, entity: &Entity) -> SavedEntity {
    let (number, walk) = (|cell| number_of(world.grid, cell), &entity.walk);
    let mut numbers = vec![walk.rank, walk.blocked.into(), walk.failures.into(), walk.retry_ms as i64];
    if let Some(order) = walk.order {
        let leader = world.entities.get(order.leader).map(|leader| leader.cell);
        let [leader, pusher] = [leader, order.pushed_from].map(|cell| cell.map_or(-1, |cell| number(cell).into()));
        numbers.extend([leader, order.rank, order.until_ms as i64, pusher]);
    }
    let holds_claim = |(errand, cell): (Errand, Cell)| {
        Some(Some(world.at(cell)?.claims[errand.claim()?]) == world.id_at(entity.cell))
    };
    SavedEntity {
        kind: entity.kind,
        cell: number(entity.cell),
        values: [entity.due_ms, entity.born_ms]
            .into_iter()
            .chain(SLOTS.map(|slot| entity.value(slot).into()))
            .collect(),
        written: entity.written.as_ref().map(|written| (written.id.clone(), written.values.clone())),
        target: walk.target.map(|(errand, cell)| (errand, number(cell))),
        claimed: walk.target.and_then(holds_claim) == Some(true),
        route: walk.route.iter().rev().map(|&step| STEP_LETTERS[step as usize]).collect(),
        walk: if numbers == [0; 4] { Vec::new() } else { numbers },
    }
}

pub fn write(world: &World) -> String {
    let mut terrain: Vec<u64> = Vec::new();
    for name in world.grid.cells().map(|cell| world.terrain.cells[cell.index()].into()) {
        match terrain[..] {
            [.., last, ref mut length] if last == name => *length += 1,
            _ => terrain.extend([name, 1]),
        }
    }
    let lost = world
        .grid
        .cells()
        .take(if world.lost.is_empty() { 0 } else { usize::MAX })
        .filter_map(|cell| world.lost.get(&cell));
    SAVE.write(&SavedWorld {
        cols: world.grid.size.x.into(),
        rows: world.grid.size.y.into(),
        cast: world.cast,
        dialect: world.dialect,
        time_ms: world.now_ms,
        seed: world.seed.to_string(),
        draws: world.draws,
        renewal: world.renewal,
        stats: world.stats,
        searching_until_us: world.searching_until_us.into(),
        terrain_names: world.terrain.names[1..].into(),
        terrain,
        kinds: world
            .kinds
            .iter()
            .map(|kind| SavedKind { name: kind.name.clone(), role: kind.role, sample: kind.sample.clone() })
            .collect(),
        entities: world.in_order().map(|entity| save_entity(world, entity)).collect(),
        returning: lost.map(|source| save_entity(world, source)).collect(),
    })
}

pub fn read(text: &str) -> Outcome<World> {
    let mut saved: SavedWorld = SAVE.read(text)?;
    let grid = Grid::new(saved.cols, saved.rows)?;
    if saved.entities.len().max(saved.returning.len()) > MOST_ENTITIES {
        return Err(Diagnostic::new("this is past the limit of 250,000 entities for a world"));
    }
    let terrain = read_terrain(&saved, grid).ok_or_else(|| damaged("its terrain doesn't fit its size"))?;
    let mut world = World::new(grid, saved.cast, saved.dialect, terrain, 0);
    read_clock(&saved, &mut world).ok_or_else(|| damaged("its clock or totals are impossible"))?;
    let kinds = read_kinds(std::mem::take(&mut saved.kinds), &mut world)
        .ok_or_else(|| damaged("its list of kinds is impossible"))?;
    read_entities(&saved, &kinds, &mut world).ok_or_else(|| damaged("one of its entities is impossible"))?;
    Ok(world)
}

fn read_terrain(saved: &SavedWorld, grid: Grid) -> Option<Terrain> {
    let mut terrain = Terrain::default();
    let numbers: Vec<_> = saved.terrain_names.iter().map(|name| terrain.number(name).ok()).collect::<Option<_>>()?;
    terrain.cells = vec![0; grid.len()];
    let mut cells = grid.cells();
    for &[name, length] in saved.terrain.as_chunks().0 {
        let number = if name == 0 { 0 } else { *numbers.get(usize::try_from(name - 1).ok()?)? };
        for _ in 0..length {
            terrain.cells[cells.next()?.index()] = number;
        }
    }
    cells.next().is_none().then_some(terrain)
}

fn read_clock(saved: &SavedWorld, world: &mut World) -> Option<()> {
    let Stats { delivered, gathered, transformations, sources_lost } = saved.stats;
    (world.now_ms, world.draws, world.renewal, world.stats) = (saved.time_ms, saved.draws, saved.renewal, saved.stats);
    world.seed = saved.seed.parse().ok()?;
    world.searching_until_us = saved.searching_until_us[..].try_into().ok()?;
    let counts = [saved.draws, delivered, gathered, transformations, sources_lost];
    (saved.time_ms <= END_OF_TIME_MS
        && counts.iter().chain(&saved.searching_until_us).all(|&count| count < LARGEST_COUNT))
    .then_some(())
}

/// Returns each saved kind's number in the world: a later release may have more stock kinds.
fn read_kinds(saved: Vec<SavedKind>, world: &mut World) -> Option<Vec<usize>> {
    let kinds =
        Some(saved).filter(|kinds| kinds.len() <= MOST_KINDS)?.into_iter().map(|SavedKind { name, role, sample }| {
            let number = world.kind_named(&name).unwrap_or(world.kinds.len());
            if number == world.kinds.len() {
                world.kinds.push(Role::ASSIGNABLE.contains(&role).then(|| Kind::invented(&name, role, world.cast))?);
            }
            world.kinds[number].sample = sample;
            Some(number)
        });
    kinds.collect()
}

fn read_entity(saved: &SavedEntity, kinds: &[usize], world: &World) -> Option<Entity> {
    let [due_ms, born_ms, values @ ..]: [u64; 7] = saved.values[..].try_into().ok()?;
    let mut entity = Entity {
        kind: *kinds.get(saved.kind)?,
        cell: cell_of(world.grid, saved.cell.into())?,
        due_ms,
        born_ms,
        ..Entity::default()
    };
    // Only what has no turns has no period.
    for (slot, value) in SLOTS.into_iter().zip(values).filter(|&(slot, value)| slot != Slot::Action || value > 0) {
        entity.set_value(slot, value.try_into().ok()?);
    }
    entity.written = saved.written.clone().map(|(id, values)| Box::new(Written { id, values }));
    let is_timely = born_ms <= world.now_ms && (due_ms == 0 || (world.now_ms..2 * END_OF_TIME_MS).contains(&due_ms));
    is_timely.then_some(entity)
}

fn read_walk(saved: &SavedEntity, start: Cell, world: &World) -> Option<Walk> {
    let grid = world.grid;
    let mut at = grid.position(start);
    let step = |letter| {
        let step = STEPS[STEP_LETTERS.iter().position(|&known| known == letter)?];
        at += step.offset();
        grid.cell(at).map(|_| step)
    };
    let mut walk = Walk { route: saved.route.chars().map(step).collect::<Option<_>>()?, ..Walk::default() };
    walk.route.reverse();
    if let Some((errand, cell)) = saved.target {
        walk.target = Some((errand, cell_of(grid, cell.into())?));
    }
    if let [rank, blocked, failures, retry_ms, ref order @ ..] = saved.walk[..] {
        let [blocked, failures] = [blocked, failures].map(|count| count.clamp(0, 1000) as u32);
        walk = Walk { rank, blocked, failures, retry_ms: retry_ms as u64, ..walk };
        if let [leader, rank, until_ms, pusher] = *order {
            let leader = cell_of(grid, leader).and_then(|cell| world.id_at(cell)).unwrap_or_default();
            walk.order = Some(Order { leader, rank, until_ms: until_ms as u64, pushed_from: cell_of(grid, pusher) });
        }
    }
    Some(walk)
}

fn read_entities(saved: &SavedWorld, kinds: &[usize], world: &mut World) -> Option<()> {
    let ids: Vec<Id> =
        saved.entities.iter().map(|entity| world.insert(read_entity(entity, kinds, world)?)).collect::<Option<_>>()?;
    for (entity, id) in saved.entities.iter().zip(ids) {
        let walk = read_walk(entity, world.entities[id].cell, world)?;
        if let Some((errand, cell)) = walk.target.filter(|_| entity.claimed) {
            let target = world.id_at(cell)?;
            world.entities[target].claims[errand.claim()?] = id;
        }
        world.entities[id].walk = walk;
    }
    for source in &saved.returning {
        world.lose(read_entity(source, kinds, world).filter(|source| source.due_ms > 0)?);
    }
    Some(())
}
