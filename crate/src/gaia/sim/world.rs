//! The state of a world, its queue of timers, and the few ways in which it changes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use serde::{Deserialize, Serialize};
use slotmap::{Key, SlotMap};

use super::entity::{ERRANDS, Entity, Id};
use super::grid::{Cell, Footing, Grid, Step};
use super::index::{Index, goal_of};
use super::regions::Regions;
use super::search::Scratch;
use super::terrain::{Terrain, UNSET};
use crate::engine::game::Budget;
use crate::engine::prelude::*;
use crate::engine::random::mix;
use crate::gaia::art::Art;
use crate::gaia::cast::{Cast, Kind, Role, STOCK, stock_named};
use crate::gaia::files::Dialect;

pub const MOST_ENTITIES: usize = 250_000;
/// About 17 years. A timer's time, its cell and a flag share 64 bits.
pub const END_OF_TIME_MS: u64 = 1 << 39;
const TURNS_BETWEEN_CLOCK_READINGS: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub delivered: u64,
    pub gathered: u64,
    pub transformations: u64,
    pub sources_lost: u64,
}

/// Something to animate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Appeared,
    /// From or out of this look.
    Transformed(Art),
    Vanished(Art),
    /// This was taken, by the walker in that cell.
    Gathered(Art, Cell),
    /// So much, by the walker in that cell.
    Delivered(u32, Cell),
}

pub struct World {
    pub grid: Grid,
    pub cast: Cast,
    pub dialect: Dialect,
    pub terrain: Terrain,
    pub kinds: Vec<Kind>,
    pub entities: SlotMap<Id, Entity>,
    /// Sources that will come back, by their cells.
    pub lost: HashMap<Cell, Entity>,
    pub now_ms: u64,
    pub seed: u64,
    /// How often chance has been consulted; each time has its own stream.
    pub draws: u64,
    pub renewal: bool,
    pub stats: Stats,
    /// By errand: until when, in microseconds, long searches have used up their allowance.
    pub searching_until_us: [u64; ERRANDS],
    /// The arrow that the user holds, and one tapped since the players last moved.
    pub steering: (Option<Step>, Option<Step>),
    /// What happens in these cells is noted in `happenings`, for the view to take.
    pub watched: Option<Rect>,
    pub happenings: Vec<(Happening, Cell, u64)>,
    pub(super) footing: Vec<Footing>,
    pub(super) index: Index,
    pub(super) regions: Regions,
    pub scratch: Scratch,
    pub(super) walkers: u64,
    occupants: Vec<Id>,
    /// Time, then cell, then whether it is a lost source's. An entity moves only on its own turn, so its cell
    /// finds it, and timers that fall together always fire in the same order.
    timers: BinaryHeap<Reverse<u64>>,
}

impl World {
    pub fn new(grid: Grid, cast: Cast, dialect: Dialect, mut terrain: Terrain, seed: u64) -> Self {
        let mut footing = vec![Footing::Wall; grid.len()];
        for row in footing.chunks_mut(grid.stride() as usize).skip(1).take(grid.size.y as usize) {
            row[1..=grid.size.x as usize].fill(Footing::Free);
        }
        terrain.names[usize::from(UNSET)] = cast.troupe().ground.into();
        terrain.cells.resize(grid.len(), UNSET);
        Self {
            grid,
            cast,
            dialect,
            terrain,
            kinds: STOCK.iter().map(|stock| Kind::of(stock, cast)).collect(),
            entities: SlotMap::default(),
            lost: HashMap::new(),
            now_ms: 0,
            seed,
            draws: 0,
            renewal: true,
            stats: Stats::default(),
            searching_until_us: [0; ERRANDS],
            steering: (None, None),
            watched: None,
            happenings: Vec::new(),
            footing,
            index: Index::new(grid),
            regions: Regions::default(),
            scratch: Scratch::default(),
            walkers: 0,
            occupants: vec![Id::null(); grid.len()],
            timers: BinaryHeap::new(),
        }
    }

    pub fn id_at(&self, cell: Cell) -> Option<Id> {
        Some(self.occupants[cell.index()]).filter(|id| !id.is_null())
    }

    pub fn at(&self, cell: Cell) -> Option<&Entity> {
        self.id_at(cell).map(|id| &self.entities[id])
    }

    /// Row by row: an order that doesn't depend on the world's past.
    pub fn in_order(&self) -> impl Iterator<Item = &Entity> {
        self.occupants.iter().filter(|id| !id.is_null()).map(|&id| &self.entities[id])
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.footing[cell.index()] == Footing::Free
    }

    pub fn role(&self, entity: &Entity) -> Role {
        self.kinds[entity.kind].role
    }

    pub fn role_at(&self, cell: Cell) -> Option<Role> {
        self.at(cell).map(|entity| self.role(entity))
    }

    pub fn count(&self, has_role: impl Fn(Role) -> bool) -> usize {
        self.kinds.iter().filter(|kind| has_role(kind.role)).map(|kind| kind.count).sum()
    }

    pub fn art(&self, entity: &Entity) -> Art {
        let art = self.kinds[entity.kind].art;
        if entity.is_full() { art.laden() } else { art }
    }

    pub fn kind_named(&self, name: &str) -> Option<usize> {
        stock_named(name).or_else(|| self.kinds.iter().position(|kind| kind.name.eq_ignore_ascii_case(name)))
    }

    pub fn chance(&mut self) -> Random {
        self.draws += 1;
        Random::new(self.seed, "gaia", self.draws)
    }

    /// An entity with its kind's stock values. Its period depends on where and when, so loading needs no seed.
    pub fn stock_entity(&self, kind: usize, cell: Cell) -> Entity {
        let Kind { role, cast, .. } = self.kinds[kind];
        let ((shortest, longest), at) = (self.kinds[kind].period_range_ms(), self.grid.position(cell));
        let luck = mix(self.draws.wrapping_mul(self.seed | 1) ^ ((at.y * 4096 + at.x) as u64) << 32);
        Entity {
            kind,
            cell,
            born_ms: self.now_ms,
            period_ms: shortest + (luck % u64::from(longest - shortest + 1)) as u32,
            frame_ms: 100,
            limit: if cast == Cast::Forest { 4 } else { 2 },
            load: if role == Role::Tree { 2 } else { 0 },
            reach: if cast == Cast::Gatherers { 3 } else { 1 },
            ..Entity::default()
        }
    }

    /// Adds an entity that first acts one period from now. None if its cell is taken or the world is full.
    pub fn spawn(&mut self, entity: Entity) -> Option<Id> {
        let id = self.insert(Entity { due_ms: 0, ..entity })?;
        self.start_timer(id);
        Some(id)
    }

    /// Adds an entity with the timer that it has.
    pub fn insert(&mut self, entity: Entity) -> Option<Id> {
        if !self.is_free(entity.cell) || self.entities.len() >= MOST_ENTITIES {
            return None;
        }
        let due_ms = entity.due_ms;
        let id = self.entities.insert(entity);
        self.register(id, true);
        self.set_timer(id, due_ms);
        Some(id)
    }

    pub fn remove(&mut self, id: Id) -> Option<Entity> {
        self.entities.contains_key(id).then(|| self.register(id, false))?;
        self.entities.remove(id)
    }

    /// Changes an entity in a way that may change its role, and starts its timer afresh.
    pub fn alter(&mut self, id: Id, change: impl FnOnce(&mut World)) {
        let (cell, regions_were_fresh) = (self.entities[id].cell, self.regions.is_fresh);
        let was_wall = self.footing[cell.index()] == Footing::Wall;
        self.register(id, false);
        change(self);
        self.register(id, true);
        self.regions.is_fresh = regions_were_fresh && was_wall == (self.footing[cell.index()] == Footing::Wall);
        self.start_timer(id);
    }

    /// Enters an entity in, or takes it out of, everything that is kept in step with `entities`.
    fn register(&mut self, id: Id, present: bool) {
        let Entity { cell, kind, .. } = self.entities[id];
        let role = self.kinds[kind].role;
        let footing = match role {
            _ if role.walks() => Footing::Walker,
            Role::Resource => Footing::Resource,
            Role::Obstacle | Role::Depot | Role::Tree | Role::Sapling | Role::Stump => Footing::Wall,
            _ => Footing::Thing,
        };
        let change = if present { 1 } else { -1 };
        (self.occupants[cell.index()], self.footing[cell.index()]) =
            if present { (id, footing) } else { (Id::null(), Footing::Free) };
        self.kinds[kind].count = self.kinds[kind].count.wrapping_add_signed(change as isize);
        self.walkers = self.walkers.wrapping_add_signed(change * i64::from(role.walks()));
        self.regions.is_fresh &= footing != Footing::Wall;
        match goal_of(role) {
            Some(goal) if present => self.index.add(goal, cell),
            Some(goal) => self.index.remove(goal, cell),
            None => {}
        }
    }

    /// Moves an entity into the free cell next to it.
    pub(super) fn shift(&mut self, id: Id, step: Step) {
        let entity = &mut self.entities[id];
        let (from, to) = (entity.cell, self.grid.step(entity.cell, step));
        entity.cell = to;
        entity.pose.stepped = Some((step, self.now_ms));
        entity.pose.faces_left = step == Step::West || (entity.pose.faces_left && step != Step::East);
        self.occupants.swap(from.index(), to.index());
        self.footing.swap(from.index(), to.index());
    }

    fn start_timer(&mut self, id: Id) {
        let entity = &self.entities[id];
        let is_felled = self.role(entity) == Role::Tree && entity.load == 0;
        let due_ms = if self.role(entity).has_turns() || is_felled { self.now_ms + self.wait_ms(entity) } else { 0 };
        self.set_timer(id, due_ms);
    }

    pub(super) fn set_timer(&mut self, id: Id, due_ms: u64) {
        self.entities[id].due_ms = due_ms;
        if due_ms > 0 {
            self.timers.push(Reverse(due_ms << 24 | u64::from(self.entities[id].cell.0) << 1));
        }
    }

    /// Keeps a source aside, to come back to its cell at its `due_ms`.
    pub fn lose(&mut self, source: Entity) {
        self.timers.push(Reverse(source.due_ms << 24 | u64::from(source.cell.0) << 1 | 1));
        self.lost.insert(source.cell, source);
    }

    /// Runs every timer up to `end_ms`, or as many as there is time for. `now_ms` says how far it got.
    pub fn run_until(&mut self, end_ms: u64, budget: Budget) {
        let end_ms = end_ms.min(END_OF_TIME_MS);
        let mut checked = (0, self.scratch.work);
        while let Some(&Reverse(timer)) = self.timers.peek().filter(|timer| timer.0 >> 24 <= end_ms) {
            checked.0 += 1;
            if checked.0 > TURNS_BETWEEN_CLOCK_READINGS || self.scratch.work > checked.1 + 2000 {
                if !budget() {
                    return;
                }
                checked = (0, self.scratch.work);
            }
            self.timers.pop();
            let cell = Cell((timer as u32 & 0xff_ffff) >> 1);
            self.now_ms = timer >> 24;
            if timer & 1 == 1 {
                self.bring_back(cell);
            } else if let Some(id) = self.id_at(cell).filter(|&id| self.entities[id].due_ms == self.now_ms) {
                self.take_turn(id);
            }
        }
        self.now_ms = self.now_ms.max(end_ms);
    }

    pub(super) fn note(&mut self, happening: Happening, cell: Cell) {
        if self.watched.is_some_and(|area| area.contains(self.grid.position(cell).as_dvec2())) {
            self.happenings.push((happening, cell, self.now_ms));
        }
    }
}
