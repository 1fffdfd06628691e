//! The kinds of entity that we know, and the casts that they make up.

use serde::{Deserialize, Serialize};

/// What a kind does. The rules know roles, not kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Gatherer,
    Source,
    Depot,
    Wanderer,
    Obstacle,
    Player,
    Resource,
    Wrecker,
    Quake,
    Tree,
    Sapling,
    Stump,
    Planter,
    Mushroom,
    Rubble,
    Adventurer,
    Gorgon,
    Statue,
}

impl Role {
    /// The roles that a user may give to an invented kind.
    pub(crate) const ASSIGNABLE: [Role; 6] =
        [Role::Gatherer, Role::Source, Role::Depot, Role::Wanderer, Role::Obstacle, Role::Player];

    /// Whether it moves by itself, and so can be asked to make way.
    pub(crate) fn walks(self) -> bool {
        matches!(
            self,
            Role::Gatherer | Role::Wanderer | Role::Wrecker | Role::Planter | Role::Adventurer | Role::Gorgon
        )
    }

    /// Whether it acts every period.
    pub(crate) fn has_turns(self) -> bool {
        !matches!(self, Role::Depot | Role::Obstacle | Role::Stump | Role::Tree)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cast {
    Miners,
    Ocean,
    Forest,
    /// The cast of 2014.
    Gatherers,
}

pub(crate) const CASTS: [Cast; 4] = [Cast::Miners, Cast::Ocean, Cast::Forest, Cast::Gatherers];

impl Cast {
    /// The terrain of a cell that has been given none.
    pub(crate) fn ground(self) -> &'static str {
        if self == Cast::Ocean { "sea" } else { "grass" }
    }

    /// What an invented kind makes when it is given the role of a source.
    fn produce(self) -> &'static str {
        match self {
            Cast::Miners => "ore",
            Cast::Ocean => "fish",
            Cast::Forest => "sapling",
            Cast::Gatherers => "resource",
        }
    }

    /// How many of each kind populate a world of 40 × 30.
    pub(crate) fn settlers(self) -> &'static [(&'static str, usize)] {
        match self {
            Cast::Miners => &[("blacksmith", 5), ("vein", 12), ("miner", 10)],
            Cast::Ocean => &[("atlantis", 5), ("seaGrass", 12), ("octo", 10)],
            Cast::Forest => &[("house", 4), ("tree", 50), ("dude", 6), ("fairy", 4)],
            Cast::Gatherers => &[("generator", 6), ("gatherer", 4)],
        }
    }
}

/// The range of an action period or a lifetime, where none is given.
#[derive(Clone, Copy)]
pub(crate) struct Periods {
    pub shortest_ms: u32,
    pub longest_ms: u32,
}

const fn between(shortest_ms: u32, longest_ms: u32) -> Periods {
    Periods { shortest_ms, longest_ms }
}

const fn exactly(ms: u32) -> Periods {
    between(ms, ms)
}

const WALK: Periods = between(600, 1000);
const SPAWN: Periods = between(8000, 17_000);
const SPOIL: Periods = between(20_000, 30_000);
const CREEP: Periods = between(5000, 7500);
const NEVER: Periods = exactly(0);

pub(crate) struct Stock {
    pub name: &'static str,
    /// None for a kind that any cast may have.
    pub cast: Option<Cast>,
    pub role: Role,
    periods: Periods,
    /// The kind that it makes or becomes.
    next: &'static str,
}

/// A resource that has become an obstacle. No file can name it, as the name has a space.
pub(crate) const RUBBLE: &str = "rotted resource";

pub(crate) static STOCK: [Stock; 27] = {
    use Role::*;
    const fn kind(name: &'static str, cast: Option<Cast>, role: Role, periods: Periods, next: &'static str) -> Stock {
        Stock { name, cast, role, periods, next }
    }
    let [miners, ocean, forest, gatherers] =
        [Some(Cast::Miners), Some(Cast::Ocean), Some(Cast::Forest), Some(Cast::Gatherers)];
    [
        kind("miner", miners, Gatherer, WALK, ""),
        kind("vein", miners, Source, SPAWN, "ore"),
        kind("ore", miners, Resource, SPOIL, "blob"),
        kind("blacksmith", miners, Depot, NEVER, ""),
        kind("blob", miners, Wrecker, CREEP, ""),
        kind("octo", ocean, Gatherer, WALK, ""),
        kind("seaGrass", ocean, Source, SPAWN, "fish"),
        kind("fish", ocean, Resource, SPOIL, "crab"),
        kind("atlantis", ocean, Depot, NEVER, ""),
        kind("crab", ocean, Wrecker, CREEP, ""),
        kind("dude", forest, Gatherer, WALK, ""),
        kind("tree", forest, Tree, exactly(1000), "stump"),
        kind("stump", forest, Stump, NEVER, "sapling"),
        kind("sapling", forest, Sapling, exactly(1000), "tree"),
        kind("fairy", forest, Planter, WALK, ""),
        kind("house", forest, Depot, NEVER, ""),
        kind("mushroom", forest, Mushroom, between(4000, 6000), ""),
        kind("water", forest, Obstacle, NEVER, ""),
        kind("gatherer", gatherers, Gatherer, WALK, ""),
        kind("generator", gatherers, Source, exactly(5000), "resource"),
        kind("resource", gatherers, Resource, exactly(30_000), RUBBLE),
        kind(RUBBLE, gatherers, Rubble, exactly(30_000), ""),
        kind("obstacle", None, Obstacle, NEVER, ""),
        kind("quake", None, Quake, exactly(1100), ""),
        kind("adventurer", None, Adventurer, WALK, "statue"),
        kind("gorgon", None, Gorgon, WALK, ""),
        kind("statue", None, Statue, WALK, "adventurer"),
    ]
};

pub(crate) fn stock_named(name: &str) -> Option<usize> {
    STOCK.iter().position(|stock| stock.name.eq_ignore_ascii_case(name))
}

/// The number of a kind that the rules themselves name.
pub(crate) fn stock(name: &str) -> usize {
    stock_named(name).expect("the rules name only stock kinds")
}

/// A kind in one world: one of `STOCK`, at the same index, or one that the world's author invented.
pub(crate) struct Kind {
    pub name: String,
    pub role: Role,
    pub cast: Cast,
    pub stock: Option<&'static Stock>,
    pub count: usize,
}

impl Kind {
    pub(crate) fn of(stock: &'static Stock, world: Cast) -> Self {
        let cast = stock.cast.unwrap_or(world);
        Self { name: stock.name.into(), role: stock.role, cast, stock: Some(stock), count: 0 }
    }

    pub(crate) fn is_invented(&self) -> bool {
        self.stock.is_none()
    }

    pub(crate) fn periods(&self) -> Periods {
        let like_stock = || STOCK.iter().find(|stock| stock.role == self.role);
        self.stock.or_else(like_stock).map_or(WALK, |stock| stock.periods)
    }

    /// The number of the kind that it makes or becomes.
    pub(crate) fn next(&self) -> usize {
        stock(self.stock.map_or(self.cast.produce(), |stock| stock.next))
    }
}
