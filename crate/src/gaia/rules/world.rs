//! The state of a world, and the few ways in which it changes. They keep its invariants: a cell holds one entity at
//! most, and the counts, the index and the timers agree with the entities.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use slotmap::{Key, SlotMap};

use super::cast::{Cast, Kind, Role, STOCK, stock_named};
use super::depots::{DepotField, Map};
use super::entity::{ERRANDS, Entity, Errand, Id, SHORTEST_PERIOD_MS, State, Stride};
use super::grid::{Cell, Footing, Grid, Step};
use super::happening::{Event, Happening, Witness};
use super::index::{Goal, Index};
use super::prefetch::prefetch;
use super::regions::Regions;
use super::scratch::Scratch;
use super::terrain::{Names, Terrain};
pub(crate) use super::timers::END_OF_TIME_MS;
use super::timers::{Timer, Timers};
use crate::engine::geometry::IVec2;
use crate::engine::random::{Random, mix};

pub(crate) const MOST_ENTITIES: usize = 250_000;
/// Of invented ones.
pub(crate) const MOST_KINDS: usize = 1000;
/// With renewal: how long until a wrecker expires, and a statue or a new mushroom wears off.
pub(crate) const WRECKER_LIFE_MS: u64 = 60_000;
pub(crate) const WEAR_OFF_MS: u64 = 30_000;
const PLAYER_PERIOD_MS: u64 = 130;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stats {
    pub delivered: u64,
    pub gathered: u64,
    pub transformations: u64,
    pub sources_lost: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Luck {
    pub seed: u64,
    /// How often chance has been consulted; each time has its own stream.
    pub draws: u64,
}

impl Luck {
    /// A number for each place, which takes no draw. Released seeds depend on this arithmetic.
    fn at(self, place: IVec2) -> u64 {
        let moment = self.draws.wrapping_mul(self.seed | 1);
        let place_number = (place.y * 4096 + place.x) as u64;
        mix(moment ^ (place_number << 32))
    }
}

/// Where the user wants the players to go.
#[derive(Default)]
pub(crate) struct Steering {
    pub held: Option<Step>,
    /// Since the players last moved.
    pub tapped: Option<Step>,
}

/// What a timer has brought about.
pub(crate) enum Due {
    Turn(Id),
    /// This lost source's time has come.
    Return(Box<Entity>),
    /// What it was set for has gone, or has another timer by now.
    Nothing,
}

/// No value of a public field can break an invariant.
pub(crate) struct World {
    pub renewal: bool,
    pub stats: Stats,
    pub luck: Luck,
    pub steering: Steering,
    /// By errand: until when, in microseconds, long searches have used up their allowance.
    pub searching_until_us: [u64; ERRANDS],
    grid: Grid,
    cast: Cast,
    now_ms: u64,
    terrain: Terrain,
    kinds: Vec<Kind>,
    entities: SlotMap<Id, Entity>,
    /// Sources that will come back, by their cells.
    lost: HashMap<Cell, Entity>,
    timers: Timers,
    occupants: Vec<Id>,
    footing: Vec<Footing>,
    walkers: u64,
    index: Index,
    regions: Regions,
    depot_field: DepotField,
    scratch: Scratch,
    untold: Vec<Happening>,
}

fn footing_of(role: Role) -> Footing {
    use Role::*;
    match role {
        Gatherer | Wanderer | Wrecker | Planter | Adventurer | Gorgon => Footing::Walker,
        Resource => Footing::Resource,
        Obstacle | Depot | Tree | Sapling | Stump => Footing::Wall,
        Source | Player | Quake | Mushroom | Rubble | Statue => Footing::Thing,
    }
}

/// Looking at a world.
impl World {
    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn cast(&self) -> Cast {
        self.cast
    }

    pub(crate) fn now_ms(&self) -> u64 {
        self.now_ms
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<usize> {
        stock_named(name).or_else(|| self.kinds.iter().position(|kind| kind.name.eq_ignore_ascii_case(name)))
    }

    pub(crate) fn entities(&self) -> &SlotMap<Id, Entity> {
        &self.entities
    }

    pub(crate) fn lost(&self) -> &HashMap<Cell, Entity> {
        &self.lost
    }

    /// Of an entity that is there.
    pub(crate) fn state(&self, id: Id) -> &State {
        &self.entities[id].state
    }

    pub(crate) fn cell(&self, id: Id) -> Cell {
        self.entities[id].cell
    }

    pub(crate) fn kind(&self, entity: &Entity) -> &Kind {
        &self.kinds[entity.kind]
    }

    pub(crate) fn role(&self, entity: &Entity) -> Role {
        self.kind(entity).role
    }

    pub(crate) fn id_at(&self, cell: Cell) -> Option<Id> {
        Some(self.occupants[cell.index()]).filter(|id| !id.is_null())
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&Entity> {
        self.id_at(cell).map(|id| &self.entities[id])
    }

    pub(crate) fn role_at(&self, cell: Cell) -> Option<Role> {
        self.at(cell).map(|entity| self.role(entity))
    }

    pub(crate) fn footing(&self, cell: Cell) -> Footing {
        self.footing[cell.index()]
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.footing(cell) == Footing::Free
    }

    pub(super) fn is_goal(&self, errand: Errand, cell: Cell) -> bool {
        // The footing is much quicker to look up than the role, and mostly settles it.
        let goal = Goal::of(errand);
        self.footing(cell) == goal.footing()
            && (goal == Goal::Resource || self.role_at(cell).and_then(Goal::met_by) == Some(goal))
    }

    /// Row by row: an order that doesn't depend on the world's past.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = &Entity> {
        self.occupants.iter().filter(|id| !id.is_null()).map(|&id| &self.entities[id])
    }

    pub(crate) fn count(&self, has_role: impl Fn(Role) -> bool) -> usize {
        self.kinds.iter().filter(|kind| has_role(kind.role)).map(|kind| kind.count).sum()
    }

    pub(super) fn walkers(&self) -> u64 {
        self.walkers
    }

    pub(super) fn index(&self) -> &Index {
        &self.index
    }

    /// What all searches so far have cost.
    pub(crate) fn search_work(&self) -> u64 {
        self.scratch.work
    }

    /// The cells of a walker's route, in order.
    pub(crate) fn route_cells<'a>(&'a self, walker: &'a Entity) -> impl Iterator<Item = Cell> + 'a {
        walker.state.walk.route.iter().rev().scan(walker.cell, |cell, &step| {
            *cell = self.grid.step(*cell, step);
            Some(*cell)
        })
    }

    /// The time from an entity's turn to its next.
    pub(crate) fn wait_ms(&self, entity: &Entity) -> u64 {
        let (role, period_ms) = (self.role(entity), u64::from(entity.state.period_ms.max(SHORTEST_PERIOD_MS)));
        if role == Role::Player {
            PLAYER_PERIOD_MS
        } else if role == Role::Statue {
            WEAR_OFF_MS
        } else if role == Role::Wrecker && self.renewal {
            period_ms.min((entity.state.born_ms + WRECKER_LIFE_MS).saturating_sub(self.now_ms)).max(1)
        } else {
            period_ms
        }
    }

    /// An entity with its kind's stock values. Its period depends on where and when, so loading needs no seed.
    pub(crate) fn stock_entity(&self, kind: usize, cell: Cell) -> Entity {
        let Kind { role, cast, .. } = self.kinds[kind];
        let (periods, at) = (self.kinds[kind].periods(), self.grid.position(cell));
        let luck = self.luck.at(at);
        let state = State {
            born_ms: self.now_ms,
            period_ms: periods.shortest_ms + (luck % u64::from(periods.longest_ms - periods.shortest_ms + 1)) as u32,
            frame_ms: 100,
            limit: if cast == Cast::Forest { 4 } else { 2 },
            health: if role == Role::Tree { 2 } else { 0 },
            reach: if cast == Cast::Gatherers { 3 } else { 1 },
            ..State::default()
        };
        Entity { kind, cell, due_ms: 0, state }
    }
}

/// Changing a world.
impl World {
    /// An empty one, with its clock at `now_ms`.
    pub(crate) fn new(grid: Grid, cast: Cast, terrain_names: Names, seed: u64, now_ms: u64) -> Self {
        let mut footing = vec![Footing::Wall; grid.len()];
        for row in footing.chunks_mut(grid.stride() as usize).skip(1).take(grid.size.y as usize) {
            row[1..=grid.size.x as usize].fill(Footing::Free);
        }
        Self {
            renewal: true,
            stats: Stats::default(),
            luck: Luck { seed, draws: 0 },
            steering: Steering::default(),
            searching_until_us: [0; ERRANDS],
            grid,
            cast,
            now_ms,
            terrain: Terrain::new(grid, cast.ground(), terrain_names),
            kinds: STOCK.iter().map(|stock| Kind::of(stock, cast)).collect(),
            entities: SlotMap::default(),
            lost: HashMap::new(),
            timers: Timers::new(now_ms),
            occupants: vec![Id::null(); grid.len()],
            footing,
            walkers: 0,
            index: Index::new(grid),
            regions: Regions::default(),
            depot_field: DepotField::default(),
            scratch: Scratch::default(),
            untold: Vec::new(),
        }
    }

    pub(crate) fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.terrain
    }

    pub(crate) fn state_mut(&mut self, id: Id) -> &mut State {
        &mut self.entities[id].state
    }

    pub(super) fn chance(&mut self) -> Random {
        self.luck.draws += 1;
        Random::new(self.luck.seed, "gaia", self.luck.draws)
    }

    /// Adds a kind and returns its number. None if there are too many, or the role is not for an invented kind.
    pub(crate) fn invent(&mut self, name: &str, role: Role) -> Option<usize> {
        (self.kinds.len() < STOCK.len() + MOST_KINDS && Role::ASSIGNABLE.contains(&role)).then(|| {
            self.kinds.push(Kind { name: name.into(), role, cast: self.cast, stock: None, count: 0 });
            self.kinds.len() - 1
        })
    }

    /// Gives an invented kind another role. Its entities were made for the old one, so they are taken out and returned.
    pub(super) fn recast(&mut self, kind: usize, role: Role) -> Option<Vec<Entity>> {
        if !(self.kinds.get(kind)?.is_invented() && Role::ASSIGNABLE.contains(&role)) {
            return None;
        }
        let ids: Vec<Id> = self.entities.iter().filter(|(_, entity)| entity.kind == kind).map(|(id, _)| id).collect();
        let members = ids.into_iter().filter_map(|id| self.remove(id)).collect();
        self.lost.retain(|_, source| source.kind != kind);
        self.kinds[kind].role = role;
        Some(members)
    }

    /// Adds an entity that first acts one period from now. None if its cell is taken or the world is full.
    pub(crate) fn spawn(&mut self, entity: Entity) -> Option<Id> {
        let id = self.insert(Entity { due_ms: 0, ..entity })?;
        self.start_timer(id);
        Some(id)
    }

    /// Adds an entity with the timer that it has.
    pub(crate) fn insert(&mut self, entity: Entity) -> Option<Id> {
        if !self.is_free(entity.cell) || self.entities.len() >= MOST_ENTITIES {
            return None;
        }
        let due_ms = entity.due_ms;
        let id = self.entities.insert(entity);
        self.register(id, true);
        self.set_timer(id, due_ms);
        Some(id)
    }

    pub(crate) fn remove(&mut self, id: Id) -> Option<Entity> {
        self.entities.contains_key(id).then(|| self.register(id, false))?;
        self.entities.remove(id)
    }

    /// Makes an entity another, in its cell and with its id, and starts its timer afresh.
    pub(super) fn replace(&mut self, id: Id, kind: usize, state: State) {
        let cell = self.cell(id);
        let regions_were_fresh = self.regions.is_fresh;
        let was_wall = self.footing(cell) == Footing::Wall;
        self.register(id, false);
        self.entities[id] = Entity { kind, cell, due_ms: 0, state };
        self.register(id, true);
        self.regions.is_fresh = regions_were_fresh && was_wall == (self.footing(cell) == Footing::Wall);
        self.start_timer(id);
    }

    /// Enters an entity in, or takes it out of, everything that is kept in step with `entities`.
    fn register(&mut self, id: Id, present: bool) {
        let Entity { cell, kind, .. } = self.entities[id];
        let role = self.kinds[kind].role;
        let change = if present { 1 } else { -1 };
        self.occupants[cell.index()] = if present { id } else { Id::null() };
        self.footing[cell.index()] = if present { footing_of(role) } else { Footing::Free };
        self.kinds[kind].count = self.kinds[kind].count.wrapping_add_signed(change as isize);
        self.walkers = self.walkers.wrapping_add_signed(change * i64::from(role.walks()));
        self.regions.is_fresh &= footing_of(role) != Footing::Wall;
        if !role.walks() {
            self.depot_field.note_change(cell);
        }
        match Goal::met_by(role) {
            Some(goal) if present => self.index.add(goal, cell, id),
            Some(goal) => self.index.remove(goal, cell),
            None => {}
        }
    }

    /// Moves an entity, on its own turn, into the cell next to it. Returns whether that was free.
    pub(super) fn shift(&mut self, id: Id, step: Step) -> bool {
        let entity = &mut self.entities[id];
        let (from, to) = (entity.cell, self.grid.step(entity.cell, step));
        if self.footing[to.index()] != Footing::Free {
            return false;
        }
        entity.cell = to;
        entity.state.last_stride = Some(Stride { step, at_ms: self.now_ms });
        entity.state.face(step);
        self.occupants.swap(from.index(), to.index());
        self.footing.swap(from.index(), to.index());
        if self.footing(to) != Footing::Walker {
            self.depot_field.note_change(from);
            self.depot_field.note_change(to);
        }
        true
    }

    fn start_timer(&mut self, id: Id) {
        let entity = &self.entities[id];
        let is_felled = self.role(entity) == Role::Tree && entity.state.health == 0;
        let due_ms = if self.role(entity).has_turns() || is_felled { self.now_ms + self.wait_ms(entity) } else { 0 };
        self.set_timer(id, due_ms);
    }

    pub(super) fn set_timer(&mut self, id: Id, due_ms: u64) {
        self.entities[id].due_ms = due_ms;
        if due_ms > 0 {
            self.timers.push(Timer { due_ms, cell: self.cell(id), is_return: false });
        }
    }

    /// Keeps a source aside, to come back to its cell at its `due_ms`.
    pub(crate) fn lose(&mut self, source: Entity) {
        self.timers.push(Timer { due_ms: source.due_ms, cell: source.cell, is_return: true });
        self.lost.insert(source.cell, source);
    }

    /// The source that was to come back to this cell no longer will.
    pub(super) fn give_up(&mut self, cell: Cell) -> Option<Entity> {
        self.lost.remove(&cell)
    }

    pub(super) fn has_timer_by(&mut self, end_ms: u64) -> bool {
        if self.timers.open_next(end_ms) {
            prefetch(&self.timers, self.grid, &self.footing, &self.occupants, &self.entities);
        }
        self.timers.next_due_ms().is_some_and(|due_ms| due_ms <= end_ms)
    }

    /// Moves the clock to the next timer, or to `end_ms` where that comes first.
    pub(super) fn advance(&mut self, end_ms: u64) -> Due {
        let Some(Timer { due_ms, cell, is_return }) = self.has_timer_by(end_ms).then(|| self.timers.pop()).flatten()
        else {
            self.now_ms = self.now_ms.max(end_ms);
            return Due::Nothing;
        };
        self.now_ms = due_ms;
        if !is_return {
            self.id_at(cell).filter(|&id| self.entities[id].due_ms == due_ms).map_or(Due::Nothing, Due::Turn)
        } else if self.lost.get(&cell).is_some_and(|source| source.due_ms == due_ms) {
            self.lost.remove(&cell).map(Box::new).map_or(Due::Nothing, Due::Return)
        } else {
            Due::Nothing
        }
    }

    /// Lends the working space to a search, which can look at the world but not change it.
    pub(super) fn with_scratch<T>(&mut self, search: impl FnOnce(&World, &mut Scratch) -> T) -> T {
        let mut scratch = std::mem::take(&mut self.scratch);
        let found = search(self, &mut scratch);
        self.scratch = scratch;
        found
    }

    /// The same, for a search that needs to know which parts of the map are joined.
    pub(super) fn with_regions<T>(&mut self, search: impl FnOnce(&World, &Regions, &mut Scratch) -> T) -> T {
        self.regions.refresh(self.grid, &self.footing);
        self.with_scratch(|world, scratch| search(world, &world.regions, scratch))
    }

    /// The distances to the depots, brought up to date.
    pub(super) fn depot_field(&mut self) -> &DepotField {
        self.depot_field.catch_up(Map { grid: self.grid, footing: &self.footing, index: &self.index });
        &self.depot_field
    }

    pub(super) fn note(&mut self, event: Event, cell: Cell) {
        self.untold.push(Happening { event, cell, at_ms: self.now_ms });
    }

    pub(super) fn tell(&mut self, witness: Witness) {
        self.untold.drain(..).for_each(witness);
    }
}
