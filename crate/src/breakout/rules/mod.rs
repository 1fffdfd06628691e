//! A run through a set of levels, and the physics of each. Positions are in the field's units.

pub mod ball;
pub mod body;
pub mod bricks;
pub mod court;
pub mod difficulty;
pub mod effects;
pub mod field;
mod flight;
pub mod kinds;
pub mod level;
pub mod play;
mod powers;
pub mod records;
pub mod run;
pub mod step;
