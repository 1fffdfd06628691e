//! What walkers do where there is no way round each other.
//!
//! The walker with the lower rank backs off to the nearest cell that is off the other's route, passes the request to
//! any walkers behind it, and waits until the other has gone by. A walker with no such cell is in a dead end: it takes
//! the highest rank and comes out first. Where there is no room to pass at all, a load is handed along.

use crate::gaia::rules::entity::{Entity, Id, Walk, YieldRequest};
use crate::gaia::rules::map::grid::{Cell, Occupancy, Step};
use crate::gaia::rules::pathfinding::scratch::Scratch;
use crate::gaia::rules::world::World;

/// How far ahead a route is kept clear, and how many cells are looked at for a place to stand aside.
const LOOKAHEAD: usize = 400;
/// Nearly every deadlock is of two walkers, so a walker in a queue looks further along it only now and then.
const SHORT_QUEUE: usize = 6;
const TURNS_PER_SHORT_LOOK: u32 = 4;
const LONGEST_QUEUE: usize = 64;
const TURNS_PER_LONG_LOOK: u32 = 32;
const REQUEST_PERIODS: u64 = 6;

/// Whether the walkers in front of this one wait, in the end, for this one.
fn is_deadlocked(world: &World, id: Id) -> bool {
    let ahead = |other: &Id| world.id_at(world.route_cells(&world.entities()[*other]).next()?);
    let blocked = world.state(id).walk.blocked;
    let depth = match (blocked.is_multiple_of(TURNS_PER_LONG_LOOK), blocked.is_multiple_of(TURNS_PER_SHORT_LOOK)) {
        (true, _) => LONGEST_QUEUE,
        (false, true) => SHORT_QUEUE,
        (false, false) => 2,
    };
    std::iter::successors(ahead(&id), ahead).take(depth).any(|other| other == id)
}

fn live_request(world: &World, id: Id) -> Option<YieldRequest> {
    let is_under_way =
        |leader: &Entity| !leader.state.walk.route.is_empty() && leader.state.walk.yield_request.is_none();
    let is_live = |yield_request: &YieldRequest| {
        world.now_ms() <= yield_request.until_ms && world.entities().get(yield_request.leader).is_some_and(is_under_way)
    };
    world.state(id).walk.yield_request.filter(is_live)
}

/// Asks `other`, which stands in the walker's next cell and can't be gone round, to make way.
pub(crate) fn ask_to_yield(world: &mut World, id: Id, other: Id) {
    // Behind a walker that is only queueing, there is nothing to do but queue too.
    if world.state(other).walk.route.is_empty() || is_deadlocked(world, id) {
        let rank = world.state(id).walk.rank;
        give_request(world, other, YieldRequest { leader: id, rank, until_ms: 0, pushed_from: None });
    }
}

fn give_request(world: &mut World, id: Id, yield_request: YieldRequest) {
    let walk = &world.state(id).walk;
    let priority = |rank: i64, holder: Id| (rank, world.lasting_ties().rank(world.cell(holder).0));
    let own = match live_request(world, id) {
        Some(held) => Some(priority(held.rank, held.leader)),
        None => (!walk.route.is_empty()).then(|| priority(walk.rank, id)),
    };
    if own <= Some(priority(yield_request.rank, yield_request.leader)) {
        let until_ms = request_expiry_ms(world, id, yield_request.leader);
        world.state_mut(id).walk =
            Walk { yield_request: Some(YieldRequest { until_ms, ..yield_request }), ..Walk::default() };
    }
}

fn request_expiry_ms(world: &World, id: Id, leader: Id) -> u64 {
    world.now_ms() + REQUEST_PERIODS * u64::from(world.state(id).period_ms.max(world.state(leader).period_ms))
}

/// Sends an idle walker off a cell that is wanted.
pub(crate) fn vacate(world: &mut World, cell: Cell) {
    let is_idle = |&id: &Id| world.occupancy(cell) == Occupancy::Walker && world.state(id).walk.route.is_empty();
    let Some(id) = world.id_at(cell).filter(is_idle) else { return };
    let way_out =
        world.ties_at(cell).steps().into_iter().find(|&step| world.can_enter(id, world.step(world.cell(id), step)));
    if let Some(step) = way_out {
        world.state_mut(id).walk = Walk { route: vec![step], rank: 1, ..Walk::default() };
    }
}

/// Obeys the walker's yield request, if it has one. Returns whether that took its turn.
pub(crate) fn obey_request(world: &mut World, id: Id) -> bool {
    let yield_request = live_request(world, id);
    world.state_mut(id).walk.yield_request = None;
    let Some(yield_request) = yield_request else { return false };
    let grid = world.grid();
    let here = world.cell(id);
    let leader = &world.entities()[yield_request.leader];
    let leader_route: Vec<_> = world.route_cells(leader).take(LOOKAHEAD).collect();
    if yield_request.pushed_from.is_none() && !leader_route.contains(&here) {
        let is_still_coming =
            leader_route.iter().any(|&cell| grid.distance(cell, here) < grid.distance(leader.cell, here));
        world.state_mut(id).walk.yield_request = is_still_coming.then_some(yield_request);
        return is_still_coming;
    }

    // If the leader is leaving a dead end, backing away past the cell where it will stop would still block it.
    let stop = leader_route.last().copied().filter(|_| yield_request.rank > 0);
    let blocked_cells = [Some(leader.cell), yield_request.pushed_from, stop];
    let refuge = route_to_nearest(
        world,
        RoomSearch { walker: id, start: here, blocked_cells: &blocked_cells, unwanted: &leader_route },
        |world, cell, _| world.is_free(cell),
    );
    let Some(&step) = refuge.as_ref().and_then(|route| route.last()) else {
        // With no way out, the walker goes on with its task. If it stood idle, those behind it would keep asking it to
        // move.
        return leave_dead_end(world, id, yield_request.leader);
    };
    let yield_request = YieldRequest { until_ms: request_expiry_ms(world, id, yield_request.leader), ..yield_request };
    match world.id_at(grid.step(here, step)) {
        Some(behind) => give_request(world, behind, YieldRequest { pushed_from: Some(here), ..yield_request }),
        None => _ = world.move_entity(id, step),
    }
    // A push is repeated by whoever still needs the cell.
    world.state_mut(id).walk.yield_request = Some(YieldRequest { pushed_from: None, ..yield_request });
    true
}

/// Where a search for a place to stand aside begins, and which cells it leaves out.
struct RoomSearch<'a> {
    walker: Id,
    start: Cell,
    /// The path doesn't go through these cells.
    blocked_cells: &'a [Option<Cell>],
    /// The path doesn't end on these cells.
    unwanted: &'a [Cell],
}

/// Finds the route to the nearest cell that `is_wanted`, and may go through walkers. The last argument of `is_wanted`
/// is the spare room: the cells seen so far, less the length of the route and the walkers met.
fn route_to_nearest(
    world: &mut World,
    RoomSearch { walker, start, blocked_cells, unwanted }: RoomSearch,
    is_wanted: impl Fn(&World, Cell, isize) -> bool,
) -> Option<Vec<Step>> {
    world.with_scratch(|world, Scratch { work, reached, flooded: ruled_out, .. }| {
        let grid = world.grid();
        reached.reset(grid, start);
        ruled_out.reset(grid, start);
        for &cell in blocked_cells.iter().flatten().chain([&start]) {
            reached.mark(cell, None);
        }
        for &cell in unwanted.iter() {
            ruled_out.mark(cell, None);
        }
        // Ties are broken differently each time, so that no pattern of moves repeats for ever.
        let steps = world.ties_at(start).steps();
        let mut queue = vec![(start, 0)];
        let mut walkers = 0;
        for seen in 0..LOOKAHEAD {
            let &(cell, depth) = queue.get(seen)?;
            *work += 1;
            walkers += isize::from(seen > 0 && !world.is_free(cell));
            if !ruled_out.has(cell) && is_wanted(world, cell, seen as isize - depth - walkers) {
                let mut at = cell;
                let mut route = Vec::new();
                while let Some(step) = reached.via(at) {
                    route.push(step);
                    at = grid.step(at, step.back());
                }
                return Some(route);
            }
            for step in steps {
                let side = grid.step(cell, step);
                let is_open = matches!(world.occupancy(side), Occupancy::Free | Occupancy::Walker);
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
fn leave_dead_end(world: &mut World, id: Id, leader: Id) -> bool {
    let here = world.cell(id);
    let there = world.cell(leader);
    let to_leader = RoomSearch { walker: id, start: here, blocked_cells: &[], unwanted: &[] };
    let Some(approach) = route_to_nearest(world, to_leader, |_, cell, _| cell == there) else { return false };
    let behind = approach.first().map(|step| world.grid().step(there, step.back()));
    let past_leader = RoomSearch { walker: id, start: there, blocked_cells: &[behind], unwanted: &[] };
    match route_to_nearest(world, past_leader, |world, cell, spare| world.is_free(cell) && spare > 0) {
        Some(exit) => {
            let rank = world.now_ms() as i64;
            world.state_mut(id).walk = Walk { route: [exit, approach].concat(), rank, ..Walk::default() };
            true
        }
        None => trade_loads(world, leader, id),
    }
}

/// Two carriers that can never pass each other trade loads, and so trade tasks.
fn trade_loads(world: &mut World, a: Id, b: Id) -> bool {
    let [first, second] = [a, b].map(|id| &world.entities()[id]);
    let kind = world.kind_of(a);
    let Some(slot) = kind.behavior.cargo.map(|cargo| cargo.load) else { return false };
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
