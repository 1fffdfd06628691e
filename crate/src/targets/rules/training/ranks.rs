//! The ranks of the standard drills. Each is the median score of a scripted player, which the benchmark `ranks` checks.

use crate::engine::device::Device;
use crate::targets::rules::mode::Mode;
use crate::targets::rules::records::Category;

pub(crate) const RANKS: usize = 6;

/// The score that earns each rank, lowest first.
#[derive(Clone, Copy)]
pub(crate) struct Ladder(pub [u32; RANKS]);

impl Ladder {
    /// None for an arena, and for a custom round.
    pub(crate) fn of(Category { setup, device }: Category) -> Option<Self> {
        let scores = match (setup.mode(), device) {
            _ if setup.custom().is_some() => return None,
            (Mode::Classic | Mode::Moving | Mode::Precision, _) => return None,
            (Mode::Flick, Device::Mouse) => [23, 32, 41, 51, 64, 80],
            (Mode::Flick, Device::Touch) => [29, 41, 53, 66, 82, 102],
            (Mode::Track, Device::Mouse) => [9200, 13900, 19000, 23500, 26800, 29000],
            (Mode::Track, Device::Touch) => [8500, 12900, 17700, 22500, 26300, 28900],
        };
        Some(Self(scores))
    }

    /// How many ranks the score earns, which is also the index of the next one.
    pub(crate) fn earned(self, score: u32) -> usize {
        self.0.iter().filter(|&&least| score >= least).count()
    }
}
