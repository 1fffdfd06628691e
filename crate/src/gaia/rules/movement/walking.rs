//! When a walker searches, and how it follows its route.

use super::yielding;
use crate::gaia::rules::entity::{Id, Target, Walk};
use crate::gaia::rules::kinds::language::{Claim, Task};
use crate::gaia::rules::lifecycle::advance;
use crate::gaia::rules::map::grid::{LONGEST_SIDE, Occupancy, Path};
use crate::gaia::rules::pathfinding::search::{ANY_RANGE, Query, is_available, route_onto, search};
use crate::gaia::rules::pathfinding::search_budget::{self, NEAR, near};
use crate::gaia::rules::world::World;

/// A route of up to this length, which crosses any open map, is read from a distance map at no charge to the search
/// budget.
const FREE_MAP_RANGE: u32 = 2 * LONGEST_SIDE as u32;
/// The wait after a search that found nothing doubles with each such search.
const FIRST_RETRY_MS: u64 = 250;
const LONGEST_RETRY_MS: u64 = 4000;
/// A target that will spoil this much sooner than the nearest is worth this many more steps.
const MUCH_OLDER_MS: u64 = 5000;
const STEPS_FOR_OLDER: u32 = 3;
/// Going round another walker is worth this many extra steps at once, and any number after a few turns of waiting.
const SHORT_DETOUR: u32 = 6;
const TURNS_BEFORE_LONG_DETOUR: u32 = 3;
/// A walker with far to go replans only this many steps of its route.
const BYPASSED_STEPS: usize = 12;
const TURNS_BEFORE_GIVING_UP: u32 = 40;

fn holds_target(world: &World, id: Id) -> bool {
    let walk = &world.state(id).walk;
    walk.target.is_some_and(|Target { task, cell }| {
        let is_on_course = !walk.route.is_empty() || world.grid().neighbours(world.cell(id)).contains(&cell);
        let has_claim = |claim| world.at(cell).is_some_and(|target| target.state.claims.holder(claim) == id);
        is_on_course && world.holds(cell, task.subject) && task.claim.is_none_or(has_claim)
    })
}

/// Searches, and sets out for what it finds.
fn set_out(world: &mut World, id: Id, mut query: Query) -> bool {
    let task = query.task;
    let now_ms = world.now_ms();
    let free_range = if query.follows_distance_map(world, id) { FREE_MAP_RANGE } else { near(world) };
    if search_budget::is_spent(world, task) {
        query.range = query.range.min(free_range);
    }
    let work_before = world.search_work();
    let mut found = search(world, id, query);
    // The path may prove longer than the straight line by which the walker seemed to beat the claim's holder.
    let is_lost = |Path { target, route }: &Path| {
        world.at(*target).is_some_and(|target| !is_available(world, id, query, target, route.len() as u32 + 1))
    };
    if found.as_ref().is_some_and(is_lost) {
        found = search(world, id, Query { may_take_over: false, ..query });
    }
    if query.range > free_range {
        search_budget::charge(world, task, world.search_work() - work_before, found.is_none());
    }
    let Some(found) = found else { return false };
    if let Some((claim, target)) = task.claim.zip(world.id_at(found.target)) {
        world.state_mut(target).claims.give(claim, id);
    }
    let walk = &mut world.state_mut(id).walk;
    if walk.target.is_none() {
        walk.rank = -(now_ms as i64);
    }
    walk.target = Some(Target { task, cell: found.target });
    walk.route = found.route;
    true
}

/// Switches to a nearby target that will spoil much sooner. Always taking the nearest would leave a heap's far side to
/// spoil.
fn prefer_older(world: &mut World, id: Id, query: Query) {
    let Walk { target, route, .. } = &world.state(id).walk;
    let due_ms = target.and_then(|target| world.at(target.cell)).map_or(0, |nearest| nearest.due_ms);
    let due_before_ms = Some(due_ms.saturating_sub(MUCH_OLDER_MS));
    let range = route.len() as u32 + 1 + STEPS_FOR_OLDER;
    set_out(world, id, Query { range, may_take_over: false, due_before_ms, ..query });
}

/// Yields to another walker or leaves a dead end, which come before a walker's own moves. Returns whether that took its
/// step.
pub(crate) fn make_way(world: &mut World, id: Id) -> bool {
    if yielding::obey_request(world, id) {
        return true;
    }
    if world.state(id).walk.target.is_some() && !holds_target(world, id) {
        world.state_mut(id).walk = Walk::default();
    }
    let Walk { ref route, rank, .. } = world.state(id).walk;
    let is_leaving_dead_end = rank > 0 && !route.is_empty();
    if is_leaving_dead_end {
        follow_route(world, id);
    }
    is_leaving_dead_end
}

/// Continues or begins a task, and returns whether the walker has a target. `has_failed` says whether any search of
/// this turn has found nothing.
pub(crate) fn seek(world: &mut World, id: Id, task: Task, has_failed: &mut bool) -> bool {
    let Walk { target, ref route, retry_ms, .. } = world.state(id).walk;
    let current = target.map(|target| target.task);
    let may_search = world.now_ms() >= retry_ms;
    if current != Some(task) {
        if !(may_search && choose_target(world, id, task, current)) {
            *has_failed |= may_search;
            return false;
        }
    } else if may_search && retry_ms > 0 && !*has_failed {
        // A walker on a detour keeps checking whether a shorter path has cleared.
        detour(world, id, task, route.len() as u32, true);
        schedule_shortcut_check(world, id);
    }
    follow_route(world, id);
    true
}

fn choose_target(world: &mut World, id: Id, task: Task, current: Option<Task>) -> bool {
    let is_wait = |task: Task| task.claim == Some(Claim::Wait);
    let range = if is_wait(task) || current.is_some_and(is_wait) { near(world) } else { ANY_RANGE };
    let query = Query { task, range, avoids_walkers: false, may_take_over: !is_wait(task), due_before_ms: None };
    let found = set_out(world, id, query);
    if found && task.is_urgent {
        prefer_older(world, id, query);
    }
    if found {
        let walk = &mut world.state_mut(id).walk;
        walk.failures = 0;
        walk.retry_ms = 0;
    }
    found
}

/// Sets when to search again after a failed search. A walker that waits by a source tries again soon, and any other
/// tries less and less often.
pub(crate) fn back_off(world: &mut World, id: Id) {
    let now_ms = world.now_ms();
    let walk = &mut world.state_mut(id).walk;
    let is_waiting = walk.target.is_some_and(|target| target.task.claim == Some(Claim::Wait));
    walk.failures = if is_waiting { 0 } else { (walk.failures + 1).min(8) };
    walk.retry_ms = now_ms + (FIRST_RETRY_MS << walk.failures).min(LONGEST_RETRY_MS);
}

fn detour(world: &mut World, id: Id, task: Task, range: u32, avoids_walkers: bool) -> bool {
    set_out(world, id, Query { task, range, avoids_walkers, may_take_over: false, due_before_ms: None })
}

/// Goes round what is in the way and back onto the route, so that a long route costs no more to mend than a short one.
fn bypass(world: &mut World, id: Id, task: Task) -> bool {
    let Some(rejoin) = world.route_cells(&world.entities()[id]).nth(BYPASSED_STEPS - 1) else { return false };
    let range = BYPASSED_STEPS as u32 + SHORT_DETOUR;
    let query = Query { task, range, avoids_walkers: true, may_take_over: false, due_before_ms: None };
    let Some(way_round) = route_onto(world, id, query, rejoin) else { return false };
    let route = &mut world.state_mut(id).walk.route;
    route.truncate(route.len() - BYPASSED_STEPS);
    route.extend(way_round);
    true
}

/// Looks for another route for a walker whose next cell is taken, by a walker or by a thing.
fn go_round(world: &mut World, id: Id, task: Task, is_behind_walker: bool) -> bool {
    let Walk { blocked, ref route, .. } = world.state(id).walk;
    let steps_left = route.len() as u32;
    let is_far = steps_left > NEAR;
    // A walker that is stuck in a queue tries a bypass less and less often.
    if is_far && blocked.is_power_of_two() && bypass(world, id, task) {
        return true;
    }
    let allows_long_detour = !is_behind_walker || blocked.is_multiple_of(TURNS_BEFORE_LONG_DETOUR);
    let range = match (allows_long_detour, is_far) {
        (true, _) if task.claim == Some(Claim::Wait) => near(world).max(steps_left + SHORT_DETOUR),
        (true, _) => ANY_RANGE,
        (false, false) => steps_left + SHORT_DETOUR,
        (false, true) => return false,
    };
    let found = detour(world, id, task, range, is_behind_walker);
    if found {
        schedule_shortcut_check(world, id);
    }
    found
}

/// If a walker's route is longer than the straight way, sets when it searches for a shorter one.
fn schedule_shortcut_check(world: &mut World, id: Id) {
    let grid = world.grid();
    let here = world.cell(id);
    let now_ms = world.now_ms();
    let state = world.state_mut(id);
    let steps_left = state.walk.route.len() as u32;
    let is_roundabout = state.walk.target.is_some_and(|target| steps_left >= grid.distance(here, target.cell));
    state.walk.retry_ms =
        if is_roundabout { now_ms + u64::from(TURNS_BEFORE_LONG_DETOUR) * u64::from(state.period_ms) } else { 0 };
}

/// Takes the route's next step if its cell can be entered.
fn try_step(world: &mut World, id: Id) -> bool {
    let Some(&step) = world.state(id).walk.route.last() else { return true };
    if !advance(world, id, step) {
        return false;
    }
    let walk = &mut world.state_mut(id).walk;
    walk.route.pop();
    walk.blocked = 0;
    true
}

pub(crate) fn follow_route(world: &mut World, id: Id) {
    if try_step(world, id) {
        return;
    }
    world.state_mut(id).walk.blocked += 1;
    let Walk { target, blocked, rank, .. } = world.state(id).walk;
    let next = world.route_cells(&world.entities()[id]).next().expect("a blocked walker has a next cell");
    let other = world.id_at(next).filter(|_| world.occupancy(next) == Occupancy::Walker);
    if target.is_none() && rank <= 0 {
        world.state_mut(id).walk.stop();
        return;
    } else if blocked > TURNS_BEFORE_GIVING_UP {
        world.state_mut(id).walk = Walk::default();
        return;
    }

    if target.is_some_and(|target| go_round(world, id, target.task, other.is_some())) {
        try_step(world, id);
    } else if let Some(other) = other {
        yielding::ask_to_yield(world, id, other);
    } else {
        world.state_mut(id).walk = Walk::default();
    }
}
