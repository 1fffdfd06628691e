//! A run through a set of levels, and the physics of each. Positions are in the field's units.

pub(crate) mod ball;
pub(crate) mod body;
pub(crate) mod bricks;
pub(crate) mod challenge;
pub(crate) mod court;
pub(crate) mod difficulty;
pub(crate) mod effects;
pub(crate) mod field;
mod flight;
pub(crate) mod kinds;
pub(crate) mod level;
pub(crate) mod play;
mod powers;
pub(crate) mod records;
pub(crate) mod run;
pub(crate) mod shelf;
pub(crate) mod step;
