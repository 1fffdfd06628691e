//! One level in play, advanced in fixed steps.

pub(crate) mod active_bonuses;
pub(crate) mod ball;
pub(crate) mod body;
pub(crate) mod bricks;
pub(crate) mod dimensions;
mod drops;
pub(crate) mod field;
mod flight;
pub(crate) mod step;
pub(crate) mod triggers;
