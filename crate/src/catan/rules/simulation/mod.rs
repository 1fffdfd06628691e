//! Judges picks by having bots play whole games from them.

pub(crate) mod calibration;
pub(crate) mod chance;
mod fitted;
pub(crate) mod playout;
pub(crate) mod review;
pub(crate) mod search;
pub(crate) mod tally;
