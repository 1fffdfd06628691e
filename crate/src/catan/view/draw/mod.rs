//! Draws the board, its pieces and the panel's charts.

pub(super) mod charts;
mod labels;
pub(crate) mod land;
mod leaders;
pub(crate) mod palette;
pub(super) mod picture;
pub(super) mod pieces;
pub(crate) mod shapes;
mod yields;
