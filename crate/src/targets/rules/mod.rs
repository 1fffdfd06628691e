//! Rounds, the three screens that they pass through, and the records. Positions are in the arena's units.

pub(crate) mod challenge;
pub(crate) mod mode;
pub(crate) mod play;
pub(crate) mod records;
pub(crate) mod round;
pub(crate) mod summary;
pub(crate) mod unfinished;
