//! Finds the target that is nearest by real distance, and the way to it, in one search.
//!
//! It is A* run backwards: from all the targets at once, towards the walker. Targets join ring by ring, just before
//! the search could need them, so a search costs what is near, whatever the size of the world. The way
//! to a shared goal needs no search, unless it is to go round walkers: it is read from that goal's field.

use super::allowance::{NEAR, near};
use super::entity::{Entity, Id, Target};
use super::grid::{Cell, Footing, Grid, STEPS, Step, Way};
use super::index::{Sighting, Sweep};
use super::language::Errand;
use super::regions::Regions;
use super::scratch::{Lead, Marks, Scratch};
use super::world::World;

/// A search this long begins to check whether the walker is simply shut in.
const SUSPICIOUS_WORK: u64 = 48;
/// In a crowd, a new resource is left for so long to those who are near it.
const FIRST_REFUSAL_MS: u64 = 4000;
/// So many steps are read from a field in the time that a search takes for one cell.
const FIELD_STEPS_PER_WORK: u64 = 8;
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

impl Query {
    pub(crate) fn follows_field(self, world: &World, id: Id) -> bool {
        has_field(world, id, self.errand) && !self.avoids_walkers
    }
}

/// A field is no use to one that has its own idea of what is in the way.
fn has_field(world: &World, id: Id, errand: Errand) -> bool {
    let kind = world.kind_of(id);
    errand.field.is_some() && kind.barred_grounds.is_empty() && kind.tramples.is_none()
}

/// Where a search may end.
#[derive(Clone, Copy)]
enum Ends {
    AtAnyTarget,
    At(Cell),
}

/// Whether a walker so many steps from a target should go for it: it is unclaimed, or would clearly be reached first.
pub(crate) fn is_available(world: &World, id: Id, query: Query, target: &Entity, steps: u32) -> bool {
    if query.due_before_ms.is_some_and(|before_ms| target.due_ms >= before_ms) {
        return false;
    }
    let holder = query.errand.claim.map(|claim| target.state.claims.holder(claim));
    let Some(holder) = holder.filter(|&holder| holder != id).and_then(|holder| world.entities().get(holder)) else {
        return true;
    };
    let (walk, period_ms) = (&holder.state.walk, holder.state.period_ms);
    let arrival = |steps: u32, period_ms: u32| u64::from(steps) * u64::from(period_ms);
    let theirs = arrival(walk.route.len() as u32 + walk.blocked, period_ms);
    walk.target != Some(Target { errand: query.errand, cell: target.cell })
        || (query.may_take_over && arrival(steps + 1, world.state(id).period_ms) < theirs)
}

fn is_left_to_nearer(world: &World, errand: Errand, target: &Entity, steps: u32) -> bool {
    let is_new = errand.is_urgent && world.now_ms() < target.state.born_ms + FIRST_REFUSAL_MS;
    is_new && near(world) < steps.min(NEAR)
}

/// The way to the best target. It ends beside it.
pub(crate) fn search(world: &mut World, id: Id, query: Query) -> Option<Way> {
    if !world.index().has_any(query.errand.subject) {
        return None;
    }
    if has_field(world, id, query.errand) {
        let (grid, start) = (world.grid(), world.cell(id));
        let steps = world.field(query.errand).steps_from(start).filter(|&steps| steps <= query.range)?;
        if !query.avoids_walkers {
            world.note_work(u64::from(steps) / FIELD_STEPS_PER_WORK);
            return world.field(query.errand).way_from(grid, start);
        }
    }
    let mut way =
        world.with_regions(|world, regions, scratch| a_star(world, regions, scratch, id, query, Ends::AtAnyTarget))?;
    way.route.remove(0);
    Some(way)
}

/// A route onto one cell, whatever is there now.
pub(crate) fn route_onto(world: &mut World, id: Id, query: Query, cell: Cell) -> Option<Vec<Step>> {
    world
        .with_regions(|world, regions, scratch| a_star(world, regions, scratch, id, query, Ends::At(cell)))
        .map(|way| way.route)
}

fn a_star(world: &World, regions: &Regions, scratch: &mut Scratch, id: Id, query: Query, ends: Ends) -> Option<Way> {
    let Scratch { work, reached, flooded, queue, leads, sightings } = scratch;
    let (grid, start) = (world.grid(), world.cell(id));
    let (home, kind) = (grid.position(start), world.kind_of(id));
    let is_passable = |cell: Cell| {
        let is_open = match world.footing(cell) {
            Footing::Free => true,
            Footing::Walker => !query.avoids_walkers,
            Footing::Thing => kind.tramples.is_some_and(|subject| world.holds(cell, subject)),
            Footing::Wall => false,
        };
        (is_open && world.suits(kind, cell)) || cell == start
    };
    // In a crush most searches end here, before they have looked at any target.
    if !grid.neighbours(start).into_iter().any(|side| is_passable(side) || world.holds(side, query.errand.subject)) {
        return None;
    }
    reached.reset(grid, start);
    flooded.reset(grid, start);
    flooded.mark(start, None);
    leads.clear();
    queue.clear();
    queue.push(start);
    let (mut range, mut expanded, mut flood_done) = (query.range, 0, 0);
    let mut sweep = Sweep::new(query.errand.subject, home);
    if let Ends::At(cell) = ends {
        let to_go = grid.distance(cell, start);
        leads.push(Lead { estimate: to_go, to_go, cell, via: None });
        sweep.nearest = None;
    }

    loop {
        let best = leads.best_estimate().unwrap_or(u32::MAX);
        if sweep.nearest.is_some_and(|nearest| nearest < best && nearest <= range) {
            *work += world.index().widen(&mut sweep, range, sightings);
            for Sighting { id: target, cell, steps } in sightings.drain(..) {
                let target = &world.entities()[target];
                if cell != start
                    && is_available(world, id, query, target, steps)
                    && !is_left_to_nearer(world, query.errand, target, steps)
                {
                    leads.push(Lead { estimate: steps, to_go: steps, cell, via: None });
                }
            }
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

fn trace(grid: Grid, reached: &Marks, start: Cell) -> Way {
    let (mut cell, mut route) = (start, Vec::new());
    while let Some(step) = reached.via(cell) {
        route.push(step);
        cell = grid.step(cell, step);
    }
    route.reverse();
    Way { target: cell, route }
}
