//! Rounds, the analysis of a player's aim, and the records.
//!
//! Classic and its two variants are played in an arena. Flick and Track are drills, which are played on a field.

pub(crate) mod analysis;
pub(crate) mod arena;
pub(crate) mod challenge;
pub(crate) mod daily;
pub(crate) mod drill;
pub(crate) mod ghost;
pub(crate) mod mode;
pub(crate) mod records;
pub(crate) mod round;
pub(crate) mod training;
pub(crate) mod unfinished;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
