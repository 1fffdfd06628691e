//! Finds the target that is nearest by real distance, and the way to it, in one search.
//!
//! It is A* run backwards: from all the targets at once, towards the walker. Targets join ring by ring, just before
//! the search could need them, so a search costs what is near, whatever the size of the world.

use super::cast::Role;
use super::entity::{Errand, Id, Target};
use super::grid::{Cell, Footing, Grid, STEPS, Step};
use super::index::Goal;
use super::regions::Regions;
use super::scratch::{Lead, Marks, Scratch};
use super::world::World;

/// A search this long begins to check whether the walker is simply shut in.
const SUSPICIOUS_WORK: u64 = 48;
pub(crate) const ANY_RANGE: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub errand: Errand,
    /// The longest route wanted, counting the step onto the target.
    pub range: u32,
    /// Go round other walkers, not through them.
    pub avoids_walkers: bool,
    /// Consider targets that slower walkers have claimed.
    pub may_take_over: bool,
    /// Consider only targets whose own timers fall due before this.
    pub due_before_ms: Option<u64>,
}

pub(crate) struct Found {
    pub target: Cell,
    pub route: Vec<Step>,
}

/// Whether a walker so many steps from a target should go for it: it is unclaimed, or would clearly be reached first.
pub(crate) fn is_available(world: &World, id: Id, query: Query, cell: Cell, steps: u32) -> bool {
    if query.due_before_ms.is_some_and(|before_ms| world.at(cell).is_some_and(|target| target.due_ms >= before_ms)) {
        return false;
    }
    let holder = query.errand.claim().and_then(|claim| Some(world.at(cell)?.state.claims.holder(claim)));
    let Some(holder) = holder.filter(|&holder| holder != id).and_then(|holder| world.entities().get(holder)) else {
        return true;
    };
    let (walk, period_ms) = (&holder.state.walk, holder.state.period_ms);
    let arrival = |steps: u32, period_ms: u32| u64::from(steps) * u64::from(period_ms);
    let theirs = arrival(walk.route.len() as u32 + walk.blocked, period_ms);
    walk.target != Some(Target { errand: query.errand, cell })
        || (query.may_take_over && arrival(steps + 1, world.state(id).period_ms) < theirs)
}

pub(crate) fn search(world: &mut World, id: Id, query: Query) -> Option<Found> {
    if world.index().count(Goal::of(query.errand)) == 0 {
        return None;
    }
    world.with_regions(|world, regions, scratch| a_star(world, regions, scratch, id, query))
}

fn a_star(world: &World, regions: &Regions, scratch: &mut Scratch, id: Id, query: Query) -> Option<Found> {
    let Scratch { work, reached, flooded, queue, leads } = scratch;
    let (grid, start) = (world.grid(), world.cell(id));
    let (home, crushes) = (grid.position(start), world.role_at(start) == Some(Role::Wrecker));
    let is_passable = |cell: Cell| match world.footing(cell) {
        Footing::Free => true,
        Footing::Walker => !query.avoids_walkers || cell == start,
        Footing::Resource => crushes,
        Footing::Thing | Footing::Wall => false,
    };
    reached.reset(grid.len());
    flooded.reset(grid.len());
    flooded.mark(start, None);
    leads.clear();
    queue.clear();
    queue.push(start);
    let (mut range, mut ring, mut expanded, mut flood_done) = (query.range, 0, 0, 0);

    loop {
        let best = leads.best_estimate().unwrap_or(u32::MAX);
        if world.index().ring_distance(home, ring).is_some_and(|nearest| nearest < best && nearest <= range) {
            let squares = world.index().visit_ring(Goal::of(query.errand), home, ring, |cell| {
                let to_go = grid.position(cell).manhattan_distance(home);
                *work += 1;
                if to_go <= range && is_available(world, id, query, cell, to_go) {
                    leads.push(Lead { estimate: to_go, to_go, cell, via: None });
                }
            });
            *work += squares.div_ceil(2);
            ring += 1;
            continue;
        }
        let Lead { estimate, to_go, cell, via } = leads.pop().filter(|lead| lead.estimate <= range)?;
        *work += 1;
        let (is_target, is_shut_in) = (via.is_none(), flood_done == queue.len());
        let is_wanted = is_target || !is_shut_in || flooded.has(cell);
        if !is_wanted || !reached.mark(cell, via) {
            continue;
        }
        if cell == start {
            return Some(trace(grid, reached, start));
        }
        let (at, steps) = (grid.position(cell), estimate - to_go + 1);
        for (step, side) in STEPS.into_iter().zip(grid.neighbours(cell)) {
            if is_passable(side) && !reached.has(side) && (!is_target || regions.are_joined(side, start)) {
                let to_go = (at + step.offset()).manhattan_distance(home);
                leads.push(Lead { estimate: steps + to_go, to_go, cell: side, via: Some(step.back()) });
            }
        }

        // A flood from the walker keeps pace. If it runs dry, the search is held to the cells that it found.
        expanded += 1;
        if expanded > SUSPICIOUS_WORK && !is_shut_in {
            let sides = grid.neighbours(queue[flood_done]);
            queue.extend(sides.into_iter().filter(|&side| is_passable(side) && flooded.mark(side, None)));
            flood_done += 1;
            if flood_done == queue.len() {
                range = range.min(queue.len() as u32);
            }
        }
    }
}

fn trace(grid: Grid, reached: &Marks, start: Cell) -> Found {
    let (mut cell, mut route) = (start, Vec::new());
    while let Some(step) = reached.via(cell) {
        route.push(step);
        cell = grid.step(cell, step);
    }
    route.pop();
    route.reverse();
    Found { target: cell, route }
}
