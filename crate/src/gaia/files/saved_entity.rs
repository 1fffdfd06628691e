//! An entity in a save. There can be a quarter of a million, so its numbers are in lists and not in fields.
//! Entities refer to each other by their cells, which are counted row by row from 0.

use serde::{Deserialize, Serialize};
use slotmap::Key;

use super::origin::{Origin, Written};
use super::values::Slot;
use crate::engine::geometry::ivec2;
use crate::gaia::rules::entity::{Entity, Id, LARGEST_AMOUNT, Order, State, Target, Walk};
use crate::gaia::rules::grid::{Cell, Grid, STEPS};
use crate::gaia::rules::language::{Claim, Errand};
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::world::snapshot::Snapshot;
use crate::gaia::rules::world::{END_OF_TIME_MS, World};

const STEP_LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];
const NO_CELL: i64 = -1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedEntity {
    pub kind: usize,
    cell: u32,
    /// Due and born; action and animation periods; then its counters.
    values: Vec<u64>,
    /// Its id and values in its author's file.
    #[serde(skip_serializing_if = "is_default")]
    written: Option<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<(String, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    claimed: bool,
    #[serde(skip_serializing_if = "is_default")]
    route: String,
    /// Rank, blocked turns, failures and the time to retry; then any order: leader, rank, until, and who pushes.
    #[serde(skip_serializing_if = "is_default")]
    walk: Vec<i64>,
}

/// How to read the entities of one of a save's kinds.
pub(super) struct Layout {
    /// Its number in the world.
    pub kind: usize,
    /// For each of its saved counters, the place that it has now.
    pub slots: Vec<Option<usize>>,
}

/// Such as `claim resource`.
pub(super) fn errand_name(rulebook: &Rulebook, errand: Errand) -> String {
    let manner = match errand.claim {
        Some(Claim::Work) => "claim ",
        Some(Claim::Wait) => "wait ",
        None => "share ",
    };
    [manner, rulebook.subject_name(errand.subject)].concat()
}

pub(super) fn number_of(grid: Grid, cell: Cell) -> u32 {
    let at = grid.position(cell);
    (at.y * grid.size.x + at.x) as u32
}

pub(super) fn cell_of(grid: Grid, number: i64) -> Option<Cell> {
    let number = i32::try_from(number).ok()?;
    grid.cell(ivec2(number % grid.size.x, number / grid.size.x))
}

fn walk_numbers(walk: &Walk, world: &Snapshot) -> Vec<i64> {
    let own = [walk.rank, walk.blocked.into(), walk.failures.into(), walk.retry_ms as i64];
    let Some(order) = walk.order else { return if own == [0; 4] { Vec::new() } else { own.into() } };
    let number = |cell: Option<Cell>| cell.map_or(NO_CELL, |cell| number_of(world.grid, cell).into());
    let leader = world.entities.get(order.leader).map(|leader| leader.cell);
    [own, [number(leader), order.rank, order.until_ms as i64, number(order.pushed_from)]].concat()
}

impl SavedEntity {
    pub(crate) fn of(entity: &Entity, world: &Snapshot, origin: &Origin) -> Self {
        let State { born_ms, period_ms, frame_ms, counters, ref walk, .. } = entity.state;
        let counters = counters.into_iter().take(world.rulebook.kinds[entity.kind].counters.len()).map(u64::from);
        let holder = |target: Target| Some(world.at(target.cell)?.state.claims.holder(target.errand.claim?));
        let named = |Target { errand, cell }| (errand_name(&world.rulebook, errand), number_of(world.grid, cell));
        Self {
            kind: entity.kind,
            cell: number_of(world.grid, entity.cell),
            values: [entity.due_ms, born_ms, period_ms.into(), frame_ms.into()].into_iter().chain(counters).collect(),
            written: origin.written(entity).map(|Written { id, values }| (id.into(), values.into())),
            target: walk.target.map(named),
            claimed: walk
                .target
                .and_then(holder)
                .is_some_and(|holder| !holder.is_null() && holder == world.occupants[entity.cell.index()]),
            route: walk.route.iter().rev().map(|&step| STEP_LETTERS[step as usize]).collect(),
            walk: walk_numbers(walk, world),
        }
    }

    /// None for one that has no turns, in a save of version 1.
    pub(super) fn period_ms(&self) -> Option<u32> {
        self.values.get(2).filter(|&&ms| ms > 0).map(|&ms| Slot::Action.confine(ms.min(u32::MAX.into()) as i64))
    }

    /// Without its walk, which needs the other entities to be there.
    pub(super) fn read(&self, kinds: &[Layout], world: &World, origin: &mut Origin) -> Option<Entity> {
        let [due_ms, born_ms, _, frame_ms, ref counters @ ..] = self.values[..] else { return None };
        let (Layout { kind, slots }, cell) = (kinds.get(self.kind)?, cell_of(world.grid(), self.cell.into())?);
        let mut state = world.stock_entity(*kind, cell).state;
        state.born_ms = born_ms;
        state.period_ms = self.period_ms().unwrap_or(state.period_ms);
        state.frame_ms = Slot::Frame.confine(frame_ms.try_into().ok()?);
        state.tag = self.written.as_ref().map(|(id, values)| origin.remember(Written { id, values }));
        for (slot, &value) in slots.iter().zip(counters) {
            slot.inspect(|&slot| state.counters[slot] = value.min(LARGEST_AMOUNT.into()) as u32);
        }
        let now_ms = world.now_ms();
        let is_timely = born_ms <= now_ms && (due_ms == 0 || (now_ms..2 * END_OF_TIME_MS).contains(&due_ms));
        is_timely.then_some(Entity { kind: *kind, cell, due_ms, state })
    }

    pub(crate) fn resume_walk(&self, id: Id, world: &mut World) -> Option<()> {
        let walk = self.read_walk(world.cell(id), world)?;
        if let Some(Target { errand, cell }) = walk.target.filter(|_| self.claimed) {
            world.state_mut(world.id_at(cell)?).claims.give(errand.claim?, id);
        }
        world.state_mut(id).walk = walk;
        Some(())
    }

    fn read_walk(&self, start: Cell, world: &World) -> Option<Walk> {
        let grid = world.grid();
        let mut at = grid.position(start);
        let step = |letter| {
            let step = STEPS[STEP_LETTERS.iter().position(|&known| known == letter)?];
            at += step.offset();
            grid.cell(at).map(|_| step)
        };
        let mut walk = Walk { route: self.route.chars().map(step).collect::<Option<_>>()?, ..Walk::default() };
        walk.route.reverse();
        if let Some((ref name, cell)) = self.target {
            let (rulebook, cell) = (world.rulebook(), cell_of(grid, cell.into())?);
            let errand = rulebook.errands.iter().find(|&&errand| errand_name(rulebook, errand) == *name);
            walk.target = errand.map(|&errand| Target { errand, cell });
        }
        if let [rank, blocked, failures, retry_ms, ref order @ ..] = self.walk[..] {
            let [blocked, failures] = [blocked, failures].map(|count| count.clamp(0, 1000) as u32);
            walk = Walk { rank, blocked, failures, retry_ms: retry_ms as u64, ..walk };
            if let [leader, rank, until_ms, pusher] = *order {
                let leader = cell_of(grid, leader).and_then(|cell| world.id_at(cell)).unwrap_or_default();
                walk.order =
                    Some(Order { leader, rank, until_ms: until_ms as u64, pushed_from: cell_of(grid, pusher) });
            }
        }
        Some(walk)
    }
}
