//! Rounds, the three screens that they pass through, and the records. Positions are in the arena's units.

pub mod mode;
pub mod play;
pub mod records;
pub mod round;
pub mod summary;
