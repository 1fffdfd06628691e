//! Showing a world: the camera, the picture, the controls, and what the panel is told.

pub(crate) mod canvas;
pub(crate) mod contract;
mod controls;
pub(crate) mod panel;
mod play_controls;
pub(crate) mod presenter;
pub(crate) mod scene;
mod shown_cards;
mod shown_game;
mod sounds;
pub(crate) mod thumbnail;
