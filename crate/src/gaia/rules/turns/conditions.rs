//! Tests a rule's conditions.

use std::sync::LazyLock;

use crate::engine::geometry::{IVec2, ivec2};
use crate::gaia::rules::entity::{Id, LONGEST_REACH};
use crate::gaia::rules::keys::Pressed;
use crate::gaia::rules::kinds::language::{Amount, Condition, CounterId, Subject, Test, WHOLE};
use crate::gaia::rules::map::grid::Cell;
use crate::gaia::rules::world::World;

/// This many cells can be checked in the time that a search takes for one.
const CELL_CHECKS_PER_WORK: u64 = 8;

/// What the conditions and acts of one turn refer to.
#[derive(Clone, Copy)]
pub(crate) struct TurnContext {
    pub id: Id,
    /// The entity that the current rule has found or made.
    pub it: Option<Id>,
    pub pressed: Pressed,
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

/// Every offset within the longest reach, in circles of one distance, from the smallest circle outwards.
static CIRCLES: LazyLock<Vec<Vec<IVec2>>> = LazyLock::new(|| {
    let reach = LONGEST_REACH as i32;
    let mut circles = vec![Vec::new(); (reach * reach + 1) as usize];
    for offset in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| ivec2(x, y))) {
        if let Some(circle) = circles.get_mut(offset.length_squared() as usize) {
            circle.push(offset);
        }
    }
    circles.retain(|circle| !circle.is_empty());
    circles
});

/// The wanted cell that is nearest to `here` in a straight line, if any is within `reach`.
fn nearest(world: &World, here: Cell, reach: i32, is_wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
    let grid = world.grid();
    let home = grid.position(here);
    let ties = world.ties_at(here);
    CIRCLES.iter().take_while(|circle| circle[0].length_squared() <= reach * reach).find_map(|circle| {
        ties.first_cell(circle.iter().filter_map(|&offset| grid.cell(home + offset)).filter(|&cell| is_wanted(cell)))
    })
}

/// Sets `found` to the entity that the test finds, if it is a test that looks for one.
fn passes(
    world: &mut World,
    TurnContext { id, it, pressed }: TurnContext,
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
            let own = world.state(id).walk.target.map(|target| target.cell);
            let found = grid.neighbours(here).into_iter().filter_map(|cell| Some((cell, find(world, cell, subject)?)));
            found.min_by_key(|&(cell, _)| (Some(cell) != own, world.ties_at(here).rank(cell.0))).map(|(_, other)| other)
        }
        Test::Within { subject, .. } if world.population(subject) == 0 => None,
        Test::Within { reach: amount, subject } => {
            let reach = reach(world, id, amount);
            nearest(world, here, reach, |cell| find(world, cell, subject).is_some()).and_then(|cell| world.id_at(cell))
        }
        Test::Bumping(subject) => pressed.arrow.and_then(|step| find(world, grid.step(here, step), subject)),
        Test::Facing(subject) => find(world, grid.step(here, world.state(id).heading), subject),
        Test::Button => return pressed.button,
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
