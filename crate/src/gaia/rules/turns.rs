//! Runs the clock.

use super::acts::take_turn;
use super::changes::appear;
use super::entity::Entity;
use super::happening::Witness;
use super::world::{Due, END_OF_TIME_MS, World};
use super::yielding::shoo;
use crate::engine::clock::Budget;

/// A lost entity whose cell is taken tries again after this long.
const RETURN_AGAIN_MS: u64 = 1000;
/// Reading the page's clock is dear, so the budget is asked only after so many turns or so much searching.
const TURNS_IN_A_SLICE: u32 = 32;
const WORK_IN_A_SLICE: u64 = 2000;

/// Runs every timer up to `end_ms`, or as many as there is time for. The world's clock says how far it got.
pub(crate) fn run_until(world: &mut World, end_ms: u64, budget: Budget, witness: Witness) {
    let end_ms = end_ms.min(END_OF_TIME_MS);
    let (mut turns, mut work_before) = (0, world.search_work());
    while world.has_timer_by(end_ms) {
        turns += 1;
        if turns > TURNS_IN_A_SLICE || world.search_work() > work_before + WORK_IN_A_SLICE {
            if !budget() {
                return;
            }
            turns = 0;
            work_before = world.search_work();
        }
        match world.advance(end_ms) {
            Due::Turn(id) => take_turn(world, id),
            Due::Return(lost) if world.renewal => bring_back(world, *lost),
            Due::Return(_) | Due::Nothing => {}
        }
        world.tell(witness);
    }
    world.advance(end_ms);
}

fn bring_back(world: &mut World, lost: Entity) {
    if world.is_free(lost.cell) {
        appear(world, lost);
    } else {
        shoo(world, lost.cell);
        world.lose(Entity { due_ms: world.now_ms() + RETURN_AGAIN_MS, ..lost });
    }
}
