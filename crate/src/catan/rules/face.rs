//! Resources and number tokens.

use serde::{Deserialize, Serialize};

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

use Resource::{Brick, Desert, Forest, Ore, Sheep, Wheat};

/// What can be produced. A resource's place here is its index in every table.
pub(crate) const GOODS: [Resource; 5] = [Brick, Forest, Ore, Sheep, Wheat];
pub(crate) const RESOURCES: [Resource; 6] = [Brick, Forest, Ore, Sheep, Wheat, Desert];

/// In how many of 36 ways two dice make `number`.
pub(crate) fn ways(number: u8) -> u32 {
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

impl Face {
    pub(crate) fn new(resource: Option<Resource>, number: u8) -> Self {
        Self {
            resource,
            number: if resource == Some(Desert) {
                7
            } else if number == 7 {
                0
            } else {
                number
            },
        }
    }

    /// The good that it produces, where it has both a good and a number.
    pub(crate) fn good(self) -> Option<Resource> {
        self.resource.filter(|&resource| resource != Desert && self.number != 0)
    }
}

/// In these orders, any first so many are as near to the base game's proportions as they can be.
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
