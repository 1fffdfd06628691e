//! Rounds, the screens that they pass through, what they show of a player's aim, and the records.
//! Classic and its two variants are played in an arena; Flick and Track are drills, on a field.

pub(crate) mod arena;
pub(crate) mod challenge;
pub(crate) mod daily;
pub(crate) mod drill;
pub(crate) mod field;
pub(crate) mod flicking;
pub(crate) mod habits;
pub(crate) mod mode;
pub(crate) mod play;
pub(crate) mod records;
pub(crate) mod round;
pub(crate) mod summary;
pub(crate) mod tracking;
pub(crate) mod unfinished;
pub(crate) mod wanderer;

/// Goes into links. Raise it whenever a seed comes to give a different result.
pub(crate) const VERSION: u32 = 1;
