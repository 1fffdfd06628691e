//! The state of a world, and what can be seen of it. Only this module and its parts can change it, and they keep its
//! invariants: a cell holds one entity at most, and the counts, the index and the timers agree with the entities.

pub(super) mod adopting;
mod changing;
pub(crate) mod snapshot;
mod timing;

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use slotmap::{Key, SlotMap};

use super::cast::Cast;
use super::entity::{Entity, Id, State, Stride, USUAL_PERIOD_MS};
use super::fields::Field;
use super::grid::{Cell, Footing, Grid, Step};
use super::happening::Happening;
use super::index::Index;
use super::language::Subject;
use super::regions::Regions;
use super::rulebook::{Kind, MOST_FIELDS, Rulebook};
use super::scratch::Scratch;
use super::terrain::{Coat, Terrain};
pub(crate) use super::timers::END_OF_TIME_MS;
use super::timers::Timers;
use crate::engine::geometry::IVec2;
use crate::engine::random::mix;

pub(crate) const MOST_ENTITIES: usize = 250_000;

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
    /// The latest tap, which each follows on its next turn.
    pub tapped: Option<Stride>,
}

/// Transformations that were refused for coming too soon after the last. It is only for show.
#[derive(Default)]
pub(crate) struct Churn {
    refusals_in_a_row: u32,
    latest_ms: u64,
}

impl Churn {
    /// A few may be chance.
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
    /// This lost entity's time has come.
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
    pub searching_until_us: Vec<u64>,
    pub churn: Churn,
    grid: Grid,
    cast: Cast,
    now_ms: u64,
    terrain: Terrain,
    coats: HashMap<Cell, Coat>,
    rulebook: Rc<Rulebook>,
    entities: SlotMap<Id, Entity>,
    /// Those that will come back, by their cells.
    lost: HashMap<Cell, Entity>,
    timers: Timers,
    occupants: Vec<Id>,
    footing: Vec<Footing>,
    ledger: Ledger,
    scratch: Scratch,
    untold: Vec<Happening>,
}

/// What is kept in step with the entities, and is shaped by the rulebook.
struct Ledger {
    /// By kind, and by subject.
    counts: Vec<usize>,
    populations: Vec<usize>,
    walkers: u64,
    index: Index,
    regions: Regions,
    fields: [Field; MOST_FIELDS],
}

impl Ledger {
    fn new(grid: Grid, rulebook: &Rulebook) -> Self {
        Self {
            counts: vec![0; rulebook.kinds.len()],
            populations: vec![0; rulebook.topics.len()],
            walkers: 0,
            index: Index::new(grid, rulebook.topics.iter().map(|topic| topic.is_sought)),
            regions: Regions::default(),
            fields: Default::default(),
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

    pub(crate) fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub(crate) fn rulebook(&self) -> &Rc<Rulebook> {
        &self.rulebook
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.rulebook.kinds
    }

    pub(crate) fn kind_named(&self, name: &str) -> Option<usize> {
        self.rulebook.kind_named(name)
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

    pub(crate) fn footing(&self, cell: Cell) -> Footing {
        self.footing[cell.index()]
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.footing(cell) == Footing::Free
    }

    pub(super) fn holds(&self, cell: Cell, subject: Subject) -> bool {
        // The footing is much quicker to look up than the kind, and mostly settles it.
        let may_hold = match self.footing(cell) {
            Footing::Free | Footing::Wall => false,
            Footing::Walker => self.rulebook.topics[subject.index()].has_walkers,
            Footing::Thing => true,
        };
        may_hold && self.at(cell).is_some_and(|entity| self.kind(entity).is(subject))
    }

    /// Whether a kind can be on a cell's ground.
    pub(super) fn suits(&self, kind: &Kind, cell: Cell) -> bool {
        !kind.barred_grounds.iter().any(|ground| self.terrain.is(cell, ground))
    }

    pub(super) fn can_step(&self, id: Id, step: Step) -> bool {
        let to = self.grid.step(self.cell(id), step);
        self.is_free(to) && self.suits(self.kind_of(id), to)
    }

    /// Row by row: an order that doesn't depend on the world's past.
    pub(crate) fn in_order(&self) -> impl Iterator<Item = &Entity> {
        self.occupants.iter().filter(|id| !id.is_null()).map(|&id| &self.entities[id])
    }

    /// By kind.
    pub(crate) fn counts(&self) -> &[usize] {
        &self.ledger.counts
    }

    pub(crate) fn population(&self, subject: Subject) -> usize {
        self.ledger.populations[subject.index()]
    }

    /// The kinds of which there is at least one.
    pub(crate) fn living(&self) -> impl Iterator<Item = &Kind> {
        self.kinds().iter().zip(self.counts()).filter(|(_, count)| **count > 0).map(|(kind, _)| kind)
    }

    /// Whether rules are triggering each other.
    pub(crate) fn is_churning(&self) -> bool {
        self.churn.refusals_in_a_row >= Churn::MANY && self.now_ms <= self.churn.latest_ms + Churn::GAP_MS
    }

    pub(super) fn walkers(&self) -> u64 {
        self.ledger.walkers
    }

    pub(super) fn index(&self) -> &Index {
        &self.ledger.index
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

    /// The time from an entity's turn to its next. One that is steered answers at its kind's pace.
    pub(crate) fn period_ms(&self, entity: &Entity) -> u32 {
        let kind = self.kind(entity);
        kind.pace.filter(|_| kind.habits.is_steered).map_or(entity.state.period_ms, |pace| pace.least)
    }

    /// The way that the user steers an entity on this turn.
    pub(super) fn key_for(&self, id: Id) -> Option<Step> {
        let is_new = |tap: &Stride| self.now_ms <= tap.at_ms + u64::from(self.period_ms(&self.entities[id]));
        self.steering.tapped.filter(is_new).map(|tap| tap.step).or(self.steering.held)
    }

    /// An entity with its kind's starting values. They depend on where and when, so loading needs no seed.
    pub(crate) fn stock_entity(&self, kind: usize, cell: Cell) -> Entity {
        let (Kind { pace, counters, .. }, mut luck) = (&self.kinds()[kind], self.luck.at(self.grid.position(cell)));
        let period_ms = pace.map_or(USUAL_PERIOD_MS, |pace| pace.pick(luck));
        let mut state = State { born_ms: self.now_ms, period_ms, frame_ms: 100, ..State::default() };
        for (value, counter) in state.counters.iter_mut().zip(counters) {
            luck = mix(luck ^ 1);
            *value = counter.start.pick(luck);
        }
        Entity { kind, cell, due_ms: 0, state }
    }
}
