//! The levels of a start, in a save or a link. Most things are like any new one of their kind, and take a few
//! characters. Only those with values of their own have an entry each.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::saved_entity::{cell_of, is_default, number_of};
use crate::engine::diagnostic::Outcome;
use crate::engine::stored::damaged;
use crate::gaia::files::course::values::ValueRole;
use crate::gaia::files::limits::too_many_levels;
use crate::gaia::files::origin::{Origin, SourceLine};
use crate::gaia::rules::entity::LARGEST_AMOUNT;
use crate::gaia::rules::kinds::language::KindId;
use crate::gaia::rules::kinds::rulebook::{Kind, Rulebook};
use crate::gaia::rules::map::grid::Grid;
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::terrain::Names;
use crate::gaia::rules::start::are_within_limits;
use crate::gaia::rules::start::level::{Level, OwnValues, Stretch, Thing, cell_by_cell};
use crate::gaia::rules::world::MOST_ENTITIES;

/// In `SavedLevel::things`, this stands for empty cells.
const NOTHING: u16 = 0;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedLevels {
    levels: Vec<SavedLevel>,
    pub own_values: Vec<SavedOwnValues>,
}

#[derive(Serialize, Deserialize)]
struct SavedLevel {
    cols: i64,
    rows: i64,
    grounds: Vec<String>,
    /// Run-length pairs: a number from 1 among `grounds` (0 for unset), and a count of cells.
    ground: Vec<u32>,
    kinds: Vec<String>,
    /// The same among `kinds`. Empty cells at the end are left out.
    things: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    scattered: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedOwnValues {
    #[serde(skip_serializing_if = "is_default")]
    level: usize,
    at: u32,
    #[serde(skip_serializing_if = "is_default")]
    period_ms: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    frame_ms: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    counters: Vec<(String, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    heading: Option<Heading>,
    /// The thing's id and values in its author's file.
    #[serde(skip_serializing_if = "is_default")]
    written: Option<(String, String)>,
    /// The kind of a thing that has yet to return, and so isn't among the level's, and how long that takes.
    #[serde(skip_serializing_if = "is_default")]
    returns: Option<(String, u32)>,
}

fn flat(stretches: &[Stretch]) -> Vec<u32> {
    stretches.iter().flat_map(|&(value, length)| [value.into(), length]).collect()
}

/// None if a value is above `largest`, or there are more cells than the grid has.
fn read_stretches(flat: &[u32], largest: usize, grid: Grid) -> Option<Vec<Stretch>> {
    let (pairs, []) = flat.as_chunks() else { return None };
    let cells: u64 = pairs.iter().map(|&[_, length]| u64::from(length)).sum();
    let stretch = |&[value, length]: &[u32; 2]| {
        Some((u16::try_from(value).ok().filter(|&value| usize::from(value) <= largest)?, length))
    };
    pairs.iter().map(stretch).collect::<Option<_>>().filter(|_| cells <= grid.size.element_product() as u64)
}

impl SavedLevel {
    fn of(level: &Level) -> Self {
        let names = |kinds: &[KindId]| kinds.iter().map(|&kind| level.rulebook.kinds[kind].name.clone()).collect();
        let mut kinds = Vec::new();
        let mut things: Vec<Stretch> = Vec::new();
        let mut next_cell = 0;
        for thing in level.things.iter().filter(|thing| thing.own.returns_in_ms.is_none()) {
            if !kinds.contains(&thing.kind) {
                kinds.push(thing.kind);
            }
            let number = kinds.iter().take_while(|&&kind| kind != thing.kind).count() as u16 + 1;
            let cell = number_of(level.grid, thing.cell);
            if cell > next_cell {
                things.push((NOTHING, cell - next_cell));
            }
            match things.last_mut() {
                Some((last, length)) if *last == number => *length += 1,
                _ => things.push((number, 1)),
            }
            next_cell = cell + 1;
        }
        Self {
            cols: level.grid.size.x.into(),
            rows: level.grid.size.y.into(),
            grounds: level.ground_names.clone(),
            ground: flat(&level.ground),
            kinds: names(&kinds),
            things: flat(&things),
            scattered: names(&level.scattered_kinds),
        }
    }

    fn read(&self, grid: Grid, rulebook: &Rc<Rulebook>) -> Option<Level> {
        let ids = |names: &[String]| names.iter().map(|name| rulebook.kind_named(name)).collect::<Option<Vec<_>>>();
        let mut grounds = Names::default();
        let are_distinct =
            self.grounds.iter().zip(1..).all(|(name, number)| grounds.number(name).is_ok_and(|own| own == number));
        let ground = read_stretches(&self.ground, self.grounds.len(), grid).filter(|_| are_distinct)?;
        let covers_grid = ground.iter().map(|&(_, length)| length).sum::<u32>() == grid.size.element_product() as u32;
        let kinds = ids(&self.kinds)?;
        let things = read_stretches(&self.things, kinds.len(), grid)?;
        let placed = grid.cells().zip(cell_by_cell(&things)).filter(|&(_, number)| number != NOTHING);
        let things = placed.map(|(cell, number)| Thing {
            kind: kinds[usize::from(number) - 1],
            cell,
            own: OwnValues::default(),
        });
        let things: Vec<_> = things.take(MOST_ENTITIES + 1).collect();
        let scattered_kinds = ids(&self.scattered).filter(|kinds| kinds.len() <= rulebook.kinds.len())?;
        let level = Level {
            grid,
            rulebook: rulebook.clone(),
            ground_names: self.grounds.clone(),
            ground,
            things,
            scattered_kinds,
        };
        (covers_grid && level.things.len() <= MOST_ENTITIES).then_some(level)
    }
}

impl SavedOwnValues {
    /// None for a thing that is like any new one of its kind. `number` is its level's.
    pub(super) fn of(thing: &Thing, level: &Level, number: usize, origin: &Origin) -> Option<Self> {
        let OwnValues { period_ms, frame_ms, counters, heading, tag, returns_in_ms } = thing.own;
        let line =
            tag.map(|tag| origin.tagged_line(tag)).filter(|line| !(line.id.is_empty() && line.values.is_empty()));
        let kind = &level.rulebook.kinds[thing.kind];
        let counters =
            kind.counters.iter().zip(counters).filter_map(|(counter, value)| Some((counter.name.clone(), value?)));
        (line.is_some() || OwnValues { tag: None, ..thing.own } != OwnValues::default()).then(|| Self {
            level: number,
            at: number_of(level.grid, thing.cell),
            period_ms,
            frame_ms,
            counters: counters.collect(),
            heading,
            written: line.map(|SourceLine { id, values }| (id.into(), values.into())),
            returns: returns_in_ms.map(|ms| (kind.name.clone(), ms)),
        })
    }

    fn read(&self, kind: &Kind, origin: &mut Origin) -> OwnValues {
        let mut own = OwnValues {
            period_ms: self.period_ms.map(|ms| ValueRole::Action.confine(ms.into())),
            frame_ms: self.frame_ms.map(|ms| ValueRole::Frame.confine(ms.into())),
            heading: self.heading,
            tag: self.written.as_ref().map(|(id, values)| origin.remember(SourceLine { id, values })),
            returns_in_ms: self.returns.as_ref().map(|&(_, ms)| ms.max(1)),
            ..OwnValues::default()
        };
        for (name, value) in &self.counters {
            if let Some(slot) = kind.slot_named(name) {
                own.counters[slot] = Some(LARGEST_AMOUNT.min(*value));
            }
        }
        own
    }
}

impl SavedLevels {
    /// A large world has many things with values of their own, which a save writes in parts.
    pub(super) fn without_own_values(levels: &[Rc<Level>]) -> Self {
        Self { levels: levels.iter().map(|level| SavedLevel::of(level)).collect(), own_values: Vec::new() }
    }

    pub(super) fn of(levels: &[Rc<Level>], origin: &Origin) -> Self {
        let own_values = levels.iter().enumerate().flat_map(|(number, level)| {
            level.things.iter().filter_map(move |thing| SavedOwnValues::of(thing, level, number, origin))
        });
        Self { own_values: own_values.collect(), ..Self::without_own_values(levels) }
    }

    pub(super) fn read(&self, rulebook: &Rc<Rulebook>, origin: &mut Origin) -> Outcome<Vec<Rc<Level>>> {
        let grids: Vec<_> =
            self.levels.iter().map(|level| Grid::new(level.cols, level.rows)).collect::<Result<_, _>>()?;
        if !are_within_limits(&grids) {
            return Err(too_many_levels());
        }
        let levels = self.levels.iter().zip(grids).map(|(level, grid)| level.read(grid, rulebook));
        let levels = levels.collect::<Option<_>>().and_then(|levels| self.with_own_values(levels, rulebook, origin));
        Ok(levels.ok_or_else(|| damaged("its start is impossible"))?.into_iter().map(Rc::new).collect())
    }

    fn with_own_values(&self, mut levels: Vec<Level>, rulebook: &Rulebook, origin: &mut Origin) -> Option<Vec<Level>> {
        let mut returning = BTreeMap::new();
        for saved in &self.own_values {
            let level = levels.get_mut(saved.level)?;
            let cell = cell_of(level.grid, saved.at.into())?;
            if let Some((name, _)) = &saved.returns {
                let kind = rulebook.kind_named(name)?;
                returning.insert(
                    (saved.level, saved.at),
                    Thing { kind, cell, own: saved.read(&rulebook.kinds[kind], origin) },
                );
            } else {
                let index = level.things.binary_search_by_key(&cell.0, |thing| thing.cell.0).ok()?;
                let thing = &mut level.things[index];
                thing.own = saved.read(&rulebook.kinds[thing.kind], origin);
            }
        }
        for ((level, _), thing) in returning {
            levels[level].things.push(thing);
        }
        Some(levels)
    }
}
