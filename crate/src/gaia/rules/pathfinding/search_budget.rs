//! How far a walker may search. Near searches are always allowed. Longer ones share a budget that grows with the number
//! of walkers, so that a large world costs no more for each walker than a small one.

use crate::gaia::rules::kinds::language::Task;
use crate::gaia::rules::world::World;

pub(crate) const NEAR: u32 = 24;
/// In a crowd, “near” shrinks to this many steps for each cell that a walker has to itself.
const NEAR_STEPS_PER_CELL: u64 = 3;
/// The budget of each task for a millisecond, before the walkers add to it.
const WORK_PER_MS: u64 = 30;
const WALKERS_PER_EXTRA_WORK: u64 = 100;
/// Idle walkers fail again and again, each at a cost that grows with the world, so a failed search is charged more.
const PRICE_OF_FAILURE: u64 = 4;
/// Long searches stop once they have spent the budget this far ahead of the clock.
const BURST_US: u64 = 3_000_000;

/// How many steps count as near. In a crowd they are few, because a distant target has many other walkers nearer to it.
pub(crate) fn near(world: &World) -> u32 {
    let cells = world.grid().size.element_product() as u64;
    (NEAR_STEPS_PER_CELL * cells / world.walkers().max(1)).min(NEAR.into()) as u32
}

fn busy_until_us(world: &World, task: Task) -> u64 {
    world.searching_until_us[usize::from(task.number)].max(world.now_ms() * 1000)
}

pub(crate) fn is_spent(world: &World, task: Task) -> bool {
    busy_until_us(world, task) > world.now_ms() * 1000 + BURST_US
}

pub(crate) fn charge(world: &mut World, task: Task, work: u64, has_failed: bool) {
    let rate = WORK_PER_MS + world.walkers() / WALKERS_PER_EXTRA_WORK;
    let price = if has_failed { PRICE_OF_FAILURE } else { 1 };
    world.searching_until_us[usize::from(task.number)] = busy_until_us(world, task) + price * work * 1000 / rate;
}
