//! Draws the table and the panel's charts.

pub(super) mod charts;
mod dice;
mod marks;
pub(super) mod picture;
