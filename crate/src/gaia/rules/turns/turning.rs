//! Works out the heading that an entity turns to.

use super::conditions::TurnContext;
use crate::gaia::rules::entity::Id;
use crate::gaia::rules::kinds::language::{Amount, ScentId, Turning};
use crate::gaia::rules::map::heading::Heading;
use crate::gaia::rules::map::neighbourhood;
use crate::gaia::rules::movement::headed::cell_ahead;
use crate::gaia::rules::world::World;

/// An entity smells straight ahead, and this many degrees to each side.
const SNIFF_DEGREES: i32 = 45;

/// None if there is nothing to turn by.
pub(super) fn new_heading(world: &mut World, id: Id, context: &TurnContext, turning: Turning) -> Option<Heading> {
    let heading = world.state(id).heading;
    let degrees = |world: &World, amount: Amount| context.value(world, amount) as i32;
    let to_it = |world: &World| Heading::along(world.offset_between(context.here, context.it?.cell));
    let towards = |world: &World, goal: Heading, amount| {
        let is_clockwise_in_a_tie = world.ties_at(context.here).rank(0u8).is_multiple_of(2);
        heading.turned_towards(goal, degrees(world, amount), is_clockwise_in_a_tie)
    };
    Some(match turning {
        Turning::Left(amount) => heading.turned(-degrees(world, amount)),
        Turning::Right(amount) => heading.turned(degrees(world, amount)),
        Turning::AtRandom(amount) => {
            let most = degrees(world, amount);
            heading.turned(world.next_random().below(2 * most as u32 + 1) as i32 - most)
        }
        Turning::TowardsIt(amount) => towards(world, to_it(world)?, amount),
        Turning::AwayFromIt(amount) => towards(world, to_it(world)?.turned(180), amount),
        Turning::With { subject, reach } => {
            let offsets = neighbourhood::within(context.reach(world, reach)).iter().copied();
            let others = world.cells_around(context.here, offsets).filter_map(|cell| world.seen_member(cell, subject));
            let sum = others
                .filter(|&other| other != id)
                .map(|other| world.seen_heading(other).vector())
                .reduce(|sum, vector| sum + vector)?;
            Heading::along(sum + heading.vector())?
        }
        Turning::UpScent(scent) => up_scent(world, id, scent)?,
    })
}

fn up_scent(world: &mut World, id: Id, scent: ScentId) -> Option<Heading> {
    let heading = world.state(id).heading;
    // The last of equals is taken, so straight ahead wins a tie, and neither side is favoured.
    let side = world.next_random().pick(&[-SNIFF_DEGREES, SNIFF_DEGREES]);
    let choices = [side, -side, 0].map(|degrees| heading.turned(degrees));
    let smelt = choices.map(|choice| (choice, world.seen_scent(scent, cell_ahead(world, id, choice))));
    let (best, strength) = smelt.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (strength > 0.0).then_some(best)
}
