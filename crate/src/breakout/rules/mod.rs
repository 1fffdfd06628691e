//! A run through a set of levels, and the physics of each. Positions are in the field's units.

pub(crate) mod ball;
pub(crate) mod body;
pub(crate) mod bricks;
pub(crate) mod challenge;
pub(crate) mod court;
mod deeds;
pub(crate) mod difficulty;
pub(crate) mod draft;
pub(crate) mod drawn;
pub(crate) mod effects;
pub(crate) mod field;
mod flight;
pub(crate) mod invitation;
pub(crate) mod kinds;
pub(crate) mod level;
pub(crate) mod perks;
pub(crate) mod play;
mod powers;
pub(crate) mod reach;
pub(crate) mod records;
pub(crate) mod run;
pub(crate) mod shelf;
pub(crate) mod step;
pub(crate) mod tally;
pub(crate) mod terms;
pub(crate) mod upgrades;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
