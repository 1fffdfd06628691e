//! What the panel is told, and the words for it.

pub(crate) mod cards;
pub(crate) mod descriptions;
pub(crate) mod editors;
pub(crate) mod game;
pub(crate) mod lab;
pub(crate) mod messages;
pub(crate) mod status;
pub(crate) mod views;
