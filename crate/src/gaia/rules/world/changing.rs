//! The few ways in which a world's entities change.

use std::collections::HashMap;
use std::rc::Rc;

use slotmap::{Key, SlotMap};

use super::{Churn, Ledger, Luck, MOST_ENTITIES, Stats, Steering, World};
use crate::engine::random::Random;
use crate::gaia::rules::cast::Cast;
use crate::gaia::rules::entity::{Claims, Entity, Id, State, Stride};
use crate::gaia::rules::fields::{Field, Map};
use crate::gaia::rules::grid::{Cell, Footing, Grid, Step};
use crate::gaia::rules::happening::{Event, Happening, Witness};
use crate::gaia::rules::language::Errand;
use crate::gaia::rules::regions::Regions;
use crate::gaia::rules::rulebook::Rulebook;
use crate::gaia::rules::scratch::Scratch;
use crate::gaia::rules::terrain::{Names, Terrain};
use crate::gaia::rules::timers::Timers;

impl World {
    /// An empty one, with its clock at `now_ms`.
    pub(crate) fn new(
        grid: Grid,
        cast: Cast,
        rulebook: impl Into<Rc<Rulebook>>,
        terrain_names: Names,
        seed: u64,
        now_ms: u64,
    ) -> Self {
        let rulebook = rulebook.into();
        let mut footing = vec![Footing::Wall; grid.len()];
        for row in footing.chunks_mut(grid.stride() as usize).skip(1).take(grid.size.y as usize) {
            row[1..=grid.size.x as usize].fill(Footing::Free);
        }
        Self {
            renewal: true,
            stats: Stats::default(),
            luck: Luck { seed, draws: 0 },
            steering: Steering::default(),
            searching_until_us: vec![0; rulebook.errands.len()],
            churn: Churn::default(),
            grid,
            cast,
            now_ms,
            terrain: Terrain::new(grid, cast.ground(), terrain_names),
            coats: HashMap::new(),
            ledger: Ledger::new(grid, &rulebook),
            rulebook,
            entities: SlotMap::default(),
            lost: HashMap::new(),
            timers: Timers::new(now_ms),
            occupants: vec![Id::null(); grid.len()],
            footing,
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

    pub(crate) fn chance(&mut self) -> Random {
        self.luck.draws += 1;
        Random::new(self.luck.seed, "gaia", self.luck.draws)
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
    pub(crate) fn replace(&mut self, id: Id, kind: usize, state: State) {
        let cell = self.cell(id);
        self.register(id, false);
        self.entities[id] = Entity { kind, cell, due_ms: 0, state };
        self.register(id, true);
        self.start_timer(id);
    }

    /// Enters an entity in, or takes it out of, everything that is kept in step with `entities`.
    pub(super) fn register(&mut self, id: Id, present: bool) {
        let Entity { cell, kind: number, .. } = self.entities[id];
        let (kind, ledger) = (&self.rulebook.kinds[number], &mut self.ledger);
        let change = if present { 1 } else { -1 };
        self.occupants[cell.index()] = if present { id } else { Id::null() };
        self.footing[cell.index()] = if present { kind.footing() } else { Footing::Free };
        ledger.counts[number] = ledger.counts[number].wrapping_add_signed(change);
        ledger.walkers = ledger.walkers.wrapping_add_signed(change as i64 * i64::from(kind.habits.walks));
        ledger.regions.is_fresh &= !kind.habits.is_wall;
        if !kind.habits.walks {
            ledger.fields.iter_mut().for_each(|field| field.note_change(cell));
        }
        for subject in kind.habits.subjects.into_iter().flatten() {
            ledger.populations[subject.index()] = ledger.populations[subject.index()].wrapping_add_signed(change);
            match self.rulebook.topics[subject.index()].is_sought {
                true if present => ledger.index.add(subject, cell, id),
                true => ledger.index.remove(subject, cell),
                false => {}
            }
        }
    }

    /// Moves an entity, on its own turn, into the cell next to it. Returns whether it could enter that.
    pub(crate) fn shift(&mut self, id: Id, step: Step) -> bool {
        if !self.can_step(id, step) {
            return false;
        }
        let habits = &self.kind_of(id).habits;
        // Most steps are of walkers that no rule looks for, which the ledger doesn't know by their cells.
        let is_tracked = !habits.walks || habits.subjects != [None; 2];
        if is_tracked {
            self.register(id, false);
        }
        let entity = &mut self.entities[id];
        let (from, to) = (entity.cell, self.grid.step(entity.cell, step));
        entity.cell = to;
        entity.state.last_stride = Some(Stride { step, at_ms: self.now_ms });
        entity.state.face(step);
        if is_tracked {
            entity.state.claims = Claims::default();
            self.register(id, true);
        } else {
            self.occupants.swap(from.index(), to.index());
            self.footing.swap(from.index(), to.index());
        }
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

    /// The same, for a search that needs to know which parts of the map are joined.
    pub(crate) fn with_regions<T>(&mut self, search: impl FnOnce(&World, &Regions, &mut Scratch) -> T) -> T {
        self.ledger.regions.refresh(self.grid, &self.footing);
        self.with_scratch(|world, scratch| search(world, &world.ledger.regions, scratch))
    }

    /// The distances for an errand that has them, brought up to date.
    pub(crate) fn field(&mut self, errand: Errand) -> &Field {
        let field = &mut self.ledger.fields[usize::from(errand.field.expect("the errand has a field"))];
        field.catch_up(Map {
            grid: self.grid,
            footing: &self.footing,
            index: &self.ledger.index,
            goal: errand.subject,
        });
        field
    }

    pub(crate) fn note(&mut self, event: Event, cell: Cell) {
        self.untold.push(Happening { event, cell, at_ms: self.now_ms });
    }

    pub(crate) fn tell(&mut self, witness: Witness) {
        self.untold.drain(..).for_each(witness);
    }
}
