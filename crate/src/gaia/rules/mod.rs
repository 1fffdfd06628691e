//! The simulation. Its future follows from what a save holds: the index, the regions, the fields and the search's
//! scratch space only make it quicker, and give the same answers however they were built.

mod acts;
mod allowance;
pub(crate) mod brushes;
pub(crate) mod cast;
mod changes;
mod conditions;
pub(crate) mod edits;
pub(crate) mod entity;
mod fields;
pub(crate) mod grid;
pub(crate) mod happening;
mod index;
pub(crate) mod language;
pub(crate) mod pace;
mod prefetch;
mod regions;
mod roaming;
pub(crate) mod rulebook;
pub(crate) mod sandbox;
mod scratch;
mod search;
pub(crate) mod terrain;
mod timers;
pub(crate) mod turns;
mod walking;
pub(crate) mod world;
mod yielding;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
