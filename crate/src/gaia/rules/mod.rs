//! The simulation. Its future follows from what a save holds. The target index, regions, distance maps and scratch
//! space in `pathfinding` only make it quicker, and give the same answers however they were built.

pub(crate) mod design;
pub(crate) mod editing;
pub(crate) mod entity;
pub(crate) mod events;
pub(crate) mod figures;
pub(crate) mod keys;
pub(crate) mod kinds;
mod lifecycle;
pub(crate) mod map;
mod movement;
mod pathfinding;
pub(crate) mod progress;
pub(crate) mod start;
mod ties;
pub(crate) mod turns;
pub(crate) mod world;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 2;
