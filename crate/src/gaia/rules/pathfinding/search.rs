//! Finds the target that is nearest by real distance, and the path to it, in one search.
//!
//! The search is A* run backwards: from all the targets at once, towards the walker. Targets join ring by ring, just
//! before the search could need them, so its cost depends on what is near and not on the size of the world. The path to
//! a shared target is read from a distance map instead, unless it must go round other walkers.

use super::regions::Regions;
use super::scratch::{Candidate, Marks, Scratch};
use super::search_budget::{NEAR, near};
use super::target_index::{FoundTarget, RingScan};
use crate::gaia::rules::entity::{Entity, Id, Target};
use crate::gaia::rules::kinds::language::Task;
use crate::gaia::rules::map::grid::{Cell, Grid, Occupancy, Path, STEPS, Step};
use crate::gaia::rules::world::World;

/// A search this long begins to check whether the walker is simply shut in.
const CELLS_BEFORE_FLOOD: u64 = 48;
/// In a crowd, a new resource is reserved this long for the walkers that are near it.
const RESERVED_MS: u64 = 4000;
/// This many steps can be read from a distance map in the time that a search takes for one cell.
const MAP_STEPS_PER_WORK: u64 = 8;
pub(crate) const ANY_RANGE: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub task: Task,
    /// The longest route wanted, counting the step onto the target.
    pub range: u32,
    /// Go round other walkers, not through them.
    pub avoids_walkers: bool,
    /// Consider targets that slower walkers have claimed.
    pub may_take_over: bool,
    /// Consider only targets whose own timers fall due before this.
    pub due_before_ms: Option<u64>,
}

impl Query {
    pub(crate) fn follows_distance_map(self, world: &World, id: Id) -> bool {
        has_distance_map(world, id, self.task) && !self.avoids_walkers
    }
}

/// A distance map is of no use to a kind that has its own barred ground, or that tramples things.
fn has_distance_map(world: &World, id: Id, task: Task) -> bool {
    let kind = world.kind_of(id);
    task.distance_map.is_some() && kind.barred_grounds.is_empty() && kind.tramples.is_none()
}

/// Where a search may end.
#[derive(Clone, Copy)]
enum Ends {
    AtAnyTarget,
    At(Cell),
}

/// Whether a walker that is `steps` from a target may go for it: the target is unclaimed, or this walker would clearly
/// arrive first.
pub(crate) fn is_available(world: &World, id: Id, query: Query, target: &Entity, steps: u32) -> bool {
    if query.due_before_ms.is_some_and(|before_ms| target.due_ms >= before_ms) {
        return false;
    }
    let holder = query.task.claim.map(|claim| target.state.claims.holder(claim));
    let Some(holder) = holder.filter(|&holder| holder != id).and_then(|holder| world.entities().get(holder)) else {
        return true;
    };
    let walk = &holder.state.walk;
    let period_ms = holder.state.period_ms;
    let arrival = |steps: u32, period_ms: u32| u64::from(steps) * u64::from(period_ms);
    let theirs = arrival(walk.route.len() as u32 + walk.blocked, period_ms);
    walk.target != Some(Target { task: query.task, cell: target.cell })
        || (query.may_take_over && arrival(steps + 1, world.state(id).period_ms) < theirs)
}

fn is_reserved_for_nearer_walkers(world: &World, task: Task, target: &Entity, steps: u32) -> bool {
    let is_new = task.is_urgent && world.now_ms() < target.state.born_ms + RESERVED_MS;
    is_new && near(world) < steps.min(NEAR)
}

/// In a large world it is slow to look a target up, so one that is open to all isn't.
fn may_go_for(world: &World, id: Id, query: Query, target: Id, steps: u32) -> bool {
    if query.task.claim.is_none() && query.due_before_ms.is_none() {
        return true;
    }
    let target = &world.entities()[target];
    is_available(world, id, query, target, steps) && !is_reserved_for_nearer_walkers(world, query.task, target, steps)
}

/// Finds the path to the best target, which ends beside that target.
pub(crate) fn search(world: &mut World, id: Id, query: Query) -> Option<Path> {
    if !world.target_index().has_any(query.task.subject) {
        return None;
    }
    if has_distance_map(world, id, query.task) {
        let grid = world.grid();
        let start = world.cell(id);
        let steps = world.distance_map(query.task).steps_from(start).filter(|&steps| steps <= query.range)?;
        if !query.avoids_walkers {
            world.note_work(u64::from(steps) / MAP_STEPS_PER_WORK);
            let ties = world.lasting_ties();
            return world.distance_map(query.task).path_from(grid, start, ties);
        }
    }
    let mut path =
        world.with_regions(|world, regions, scratch| a_star(world, regions, scratch, id, query, Ends::AtAnyTarget))?;
    path.route.remove(0);
    Some(path)
}

/// A route onto one cell, whatever is there now.
pub(crate) fn route_onto(world: &mut World, id: Id, query: Query, cell: Cell) -> Option<Vec<Step>> {
    world
        .with_regions(|world, regions, scratch| a_star(world, regions, scratch, id, query, Ends::At(cell)))
        .map(|path| path.route)
}

fn a_star(world: &World, regions: &Regions, scratch: &mut Scratch, id: Id, query: Query, ends: Ends) -> Option<Path> {
    let Scratch { work, reached, flooded, queue, open_set, found_targets } = scratch;
    let grid = world.grid();
    let start = world.cell(id);
    let start_position = grid.position(start);
    let kind = world.kind_of(id);
    let is_passable = |cell: Cell| {
        let is_open = match world.occupancy(cell) {
            Occupancy::Free => true,
            Occupancy::Walker => !query.avoids_walkers,
            Occupancy::Thing => kind.tramples.is_some_and(|subject| world.holds(cell, subject)),
            Occupancy::Wall => false,
        };
        (is_open && world.suits(kind, cell)) || cell == start
    };
    // In a dense crowd most searches end here, before they have looked at any target.
    if !grid.neighbours(start).into_iter().any(|side| is_passable(side) || world.holds(side, query.task.subject)) {
        return None;
    }
    reached.reset(grid, start);
    flooded.reset(grid, start);
    flooded.mark(start, None);
    open_set.reset(world.ties_at(start));
    queue.clear();
    queue.push(start);
    let mut range = query.range;
    let mut expanded = 0;
    let mut flood_done = 0;
    let mut scan = RingScan::new(query.task.subject, start_position);
    if let Ends::At(cell) = ends {
        let to_go = grid.distance(cell, start);
        open_set.push(Candidate { estimate: to_go, to_go, cell, via: None });
        scan.nearest = None;
    }

    loop {
        let best = open_set.best_estimate().unwrap_or(u32::MAX);
        // A target that could tie with the best must join too, or the index's squares would decide between them.
        if scan.nearest.is_some_and(|nearest| nearest <= best && nearest <= range) {
            *work += world.target_index().widen(&mut scan, range, found_targets);
            for FoundTarget { id: target, cell, steps } in found_targets.drain(..) {
                if cell != start && may_go_for(world, id, query, target, steps) {
                    open_set.push(Candidate { estimate: steps, to_go: steps, cell, via: None });
                }
            }
            continue;
        }
        let Candidate { estimate, to_go, cell, via } =
            open_set.pop().filter(|candidate| candidate.estimate <= range)?;
        *work += 1;
        let is_target = via.is_none();
        let is_shut_in = flood_done == queue.len();
        let is_wanted = is_target || !is_shut_in || flooded.has(cell);
        if !is_wanted || !reached.mark(cell, via) {
            continue;
        }
        if cell == start {
            return Some(trace(grid, reached, start));
        }
        let at = grid.position(cell);
        let steps = estimate - to_go + 1;
        for (step, side) in STEPS.into_iter().zip(grid.neighbours(cell)) {
            if is_passable(side) && !reached.has(side) && (!is_target || regions.are_joined(side, start)) {
                let to_go = (at + step.offset()).manhattan_distance(start_position);
                open_set.push(Candidate { estimate: steps + to_go, to_go, cell: side, via: Some(step.back()) });
            }
        }

        // A flood fill from the walker keeps pace with the search. If it runs out of cells, the walker is shut in, and
        // the search keeps to the cells that the flood found.
        expanded += 1;
        if expanded > CELLS_BEFORE_FLOOD && !is_shut_in {
            let sides = grid.neighbours(queue[flood_done]);
            queue.extend(sides.into_iter().filter(|&side| is_passable(side) && flooded.mark(side, None)));
            flood_done += 1;
            if flood_done == queue.len() {
                range = range.min(queue.len() as u32);
            }
        }
    }
}

fn trace(grid: Grid, reached: &Marks, start: Cell) -> Path {
    let mut cell = start;
    let mut route = Vec::new();
    while let Some(step) = reached.via(cell) {
        route.push(step);
        cell = grid.step(cell, step);
    }
    route.reverse();
    Path { target: cell, route }
}
