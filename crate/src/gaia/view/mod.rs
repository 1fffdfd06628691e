//! Showing a world: the camera, the picture, the controls, and what the panel is told.

pub mod animations;
pub mod art;
pub mod census;
pub mod controls;
pub mod costumes;
pub mod draw;
mod ground;
pub mod panel;
mod scene;
pub mod session;
