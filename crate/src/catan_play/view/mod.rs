//! The table on the screen, its controls, the panel around it, and all words for the player.

pub(crate) mod contract;
mod controls;
mod draw;
mod feedback;
mod panel;
pub(crate) mod presenter;
pub(super) mod scene;
pub(crate) mod summary;
pub(crate) mod words;
