//! What each role does on its turn.

use super::entity::{Entity, Errand, Id, SHORTEST_PERIOD_MS, Walk};
use super::grid::{Cell, Footing};
use super::index::goal_of;
use super::world::{Happening, World};
use crate::gaia::cast::{Cast, Role, stock_named};

/// With renewal: how long until a lost source returns, a wrecker expires, and a statue or a new mushroom wears off.
const RETURN_MS: u64 = 30_000;
const WRECKER_LIFE_MS: u64 = 60_000;
const WEAR_OFF_MS: u64 = 30_000;
/// With renewal, mushrooms spread only so many steps from one that was planted.
const MUSHROOM_GENERATIONS: u32 = 2;
const GROWN_HEALTH: u32 = 5;
const PLAYER_PERIOD_MS: u64 = 130;

impl World {
    /// The time from an entity's turn to its next.
    pub fn wait_ms(&self, entity: &Entity) -> u64 {
        let period_ms = u64::from(entity.period_ms.max(SHORTEST_PERIOD_MS));
        match self.role(entity) {
            Role::Player => PLAYER_PERIOD_MS,
            Role::Statue => WEAR_OFF_MS,
            Role::Wrecker if self.renewal => {
                period_ms.min((entity.born_ms + WRECKER_LIFE_MS).saturating_sub(self.now_ms)).max(1)
            }
            _ => period_ms,
        }
    }

    pub(super) fn take_turn(&mut self, id: Id) {
        let entity = &self.entities[id];
        let (role, cell, age_ms) = (self.role(entity), entity.cell, self.now_ms - entity.born_ms);
        match role {
            Role::Wrecker if self.renewal && age_ms >= WRECKER_LIFE_MS => self.vanish(id),
            Role::Mushroom if self.renewal && entity.load > 0 && age_ms >= WEAR_OFF_MS => self.vanish(id),
            Role::Rubble if self.renewal => self.vanish(id),
            Role::Statue if self.renewal => self.transform_mover(id),
            Role::Quake => drop(self.remove(id)),
            Role::Gatherer => self.work(id, self.gatherers_errand(entity)),
            Role::Wrecker => self.work(id, Errand::Wreck),
            Role::Planter => self.work(id, Errand::Plant),
            Role::Source => self.produce(id),
            Role::Resource => self.spoil(id),
            Role::Sapling => self.grow(id),
            Role::Tree => self.transform(id, "stump"),
            Role::Mushroom => self.spread(id),
            Role::Player => self.obey_user(id),
            Role::Wanderer => self.roam(id, None),
            Role::Adventurer => self.explore(id),
            Role::Gorgon => self.stalk(id, cell),
            Role::Depot | Role::Obstacle | Role::Stump | Role::Rubble | Role::Statue => {}
        }
        // Unless the turn has already set another timer, or none.
        if let Some(entity) = self.entities.get(id).filter(|entity| entity.due_ms == self.now_ms) {
            self.set_timer(id, self.now_ms + self.wait_ms(entity));
        }
    }

    fn next_kind(&self, id: Id) -> &'static str {
        let kind = &self.kinds[self.entities[id].kind];
        kind.stock.map_or(kind.cast.troupe().produce, |stock| stock.next)
    }

    fn stock_entity_named(&mut self, name: &str, cell: Cell) -> Entity {
        self.draws += 1;
        self.stock_entity(stock_named(name).expect("the table of kinds names its own kinds"), cell)
    }

    fn appear(&mut self, entity: Entity) {
        let cell = entity.cell;
        if self.spawn(entity).is_some() {
            self.note(Happening::Appeared, cell);
        }
    }

    fn vanish(&mut self, id: Id) {
        if let Some(entity) = self.remove(id) {
            self.note(Happening::Vanished(self.art(&entity)), entity.cell);
        }
    }

    fn note_transformation(&mut self, id: Id) {
        self.stats.transformations += 1;
        self.note(Happening::Transformed(self.art(&self.entities[id])), self.entities[id].cell);
    }

    fn replace(&mut self, id: Id, new: Entity) {
        self.note_transformation(id);
        self.alter(id, |world| world.entities[id] = new);
    }

    fn transform(&mut self, id: Id, name: &str) {
        let new = self.stock_entity_named(name, self.entities[id].cell);
        self.replace(id, new);
    }

    /// To a statue and back, it stays itself: the same id, pace and way of facing.
    pub(super) fn transform_mover(&mut self, id: Id) {
        let kind = stock_named(self.next_kind(id)).expect("the table of kinds names its own kinds");
        let mut new =
            Entity { kind, born_ms: self.now_ms, load: 1, walk: Walk::default(), ..self.entities[id].clone() };
        new.written.iter_mut().for_each(|written| written.values.clear());
        self.replace(id, new);
    }

    fn produce(&mut self, id: Id) {
        let Entity { cell, reach, .. } = self.entities[id];
        let free: Vec<_> = self.grid.around(cell, reach as i32).filter(|&cell| self.is_free(cell)).collect();
        if !free.is_empty() {
            let cell = self.chance().pick(&free);
            let produce = self.stock_entity_named(self.next_kind(id), cell);
            self.appear(produce);
        }
    }

    fn spoil(&mut self, id: Id) {
        let Entity { cell, period_ms: lifetime_ms, .. } = self.entities[id];
        let mut spoiled = self.stock_entity_named(self.next_kind(id), cell);
        if self.role(&spoiled) == Role::Wrecker {
            spoiled.period_ms = (lifetime_ms / 4).max(SHORTEST_PERIOD_MS);
        }
        self.replace(id, spoiled);
    }

    fn grow(&mut self, id: Id) {
        self.entities[id].load += 1;
        if self.entities[id].load >= GROWN_HEALTH {
            self.transform(id, "tree");
            self.entities[id].load = 1 + self.chance().below(2);
        }
    }

    fn spread(&mut self, id: Id) {
        let Entity { kind, cell, load: generation, period_ms, .. } = self.entities[id];
        let cell = self.chance().pick(&self.grid.neighbours(cell));
        let is_grass = |name: &str| {
            name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("grass")) && !name.contains("path")
        };
        if self.is_free(cell)
            && is_grass(self.terrain.name_at(cell))
            && !(self.renewal && generation >= MUSHROOM_GENERATIONS)
        {
            self.appear(Entity { load: generation + 1, period_ms, ..self.stock_entity(kind, cell) });
        }
    }

    pub(super) fn bring_back(&mut self, cell: Cell) {
        if self.lost.get(&cell).is_none_or(|source| source.due_ms != self.now_ms) {
            return;
        }
        match self.lost.remove(&cell).filter(|_| self.renewal) {
            Some(source) if self.is_free(cell) => self.appear(source),
            Some(source) => {
                self.shoo(cell);
                self.lose(Entity { due_ms: self.now_ms + 1000, ..source });
            }
            None => {}
        }
    }

    pub(super) fn gatherers_errand(&self, gatherer: &Entity) -> Errand {
        match self.kinds[gatherer.kind].cast {
            Cast::Gatherers => Errand::Gather,
            _ if gatherer.is_full() => Errand::Deliver,
            Cast::Forest => Errand::Chop,
            Cast::Miners | Cast::Ocean => Errand::Gather,
        }
    }

    pub(super) fn is_goal(&self, errand: Errand, cell: Cell) -> bool {
        !matches!(self.footing[cell.index()], Footing::Free | Footing::Walker)
            && self.role_at(cell).and_then(goal_of) == Some(errand.goal())
    }

    /// Acts on a neighbour if it can, its own target first. Otherwise it walks.
    fn work(&mut self, id: Id, errand: Errand) {
        let entity = &self.entities[id];
        let neighbours = self.grid.neighbours(entity.cell);
        let own = entity.walk.target.map(|(_, cell)| cell).filter(|cell| neighbours.contains(cell));
        match own.into_iter().chain(neighbours).find(|&cell| self.is_goal(errand, cell)) {
            Some(cell) => self.act(id, errand, cell),
            None if self.give_way(id) => {}
            None => self.walk(id, errand),
        }
    }

    pub(super) fn act(&mut self, id: Id, errand: Errand, cell: Cell) {
        let Some(other) = self.id_at(cell) else { return };
        let (here, art) = (self.entities[id].cell, self.art(&self.entities[other]));
        let entity = &mut self.entities[id];
        entity.walk = Walk { target: Some((errand, cell)).filter(|_| errand == Errand::Chop), ..Walk::default() };
        entity.pose.faces_left = cell.0 + 1 == here.0 || (entity.pose.faces_left && cell.0 != here.0 + 1);
        if errand == Errand::Chop {
            self.entities[other].claims[0] = id;
        }
        match errand {
            Errand::Gather => {
                self.remove(other);
                self.note(Happening::Gathered(art, here), cell);
                self.take_load(id);
            }
            Errand::Chop if self.entities[other].load > 0 => {
                self.entities[other].load -= 1;
                self.note(Happening::Gathered(art, here), cell);
                self.take_load(id);
                if self.entities[other].load == 0 {
                    self.transform(other, "stump");
                }
            }
            Errand::Deliver => {
                let load = self.entities[id].load;
                self.stats.delivered += u64::from(load);
                self.note(Happening::Delivered(load, here), cell);
                self.note_transformation(id);
                self.entities[id].load = 0;
            }
            Errand::Wreck => self.wreck(id, other),
            Errand::Plant => self.transform(other, "sapling"),
            Errand::Chop | Errand::Wait => {}
        }
    }

    fn take_load(&mut self, id: Id) {
        self.stats.gathered += 1;
        // The gatherers of 2014 have no depot: what they collect is theirs at once.
        if self.kinds[self.entities[id].kind].cast == Cast::Gatherers {
            self.stats.delivered += 1;
            return;
        }
        if self.entities[id].load + 1 == self.entities[id].limit {
            self.note_transformation(id);
        }
        self.entities[id].load += 1;
    }

    fn wreck(&mut self, id: Id, source: Id) {
        let Some(source) = self.remove(source) else { return };
        self.stats.sources_lost += 1;
        self.note(Happening::Vanished(self.art(&source)), source.cell);
        let quake = self.stock_entity_named("quake", source.cell);
        self.spawn(quake);
        if self.renewal {
            self.lose(Entity { due_ms: self.now_ms + RETURN_MS, claims: Default::default(), ..source });
        }
        let wrecker = &self.entities[id];
        let resting = Entity { period_ms: 2 * wrecker.period_ms, ..wrecker.clone() };
        self.set_timer(id, self.now_ms + self.wait_ms(&resting));
    }

    /// A wrecker crushes a resource in its way.
    pub(super) fn crush(&mut self, cell: Cell) {
        if let Some(resource) = self.id_at(cell) {
            self.vanish(resource);
        }
    }
}
