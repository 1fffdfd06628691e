//! The grid of cells, the ways across it, and what lies on its ground.

pub(crate) mod grid;
pub(crate) mod heading;
pub(crate) mod neighbourhood;
pub(crate) mod scent;
pub(crate) mod terrain;
