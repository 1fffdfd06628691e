//! The edges between spots, on which roads lie.

use crate::catan::rules::ids::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub from: Spot,
    pub direction: usize,
}

/// A set of the three directions in which edges leave a spot: upright, falling and rising. An edge has the same
/// direction from both its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Directions(u8);

impl Directions {
    pub(crate) fn len(self) -> u32 {
        u32::from((self.0 & 1) + (self.0 >> 1 & 1) + (self.0 >> 2))
    }

    pub(crate) fn contains(self, direction: usize) -> bool {
        self.0 >> direction & 1 == 1
    }

    pub(crate) fn toggle(&mut self, direction: usize) {
        self.0 ^= 1 << direction;
    }
}

impl Iterator for Directions {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let direction = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}
