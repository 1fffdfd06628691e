//! A world's timers: for turns, for lost entities and for paint that wears off.

use super::{Due, World};
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::grid::Cell;
use crate::gaia::rules::prefetch::prefetch;
use crate::gaia::rules::terrain::Coat;
use crate::gaia::rules::timers::Timer;

impl World {
    /// So many periods from now, or sooner if it reaches an age that its rules ask about. 0 for one without rules.
    pub(crate) fn next_turn_ms(&self, entity: &Entity, periods: u32) -> u64 {
        let kind = self.kind(entity);
        let paced_ms = self.now_ms + u64::from(self.period_ms(entity)) * u64::from(periods);
        let deadlines = kind.habits.deadlines_ms.iter().map(|&age_ms| entity.state.born_ms + u64::from(age_ms));
        if kind.rules.is_empty() { 0 } else { deadlines.filter(|&ms| ms > self.now_ms).fold(paced_ms, u64::min) }
    }

    pub(crate) fn start_timer(&mut self, id: Id) {
        self.set_timer(id, self.next_turn_ms(&self.entities[id], 1));
    }

    pub(crate) fn set_timer(&mut self, id: Id, due_ms: u64) {
        self.entities[id].due_ms = due_ms;
        if due_ms > 0 {
            self.timers.push(Timer { due_ms, cell: self.cell(id), is_return: false });
        }
    }

    /// Keeps an entity aside, to come back to its cell at its `due_ms`.
    pub(crate) fn lose(&mut self, lost: Entity) {
        self.timers.push(Timer { due_ms: lost.due_ms, cell: lost.cell, is_return: true });
        self.lost.insert(lost.cell, lost);
    }

    /// The entity that was to come back to this cell no longer will.
    pub(crate) fn give_up(&mut self, cell: Cell) -> Option<Entity> {
        self.lost.remove(&cell)
    }

    /// None if the world has no room for another terrain's name.
    pub(crate) fn paint(&mut self, cell: Cell, ground: &str, for_ms: Option<u32>) -> Option<()> {
        let number = self.terrain.names.number(ground).ok()?;
        let old = self.terrain.set(cell, number);
        let earlier = self.coats.remove(&cell);
        let under = earlier.filter(|coat| coat.number == old).map_or(old, |coat| coat.under);
        if let Some(until_ms) = for_ms.map(|ms| self.now_ms + u64::from(ms)) {
            // One that paints its cell again and again must not add a timer each time.
            match earlier.filter(|coat| coat.timer_ms <= until_ms) {
                Some(coat) => _ = self.coats.insert(cell, Coat { number, under, until_ms, ..coat }),
                None => self.coat(cell, Coat { number, under, until_ms, timer_ms: until_ms }),
            }
        }
        Some(())
    }

    pub(crate) fn coat(&mut self, cell: Cell, coat: Coat) {
        self.timers.push(Timer { due_ms: coat.timer_ms, cell, is_return: true });
        self.coats.insert(cell, coat);
    }

    fn wear_off(&mut self, cell: Cell) {
        let Some(&coat) = self.coats.get(&cell).filter(|coat| coat.timer_ms == self.now_ms) else { return };
        self.coats.remove(&cell);
        if coat.until_ms > self.now_ms {
            self.coat(cell, Coat { timer_ms: coat.until_ms, ..coat });
        } else if self.terrain.number_at(cell) == coat.number {
            // Unless the user has painted over it.
            self.terrain.set(cell, coat.under);
        }
    }

    pub(crate) fn has_timer_by(&mut self, end_ms: u64) -> bool {
        if self.timers.open_next(end_ms) {
            prefetch(&self.timers, self.grid, &self.footing, &self.occupants, &self.entities);
        }
        self.timers.next_due_ms().is_some_and(|due_ms| due_ms <= end_ms)
    }

    /// Moves the clock to the next timer, or to `end_ms` where that comes first.
    pub(crate) fn advance(&mut self, end_ms: u64) -> Due {
        let Some(Timer { due_ms, cell, is_return }) = self.has_timer_by(end_ms).then(|| self.timers.pop()).flatten()
        else {
            self.now_ms = self.now_ms.max(end_ms);
            return Due::Nothing;
        };
        self.now_ms = due_ms;
        if !is_return {
            return self.id_at(cell).filter(|&id| self.entities[id].due_ms == due_ms).map_or(Due::Nothing, Due::Turn);
        }
        self.wear_off(cell);
        if self.lost.get(&cell).is_some_and(|lost| lost.due_ms == due_ms) {
            self.lost.remove(&cell).map(Box::new).map_or(Due::Nothing, Due::Return)
        } else {
            Due::Nothing
        }
    }
}
