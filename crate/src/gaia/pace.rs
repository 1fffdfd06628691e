//! How fast the world's clock runs against the page's.

use super::sim::world::World;
use crate::engine::game::Budget;

/// In quarters of real time: from 0.25× to 64×.
pub const SPEEDS: std::ops::RangeInclusive<u32> = 1..=256;
/// Time that the world couldn't keep up with is forgiven, beyond this much of the page's.
const LONGEST_DEBT_MS: u64 = 120;
const MEASURE_MS: u32 = 1000;

pub struct Pace {
    pub paused: bool,
    pub quarters: u32,
    /// The speed that it manages, in hundredths, where that falls short.
    pub managed: Option<u64>,
    owed_quarter_ms: u64,
    /// The page's time and the world's since the speed was last measured.
    measured: (u32, u64),
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: false, quarters: 4, managed: None, owed_quarter_ms: 0, measured: (0, 0) }
    }
}

impl Pace {
    pub fn set(&mut self, paused: bool, quarters: u32) {
        *self = Self { paused, quarters: quarters.clamp(*SPEEDS.start(), *SPEEDS.end()), ..Self::default() };
    }

    pub fn run(&mut self, world: &mut World, elapsed_ms: u32, budget: Budget) {
        if self.paused {
            return;
        }
        let (quarters, before_ms) = (u64::from(self.quarters), world.now_ms);
        self.owed_quarter_ms += u64::from(elapsed_ms) * quarters;
        if budget() {
            world.run_until(before_ms + self.owed_quarter_ms / 4, budget);
            self.owed_quarter_ms =
                (self.owed_quarter_ms - 4 * (world.now_ms - before_ms)).min(LONGEST_DEBT_MS * quarters);
        }
        self.measured = (self.measured.0 + elapsed_ms, self.measured.1 + world.now_ms - before_ms);
        if self.measured.0 >= MEASURE_MS {
            let (page_ms, world_ms) = std::mem::take(&mut self.measured);
            self.managed = Some(100 * world_ms / u64::from(page_ms)).filter(|&hundredths| hundredths < 21 * quarters);
        }
    }
}
