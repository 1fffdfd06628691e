//! The level editor: its grid, its controls and its part of the panel.

pub(crate) mod controls;
pub(crate) mod draw;
mod gestures;
pub(crate) mod panel;
