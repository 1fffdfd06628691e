//! What lies around a cell, as rules see it: round the edges of a world that wraps, and during a tick as it was when
//! the tick began.

use slotmap::Key;

use super::World;
use super::cell_kind::CellKind;
use crate::engine::geometry::IVec2;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::kinds::language::{CounterId, KindId, Subject};
use crate::gaia::rules::map::grid::{Cell, STEPS, Step};
use crate::gaia::rules::map::heading::Heading;

#[derive(Default)]
pub(crate) struct Tally {
    pub matching: u32,
    pub occupied: u32,
}

impl World {
    pub(crate) fn wraps(&self) -> bool {
        self.rulebook.settings.wraps
    }

    /// The cell at an offset of at most one each way. Past the edge of a world that doesn't wrap, it is a wall.
    pub(crate) fn beside(&self, cell: Cell, offset: IVec2) -> Cell {
        let next = self.grid.beside(cell, offset);
        if self.wraps() && self.cell_kinds[next.index()] == CellKind::BORDER {
            self.grid.wrapped(self.grid.position(next))
        } else {
            next
        }
    }

    pub(crate) fn step(&self, cell: Cell, step: Step) -> Cell {
        self.beside(cell, step.offset())
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        STEPS.map(|step| self.step(cell, step))
    }

    /// None past the edge of a world that doesn't wrap.
    pub(crate) fn cell_at(&self, at: IVec2) -> Option<Cell> {
        self.grid.cell(at).or_else(|| self.wraps().then(|| self.grid.wrapped(at)))
    }

    /// The shortest way from one cell to another.
    pub(crate) fn offset_between(&self, from: Cell, to: Cell) -> IVec2 {
        self.shortest(self.grid.position(to) - self.grid.position(from))
    }

    fn shortest(&self, offset: IVec2) -> IVec2 {
        let half = self.grid.size / 2;
        if self.wraps() { (offset + half).rem_euclid(self.grid.size) - half } else { offset }
    }

    /// The cells at these offsets, each once, although a long reach may go all the way round a small world.
    pub(crate) fn cells_around(
        &self,
        cell: Cell,
        offsets: impl IntoIterator<Item = IVec2>,
    ) -> impl Iterator<Item = Cell> {
        let home = self.grid.position(cell);
        // Only an offset of half the world or more can lead to the same cell as another.
        let is_shortest_way =
            |&offset: &IVec2| (2 * offset.abs()).cmplt(self.grid.size).all() || self.shortest(offset) == offset;
        offsets.into_iter().filter(is_shortest_way).filter_map(move |offset| self.cell_at(home + offset))
    }

    /// The kind that is in a cell now.
    pub(crate) fn kind_at(&self, cell: Cell) -> Option<KindId> {
        self.cell_kinds[cell.index()].kind()
    }

    /// Whether a cell holds such a thing now.
    pub(crate) fn holds(&self, cell: Cell, subject: Subject) -> bool {
        self.cell_kinds[cell.index()].is_among(&self.rulebook.subject_infos[subject.index()].members)
    }

    pub(crate) fn seen_kinds(&self) -> &[CellKind] {
        self.ticks.last_state().map_or(&self.cell_kinds, |last| &last.cell_kinds)
    }

    pub(crate) fn seen_id(&self, cell: Cell) -> Option<Id> {
        let occupants = self.ticks.last_state().map_or(&self.occupants, |last| &last.occupants);
        Some(occupants[cell.index()]).filter(|id| !id.is_null())
    }

    /// The entity that is seen in a cell, if it is such a thing.
    pub(crate) fn seen_member(&self, cell: Cell, subject: Subject) -> Option<Id> {
        let members = &self.rulebook.subject_infos[subject.index()].members;
        self.seen_kinds()[cell.index()].is_among(members).then(|| self.seen_id(cell))?
    }

    pub(crate) fn tally(&self, cells: impl Iterator<Item = Cell>, subject: Subject) -> Tally {
        let members = &self.rulebook.subject_infos[subject.index()].members;
        let seen_kinds = self.seen_kinds();
        let mut tally = Tally::default();
        for cell in cells {
            let seen = seen_kinds[cell.index()];
            tally.matching += u32::from(seen.is_among(members));
            tally.occupied += u32::from(seen.kind().is_some());
        }
        tally
    }

    pub(crate) fn seen_population(&self, subject: Subject) -> usize {
        self.ticks.last_state().map_or(&self.indexes.populations, |last| &last.populations)[subject.index()]
    }

    /// Expects an entity that has been seen. A kind without the counter has 0.
    pub(crate) fn seen_counter(&self, id: Id, counter: CounterId) -> u32 {
        let (kind, counters) = match self.ticks.last_values(id) {
            Some(last) => (last.kind, &last.counters),
            None => (self.entities[id].kind, &self.entities[id].state.counters),
        };
        self.kinds()[kind].slot(counter).map_or(0, |slot| counters[slot])
    }

    pub(crate) fn seen_heading(&self, id: Id) -> Heading {
        self.ticks.last_values(id).map_or_else(|| self.state(id).heading, |last| last.heading)
    }
}
