//! The kinds of entity that we know, and the casts that they make up.

use serde::{Deserialize, Serialize};

use super::art::Art;

/// What a kind does. The rules know roles, not kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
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
    pub const ASSIGNABLE: [Role; 6] =
        [Role::Gatherer, Role::Source, Role::Depot, Role::Wanderer, Role::Obstacle, Role::Player];

    /// Whether it moves by itself, and so can be asked to make way.
    pub fn walks(self) -> bool {
        matches!(
            self,
            Role::Gatherer | Role::Wanderer | Role::Wrecker | Role::Planter | Role::Adventurer | Role::Gorgon
        )
    }

    /// Whether it acts every period.
    pub fn has_turns(self) -> bool {
        !matches!(self, Role::Depot | Role::Obstacle | Role::Stump | Role::Tree)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cast {
    Miners,
    Ocean,
    Forest,
    /// The cast of 2014.
    Gatherers,
}

pub struct Troupe {
    pub title: &'static str,
    pub ground: &'static str,
    pub obstacle: Art,
    /// What an invented kind makes when it is given the role of a source.
    pub produce: &'static str,
    /// How many of each kind populate a world of 40 × 30.
    pub settlers: &'static [(&'static str, usize)],
}

pub const CASTS: [Cast; 4] = [Cast::Miners, Cast::Ocean, Cast::Forest, Cast::Gatherers];
static TROUPES: [Troupe; 4] = [
    Troupe {
        title: "miners",
        ground: "grass",
        obstacle: Art::Boulder,
        produce: "ore",
        settlers: &[("blacksmith", 5), ("vein", 12), ("miner", 10)],
    },
    Troupe {
        title: "ocean",
        ground: "sea",
        obstacle: Art::Coral,
        produce: "fish",
        settlers: &[("atlantis", 5), ("seaGrass", 12), ("octo", 10)],
    },
    Troupe {
        title: "forest",
        ground: "grass",
        obstacle: Art::Water,
        produce: "sapling",
        settlers: &[("house", 4), ("tree", 50), ("dude", 6), ("fairy", 4)],
    },
    Troupe {
        title: "2014 gatherers",
        ground: "grass",
        obstacle: Art::Boulder,
        produce: "resource",
        settlers: &[("generator", 6), ("gatherer", 4)],
    },
];

impl Cast {
    pub fn troupe(self) -> &'static Troupe {
        &TROUPES[self as usize]
    }
}

/// What a value on an entity's line means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Action,
    Frame,
    Limit,
    /// What it carries, or its health.
    Load,
    Reach,
}

pub struct Stock {
    pub name: &'static str,
    /// None for a kind that any cast may have.
    pub cast: Option<Cast>,
    pub role: Role,
    pub art: Art,
    /// Its values in a flat file, and how many of them must be there.
    pub slots: &'static [Slot],
    pub required: usize,
    /// The range of its action period or lifetime, where a file gives none.
    pub period_ms: (u32, u32),
    /// The kind that it makes or becomes.
    pub next: &'static str,
}

/// A resource that has become an obstacle. No file can name it, as the name has a space.
pub const RUBBLE: &str = "rotted resource";

pub static STOCK: [Stock; 27] = {
    use Role::*;
    use Slot::*;
    const fn kind(
        name: &'static str,
        cast: Option<Cast>,
        role: Role,
        art: Art,
        (slots, required): (&'static [Slot], usize),
        period_ms: (u32, u32),
        next: &'static str,
    ) -> Stock {
        Stock { name, cast, role, art, slots, required, period_ms, next }
    }
    let [miners, ocean, forest, gatherers] =
        [Some(Cast::Miners), Some(Cast::Ocean), Some(Cast::Forest), Some(Cast::Gatherers)];
    let (walk, spawn, spoil, never) = ((600, 1000), (8000, 17_000), (20_000, 30_000), (0, 0));
    let (second, half_minute) = ((1000, 1000), (30_000, 30_000));
    let (carrier, source, timed, bare): (&[Slot], &[Slot], &[Slot], &[Slot]) =
        (&[Limit, Action, Frame], &[Action, Reach], &[Action], &[]);
    let mover: &[Slot] = &[Action, Frame];
    [
        kind("miner", miners, Gatherer, Art::Miner, (carrier, 3), walk, ""),
        kind("vein", miners, Source, Art::Vein, (source, 1), spawn, "ore"),
        kind("ore", miners, Resource, Art::Ore, (timed, 1), spoil, "blob"),
        kind("blacksmith", miners, Depot, Art::Smithy, (bare, 0), never, ""),
        kind("blob", miners, Wrecker, Art::Blob, (mover, 0), (5000, 7500), ""),
        kind("octo", ocean, Gatherer, Art::Octo, (carrier, 3), walk, ""),
        kind("seaGrass", ocean, Source, Art::SeaGrass, (source, 1), spawn, "fish"),
        kind("fish", ocean, Resource, Art::Fish, (timed, 1), spoil, "crab"),
        kind("atlantis", ocean, Depot, Art::Atlantis, (bare, 0), never, ""),
        kind("crab", ocean, Wrecker, Art::Crab, (mover, 0), (5000, 7500), ""),
        kind("dude", forest, Gatherer, Art::Dude, (carrier, 3), walk, ""),
        kind("tree", forest, Tree, Art::Tree, (&[Frame, Action, Load], 3), second, "stump"),
        kind("stump", forest, Stump, Art::Stump, (bare, 0), never, "sapling"),
        kind("sapling", forest, Sapling, Art::Sapling, (&[Load], 0), second, "tree"),
        kind("fairy", forest, Planter, Art::Fairy, (&[Frame, Action], 2), walk, ""),
        kind("house", forest, Depot, Art::House, (bare, 0), never, ""),
        kind("mushroom", forest, Mushroom, Art::Mushroom, (timed, 1), (4000, 6000), ""),
        kind("water", forest, Obstacle, Art::Water, (&[Frame], 0), never, ""),
        kind("gatherer", gatherers, Gatherer, Art::Gatherer, (timed, 0), walk, ""),
        kind("generator", gatherers, Source, Art::Generator, (bare, 0), (5000, 5000), "resource"),
        kind("resource", gatherers, Resource, Art::Crystal, (bare, 0), half_minute, RUBBLE),
        kind(RUBBLE, gatherers, Rubble, Art::Rubble, (bare, 0), half_minute, ""),
        kind("obstacle", None, Obstacle, Art::Boulder, (&[Frame], 0), never, ""),
        kind("quake", None, Quake, Art::Quake, (bare, 0), (1100, 1100), ""),
        kind("adventurer", None, Adventurer, Art::Adventurer, (mover, 2), walk, "statue"),
        kind("gorgon", None, Gorgon, Art::Gorgon, (mover, 2), walk, ""),
        kind("statue", None, Statue, Art::Statue, (bare, 0), walk, "adventurer"),
    ]
};

pub fn stock_named(name: &str) -> Option<usize> {
    STOCK.iter().position(|stock| stock.name.eq_ignore_ascii_case(name))
}

/// A kind in one world: one of `STOCK`, at the same index, or one that the world's author invented.
pub struct Kind {
    pub name: String,
    pub role: Role,
    pub art: Art,
    pub cast: Cast,
    pub stock: Option<&'static Stock>,
    /// The values of the file's first entity of this kind, which new ones copy. None if the file had none.
    pub sample: Option<String>,
    pub count: usize,
}

impl Kind {
    pub fn of(stock: &'static Stock, world: Cast) -> Self {
        let art = if stock.name == "obstacle" { world.troupe().obstacle } else { stock.art };
        Self {
            name: stock.name.into(),
            role: stock.role,
            art,
            cast: stock.cast.unwrap_or(world),
            stock: Some(stock),
            sample: None,
            count: 0,
        }
    }

    pub fn invented(name: &str, role: Role, world: Cast) -> Self {
        Self {
            name: name.into(),
            role,
            art: Art::for_invented(name, role),
            cast: world,
            stock: None,
            sample: None,
            count: 0,
        }
    }

    /// The word for it in files and in the public JSON.
    pub fn keyword(&self) -> &str {
        if self.role == Role::Rubble { "obstacle" } else { &self.name }
    }

    pub fn period_range_ms(&self) -> (u32, u32) {
        let like_stock = || STOCK.iter().find(|stock| stock.role == self.role);
        self.stock.or_else(like_stock).map_or((600, 1000), |stock| stock.period_ms)
    }
}
