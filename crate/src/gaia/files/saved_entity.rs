//! An entity in a save. There can be a quarter of a million, so its numbers are in lists and not in fields.
//! Entities refer to each other by their cells, which are counted row by row from 0.

use serde::{Deserialize, Serialize};

use super::origin::{Origin, Written};
use super::values::{LARGEST_AMOUNT, Slot};
use crate::engine::geometry::ivec2;
use crate::gaia::rules::cast::Role;
use crate::gaia::rules::entity::{Entity, Errand, Id, Order, State, Target, Walk};
use crate::gaia::rules::grid::{Cell, Grid, STEPS};
use crate::gaia::rules::world::{END_OF_TIME_MS, World};

const STEP_LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];
const NO_CELL: i64 = -1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedEntity {
    kind: usize,
    cell: u32,
    /// Due and born; action and animation periods; limit, counter and reach.
    values: Vec<u64>,
    /// Its id and values in its author's file.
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

/// No role uses more than one of these, so a save has one place for them all.
enum Counter {
    Load,
    Health,
    Generation,
    WasPetrified,
}

impl Counter {
    fn of(role: Role) -> Self {
        use Role::*;
        match role {
            Tree | Sapling => Counter::Health,
            Mushroom => Counter::Generation,
            Adventurer | Statue => Counter::WasPetrified,
            Gatherer | Player | Source | Depot | Wanderer | Obstacle | Resource | Wrecker | Quake | Stump | Planter
            | Rubble | Gorgon => Counter::Load,
        }
    }

    fn get(self, state: &State) -> u32 {
        match self {
            Counter::Load => state.load,
            Counter::Health => state.health,
            Counter::Generation => state.generation,
            Counter::WasPetrified => state.was_petrified.into(),
        }
    }

    fn set(self, state: &mut State, value: u32) {
        match self {
            Counter::Load => state.load = value,
            Counter::Health => state.health = value,
            Counter::Generation => state.generation = value,
            Counter::WasPetrified => state.was_petrified = value > 0,
        }
    }
}

fn number_of(grid: Grid, cell: Cell) -> u32 {
    let at = grid.position(cell);
    (at.y * grid.size.x + at.x) as u32
}

fn cell_of(grid: Grid, number: i64) -> Option<Cell> {
    let number = i32::try_from(number).ok()?;
    grid.cell(ivec2(number % grid.size.x, number / grid.size.x))
}

fn walk_numbers(walk: &Walk, world: &World) -> Vec<i64> {
    let own = [walk.rank, walk.blocked.into(), walk.failures.into(), walk.retry_ms as i64];
    let Some(order) = walk.order else { return if own == [0; 4] { Vec::new() } else { own.into() } };
    let number = |cell: Option<Cell>| cell.map_or(NO_CELL, |cell| number_of(world.grid(), cell).into());
    let leader = world.entities().get(order.leader).map(|leader| leader.cell);
    [own, [number(leader), order.rank, order.until_ms as i64, number(order.pushed_from)]].concat()
}

impl SavedEntity {
    pub(crate) fn of(entity: &Entity, world: &World, origin: &Origin) -> Self {
        let State { born_ms, period_ms, frame_ms, limit, reach, ref walk, .. } = entity.state;
        let counter = Counter::of(world.role(entity)).get(&entity.state);
        let holder = |target: Target| Some(world.at(target.cell)?.state.claims.holder(target.errand.claim()?));
        Self {
            kind: entity.kind,
            cell: number_of(world.grid(), entity.cell),
            values: vec![
                entity.due_ms,
                born_ms,
                period_ms.into(),
                frame_ms.into(),
                limit.into(),
                counter.into(),
                reach.into(),
            ],
            written: origin.written(entity).map(|Written { id, values }| (id.into(), values.into())),
            target: walk.target.map(|Target { errand, cell }| (errand, number_of(world.grid(), cell))),
            claimed: walk.target.and_then(holder).is_some_and(|holder| Some(holder) == world.id_at(entity.cell)),
            route: walk.route.iter().rev().map(|&step| STEP_LETTERS[step as usize]).collect(),
            walk: walk_numbers(walk, world),
        }
    }

    /// Without its walk, which needs the other entities to be there.
    pub(crate) fn read(&self, kinds: &[usize], world: &World, origin: &mut Origin) -> Option<Entity> {
        let [due_ms, born_ms, period_ms, frame_ms, limit, counter, reach] = self.values[..].try_into().ok()?;
        let kind = *kinds.get(self.kind)?;
        let tag = self.written.as_ref().map(|(id, values)| origin.remember(Written { id, values }));
        let mut state = State { born_ms, tag, ..State::default() };
        for (slot, value) in
            [(Slot::Action, period_ms), (Slot::Frame, frame_ms), (Slot::Limit, limit), (Slot::Reach, reach)]
        {
            // Only what has no turns has no period.
            if slot != Slot::Action || value > 0 {
                slot.set(&mut state, value.try_into().ok()?);
            }
        }
        Counter::of(world.kinds()[kind].role).set(&mut state, counter.min(LARGEST_AMOUNT.into()) as u32);
        let now_ms = world.now_ms();
        let is_timely = born_ms <= now_ms && (due_ms == 0 || (now_ms..2 * END_OF_TIME_MS).contains(&due_ms));
        is_timely.then_some(Entity { kind, cell: cell_of(world.grid(), self.cell.into())?, due_ms, state })
    }

    pub(crate) fn resume_walk(&self, id: Id, world: &mut World) -> Option<()> {
        let walk = self.read_walk(world.cell(id), world)?;
        if let Some(Target { errand, cell }) = walk.target.filter(|_| self.claimed) {
            world.state_mut(world.id_at(cell)?).claims.give(errand.claim()?, id);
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
        if let Some((errand, cell)) = self.target {
            walk.target = Some(Target { errand, cell: cell_of(grid, cell.into())? });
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
