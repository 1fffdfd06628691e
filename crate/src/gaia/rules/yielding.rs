//! What walkers do where there is no way round each other.
//!
//! The one with the lower rank backs off to the nearest cell that is off the other's route, passes the request to any
//! behind it, and waits until the other has gone by. One with no such cell is in a dead end: it takes the highest rank
//! and comes out first. Where there is no room to pass at all, a load is handed along.

use super::entity::{Entity, Id, Order, Walk};
use super::grid::{Cell, Footing, STEPS, Step};
use super::scratch::Scratch;
use super::world::World;
use crate::engine::random::mix;

/// How far ahead a route is kept clear, and how many cells are looked at for a place to stand aside.
const LOOKAHEAD: usize = 400;
/// Nearly every deadlock is of two walkers, so one in a queue looks further along it only now and then.
const SHORT_QUEUE: usize = 6;
const TURNS_PER_SHORT_LOOK: u32 = 4;
const LONGEST_QUEUE: usize = 64;
const TURNS_PER_LONG_LOOK: u32 = 32;
const ORDER_PERIODS: u64 = 6;

/// Whether the walkers in front of this one wait, in the end, for this one.
fn is_deadlocked(world: &World, id: Id) -> bool {
    let ahead = |other: &Id| world.id_at(world.route_cells(&world.entities()[*other]).next()?);
    let blocked = world.state(id).walk.blocked;
    let look = match (blocked.is_multiple_of(TURNS_PER_LONG_LOOK), blocked.is_multiple_of(TURNS_PER_SHORT_LOOK)) {
        (true, _) => LONGEST_QUEUE,
        (false, true) => SHORT_QUEUE,
        (false, false) => 2,
    };
    std::iter::successors(ahead(&id), ahead).take(look).any(|other| other == id)
}

fn live_order(world: &World, id: Id) -> Option<Order> {
    let is_under_way = |leader: &Entity| !leader.state.walk.route.is_empty() && leader.state.walk.order.is_none();
    let is_live = |order: &Order| {
        world.now_ms() <= order.until_ms && world.entities().get(order.leader).is_some_and(is_under_way)
    };
    world.state(id).walk.order.filter(is_live)
}

/// `id` has found no way round `other`, who stands in its next cell.
pub(crate) fn ask_way(world: &mut World, id: Id, other: Id) {
    // Behind one who is only queueing, there is nothing to do but queue too.
    if world.state(other).walk.route.is_empty() || is_deadlocked(world, id) {
        let rank = world.state(id).walk.rank;
        give_order(world, other, Order { leader: id, rank, until_ms: 0, pushed_from: None });
    }
}

fn give_order(world: &mut World, id: Id, order: Order) {
    let walk = &world.state(id).walk;
    let standing = |rank: i64, holder: Id| (rank, world.cell(holder).0);
    let own = match live_order(world, id) {
        Some(held) => Some(standing(held.rank, held.leader)),
        None => (!walk.route.is_empty()).then(|| standing(walk.rank, id)),
    };
    if own <= Some(standing(order.rank, order.leader)) {
        let until_ms = order_expiry_ms(world, id, order.leader);
        world.state_mut(id).walk = Walk { order: Some(Order { until_ms, ..order }), ..Walk::default() };
    }
}

fn order_expiry_ms(world: &World, id: Id, leader: Id) -> u64 {
    world.now_ms() + ORDER_PERIODS * u64::from(world.state(id).period_ms.max(world.state(leader).period_ms))
}

/// Sends an idle walker off a cell that is wanted.
pub(crate) fn shoo(world: &mut World, cell: Cell) {
    let is_idle = |&id: &Id| world.footing(cell) == Footing::Walker && world.state(id).walk.route.is_empty();
    let Some(id) = world.id_at(cell).filter(is_idle) else { return };
    let way_out = STEPS.into_iter().find(|&step| world.can_step(id, step));
    if let Some(step) = way_out {
        world.state_mut(id).walk = Walk { route: vec![step], rank: 1, ..Walk::default() };
    }
}

/// Carries out an order, if the walker has one. Returns whether that took its turn.
pub(crate) fn give_way(world: &mut World, id: Id) -> bool {
    let order = live_order(world, id);
    world.state_mut(id).walk.order = None;
    let Some(order) = order else { return false };
    let (grid, here, leader) = (world.grid(), world.cell(id), &world.entities()[order.leader]);
    let lane: Vec<_> = world.route_cells(leader).take(LOOKAHEAD).collect();
    if order.pushed_from.is_none() && !lane.contains(&here) {
        let is_still_coming = lane.iter().any(|&cell| grid.distance(cell, here) < grid.distance(leader.cell, here));
        world.state_mut(id).walk.order = is_still_coming.then_some(order);
        return is_still_coming;
    }

    // To back away beyond where one that is coming out will stop is to stay on the wrong side of it.
    let stop = lane.last().copied().filter(|_| order.rank > 0);
    let shut = [Some(leader.cell), order.pushed_from, stop];
    let refuge = way_to(world, Look { walker: id, start: here, shut: &shut, unwanted: &lane }, |world, cell, _| {
        world.is_free(cell)
    });
    let Some(&step) = refuge.as_ref().and_then(|route| route.last()) else {
        // With no way out it goes about its errand. Were it to stand idle, all behind it would go on asking it to move.
        return break_out(world, id, order.leader);
    };
    let order = Order { until_ms: order_expiry_ms(world, id, order.leader), ..order };
    match world.id_at(grid.step(here, step)) {
        Some(behind) => give_order(world, behind, Order { pushed_from: Some(here), ..order }),
        None => _ = world.shift(id, step),
    }
    // A push is repeated by whoever still needs the cell.
    world.state_mut(id).walk.order = Some(Order { pushed_from: None, ..order });
    true
}

/// Where a look for room begins, and what it leaves out.
struct Look<'a> {
    walker: Id,
    start: Cell,
    /// The way doesn't go through these.
    shut: &'a [Option<Cell>],
    /// It doesn't end on these.
    unwanted: &'a [Cell],
}

/// The route to the nearest cell that `is_wanted`, through walkers too.
/// The test is also told how many of the cells seen so far are to spare, beyond the route and the walkers met.
fn way_to(
    world: &mut World,
    Look { walker, start, shut, unwanted }: Look,
    is_wanted: impl Fn(&World, Cell, isize) -> bool,
) -> Option<Vec<Step>> {
    world.with_scratch(|world, Scratch { work, reached, flooded: ruled_out, .. }| {
        let grid = world.grid();
        reached.reset(grid, start);
        ruled_out.reset(grid, start);
        shut.iter().flatten().chain([&start]).for_each(|&cell| _ = reached.mark(cell, None));
        unwanted.iter().for_each(|&cell| _ = ruled_out.mark(cell, None));
        let (mut queue, mut walkers) = (vec![(start, 0)], 0);
        for seen in 0..LOOKAHEAD {
            let &(cell, depth) = queue.get(seen)?;
            *work += 1;
            walkers += isize::from(seen > 0 && !world.is_free(cell));
            if !ruled_out.has(cell) && is_wanted(world, cell, seen as isize - depth - walkers) {
                let mut at = cell;
                return Some(
                    std::iter::from_fn(|| reached.via(at).inspect(|step| at = grid.step(at, step.back()))).collect(),
                );
            }
            // Equal choices fall differently each time, so that no dance repeats for ever.
            for step in STEPS.into_iter().cycle().skip(mix(world.now_ms()) as usize % 4).take(4) {
                let side = grid.step(cell, step);
                let is_open = matches!(world.footing(side), Footing::Free | Footing::Walker);
                if is_open && world.suits(world.kind_of(walker), side) && reached.mark(side, Some(step)) {
                    queue.push((side, depth + 1));
                }
            }
        }
        None
    })
}

/// Heads out of a dead end, to where there is room for all who are in the way. Returns whether anything
/// could be done.
fn break_out(world: &mut World, id: Id, leader: Id) -> bool {
    let (here, there) = (world.cell(id), world.cell(leader));
    let to_leader = Look { walker: id, start: here, shut: &[], unwanted: &[] };
    let Some(approach) = way_to(world, to_leader, |_, cell, _| cell == there) else { return false };
    let behind = approach.first().map(|step| world.grid().step(there, step.back()));
    let past_leader = Look { walker: id, start: there, shut: &[behind], unwanted: &[] };
    match way_to(world, past_leader, |world, cell, spare| world.is_free(cell) && spare > 0) {
        Some(exit) => {
            let rank = world.now_ms() as i64;
            world.state_mut(id).walk = Walk { route: [exit, approach].concat(), rank, ..Walk::default() };
            true
        }
        None => hand_over(world, leader, id),
    }
}

/// Two carriers that can never pass each other trade loads, and so trade errands.
fn hand_over(world: &mut World, a: Id, b: Id) -> bool {
    let ([first, second], kind) = ([a, b].map(|id| &world.entities()[id]), world.kind_of(a));
    let Some(slot) = kind.habits.cargo.map(|cargo| cargo.load) else { return false };
    let are_neighbours = world.grid().distance(first.cell, second.cell) == 1;
    let can_trade =
        first.kind == second.kind && are_neighbours && first.state.is_full(kind) != second.state.is_full(kind);
    if can_trade {
        for (id, load) in [(a, second.state.counters[slot]), (b, first.state.counters[slot])] {
            world.state_mut(id).counters[slot] = load;
            world.state_mut(id).walk = Walk::default();
        }
    }
    can_trade
}
