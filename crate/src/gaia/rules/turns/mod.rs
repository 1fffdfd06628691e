//! Runs a world's clock, and gives each entity its turns.

mod acts;
mod conditions;
mod generations;
mod turning;

use super::entity::Entity;
use super::events::EventListener;
use super::lifecycle::appear;
use super::movement::yielding::vacate;
use super::progress::Ending;
use super::world::{Due, END_OF_TIME_MS, World};
use crate::engine::clock::Budget;
use acts::take_turn;

/// A returning entity whose cell is taken tries again after this long.
const RETURN_AGAIN_MS: u64 = 1000;
/// Reading the page's clock is slow, so the budget is asked only after this many turns or this much searching.
const TURNS_IN_A_SLICE: u32 = 32;
const WORK_IN_A_SLICE: u64 = 2000;

/// Runs every timer and tick up to `end_ms`, and returns false if there is time for only some of them. The world's clock
/// then says how far it got. The clock stops for good at an ending, and never runs in a start that is being edited.
pub(crate) fn run_until(world: &mut World, end_ms: u64, budget: Budget, listener: EventListener) -> bool {
    let needs_player = world.is_game() && world.kinds().iter().any(|kind| kind.behavior.is_steered);
    let has_ended = |world: &mut World| {
        if needs_player && !world.can_have_player() {
            world.end(Ending::PlayerGone);
        }
        world.progress.ending.is_some()
    };
    if world.is_start || has_ended(world) {
        return true;
    }
    let limit_ms = world.time_limit_ms().unwrap_or(u64::MAX);
    let end_ms = end_ms.min(limit_ms).min(END_OF_TIME_MS);
    let mut turns = 0;
    let mut work_before = world.search_work();
    loop {
        let tick_ms = world.next_tick_ms().filter(|&tick_ms| tick_ms <= end_ms);
        let has_timer = world.has_timer_by(tick_ms.map_or(end_ms, |tick_ms| tick_ms - 1));
        if !has_timer && tick_ms.is_none() {
            break;
        }
        if turns >= TURNS_IN_A_SLICE || world.search_work() > work_before + WORK_IN_A_SLICE {
            if !budget() {
                return false;
            }
            turns = 0;
            work_before = world.search_work();
        }
        if let Some(tick_ms) = tick_ms.filter(|_| !has_timer) {
            generations::tick(world, tick_ms, listener);
            turns += TURNS_IN_A_SLICE;
        } else {
            fire_next_timer(world, end_ms, listener);
            turns += 1;
        }
        if has_ended(world) {
            return true;
        }
    }
    world.advance_clock(end_ms);
    if let Some(limit) = world.design.game.time_limit.filter(|_| world.now_ms() >= limit_ms) {
        world.end(if limit.is_goal { Ending::LevelFinished } else { Ending::OutOfTime });
    }
    true
}

fn fire_next_timer(world: &mut World, end_ms: u64, listener: EventListener) {
    match world.advance_clock(end_ms) {
        Due::Turn(id) => _ = take_turn(world, id),
        Due::Return(returning) if world.renewal => bring_back(world, *returning),
        Due::Return(_) | Due::Nothing => {}
    }
    world.flush_events(listener);
}

fn bring_back(world: &mut World, returning: Entity) {
    if world.is_free(returning.cell) {
        appear(world, returning);
    } else {
        vacate(world, returning.cell);
        world.schedule_return(Entity { due_ms: world.now_ms() + RETURN_AGAIN_MS, ..returning });
    }
}
