//! The simulation. Its future follows from what a save holds: the index, the regions and the search's scratch space
//! only make it quicker, and give the same answers however they were built.

pub mod entity;
pub mod grid;
mod index;
mod regions;
mod roaming;
mod rules;
mod search;
pub mod terrain;
mod walking;
pub mod world;
mod yielding;
