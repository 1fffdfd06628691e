//! Tests a rule's conditions.

use crate::gaia::rules::entity::{Id, LONGEST_REACH};
use crate::gaia::rules::kinds::language::{Amount, Condition, CounterId, Subject, Test, WHOLE};
use crate::gaia::rules::map::grid::Step;
use crate::gaia::rules::world::World;

/// This many cells can be checked in the time that a search takes for one.
const CELL_CHECKS_PER_WORK: u64 = 8;

/// What the conditions and acts of one turn refer to.
#[derive(Clone, Copy)]
pub(crate) struct TurnContext {
    pub id: Id,
    /// The entity that the current rule has found or made.
    pub it: Option<Id>,
    /// The direction in which the user is steering the entity.
    pub key: Option<Step>,
}

/// The value of an entity's counter, or 0 if its kind has no such counter.
pub(crate) fn counter_value(world: &World, id: Id, counter: CounterId) -> u32 {
    world.kind_of(id).slot(counter).map_or(0, |slot| world.state(id).counters[slot])
}

pub(crate) fn value(world: &World, id: Id, amount: Amount) -> u32 {
    match amount {
        Amount::Number(number) => number,
        Amount::Counter(counter) => counter_value(world, id, counter),
    }
}

/// Evaluates a reach in cells, and counts looking that far as search work.
pub(crate) fn reach(world: &mut World, id: Id, amount: Amount) -> i32 {
    let reach = value(world, id, amount).min(LONGEST_REACH);
    world.note_work(u64::from(2 * reach + 1).pow(2) / CELL_CHECKS_PER_WORK);
    reach as i32
}

pub(crate) fn all_hold(world: &mut World, context: &mut TurnContext, conditions: &[Condition]) -> bool {
    context.it = None;
    (0..conditions.len()).all(|index| {
        let Condition { test, is_negated } = &conditions[index];
        let mut found = None;
        let later = if *is_negated { &[] } else { &conditions[index + 1..] };
        let passes = passes(world, *context, test, later, &mut found);
        context.it = found.or(context.it);
        passes != *is_negated
    })
}

/// Whether `other` meets what the later conditions ask of “it”, up to the next condition that finds something.
fn fits(world: &World, id: Id, other: Id, later: &[Condition]) -> bool {
    later.iter().take_while(|condition| condition.finds().is_none()).all(|Condition { test, is_negated }| {
        let Test::ItsAtLeast { counter, amount } = *test else { return true };
        (counter_value(world, other, counter) >= value(world, id, amount)) != *is_negated
    })
}

/// Sets `found` to the entity that the test finds, if it is a test that looks for one.
fn passes(
    world: &mut World,
    TurnContext { id, it, key }: TurnContext,
    test: &Test,
    later: &[Condition],
    found: &mut Option<Id>,
) -> bool {
    let grid = world.grid();
    let here = world.cell(id);
    let find = |world: &World, cell, subject: Subject| {
        let other = world.holds(cell, subject).then(|| world.id_at(cell))?;
        other.filter(|&other| other != id && fits(world, id, other, later))
    };
    *found = match *test {
        Test::NextTo(subject) => {
            // The entity's own target is preferred to its other neighbours.
            let neighbours = grid.neighbours(here);
            let own = world.state(id).walk.target.map(|target| target.cell).filter(|cell| neighbours.contains(cell));
            own.into_iter().chain(neighbours).find_map(|cell| find(world, cell, subject))
        }
        Test::Within { subject, .. } if world.population(subject) == 0 => None,
        Test::Within { reach: amount, subject } => {
            let reach = reach(world, id, amount);
            let home = grid.position(here);
            let distance = |other: &Id| grid.position(world.cell(*other)).distance_squared(home);
            let nearest = grid.around(here, reach).filter_map(|cell| find(world, cell, subject)).min_by_key(distance);
            nearest.filter(|other| distance(other) <= reach * reach)
        }
        Test::Bumping(subject) => key.and_then(|step| find(world, grid.step(here, step), subject)),
        Test::AtLeast { counter, amount } => return counter_value(world, id, counter) >= value(world, id, amount),
        Test::ItsAtLeast { counter, amount } => {
            return it.is_some_and(|it| counter_value(world, it, counter) >= value(world, id, amount));
        }
        Test::Population { subject, least } => return world.population(subject) >= least as usize,
        Test::After { ms } => return world.now_ms() >= world.state(id).born_ms + u64::from(ms),
        Test::On { ref ground } => return world.terrain().is(here, ground),
        Test::Chance(odds) => return world.next_random().below(WHOLE) < odds,
        Test::Renewal => return world.renewal,
    };
    found.is_some()
}
