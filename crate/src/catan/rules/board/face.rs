//! Resources and number tokens.

use serde::{Deserialize, Serialize};

use self::Resource::{Brick, Desert, Forest, Ore, Sheep, Wheat};
use crate::catan::rules::ids::{Good, Tile, indexed_by};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Resource {
    Brick,
    Forest,
    Ore,
    Sheep,
    Wheat,
    Desert,
}

pub(crate) const RESOURCES: [Resource; 6] = [Brick, Forest, Ore, Sheep, Wheat, Desert];
pub(crate) const GOODS: [Good; 5] = [Good::BRICK, Good::FOREST, Good::ORE, Good::SHEEP, Good::WHEAT];

indexed_by!(Good => [_; GOODS.len()]);

/// Counts through `GOODS`, so that the bots' loops copy no array.
pub(crate) fn all_goods() -> impl Iterator<Item = Good> {
    Good::all(GOODS.len())
}

impl Resource {
    pub(crate) fn good(self) -> Option<Good> {
        (self != Desert).then_some(Good(self as usize))
    }
}

impl Good {
    pub(crate) const BRICK: Good = Good(Brick as usize);
    pub(crate) const FOREST: Good = Good(Forest as usize);
    pub(crate) const ORE: Good = Good(Ore as usize);
    pub(crate) const SHEEP: Good = Good(Sheep as usize);
    pub(crate) const WHEAT: Good = Good(Wheat as usize);

    pub(crate) fn resource(self) -> Resource {
        RESOURCES[self.0]
    }
}

/// A number's pips: in how many of their 36 ways two dice make it.
pub(crate) fn pips_of(number: u8) -> u32 {
    6u32.saturating_sub(number.abs_diff(7).into())
}

pub(crate) fn is_token(number: i64) -> bool {
    (2..=12).contains(&number) && number != 7
}

pub(crate) fn is_red(number: u8) -> bool {
    number == 6 || number == 8
}

/// What lies on a tile. While a board is being entered, either part may be missing; a missing number is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Face {
    pub resource: Option<Resource>,
    pub number: u8,
}

indexed_by!(Tile => Face);

impl Face {
    /// The desert always carries the 7, and no other tile does.
    pub(crate) fn new(resource: Option<Resource>, number: u8) -> Self {
        let number = match (resource, number) {
            (Some(Desert), _) => 7,
            (_, 7) => 0,
            _ => number,
        };
        Self { resource, number }
    }

    /// Like `new`, for a number from a link or from storage. None unless it is a token's, 7, or 0 for no number.
    pub(crate) fn checked(resource: Option<Resource>, number: u8) -> Option<Self> {
        (matches!(number, 0 | 7) || is_token(number.into())).then(|| Self::new(resource, number))
    }

    /// The good that the tile produces. None for the desert, and while the resource or the number is missing.
    pub(crate) fn good(self) -> Option<Good> {
        self.resource?.good().filter(|_| self.number != 0)
    }
}

/// These two lists are ordered so that every prefix is as near to the base game's proportions as it can be.
const GOOD_CYCLE: [Resource; 18] = [
    Forest, Sheep, Wheat, Brick, Ore, Forest, Sheep, Wheat, Brick, Ore, Forest, Sheep, Wheat, Brick, Ore, Forest,
    Sheep, Wheat,
];
const TOKEN_CYCLE: [u8; 18] = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11];

/// The pieces for a board of so many tiles: the official ones for 19 and 30, and in proportion for any other.
pub(crate) fn standard_pieces(tiles: usize) -> (Vec<Resource>, Vec<u8>) {
    let producing = tiles - (tiles + 9) / 19;
    let goods = GOOD_CYCLE.into_iter().cycle().take(producing);
    let resources = goods.chain(std::iter::repeat(Desert)).take(tiles).collect();
    (resources, TOKEN_CYCLE.into_iter().cycle().take(producing).collect())
}
