//! Showing a world: the camera, the picture, the controls, and what the panel is told.

pub(crate) mod animations;
pub(crate) mod art;
pub(crate) mod charts;
pub(crate) mod contract;
pub(crate) mod controls;
pub(crate) mod costumes;
pub(crate) mod draw;
mod ground;
pub(crate) mod panel;
pub(crate) mod scene;
pub(crate) mod session;
mod sounds;
mod words;
pub(crate) mod workshop;
