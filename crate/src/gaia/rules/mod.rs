//! The simulation. Its future follows from what a save holds: the index, the regions and the search's scratch space
//! only make it quicker, and give the same answers however they were built.

mod acts;
pub mod cast;
pub mod entity;
pub mod grid;
pub mod happening;
mod index;
pub mod pace;
mod regions;
mod roaming;
pub mod sandbox;
mod scratch;
mod search;
pub mod terrain;
mod timers;
pub mod turns;
mod walking;
pub mod world;
mod yielding;
