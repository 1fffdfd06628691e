//! The kinds that every world has, and that the courses' files name.

use crate::gaia::rules::kinds::cast::Cast;
use crate::gaia::rules::kinds::language::{EMPTY_CELL, KindId, Owner, WORLD};

pub(crate) struct Stock {
    pub name: &'static str,
    /// None for a kind that any cast may have.
    pub cast: Option<Cast>,
}

/// Files and the public JSON call this kind an obstacle.
pub(crate) const RUBBLE: &str = "rotted_resource";

/// The order is that of the kinds' rules, and so of their ids in every world.
pub(crate) static STOCK: [Stock; 29] = {
    const fn of(cast: Cast, name: &'static str) -> Stock {
        Stock { name, cast: Some(cast) }
    }
    const fn common(name: &'static str) -> Stock {
        Stock { name, cast: None }
    }
    use Cast::*;
    [
        of(Miners, "miner"),
        of(Miners, "vein"),
        of(Miners, "ore"),
        of(Miners, "blacksmith"),
        of(Miners, "blob"),
        of(Ocean, "octo"),
        of(Ocean, "seaGrass"),
        of(Ocean, "fish"),
        of(Ocean, "atlantis"),
        of(Ocean, "crab"),
        of(Forest, "dude"),
        of(Forest, "tree"),
        of(Forest, "stump"),
        of(Forest, "sapling"),
        of(Forest, "fairy"),
        of(Forest, "house"),
        of(Forest, "mushroom"),
        of(Forest, "water"),
        of(Gatherers, "gatherer"),
        of(Gatherers, "generator"),
        of(Gatherers, "resource"),
        of(Gatherers, RUBBLE),
        common("obstacle"),
        common("quake"),
        common("adventurer"),
        common("gorgon"),
        common("statue"),
        common(WORLD),
        common(EMPTY_CELL),
    ]
};

pub(crate) fn stock_named(name: &str) -> Option<KindId> {
    STOCK.iter().position(|stock| stock.name.eq_ignore_ascii_case(name)).map(KindId)
}

/// None for an invented kind, and for one that any cast may have.
pub(crate) fn cast_of(kind: KindId) -> Option<Cast> {
    STOCK.get(kind.0)?.cast
}

pub(crate) fn is_invented(kind: KindId) -> bool {
    kind.0 >= STOCK.len()
}

/// Leaves out the definitions of the world and of an empty cell, which no entity has.
pub(crate) fn stock_ids() -> impl Iterator<Item = KindId> {
    KindId::range(0..STOCK.len()).filter(|&kind| Owner::named(STOCK[kind].name) == Owner::Kind)
}

/// The kinds that play a cast's main parts. The forest has no source, so it names a starter (`starters.rules`).
pub(crate) struct CastRoles {
    pub gatherer: &'static str,
    pub source: &'static str,
    pub resource: &'static str,
    pub depot: &'static str,
}

impl CastRoles {
    pub(crate) fn of(cast: Cast) -> Self {
        let [gatherer, source, resource, depot] = match cast {
            Cast::Miners => ["miner", "vein", "ore", "blacksmith"],
            Cast::Ocean => ["octo", "seaGrass", "fish", "atlantis"],
            Cast::Forest => ["dude", "spring", "tree", "house"],
            Cast::Gatherers => ["gatherer", "generator", "resource", "blacksmith"],
        };
        Self { gatherer, source, resource, depot }
    }
}

/// The terrains that a cast's worlds can always be painted with.
pub(crate) fn usual_grounds(cast: Cast) -> &'static [&'static str] {
    match cast {
        Cast::Miners => &["grass", "flowers", "rocks", "dirt", "sand", "water", "bridge"],
        Cast::Ocean => &["sea", "bubbles", "sand", "rocks"],
        Cast::Forest => &["grass", "flowers", "dirt", "field", "bush", "bridge"],
        Cast::Gatherers => &["grass", "concrete"],
    }
}
