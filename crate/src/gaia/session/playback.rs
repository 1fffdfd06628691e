//! How fast the world's clock runs against the page's, and how far while it is paused.

use std::ops::RangeInclusive;

use super::sampling::Sampler;
use crate::engine::clock::Budget;
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::world::World;

/// Speeds are in quarters of real time, from 0.25× to 64×.
const SPEEDS: RangeInclusive<u32> = 1..=256;
pub(super) const REAL_TIME: u32 = 4;
/// A world that falls behind catches up on at most this much of the page's time.
const LONGEST_DEBT_MS: u64 = 120;
const MEASURE_MS: u32 = 1000;
/// A world that manages this share of its speed is keeping up.
const KEEPING_UP_PERCENT: u64 = 84;

/// The time that has passed since the speed was last measured.
#[derive(Default)]
struct Measurement {
    page_ms: u32,
    world_ms: u64,
}

pub(crate) struct Playback {
    pub paused: bool,
    quarters: u32,
    /// The speed that the world manages, if that is short of the chosen speed.
    pub managed_hundredths: Option<u64>,
    owed_quarter_ms: u64,
    measurement: Measurement,
    /// Where a paused world is stepping to. A step of slow rules takes several frames.
    step_end_ms: Option<u64>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            paused: false,
            quarters: REAL_TIME,
            managed_hundredths: None,
            owed_quarter_ms: 0,
            measurement: Measurement::default(),
            step_end_ms: None,
        }
    }
}

impl Playback {
    pub(crate) fn set_paused(&mut self, paused: bool) {
        *self = Self { paused, quarters: self.quarters, ..Self::default() };
    }

    pub(crate) fn speed(&self) -> u32 {
        self.quarters
    }

    pub(crate) fn set_speed(&mut self, quarters: u32) {
        let quarters = quarters.clamp(*SPEEDS.start(), *SPEEDS.end());
        *self = Self { paused: self.paused, quarters, step_end_ms: self.step_end_ms, ..Self::default() };
    }

    pub(crate) fn step_end_ms(&self) -> Option<u64> {
        self.step_end_ms
    }

    /// Has a paused world run up to `end_ms` in the coming frames.
    pub(crate) fn step_to(&mut self, end_ms: u64) {
        self.step_end_ms = Some(end_ms);
    }

    pub(super) fn run(
        &mut self,
        world: &mut World,
        sampler: &mut Sampler,
        elapsed_ms: u32,
        budget: Budget,
        listener: EventListener,
    ) {
        if self.paused {
            if self.step_end_ms.is_some_and(|end_ms| sampler.run_until(world, end_ms, budget, listener)) {
                self.step_end_ms = None;
            }
            return;
        }
        let quarters = u64::from(self.quarters);
        let before_ms = world.now_ms();
        self.owed_quarter_ms += u64::from(elapsed_ms) * quarters;
        if budget() {
            sampler.run_until(world, before_ms + self.owed_quarter_ms / 4, budget, listener);
            let still_owed = self.owed_quarter_ms - 4 * (world.now_ms() - before_ms);
            self.owed_quarter_ms = still_owed.min(LONGEST_DEBT_MS * quarters);
        }
        self.measurement.page_ms += elapsed_ms;
        self.measurement.world_ms += world.now_ms() - before_ms;
        if self.measurement.page_ms >= MEASURE_MS {
            let Measurement { page_ms, world_ms } = std::mem::take(&mut self.measurement);
            let managed = 100 * world_ms / u64::from(page_ms);
            self.managed_hundredths = (4 * managed < KEEPING_UP_PERCENT * quarters).then_some(managed);
        }
    }
}
