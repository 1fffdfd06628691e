//! A set of spots, as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::catan::rules::ids::Spot;

/// The bits are in two words, because wasm shifts a `u128` slowly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SpotSet {
    low: u64,
    high: u64,
}

impl SpotSet {
    pub(crate) fn one(Spot(spot): Spot) -> Self {
        let bit = 1 << (spot % 64);
        if spot < 64 { Self { low: bit, high: 0 } } else { Self { low: 0, high: bit } }
    }

    pub(crate) fn contains(self, Spot(spot): Spot) -> bool {
        (if spot < 64 { self.low } else { self.high }) >> (spot % 64) & 1 == 1
    }

    pub(crate) fn len(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn insert(&mut self, spot: Spot) {
        *self = *self | Self::one(spot);
    }
}

impl BitOr for SpotSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { low: self.low | other.low, high: self.high | other.high }
    }
}

impl BitAnd for SpotSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { low: self.low & other.low, high: self.high & other.high }
    }
}

impl Sub for SpotSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { low: self.low & !other.low, high: self.high & !other.high }
    }
}

impl FromIterator<Spot> for SpotSet {
    fn from_iter<Spots: IntoIterator<Item = Spot>>(spots: Spots) -> Self {
        spots.into_iter().fold(Self::default(), |set, spot| set | Self::one(spot))
    }
}

impl IntoIterator for SpotSet {
    type Item = Spot;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self)
    }
}

/// Iterates over a set's spots, lowest first.
pub(crate) struct Members(SpotSet);

impl Iterator for Members {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let SpotSet { low, high } = self.0;
        if low != 0 {
            self.0.low &= low - 1;
            Some(Spot(low.trailing_zeros() as usize))
        } else if high != 0 {
            self.0.high &= high - 1;
            Some(Spot(64 + high.trailing_zeros() as usize))
        } else {
            None
        }
    }
}
