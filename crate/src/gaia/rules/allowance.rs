//! How far a walker may search. Near searches are always allowed. Longer ones share an allowance that grows with the
//! number of walkers, so that a large world costs no more for each of them than a small one.

use super::language::Errand;
use super::world::World;

pub(crate) const NEAR: u32 = 24;
/// Where walkers are packed closer than `NEAR` allows for, near is so many steps for each cell that one has to itself.
const NEAR_STEPS_PER_CELL: u64 = 3;
const WORK_PER_MS: u64 = 30;
const WALKERS_PER_EXTRA_WORK: u64 = 100;
/// Idle walkers fail again and again, each at a cost that grows with the world, so failure uses the allowance up faster.
const PRICE_OF_FAILURE: u64 = 4;
const BURST_US: u64 = 3_000_000;

/// How many steps are near. In a crowd they are few: whatever is further off has many others nearer to it.
pub(crate) fn near(world: &World) -> u32 {
    let cells = world.grid().size.element_product() as u64;
    (NEAR_STEPS_PER_CELL * cells / world.walkers().max(1)).min(NEAR.into()) as u32
}

fn busy_until_us(world: &World, errand: Errand) -> u64 {
    world.searching_until_us[usize::from(errand.number)].max(world.now_ms() * 1000)
}

pub(crate) fn is_spent(world: &World, errand: Errand) -> bool {
    busy_until_us(world, errand) > world.now_ms() * 1000 + BURST_US
}

pub(crate) fn charge(world: &mut World, errand: Errand, work: u64, has_failed: bool) {
    let rate = WORK_PER_MS + world.walkers() / WALKERS_PER_EXTRA_WORK;
    let price = if has_failed { PRICE_OF_FAILURE } else { 1 };
    world.searching_until_us[usize::from(errand.number)] = busy_until_us(world, errand) + price * work * 1000 / rate;
}
