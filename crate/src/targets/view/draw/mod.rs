//! Everything that is drawn on a canvas.

pub(crate) mod arena;
pub(crate) mod art;
pub(crate) mod charts;
pub(crate) mod drill;
