//! Seats, spots, tiles, shores and goods, each with its own type of index, so that one can't be passed for another.

use serde::{Deserialize, Serialize};

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub(crate) struct $name(pub usize);

        impl $name {
            /// The first `count` indices, in order.
            pub(crate) fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> {
                (0..count).map(Self)
            }

            /// Like `Iterator::enumerate`, with indices of this type.
            pub(crate) fn enumerate<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Self, T)> {
                (0..).map(Self).zip(items)
            }
        }
    };
}

index_type! {
    /// A player, by their position in the order of play, from 0.
    Seat
}
index_type! {
    /// A corner of a tile, where a settlement can stand. It is an index into the layout's spots.
    Spot
}
index_type! {
    /// A hexagon of the board. It is an index into the layout's tiles.
    Tile
}
index_type! {
    /// A side of a tile that faces the sea. It is an index into the layout's coast, clockwise from the top left.
    Shore
}
index_type! {
    /// A resource that tiles produce, which is any but the desert. It is an index into every array of five.
    Good
}

impl Seat {
    /// The seat's number as players and links give it, from 1.
    pub(crate) fn number(self) -> usize {
        self.0 + 1
    }
}

/// Lets an index type select from a list. `Tile => Face` covers slices and vectors of faces, and
/// `Seat => [_; MOST_SEATS]` covers every array of that length.
macro_rules! indexed_by {
    (impl<$($generic:ident)?> $index:ty, $list:ty, $item:ty) => {
        impl<$($generic)?> std::ops::Index<$index> for $list {
            type Output = $item;

            fn index(&self, index: $index) -> &$item {
                &self[index.0]
            }
        }

        impl<$($generic)?> std::ops::IndexMut<$index> for $list {
            fn index_mut(&mut self, index: $index) -> &mut $item {
                &mut self[index.0]
            }
        }
    };
    ($index:ty => [_; $length:expr]) => {
        indexed_by!(impl<T> $index, [T; $length], T);
    };
    ($index:ty => $item:ty) => {
        indexed_by!(impl<> $index, [$item], $item);
        indexed_by!(impl<> $index, Vec<$item>, $item);
    };
}

pub(super) use indexed_by;
