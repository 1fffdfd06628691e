//! When a walker searches, and how it follows its route.

use super::allowance::{self, NEAR, near};
use super::changes::advance;
use super::entity::{Id, Target, Walk};
use super::grid::{Footing, LONGEST_SIDE, Way};
use super::language::{Claim, Errand};
use super::search::{ANY_RANGE, Query, is_available, route_onto, search};
use super::world::World;
use super::yielding;

/// A field gives a route of this length, which crosses any open map, whatever the allowance.
const FREE_FIELD_RANGE: u32 = 2 * LONGEST_SIDE as u32;
/// The wait after a search that found nothing doubles with each such search.
const FIRST_RETRY_MS: u64 = 250;
const LONGEST_RETRY_MS: u64 = 4000;
/// A target that will spoil this much sooner than the nearest is worth this many more steps.
const MUCH_OLDER_MS: u64 = 5000;
const STEPS_FOR_OLDER: u32 = 3;
/// Going round another walker is worth this many extra steps at once; after a few turns' wait, any number.
const SHORT_DETOUR: u32 = 6;
const PATIENCE: u32 = 3;
/// One with far to go mends only so many steps of its route.
const BYPASSED_STEPS: usize = 12;
const TURNS_BEFORE_GIVING_UP: u32 = 40;

fn holds_target(world: &World, id: Id) -> bool {
    let walk = &world.state(id).walk;
    walk.target.is_some_and(|Target { errand, cell }| {
        let is_on_course = !walk.route.is_empty() || world.grid().neighbours(world.cell(id)).contains(&cell);
        let has_claim = |claim| world.at(cell).is_some_and(|target| target.state.claims.holder(claim) == id);
        is_on_course && world.holds(cell, errand.subject) && errand.claim.is_none_or(has_claim)
    })
}

/// Searches, and sets out for what it finds.
fn set_out(world: &mut World, id: Id, mut query: Query) -> bool {
    let (errand, now_ms) = (query.errand, world.now_ms());
    let free_range = if query.follows_field(world, id) { FREE_FIELD_RANGE } else { near(world) };
    if allowance::is_spent(world, errand) {
        query.range = query.range.min(free_range);
    }
    let work_before = world.search_work();
    let mut found = search(world, id, query);
    // The way may prove longer than the straight line on which a claim was contested.
    let is_lost = |Way { target, route }: &Way| {
        world.at(*target).is_some_and(|target| !is_available(world, id, query, target, route.len() as u32 + 1))
    };
    if found.as_ref().is_some_and(is_lost) {
        found = search(world, id, Query { may_take_over: false, ..query });
    }
    if query.range > free_range {
        allowance::charge(world, errand, world.search_work() - work_before, found.is_none());
    }
    let Some(found) = found else { return false };
    if let Some((claim, target)) = errand.claim.zip(world.id_at(found.target)) {
        world.state_mut(target).claims.give(claim, id);
    }
    let walk = &mut world.state_mut(id).walk;
    if walk.target.is_none() {
        walk.rank = -(now_ms as i64);
    }
    walk.target = Some(Target { errand, cell: found.target });
    walk.route = found.route;
    true
}

/// Always taking the nearest of a heap would leave its far side to spoil.
fn prefer_older(world: &mut World, id: Id, query: Query) {
    let Walk { target, route, .. } = &world.state(id).walk;
    let due_ms = target.and_then(|target| world.at(target.cell)).map_or(0, |nearest| nearest.due_ms);
    let due_before_ms = Some(due_ms.saturating_sub(MUCH_OLDER_MS));
    let range = route.len() as u32 + 1 + STEPS_FOR_OLDER;
    set_out(world, id, Query { range, may_take_over: false, due_before_ms, ..query });
}

/// Sees to what comes before any move of a walker's own choosing. Returns whether that took its step.
pub(crate) fn make_way(world: &mut World, id: Id) -> bool {
    if yielding::give_way(world, id) {
        return true;
    }
    if world.state(id).walk.target.is_some() && !holds_target(world, id) {
        world.state_mut(id).walk = Walk::default();
    }
    let Walk { ref route, rank, .. } = world.state(id).walk;
    let is_coming_out = rank > 0 && !route.is_empty();
    if is_coming_out {
        follow_route(world, id);
    }
    is_coming_out
}

/// Goes on with an errand, or begins it. Returns whether it has a target. `has_failed` is for all of a turn's searches.
pub(crate) fn seek(world: &mut World, id: Id, errand: Errand, has_failed: &mut bool) -> bool {
    let Walk { target, ref route, retry_ms, .. } = world.state(id).walk;
    let (current, may_search) = (target.map(|target| target.errand), world.now_ms() >= retry_ms);
    if current != Some(errand) {
        if !(may_search && choose_target(world, id, errand, current)) {
            *has_failed |= may_search;
            return false;
        }
    } else if may_search && retry_ms > 0 && !*has_failed {
        // On a detour, it keeps looking for the way that may have cleared.
        detour(world, id, errand, route.len() as u32, true);
        look_again_soon(world, id);
    }
    follow_route(world, id);
    true
}

fn choose_target(world: &mut World, id: Id, errand: Errand, current: Option<Errand>) -> bool {
    let is_wait = |errand: Errand| errand.claim == Some(Claim::Wait);
    let range = if is_wait(errand) || current.is_some_and(is_wait) { near(world) } else { ANY_RANGE };
    let query = Query { errand, range, avoids_walkers: false, may_take_over: !is_wait(errand), due_before_ms: None };
    let found = set_out(world, id, query);
    if found && errand.is_urgent {
        prefer_older(world, id, query);
    }
    if found {
        let walk = &mut world.state_mut(id).walk;
        walk.failures = 0;
        walk.retry_ms = 0;
    }
    found
}

/// After a turn in which a search failed. One that waits by a source keeps a sharp eye out; any other looks less and
/// less often.
pub(crate) fn back_off(world: &mut World, id: Id) {
    let (now_ms, walk) = (world.now_ms(), &mut world.state_mut(id).walk);
    let is_waiting = walk.target.is_some_and(|target| target.errand.claim == Some(Claim::Wait));
    walk.failures = if is_waiting { 0 } else { (walk.failures + 1).min(8) };
    walk.retry_ms = now_ms + (FIRST_RETRY_MS << walk.failures).min(LONGEST_RETRY_MS);
}

fn detour(world: &mut World, id: Id, errand: Errand, range: u32, avoids_walkers: bool) -> bool {
    set_out(world, id, Query { errand, range, avoids_walkers, may_take_over: false, due_before_ms: None })
}

/// Goes round what is in the way and back onto the route, so that a long route costs no more to mend than a short one.
fn bypass(world: &mut World, id: Id, errand: Errand) -> bool {
    let Some(rejoin) = world.route_cells(&world.entities()[id]).nth(BYPASSED_STEPS - 1) else { return false };
    let range = BYPASSED_STEPS as u32 + SHORT_DETOUR;
    let query = Query { errand, range, avoids_walkers: true, may_take_over: false, due_before_ms: None };
    let Some(way_round) = route_onto(world, id, query, rejoin) else { return false };
    let route = &mut world.state_mut(id).walk.route;
    route.truncate(route.len() - BYPASSED_STEPS);
    route.extend(way_round);
    true
}

/// Looks for another route for a walker whose next cell is taken, by a walker or by a thing.
fn go_round(world: &mut World, id: Id, errand: Errand, is_behind_walker: bool) -> bool {
    let Walk { blocked, ref route, .. } = world.state(id).walk;
    let steps_left = route.len() as u32;
    let is_far = steps_left > NEAR;
    // One that stays in a queue tries ever less often.
    if is_far && blocked.is_power_of_two() && bypass(world, id, errand) {
        return true;
    }
    let is_out_of_patience = !is_behind_walker || blocked.is_multiple_of(PATIENCE);
    let range = match (is_out_of_patience, is_far) {
        (true, _) if errand.claim == Some(Claim::Wait) => near(world).max(steps_left + SHORT_DETOUR),
        (true, _) => ANY_RANGE,
        (false, false) => steps_left + SHORT_DETOUR,
        (false, true) => return false,
    };
    let found = detour(world, id, errand, range, is_behind_walker);
    if found {
        look_again_soon(world, id);
    }
    found
}

fn look_again_soon(world: &mut World, id: Id) {
    let (grid, here, now_ms) = (world.grid(), world.cell(id), world.now_ms());
    let state = world.state_mut(id);
    let steps_left = state.walk.route.len() as u32;
    let is_roundabout = state.walk.target.is_some_and(|target| steps_left >= grid.distance(here, target.cell));
    state.walk.retry_ms = if is_roundabout { now_ms + u64::from(PATIENCE) * u64::from(state.period_ms) } else { 0 };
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
    let other = world.id_at(next).filter(|_| world.footing(next) == Footing::Walker);
    if target.is_none() && rank <= 0 {
        return world.state_mut(id).walk.stop();
    } else if blocked > TURNS_BEFORE_GIVING_UP {
        world.state_mut(id).walk = Walk::default();
        return;
    }

    if target.is_some_and(|target| go_round(world, id, target.errand, other.is_some())) {
        try_step(world, id);
    } else if let Some(other) = other {
        yielding::ask_way(world, id, other);
    } else {
        world.state_mut(id).walk = Walk::default();
    }
}
