//! The board on the screen, its controls, the panel beside it, and all words for the player.

pub(crate) mod contract;
mod controls;
pub(crate) mod draw;
mod lesson;
mod panel;
pub(crate) mod picking;
pub(crate) mod presenter;
mod scene;
mod shortlist;
pub(crate) mod summary;
pub(crate) mod viewport;
pub(crate) mod words;
mod yields;
