//! The board on the screen, and the panel beside it.

pub mod charts;
mod controls;
pub mod draw;
pub mod panel;
