//! Tests a rule's conditions.

use crate::engine::geometry::IVec2;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::keys::Pressed;
use crate::gaia::rules::kinds::language::{Amount, Around, Condition, CounterId, Quota, Subject, Test, WHOLE};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::map::neighbourhood::{self, LONGEST_REACH};
use crate::gaia::rules::movement::headed::{cell_ahead, line_ahead};
use crate::gaia::rules::world::World;
use crate::gaia::rules::world::surroundings::Tally;

/// This many cells can be checked in the time that a search takes for one.
const CELL_CHECKS_PER_WORK: u64 = 8;

/// An entity that a rule has found or made, and where it was then.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub id: Id,
    pub cell: Cell,
}

/// What the conditions and acts of one turn refer to.
#[derive(Clone, Copy)]
pub(super) struct TurnContext {
    /// None on an empty cell's turn.
    pub id: Option<Id>,
    pub here: Cell,
    /// Where the turn began.
    pub first_cell: Cell,
    pub it: Option<Found>,
    pub pressed: Pressed,
    /// The turn might go otherwise next time, even if nothing changes beside its cell.
    pub is_restless: bool,
}

impl TurnContext {
    pub(super) fn new(id: Option<Id>, here: Cell) -> Self {
        Self { id, here, first_cell: here, it: None, pressed: Pressed::default(), is_restless: false }
    }

    pub(super) fn value(&self, world: &World, amount: Amount) -> u32 {
        match amount {
            Amount::Number(number) => number,
            Amount::Counter(counter) => self.id.map_or(0, |id| counter_value(world, id, counter)),
        }
    }

    /// Evaluates a reach in cells, and counts looking that far as search work.
    pub(super) fn reach(&self, world: &mut World, amount: Amount) -> u32 {
        let reach = self.value(world, amount).min(LONGEST_REACH);
        world.note_work(u64::from(2 * reach + 1).pow(2) / CELL_CHECKS_PER_WORK);
        reach
    }

    pub(super) fn tally(&self, world: &mut World, subject: Subject, around: Around) -> Tally {
        let offsets = match around {
            Around::Neighbours(count) => neighbourhood::nearest(count),
            Around::Within(reach) => neighbourhood::within(self.reach(world, reach)),
        };
        // Counting the neighbours of a cell is most of what many models do, so the usual case has a quicker way.
        if matches!(around, Around::Neighbours(_))
            && self.here == self.first_cell
            && world.grid().size.min_element() > 2
        {
            return world.tally(offsets.iter().map(|&offset| world.beside(self.here, offset)), subject);
        }
        // In a generation, an entity that has moved is still seen where it was.
        let is_other = |&cell: &Cell| cell != self.first_cell || world.seen_id(cell) != self.id;
        world.tally(world.cells_around(self.here, offsets.iter().copied()).filter(is_other), subject)
    }

    pub(super) fn all_hold(&mut self, world: &mut World, conditions: &[Condition]) -> bool {
        self.it = None;
        (0..conditions.len()).all(|index| {
            let Condition { test, is_negated } = &conditions[index];
            self.is_restless |= !is_local(test);
            let later = if *is_negated { &[] } else { &conditions[index + 1..] };
            self.passes(world, test, later) != *is_negated
        })
    }

    /// Whether `other` meets what the later conditions ask of “it”, up to the next condition that finds something.
    fn fits(&self, world: &World, other: Id, later: &[Condition]) -> bool {
        later.iter().take_while(|condition| condition.finds().is_none()).all(|Condition { test, is_negated }| {
            let Test::ItsAtLeast { counter, amount } = *test else { return true };
            (world.seen_counter(other, counter) >= self.value(world, amount)) != *is_negated
        })
    }

    fn meets(&self, world: &World, Tally { matching, occupied }: Tally, quota: Quota) -> bool {
        match quota {
            Quota::AtLeast(amount) => matching >= self.value(world, amount),
            Quota::Exactly(amount) => matching == self.value(world, amount),
            Quota::Share(share) => matching * WHOLE >= share * occupied,
        }
    }

    /// A test that looks for an entity makes that “it”.
    fn passes(&mut self, world: &mut World, test: &Test, later: &[Condition]) -> bool {
        let Self { id, here, it, pressed, .. } = *self;
        let find = |world: &World, cell, subject: Subject| {
            let other = world.seen_member(cell, subject)?;
            (Some(other) != id && self.fits(world, other, later)).then_some(Found { id: other, cell })
        };
        let found = match *test {
            Test::NextTo(subject) => {
                // The entity's own target is preferred to its other neighbours.
                let is_other = |cell| id.and_then(|id| world.state(id).walk.target).is_none_or(|own| own.cell != cell);
                let found = world.neighbours(here).into_iter().filter_map(|cell| find(world, cell, subject));
                found.min_by_key(|found| (is_other(found.cell), world.ties_at(here).rank(found.cell.0)))
            }
            Test::Within { subject, .. } if world.seen_population(subject) == 0 => None,
            Test::Within { reach, subject } => {
                let reach = self.reach(world, reach);
                nearest(world, here, reach, |cell| find(world, cell, subject))
            }
            Test::Bumping(subject) => pressed.arrow.and_then(|step| find(world, world.step(here, step), subject)),
            Test::Facing(subject) => {
                id.and_then(|id| find(world, cell_ahead(world, id, world.state(id).heading), subject))
            }
            Test::Seeing { reach, subject } => {
                let reach = self.value(world, reach).min(LONGEST_REACH);
                id.and_then(|id| find(world, first_thing_ahead(world, id, reach)?, subject))
            }
            Test::Count { subject, around, quota } => {
                let tally = self.tally(world, subject, around);
                return self.meets(world, tally, quota);
            }
            Test::Smelling { scent, amount } => {
                return world.seen_scent(scent, here) >= self.value(world, amount) as f32;
            }
            Test::Button => return pressed.button,
            Test::AtLeast { counter, amount } => {
                return self.value(world, Amount::Counter(counter)) >= self.value(world, amount);
            }
            Test::ItsAtLeast { counter, amount } => {
                return it.is_some_and(|it| world.seen_counter(it.id, counter) >= self.value(world, amount));
            }
            Test::Population { subject, least } => return world.seen_population(subject) >= least as usize,
            Test::After { ms } => {
                return id.is_some_and(|id| world.now_ms() >= world.state(id).born_ms + u64::from(ms));
            }
            Test::On { ref ground } => return world.terrain().is(here, ground),
            Test::Chance(odds) => return world.next_random().below(WHOLE) < odds,
            Test::Renewal => return world.renewal,
        };
        self.it = found.or(it);
        found.is_some()
    }
}

/// The value of an entity's counter, or 0 if its kind has no such counter.
pub(super) fn counter_value(world: &World, id: Id, counter: CounterId) -> u32 {
    world.kind_of(id).slot(counter).map_or(0, |slot| world.state(id).counters[slot])
}

/// Whether a test's result can change only with something that wakes its cell.
fn is_local(test: &Test) -> bool {
    matches!(
        test,
        Test::NextTo(_) | Test::Count { around: Around::Neighbours(_), .. } | Test::AtLeast { .. } | Test::On { .. }
    )
}

/// What `find` finds nearest to `here` in a straight line, if anything is within `reach`.
fn nearest(world: &World, here: Cell, reach: u32, find: impl Fn(Cell) -> Option<Found>) -> Option<Found> {
    let ties = world.ties_at(here);
    let mut circles = neighbourhood::within(reach).chunk_by(|a, b| a.length_squared() == b.length_squared());
    circles.find_map(|circle: &[IVec2]| {
        world.cells_around(here, circle.iter().copied()).filter_map(&find).min_by_key(|found| ties.rank(found.cell.0))
    })
}

/// The first cell ahead that isn't empty. It hides whatever is behind it.
fn first_thing_ahead(world: &World, id: Id, reach: u32) -> Option<Cell> {
    let state = world.state(id);
    let home = world.grid().position(world.cell(id));
    let line = line_ahead(state, state.heading).take(reach as usize).map_while(|offset| world.cell_at(home + offset));
    line.into_iter().find(|&cell| world.seen_id(cell).is_some())
}
