//! Showing a world: the camera, the picture, and what the panel is told.

mod animations;
pub mod census;
pub mod costumes;
pub mod draw;
pub mod ground;
pub mod panel;
pub mod pointing;
