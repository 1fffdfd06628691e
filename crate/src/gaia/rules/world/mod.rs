//! The state of a world, and what can be seen of it. Only this module and its parts can change it, and they keep its
//! invariants: a cell holds one entity at most, and the counts, the index and the timers agree with the entities.

pub(crate) mod cell_kind;
mod game;
mod mutation;
mod prefetch;
mod prospects;
pub(crate) mod rule_changes;
pub(crate) mod scents;
mod scheduling;
pub(crate) mod snapshot;
mod steering;
pub(crate) mod surroundings;
mod tick_state;
pub(crate) mod ticks;
mod timers;

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use slotmap::{Key, SlotMap};

use super::design::Design;
use super::entity::{Entity, Id, SHORTEST_PERIOD_MS, State, USUAL_FRAME_MS, USUAL_PERIOD_MS, USUAL_PLAYER_PERIOD_MS};
use super::events::WorldEvent;
use super::keys::Steering;
use super::kinds::cast::Cast;
use super::kinds::language::{KindId, Subject};
use super::kinds::rulebook::{CountedPace, Kind, MOST_DISTANCE_MAPS, Rulebook};
use super::map::grid::{Cell, Grid, Occupancy};
use super::map::heading::Heading;
use super::map::scent::ScentMap;
use super::map::terrain::{TemporaryPaint, Terrain};
use super::pathfinding::distance_map::DistanceMap;
use super::pathfinding::regions::Regions;
use super::pathfinding::scratch::Scratch;
use super::pathfinding::target_index::TargetIndex;
use super::progress::Progress;
use super::start::level::Level;
use super::ties::TieBreaker;
use crate::engine::geometry::IVec2;
use crate::engine::random::{Random, mix};
use cell_kind::CellKind;
use tick_state::TickState;
pub(crate) use timers::END_OF_TIME_MS;
use timers::Timers;

pub(crate) const MOST_ENTITIES: usize = 250_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stats {
    pub delivered: u64,
    pub gathered: u64,
    pub transformations: u64,
    pub sources_lost: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct RandomState {
    /// Never changes, as the order of the timers follows from it.
    seed: u64,
    /// How many times randomness has been used. Each use has its own stream.
    pub draws: u64,
}

impl RandomState {
    pub(crate) fn seed(self) -> u64 {
        self.seed
    }

    /// The stream of the draw with this number, from 1.
    pub(crate) fn stream(self, draw: u64) -> Random {
        Random::new(self.seed, "gaia", draw)
    }

    /// A random number for a position, which doesn't count as a draw.
    fn at(self, position: IVec2) -> u64 {
        TieBreaker::new(self.seed).vary(self.draws).vary(position.x as u64).rank(position.y as u64)
    }
}

/// Counts transformations that were refused for coming too soon after the last. Only the display reads it.
#[derive(Default)]
pub(crate) struct RefusedChanges {
    refusals_in_a_row: u32,
    latest_ms: u64,
}

impl RefusedChanges {
    /// Fewer refusals than this may be coincidence.
    const MANY: u32 = 20;
    const GAP_MS: u64 = 500;

    pub(super) fn note_refusal(&mut self, now_ms: u64) {
        let is_in_a_row = now_ms <= self.latest_ms + Self::GAP_MS;
        self.refusals_in_a_row = if is_in_a_row { self.refusals_in_a_row.saturating_add(1) } else { 1 };
        self.latest_ms = now_ms;
    }
}

/// What a timer has brought about.
pub(crate) enum Due {
    Turn(Id),
    /// This destroyed entity is due to return.
    Return(Box<Entity>),
    /// The timer's entity has gone, or has a newer timer.
    Nothing,
}

/// The public fields can be set freely, as long as `progress.level` is one of `levels`.
pub(crate) struct World {
    /// The levels of the world's start. Only a world that is never restarted or saved has none.
    pub levels: Vec<Rc<Level>>,
    /// The world is not a run, but a level of its start, which stands still to be edited.
    pub is_start: bool,
    pub design: Rc<Design>,
    pub progress: Progress,
    /// The page's time since the world's clock stopped, in which its last animations finish.
    pub since_ending_ms: u64,
    pub renewal: bool,
    pub stats: Stats,
    pub random_state: RandomState,
    pub steering: Steering,
    /// For each task, the time in microseconds until which long searches have used up their budget.
    pub searching_until_us: Vec<u64>,
    pub refused_changes: RefusedChanges,
    grid: Grid,
    cast: Cast,
    now_ms: u64,
    terrain: Terrain,
    temporary_paints: HashMap<Cell, TemporaryPaint>,
    rulebook: Rc<Rulebook>,
    entities: SlotMap<Id, Entity>,
    /// The destroyed entities that will return, by their cells.
    returning: HashMap<Cell, Entity>,
    timers: Timers,
    occupants: Vec<Id>,
    occupancy: Vec<Occupancy>,
    cell_kinds: Vec<CellKind>,
    scents: Vec<ScentMap>,
    ticks: TickState,
    indexes: Indexes,
    scratch: Scratch,
    pending_events: Vec<WorldEvent>,
}

/// Data that is derived from the entities and kept in step with them. Its shape depends on the rulebook.
struct Indexes {
    /// The number of entities of each kind.
    counts: Vec<usize>,
    /// The number of entities that match each subject.
    populations: Vec<usize>,
    walkers: u64,
    players: usize,
    targets: TargetIndex,
    regions: Regions,
    distance_maps: [DistanceMap; MOST_DISTANCE_MAPS],
}

impl Indexes {
    fn new(grid: Grid, rulebook: &Rulebook) -> Self {
        Self {
            counts: vec![0; rulebook.kinds.len()],
            populations: vec![0; rulebook.subject_infos.len()],
            walkers: 0,
            players: 0,
            targets: TargetIndex::new(grid, rulebook.subject_infos.iter().map(|info| info.is_sought)),
            regions: Regions::default(),
            distance_maps: Default::default(),
        }
    }
}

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

    /// The time by which the world is drawn.
    pub(crate) fn animation_ms(&self) -> u64 {
        self.now_ms + self.since_ending_ms
    }

    /// A cell's terrain number, once any paint has worn off.
    pub(crate) fn lasting_terrain_at(&self, cell: Cell) -> u16 {
        let number = self.terrain.number_at(cell);
        self.temporary_paints.get(&cell).filter(|paint| paint.number == number).map_or(number, |paint| paint.under)
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn rulebook(&self) -> &Rc<Rulebook> {
        &self.rulebook
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.rulebook.kinds
    }

    pub(crate) fn kind_ids(&self) -> impl DoubleEndedIterator<Item = KindId> + use<> {
        KindId::range(0..self.kinds().len())
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<KindId> {
        self.rulebook.kind_named(name)
    }

    pub(crate) fn entities(&self) -> &SlotMap<Id, Entity> {
        &self.entities
    }

    pub(crate) fn returning(&self) -> &HashMap<Cell, Entity> {
        &self.returning
    }

    /// Panics if the entity has been removed.
    pub(crate) fn state(&self, id: Id) -> &State {
        &self.entities[id].state
    }

    pub(crate) fn cell(&self, id: Id) -> Cell {
        self.entities[id].cell
    }

    pub(crate) fn kind(&self, entity: &Entity) -> &Kind {
        &self.rulebook.kinds[entity.kind]
    }

    pub(crate) fn kind_of(&self, id: Id) -> &Kind {
        self.kind(&self.entities[id])
    }

    pub(crate) fn id_at(&self, cell: Cell) -> Option<Id> {
        Some(self.occupants[cell.index()]).filter(|id| !id.is_null())
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<&Entity> {
        self.id_at(cell).map(|id| &self.entities[id])
    }

    pub(crate) fn occupancy(&self, cell: Cell) -> Occupancy {
        self.occupancy[cell.index()]
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.occupancy(cell) == Occupancy::Free
    }

    /// Whether a kind can be on a cell's ground.
    pub(super) fn suits(&self, kind: &Kind, cell: Cell) -> bool {
        !kind.barred_grounds.iter().any(|ground| self.terrain.is(cell, ground))
    }

    pub(super) fn can_enter(&self, id: Id, cell: Cell) -> bool {
        self.is_free(cell) && self.suits(self.kind_of(id), cell)
    }

    /// The entities row by row, which is an order that doesn't depend on the world's past.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = &Entity> {
        self.occupants.iter().filter(|id| !id.is_null()).map(|&id| &self.entities[id])
    }

    /// The number of entities of each kind.
    pub(crate) fn counts(&self) -> &[usize] {
        &self.indexes.counts
    }

    pub(crate) fn population(&self, subject: Subject) -> usize {
        self.indexes.populations[subject.index()]
    }

    /// The kinds of which there is at least one.
    pub(crate) fn living(&self) -> impl Iterator<Item = &Kind> {
        self.kinds().iter().zip(self.counts()).filter(|(_, count)| **count > 0).map(|(kind, _)| kind)
    }

    /// Whether the user has an entity to steer.
    pub(crate) fn has_player(&self) -> bool {
        self.indexes.players > 0
    }

    /// Whether rules are triggering each other.
    pub(crate) fn has_rule_loop(&self) -> bool {
        self.refused_changes.refusals_in_a_row >= RefusedChanges::MANY
            && self.now_ms <= self.refused_changes.latest_ms + RefusedChanges::GAP_MS
    }

    /// Breaks ties in the same way for as long as the world lasts.
    pub(super) fn lasting_ties(&self) -> TieBreaker {
        TieBreaker::new(self.random_state.seed)
    }

    /// Breaks the ties of what happens in that cell at this moment.
    pub(super) fn ties_at(&self, cell: Cell) -> TieBreaker {
        self.lasting_ties().vary(self.now_ms).vary(cell.0)
    }

    pub(super) fn walkers(&self) -> u64 {
        self.indexes.walkers
    }

    pub(super) fn target_index(&self) -> &TargetIndex {
        &self.indexes.targets
    }

    /// What all searches so far have cost.
    pub(crate) fn search_work(&self) -> u64 {
        self.scratch.work
    }

    /// The cells of a walker's route, in order.
    pub(crate) fn route_cells<'a>(&'a self, walker: &'a Entity) -> impl Iterator<Item = Cell> + 'a {
        walker.state.walk.route.iter().rev().scan(walker.cell, |cell, &step| {
            *cell = self.step(*cell, step);
            Some(*cell)
        })
    }

    /// The time from an entity's turn to its next. A steered entity responds at its kind's quickest pace.
    pub(crate) fn period_ms(&self, entity: &Entity) -> u32 {
        let kind = self.kind(entity);
        if kind.behavior.is_steered {
            kind.pace.map_or(USUAL_PLAYER_PERIOD_MS, |pace| pace.least)
        } else if let Some(CountedPace { slot, ms }) = kind.counted_pace {
            SHORTEST_PERIOD_MS.max(ms / entity.state.counters[slot].max(1))
        } else {
            self.generation_ms().filter(|_| kind.pace.is_none()).unwrap_or(entity.state.period_ms)
        }
    }

    /// Makes an entity with its kind's starting values. They depend on its cell and the draws so far, and use up no
    /// draw.
    pub(crate) fn stock_entity(&self, kind: KindId, cell: Cell) -> Entity {
        self.drawn_entity(kind, cell, self.random_state)
    }

    /// Like `stock_entity`, as a world that has just been laid out would make it.
    pub(crate) fn stock_entity_before_any_draw(&self, kind: KindId, cell: Cell) -> Entity {
        self.drawn_entity(kind, cell, RandomState { draws: 0, ..self.random_state })
    }

    fn drawn_entity(&self, kind: KindId, cell: Cell, random_state: RandomState) -> Entity {
        let Kind { pace, counters, starts_facing_any_way, .. } = &self.kinds()[kind];
        let mut noise = random_state.at(self.grid.position(cell));
        let period_ms = pace.map_or(USUAL_PERIOD_MS, |pace| pace.pick(noise));
        let mut state = State { born_ms: self.now_ms, period_ms, frame_ms: USUAL_FRAME_MS, ..State::default() };
        for (value, counter) in state.counters.iter_mut().zip(counters) {
            noise = mix(noise ^ 1);
            *value = counter.start.pick(noise);
        }
        if *starts_facing_any_way {
            state.face(Heading::drawn_from(mix(noise ^ 2)));
        }
        Entity { kind, cell, due_ms: 0, state }
    }
}
