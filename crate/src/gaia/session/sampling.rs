//! Runs a world, and takes the samples for its charts at even times, however the frames fall.

use crate::engine::clock::Budget;
use crate::gaia::files::census::{Census, StoredCharts};
use crate::gaia::rules::events::EventListener;
use crate::gaia::rules::turns::run_until;
use crate::gaia::rules::world::World;

const FIRST_INTERVAL_MS: u64 = 1000;
/// A world that has generations often runs its course in a few seconds.
const FIRST_FINE_INTERVAL_MS: u64 = 200;
const MOST_SAMPLES: usize = 600;

/// Samples of the whole run. Whenever there are too many, every other one goes and the interval doubles.
pub(crate) struct Sampler {
    census: Census,
    interval_ms: u64,
}

impl Default for Sampler {
    fn default() -> Self {
        Self { census: Census::default(), interval_ms: FIRST_INTERVAL_MS }
    }
}

impl Sampler {
    pub(crate) fn census(&self) -> &Census {
        &self.census
    }

    pub(super) fn to_stored(&self) -> StoredCharts {
        StoredCharts { census: self.census.clone(), interval_ms: self.interval_ms }
    }

    /// Goes on with stored samples. They may reach beyond the world's save, which takes several frames to write.
    pub(super) fn resume(StoredCharts { mut census, interval_ms }: StoredCharts, world: &World) -> Self {
        census.samples.retain(|sample| sample.time_ms <= world.now_ms());
        let is_sound = (FIRST_FINE_INTERVAL_MS..=world.now_ms().max(FIRST_INTERVAL_MS)).contains(&interval_ms)
            && census.samples.is_sorted_by_key(|sample| sample.time_ms)
            && census.has_plain_columns();
        if is_sound { Self { census, interval_ms } } else { Self::default() }
    }

    /// Runs the world up to `end_ms`, and returns false if the budget ran out before that.
    pub(crate) fn run_until(
        &mut self,
        world: &mut World,
        end_ms: u64,
        budget: Budget,
        listener: EventListener,
    ) -> bool {
        if self.census.samples.is_empty() && world.generation_ms().is_some() {
            self.interval_ms = FIRST_FINE_INTERVAL_MS;
        }
        loop {
            let sample_ms = match self.census.samples.last() {
                Some(last) => last.time_ms + self.interval_ms,
                None => world.now_ms().next_multiple_of(self.interval_ms),
            };
            let stop_ms = sample_ms.min(end_ms);
            if !run_until(world, stop_ms, budget, listener) {
                return false;
            }
            if world.now_ms() < sample_ms {
                return true;
            }
            self.take_sample(world);
        }
    }

    fn take_sample(&mut self, world: &World) {
        self.census.take(world);
        let samples = &mut self.census.samples;
        if samples.len() > MOST_SAMPLES {
            *samples = std::mem::take(samples).into_iter().step_by(2).collect();
            self.interval_ms *= 2;
        }
    }
}
