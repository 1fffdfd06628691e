//! A world's timers: for turns, for returning entities and for paint that wears off.

use super::prefetch::prefetch;
use super::timers::Timer;
use super::{Due, World};
use crate::gaia::rules::entity::{Entity, Id};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::terrain::TemporaryPaint;

impl World {
    /// When an entity's next turn is: `periods` from now, or sooner if it reaches an age that its rules ask about.
    /// Returns 0 if it needs no timer, as it has no rules or acts in every generation.
    pub(crate) fn next_turn_ms(&self, entity: &Entity, periods: u32) -> u64 {
        let kind = self.kind(entity);
        if kind.rules.is_empty() || (self.generation_ms().is_some() && periods == 1 && !kind.is_paced()) {
            return 0;
        }
        let paced_ms = self.now_ms + u64::from(self.period_ms(entity)) * u64::from(periods);
        let deadlines = kind.behavior.deadlines_ms.iter().map(|&age_ms| entity.state.born_ms + u64::from(age_ms));
        deadlines.filter(|&ms| ms > self.now_ms).fold(paced_ms, u64::min)
    }

    pub(crate) fn start_timer(&mut self, id: Id) {
        self.set_timer(id, self.next_turn_ms(&self.entities[id], 1));
    }

    /// Where all act at once, a turn waits for its generation, and needs no place in the queue.
    pub(crate) fn set_timer(&mut self, id: Id, due_ms: u64) {
        self.entities[id].due_ms = match self.generation_ms() {
            _ if due_ms == 0 => 0,
            Some(generation_ms) => due_ms.max(self.now_ms + 1).next_multiple_of(generation_ms.into()),
            None => {
                self.timers.push(Timer { due_ms, cell: self.cell(id), is_return: false });
                due_ms
            }
        };
    }

    /// Keeps an entity aside, to come back to its cell at its `due_ms`.
    pub(crate) fn schedule_return(&mut self, returning: Entity) {
        self.timers.push(Timer { due_ms: returning.due_ms, cell: returning.cell, is_return: true });
        self.returning.insert(returning.cell, returning);
    }

    /// Cancels the return of an entity to this cell, and hands that entity back.
    pub(crate) fn cancel_return(&mut self, cell: Cell) -> Option<Entity> {
        self.returning.remove(&cell)
    }

    /// Paints a cell, for good or for a time. Returns None if the world has no room for another terrain name.
    pub(crate) fn paint(&mut self, cell: Cell, ground: &str, for_ms: Option<u32>) -> Option<()> {
        let number = self.terrain.names.number(ground).ok()?;
        let old = self.terrain.set(cell, number);
        self.wake(cell);
        let earlier = self.temporary_paints.remove(&cell);
        let under = earlier.filter(|paint| paint.number == old).map_or(old, |paint| paint.under);
        if let Some(until_ms) = for_ms.map(|ms| self.now_ms + u64::from(ms)) {
            // An entity that paints its cell again and again must not add a timer each time.
            if let Some(paint) = earlier.filter(|paint| paint.timer_ms <= until_ms) {
                self.temporary_paints.insert(cell, TemporaryPaint { number, under, until_ms, ..paint });
            } else {
                self.add_temporary_paint(cell, TemporaryPaint { number, under, until_ms, timer_ms: until_ms });
            }
        }
        Some(())
    }

    pub(crate) fn add_temporary_paint(&mut self, cell: Cell, paint: TemporaryPaint) {
        self.timers.push(Timer { due_ms: paint.timer_ms, cell, is_return: true });
        self.temporary_paints.insert(cell, paint);
    }

    fn wear_off(&mut self, cell: Cell) {
        let Some(&paint) = self.temporary_paints.get(&cell).filter(|paint| paint.timer_ms == self.now_ms) else {
            return;
        };
        self.temporary_paints.remove(&cell);
        if paint.until_ms > self.now_ms {
            self.add_temporary_paint(cell, TemporaryPaint { timer_ms: paint.until_ms, ..paint });
        } else if self.terrain.number_at(cell) == paint.number {
            // The old ground returns only if the user has not painted over the cell.
            self.terrain.set(cell, paint.under);
            self.wake(cell);
        }
    }

    pub(crate) fn has_timer_by(&mut self, end_ms: u64) -> bool {
        if self.timers.open_next(end_ms) {
            prefetch(&self.timers, self.grid, &self.occupancy, &self.occupants, &self.cell_kinds, &self.entities);
        }
        self.timers.next_due_ms().is_some_and(|due_ms| due_ms <= end_ms)
    }

    /// Moves the clock to the next timer, or to `end_ms` where that comes first.
    pub(crate) fn advance_clock(&mut self, end_ms: u64) -> Due {
        let Some(Timer { due_ms, cell, is_return }) = self.has_timer_by(end_ms).then(|| self.timers.pop()).flatten()
        else {
            self.now_ms = self.now_ms.max(end_ms);
            return Due::Nothing;
        };
        self.now_ms = due_ms;
        if !is_return {
            // The queue may hold turns from before the world came to have generations.
            let is_due = |&id: &Id| self.entities[id].due_ms == due_ms && self.generation_ms().is_none();
            return self.id_at(cell).filter(is_due).map_or(Due::Nothing, Due::Turn);
        }
        self.wear_off(cell);
        if self.returning.get(&cell).is_some_and(|returning| returning.due_ms == due_ms) {
            self.returning.remove(&cell).map(Box::new).map_or(Due::Nothing, Due::Return)
        } else {
            Due::Nothing
        }
    }
}
