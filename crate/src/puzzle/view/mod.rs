//! The valley on the screen, the controls that place pieces, and what the panel is told.

pub(crate) mod contract;
mod controls;
mod draw;
mod panel;
pub(crate) mod presenter;
pub(crate) mod snapshot;
mod words;
