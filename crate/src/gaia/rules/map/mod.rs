//! The grid of cells, and its terrain.

pub(crate) mod grid;
pub(crate) mod terrain;
