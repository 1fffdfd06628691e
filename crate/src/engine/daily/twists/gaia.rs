//! The twists of Gaia's puzzle. Its stars go by the percent of par.

use serde::{Deserialize, Serialize};

use super::{Week, twist};

/// A kind of valley, with its own cast and pieces.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Problem {
    Mine,
    Harvest,
    Ants,
    Fire,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Setting {
    pub problem: Problem,
    /// How many portals, burrows, nests or fires there are.
    pub sources: usize,
}

const fn valley(problem: Problem, sources: usize) -> Setting {
    Setting { problem, sources }
}

pub(crate) static GAIA: Week<Setting> = Week([
    &[twist("Harvest", "Grow wheat, and bring it in.", valley(Problem::Harvest, 2), [19, 51, 74])],
    &[twist("Wildfire", "Save a forest from three fires.", valley(Problem::Fire, 3), [59, 74, 95])],
    &[twist("Ant march", "Steer lines of ants over sugar.", valley(Problem::Ants, 2), [23, 58, 96])],
    &[twist("Gold mine", "Get ore across a river.", valley(Problem::Mine, 2), [60, 75, 95])],
    &[twist("Rabbit year", "Bring in wheat before the rabbits eat it.", valley(Problem::Harvest, 5), [19, 55, 80])],
    &[
        twist("Firestorm", "Five fires, and you can't stop them all.", valley(Problem::Fire, 5), [59, 82, 100]),
        twist("Rush hour", "Steer lines of ants that cross.", valley(Problem::Ants, 3), [33, 64, 94]),
    ],
    &[twist("Haunted mine", "Get ore across a river, past many blobs.", valley(Problem::Mine, 4), [65, 80, 100])],
]);
