//! An entity in a save. There can be a quarter of a million, so its numbers are in lists and not in fields.
//! Entities refer to each other by their cells, which are counted row by row from 0.

use serde::{Deserialize, Serialize};
use slotmap::Key;

use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::files::course::values::ValueRole;
use crate::gaia::files::origin::{Origin, SourceLine};
use crate::gaia::rules::entity::{Entity, Id, LARGEST_AMOUNT, State, Target, Walk, YieldRequest};
use crate::gaia::rules::kinds::language::{Claim, KindId, Task};
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::{Cell, Grid, STEPS, Step};
use crate::gaia::rules::map::heading::{FineOffset, Heading, cell_offset};
use crate::gaia::rules::world::snapshot::Snapshot;
use crate::gaia::rules::world::{END_OF_TIME_MS, World};

const STEP_LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];
const NO_CELL: i64 = -1;

fn step_of(letter: char) -> Option<Step> {
    Some(STEPS[STEP_LETTERS.iter().position(|&known| known == letter)?])
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedEntity {
    /// An index into the save's own list of kinds.
    pub kind: usize,
    cell: u32,
    /// The times of its next turn and its birth, its action and animation periods, and then its counters.
    values: Vec<u64>,
    /// The entity's id and values in its author's file.
    #[serde(rename = "written", skip_serializing_if = "is_default")]
    source_line: Option<(String, String)>,
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<(String, u32)>,
    #[serde(skip_serializing_if = "is_default")]
    claimed: bool,
    #[serde(skip_serializing_if = "is_default")]
    route: String,
    /// Its rank, blocked turns, failed searches and time to retry. Any yield request follows: leader, rank, expiry and
    /// pusher.
    #[serde(skip_serializing_if = "is_default")]
    walk: Vec<i64>,
    #[serde(skip_serializing_if = "is_default")]
    heading: Heading,
    #[serde(skip_serializing_if = "is_default")]
    off_centre: FineOffset,
}

/// How to read the entities of one of a save's kinds.
pub(crate) struct KindMapping {
    /// The kind in the world that is being read.
    pub kind: KindId,
    /// For each of the kind's saved counters, the slot that the counter has now.
    pub slots: Vec<Option<usize>>,
}

/// A task's name in a save, such as `claim resource`.
pub(crate) fn task_name(rulebook: &Rulebook, task: Task) -> String {
    let manner = match task.claim {
        Some(Claim::Work) => "claim ",
        Some(Claim::Wait) => "wait ",
        None => "share ",
    };
    [manner, rulebook.subject_name(task.subject)].concat()
}

pub(crate) fn number_of(grid: Grid, cell: Cell) -> u32 {
    let at = grid.position(cell);
    (at.y * grid.size.x + at.x) as u32
}

pub(crate) fn cell_of(grid: Grid, number: i64) -> Option<Cell> {
    let number = i32::try_from(number).ok()?;
    grid.cell(ivec2(number % grid.size.x, number / grid.size.x))
}

fn walk_numbers(walk: &Walk, world: &Snapshot) -> Vec<i64> {
    let own = [walk.rank, walk.blocked.into(), walk.failures.into(), walk.retry_ms as i64];
    let Some(yield_request) = walk.yield_request else { return if own == [0; 4] { Vec::new() } else { own.into() } };
    let number = |cell: Option<Cell>| cell.map_or(NO_CELL, |cell| number_of(world.grid, cell).into());
    let leader = world.entities.get(yield_request.leader).map(|leader| leader.cell);
    [own, [number(leader), yield_request.rank, yield_request.until_ms as i64, number(yield_request.pushed_from)]]
        .concat()
}

impl SavedEntity {
    pub(crate) fn of(entity: &Entity, world: &Snapshot, origin: &Origin) -> Self {
        let State { born_ms, period_ms, frame_ms, counters, ref walk, .. } = entity.state;
        let counters = counters.into_iter().take(world.rulebook.kinds[entity.kind].counters.len()).map(u64::from);
        let holder = |target: Target| Some(world.at(target.cell)?.state.claims.holder(target.task.claim?));
        let named = |Target { task, cell }| (task_name(&world.rulebook, task), number_of(world.grid, cell));
        Self {
            kind: entity.kind.0,
            cell: number_of(world.grid, entity.cell),
            values: [entity.due_ms, born_ms, period_ms.into(), frame_ms.into()].into_iter().chain(counters).collect(),
            source_line: origin.source_line(entity).map(|SourceLine { id, values }| (id.into(), values.into())),
            target: walk.target.map(named),
            claimed: walk
                .target
                .and_then(holder)
                .is_some_and(|holder| !holder.is_null() && holder == world.occupants[entity.cell.index()]),
            route: walk.route.iter().rev().map(|&step| STEP_LETTERS[step as usize]).collect(),
            walk: walk_numbers(walk, world),
            heading: entity.state.heading,
            off_centre: entity.state.off_centre,
        }
    }

    /// None for an entity with a period of 0, which version 1 gave to those that had no turns.
    pub(crate) fn period_ms(&self) -> Option<u32> {
        self.values.get(2).filter(|&&ms| ms > 0).map(|&ms| ValueRole::Action.confine(ms.min(u32::MAX.into()) as i64))
    }

    /// Reads all but the entity's walk, which refers to other entities and so must wait for them.
    pub(crate) fn read(&self, kinds: &[KindMapping], world: &World, origin: &mut Origin) -> Option<Entity> {
        let [due_ms, born_ms, _, frame_ms, ref counters @ ..] = self.values[..] else { return None };
        let KindMapping { kind, slots } = kinds.get(self.kind)?;
        let cell = cell_of(world.grid(), self.cell.into())?;
        let mut state = world.stock_entity(*kind, cell).state;
        state.born_ms = born_ms;
        state.face(self.heading);
        state.off_centre = Some(self.off_centre).filter(|fine| cell_offset(fine.get()) == IVec2::ZERO)?;
        state.period_ms = self.period_ms().unwrap_or(state.period_ms);
        state.frame_ms = ValueRole::Frame.confine(frame_ms.try_into().ok()?);
        state.tag = self.source_line.as_ref().map(|(id, values)| origin.remember(SourceLine { id, values }));
        for (slot, &value) in slots.iter().zip(counters) {
            if let Some(slot) = *slot {
                state.counters[slot] = value.min(LARGEST_AMOUNT.into()) as u32;
            }
        }
        let now_ms = world.now_ms();
        // A turn waits for the next generation, and so falls behind the clock while generations are left out.
        let due_ms = if due_ms > 0 && world.generation_ms().is_some() { due_ms.max(now_ms) } else { due_ms };
        let is_timely = born_ms <= now_ms && (due_ms == 0 || (now_ms..2 * END_OF_TIME_MS).contains(&due_ms));
        is_timely.then_some(Entity { kind: *kind, cell, due_ms, state })
    }

    pub(crate) fn resume_walk(&self, id: Id, world: &mut World) -> Option<()> {
        let walk = self.read_walk(world.cell(id), world)?;
        if let Some(Target { task, cell }) = walk.target.filter(|_| self.claimed) {
            world.state_mut(world.id_at(cell)?).claims.give(task.claim?, id);
        }
        world.state_mut(id).walk = walk;
        Some(())
    }

    fn read_walk(&self, start: Cell, world: &World) -> Option<Walk> {
        let grid = world.grid();
        let mut at = grid.position(start);
        let step = |letter| {
            let step = step_of(letter)?;
            at += step.offset();
            world.cell_at(at).map(|_| step)
        };
        let mut walk = Walk { route: self.route.chars().map(step).collect::<Option<_>>()?, ..Walk::default() };
        walk.route.reverse();
        if let Some((ref name, cell)) = self.target {
            let rulebook = world.rulebook();
            let cell = cell_of(grid, cell.into())?;
            let task = rulebook.tasks.iter().find(|&&task| task_name(rulebook, task) == *name);
            walk.target = task.map(|&task| Target { task, cell });
        }
        if let [rank, blocked, failures, retry_ms, ref yield_request @ ..] = self.walk[..] {
            let [blocked, failures] = [blocked, failures].map(|count| count.clamp(0, 1000) as u32);
            walk = Walk { rank, blocked, failures, retry_ms: retry_ms as u64, ..walk };
            if let [leader, rank, until_ms, pusher] = *yield_request {
                let leader = cell_of(grid, leader).and_then(|cell| world.id_at(cell)).unwrap_or_default();
                walk.yield_request =
                    Some(YieldRequest { leader, rank, until_ms: until_ms as u64, pushed_from: cell_of(grid, pusher) });
            }
        }
        Some(walk)
    }
}
