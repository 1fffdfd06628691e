//! Seeded randomness. A seed must give the same result until a game raises its rules version, so the generator
//! is a named one and the mapping to ranges is ours: `rand` may change its own in any release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, PartialEq)]
pub(crate) struct Random(Xoshiro256PlusPlus);

/// SplitMix64's finaliser: every bit of the input stirs every bit of the result.
pub(crate) const fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

pub(crate) fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The seed that follows `seed`, short enough to read out.
pub(crate) fn next_seed(seed: u64) -> u64 {
    Random::new(seed, "next seed", 0).below(1_000_000_000).into()
}

impl Random {
    /// The `index`th stream that `seed` gives to the named use.
    pub(crate) fn new(seed: u64, purpose: &str, index: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(mix(mix(seed ^ hash(purpose)).wrapping_add(index))))
    }

    #[inline(always)]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// This stream as it will be after so many draws.
    pub(crate) fn after_draws(&self, count: u32) -> Self {
        let mut later = self.clone();
        for _ in 0..count {
            later.bits();
        }
        later
    }

    /// The inverse of `after_draws`, up to `most`. A stream's place can be stored this way without its inner state.
    pub(crate) fn draws_since(&self, earlier: &Self, most: u32) -> u32 {
        let streams = std::iter::successors(Some(earlier.clone()), |stream| Some(stream.after_draws(1)));
        streams.take(most as usize).take_while(|stream| stream != self).count() as u32
    }

    /// In `0..bound`. The bias is below one part in 2^32.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
