//! The few ways in which a world's entities change.

use std::collections::HashMap;
use std::rc::Rc;

use slotmap::{Key, SlotMap};

use super::cell_kind::CellKind;
use super::tick_state::TickState;
use super::timers::Timers;
use super::{Indexes, MOST_ENTITIES, RandomState, RefusedChanges, Stats, World};
use crate::engine::geometry::IVec2;
use crate::engine::random::Random;
use crate::gaia::rules::entity::{Claims, Entity, Id, State, TimedStep, Walk};
use crate::gaia::rules::events::{Event, EventListener, WorldEvent};
use crate::gaia::rules::keys::Steering;
use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::{KindId, Task};
use crate::gaia::rules::kinds::rulebook::Rulebook;
use crate::gaia::rules::map::grid::{Cell, Grid, Occupancy, Step};
use crate::gaia::rules::map::heading::{FINE, FineOffset};
use crate::gaia::rules::map::scent::ScentMap;
use crate::gaia::rules::map::terrain::{Names, Terrain};
use crate::gaia::rules::pathfinding::distance_map::{DistanceMap, Inputs};
use crate::gaia::rules::pathfinding::regions::Regions;
use crate::gaia::rules::pathfinding::scratch::Scratch;
use crate::gaia::rules::ties::TieBreaker;

impl World {
    /// Makes an empty world, with its clock at `now_ms`.
    pub(crate) fn new(
        grid: Grid,
        cast: Cast,
        rulebook: impl Into<Rc<Rulebook>>,
        terrain_names: Names,
        seed: u64,
        now_ms: u64,
    ) -> Self {
        let rulebook = rulebook.into();
        let mut occupancy = vec![Occupancy::Wall; grid.len()];
        for row in occupancy.chunks_mut(grid.stride() as usize).skip(1).take(grid.size.y as usize) {
            row[1..=grid.size.x as usize].fill(Occupancy::Free);
        }
        let cell_kind = |&cell: &Occupancy| if cell == Occupancy::Free { CellKind::EMPTY } else { CellKind::BORDER };
        Self {
            levels: Vec::new(),
            is_start: false,
            design: Rc::default(),
            progress: Default::default(),
            since_ending_ms: 0,
            renewal: true,
            stats: Stats::default(),
            random_state: RandomState { seed, draws: 0 },
            steering: Steering::default(),
            searching_until_us: vec![0; rulebook.tasks.len()],
            refused_changes: RefusedChanges::default(),
            grid,
            cast,
            now_ms,
            terrain: Terrain::new(grid, cast.ground(), terrain_names),
            temporary_paints: HashMap::new(),
            indexes: Indexes::new(grid, &rulebook),
            scents: vec![ScentMap::default(); rulebook.settings.scents.len()],
            ticks: TickState::default(),
            rulebook,
            entities: SlotMap::default(),
            returning: HashMap::new(),
            timers: Timers::new(now_ms, TieBreaker::new(seed)),
            occupants: vec![Id::null(); grid.len()],
            cell_kinds: occupancy.iter().map(cell_kind).collect(),
            occupancy,
            scratch: Scratch::default(),
            pending_events: Vec::new(),
        }
    }

    pub(crate) fn terrain_mut(&mut self) -> &mut Terrain {
        self.ticks.wake_all();
        &mut self.terrain
    }

    pub(crate) fn state_mut(&mut self, id: Id) -> &mut State {
        &mut self.entities[id].state
    }

    pub(crate) fn next_random(&mut self) -> Random {
        self.random_state.draws += 1;
        self.random_state.stream(self.random_state.draws)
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
        if !self.entities.contains_key(id) {
            return None;
        }
        self.register(id, false);
        self.entities.remove(id)
    }

    /// Gives an entity another kind and state, keeps its cell and id, and restarts its timer.
    pub(crate) fn replace(&mut self, id: Id, kind: KindId, state: State) {
        let cell = self.cell(id);
        self.register(id, false);
        self.entities[id] = Entity { kind, cell, due_ms: 0, state };
        self.register(id, true);
        self.start_timer(id);
    }

    /// Adds an entity to, or removes it from, everything that is kept in step with `entities`.
    pub(super) fn register(&mut self, id: Id, present: bool) {
        let Entity { cell, kind: kind_id, .. } = self.entities[id];
        self.wake_around(cell);
        let kind = &self.rulebook.kinds[kind_id];
        let indexes = &mut self.indexes;
        let change = if present { 1 } else { -1 };
        self.occupants[cell.index()] = if present { id } else { Id::null() };
        self.occupancy[cell.index()] = if present { kind.occupancy() } else { Occupancy::Free };
        self.cell_kinds[cell.index()] = if present { CellKind::of(kind_id) } else { CellKind::EMPTY };
        indexes.counts[kind_id] = indexes.counts[kind_id].wrapping_add_signed(change);
        indexes.walkers = indexes.walkers.wrapping_add_signed(change as i64 * i64::from(kind.behavior.walks));
        indexes.players = indexes.players.wrapping_add_signed(change * isize::from(kind.behavior.is_steered));
        indexes.regions.is_fresh &= !kind.behavior.is_wall;
        if !kind.behavior.walks {
            for distance_map in &mut indexes.distance_maps {
                distance_map.note_change(cell);
            }
        }
        for subject in kind.behavior.subjects.into_iter().flatten() {
            indexes.populations[subject.index()] = indexes.populations[subject.index()].wrapping_add_signed(change);
            match self.rulebook.subject_infos[subject.index()].is_sought {
                true if present => indexes.targets.add(subject, cell, id),
                true => indexes.targets.remove(subject, cell),
                false => {}
            }
        }
    }

    /// Moves an entity one step, on its own turn. Returns whether it could enter that cell.
    pub(crate) fn move_entity(&mut self, id: Id, step: Step) -> bool {
        let to = self.step(self.cell(id), step);
        if !self.can_enter(id, to) {
            return false;
        }
        self.put_on(id, to);
        let state = self.state_mut(id);
        let by = step.offset() * FINE - std::mem::take(&mut state.off_centre).get();
        state.face(step);
        self.note_step(id, by);
        true
    }

    /// Has an entity glide to where it now is, which is `by` fine units from where it was.
    pub(crate) fn note_step(&mut self, id: Id, by: IVec2) {
        let period_ms = self.period_ms(&self.entities[id]);
        self.entities[id].state.last_step = Some(TimedStep { by: FineOffset::new(by), at_ms: self.now_ms, period_ms });
    }

    /// Puts an entity on a free cell, on its own turn.
    pub(crate) fn put_on(&mut self, id: Id, to: Cell) {
        let behavior = &self.kind_of(id).behavior;
        // Most steps are by walkers that no rule looks for, whose cells the indexes don't track.
        if !behavior.walks || behavior.subjects != [None; 2] {
            self.register(id, false);
            self.entities[id].cell = to;
            self.entities[id].state.claims = Claims::default();
            self.register(id, true);
        } else {
            let from = std::mem::replace(&mut self.entities[id].cell, to);
            self.occupants.swap(from.index(), to.index());
            self.occupancy.swap(from.index(), to.index());
            self.cell_kinds.swap(from.index(), to.index());
            self.wake_around(from);
            self.wake_around(to);
        }
    }

    /// Moves an entity one step on another's turn. Returns whether it could enter that cell.
    pub(crate) fn push_entity(&mut self, pusher: Id, id: Id, step: Step) -> bool {
        if !self.move_entity(id, step) {
            return false;
        }
        let period_ms = self.period_ms(&self.entities[pusher]);
        let entity = &mut self.entities[id];
        entity.state.last_step = entity.state.last_step.map(|step| TimedStep { period_ms, ..step });
        entity.state.walk = Walk::default();
        // A timer finds its entity by the cell.
        let due_ms = entity.due_ms;
        self.set_timer(id, due_ms);
        true
    }

    pub(crate) fn note_work(&mut self, work: u64) {
        self.scratch.work += work;
    }

    /// Lends the working space to a search, which can look at the world but not change it.
    pub(crate) fn with_scratch<T>(&mut self, search: impl FnOnce(&World, &mut Scratch) -> T) -> T {
        let mut scratch = std::mem::take(&mut self.scratch);
        let found = search(self, &mut scratch);
        self.scratch = scratch;
        found
    }

    /// Like `with_scratch`, for a search that needs to know which parts of the map are connected.
    pub(crate) fn with_regions<T>(&mut self, search: impl FnOnce(&World, &Regions, &mut Scratch) -> T) -> T {
        self.indexes.regions.refresh(self.grid, &self.occupancy);
        self.with_scratch(|world, scratch| search(world, &world.indexes.regions, scratch))
    }

    /// The distance map of a task that has one, brought up to date.
    pub(crate) fn distance_map(&mut self, task: Task) -> &DistanceMap {
        let distance_map =
            &mut self.indexes.distance_maps[usize::from(task.distance_map.expect("the task has a distance map"))];
        distance_map.catch_up(Inputs {
            grid: self.grid,
            occupancy: &self.occupancy,
            index: &self.indexes.targets,
            subject: task.subject,
        });
        distance_map
    }

    pub(crate) fn record_event(&mut self, event: Event, cell: Cell) {
        self.pending_events.push(WorldEvent { event, cell, at_ms: self.now_ms });
    }

    pub(crate) fn flush_events(&mut self, listener: EventListener) {
        self.pending_events.drain(..).for_each(listener);
    }
}
